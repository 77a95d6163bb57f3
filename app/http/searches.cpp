#include "app/http/searches.hpp"

#include <fmt/format.h>

#include <chrono>
#include <future>
#include <memory>
#include <mutex>

namespace clearboard::app::server {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr double kDefaultSeconds = 10, kDefaultMostSeconds = 60;
constexpr std::size_t kDefaultMemoryBytes = std::size_t{4} << 30U;

/// The status has gone out by now, so a failure can only be told in the body.
std::string outcome(const Search& search, const Limits& limits) {
  try {
    return search(limits).line();
  } catch (const std::bad_alloc&) {
    return JsonObject().error(0, "out of memory").line();
  } catch (const std::exception& error) {
    return JsonObject().error(0, error.what()).line();
  }
}

/// Only a write shows that the client has gone. So something is sent all the while: progress, or else the
/// spaces that may stand before any JSON.
void run(const Search& search, Limits limits, std::atomic<bool>& cancel, bool with_progress,
         const Send& send) {
  const std::atomic<bool>* stop = limits.cancel;
  std::mutex mutex;
  Progress latest;
  limits.cancel = &cancel;
  limits.progress = [&](const Progress& now) {
    const std::lock_guard lock(mutex);
    latest = now;
  };
  const Clock::time_point start = Clock::now();
  auto result = std::async(std::launch::async, [&] { return outcome(search, limits); });
  while (result.wait_for(100ms) != std::future_status::ready) {
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    JsonObject progress;
    {
      const std::lock_guard lock(mutex);
      progress.number("seconds", seconds).count("left", latest.left).count("best_score", latest.best_score);
    }
    const bool heard = send(with_progress ? JsonObject().object("progress", progress).line() : " ");
    if (!heard || seconds > limits.seconds.value() || (stop != nullptr && *stop)) cancel = true;
  }
  send(result.get());
}

}  // namespace

class Searches::Place {
 public:
  Place(Searches& searches, std::string_view name) : id(name), searches_(searches) {
    // The wait lets a search that has just been dropped come to its end.
    if (!searches.places_.try_acquire_for(300ms))
      throw Refusal(
          503,
          fmt::format("{} searches are running, which is the limit; try again when one has ended", kAtOnce));
    const std::lock_guard lock(searches.mutex_);
    searches.running_.push_back(this);
  }
  Place(const Place&) = delete;
  Place& operator=(const Place&) = delete;
  ~Place() {
    const std::lock_guard lock(searches_.mutex_);
    std::erase(searches_.running_, this);
    searches_.places_.release();
  }

  const std::string id;
  std::atomic<bool> cancel = false;

 private:
  Searches& searches_;
};

Searches::Searches(const Limits& most) : most_(most) {
  most_.seconds = most.seconds.value_or(kDefaultMostSeconds);
  most_.memory_bytes = most.memory_bytes.value_or(kDefaultMemoryBytes) / kAtOnce;
}

std::size_t Searches::running() const {
  const std::lock_guard lock(mutex_);
  return running_.size();
}

bool Searches::stop(std::string_view id) {
  const std::lock_guard lock(mutex_);
  bool found = false;
  for (Place* place : running_)
    if (!id.empty() && place->id == id) found = place->cancel = true;
  return found;
}

Response Searches::start(const Fields& fields, Search search) {
  Limits limits = most_;
  limits.seconds = fields.number("time", 0, most_seconds(), std::min(kDefaultSeconds, most_seconds()));
  limits.seed = fields.seed();
  const bool with_progress = fields.flag("progress");
  return {.content_type = with_progress ? "application/x-ndjson" : "application/json",
          .stream = [place = std::make_shared<Place>(*this, fields.text("id")), search = std::move(search),
                     limits, with_progress](const Send& send) {
            run(search, limits, place->cancel, with_progress, send);
          }};
}

}  // namespace clearboard::app::server

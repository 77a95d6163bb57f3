// Runs the requests that take time: a few at once, each for a limited time, and only while its client waits.
#pragma once

#include <functional>
#include <mutex>
#include <semaphore>
#include <vector>

#include "app/http/http.hpp"
#include "service/fields.hpp"
#include "service/json.hpp"

namespace clearboard::app::server {

using Search = std::function<JsonObject(const Limits&)>;

class Searches {
 public:
  static constexpr int kAtOnce = 4;

  /// `most.seconds` is the longest that a request may ask for, and `most.memory_bytes` is shared out.
  /// `most.cancel` ends every search.
  explicit Searches(const Limits& most);

  /// A response that runs the search as it is sent. Reads `time`, `seed`, `progress` and `id`. Throws
  /// Refusal.
  Response start(const Fields& fields, Search search);
  /// Makes the searches with this `id` give the best they have. False if there is none.
  bool stop(std::string_view id);

  [[nodiscard]] double most_seconds() const { return most_.seconds.value(); }
  [[nodiscard]] std::size_t running() const;

 private:
  class Place;

  Limits most_;
  std::counting_semaphore<kAtOnce> places_{kAtOnce};
  mutable std::mutex mutex_;
  std::vector<Place*> running_;
};

}  // namespace clearboard::app::server

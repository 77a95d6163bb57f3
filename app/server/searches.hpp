// Runs the requests that take time: a few at once, each for a limited time, and only while its client waits.
#pragma once

#include <functional>
#include <semaphore>

#include "app/json.hpp"
#include "app/server/fields.hpp"
#include "app/server/http.hpp"

namespace clearboard::app::server {

using Search = std::function<JsonObject(const Limits&)>;

class Searches {
 public:
  static constexpr int kAtOnce = 4;

  /// `most.seconds` is the longest that a request may ask for, and `most.memory_bytes` is shared out.
  /// `most.cancel` ends every search.
  explicit Searches(const Limits& most);

  /// A response that runs the search as it is sent. Reads `time`, `seed` and `progress`. Throws Refusal.
  Response start(const Fields& fields, Search search);

  [[nodiscard]] double most_seconds() const { return most_.seconds.value(); }
  [[nodiscard]] int running() const { return running_; }

 private:
  class Place;

  Limits most_;
  std::counting_semaphore<kAtOnce> places_{kAtOnce};
  std::atomic<int> running_ = 0;
};

}  // namespace clearboard::app::server

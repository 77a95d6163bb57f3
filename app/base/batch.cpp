#include "app/base/batch.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <vector>

#include "common/budget.hpp"
#include "platform/workers.hpp"

namespace clearboard::app {

void run_batch(std::size_t count, const Limits& limits,
               const std::function<void(std::size_t, const Limits&)>& work,
               const std::function<void(std::size_t)>& report) {
  // Each board may use every thread, and takes up those that the others leave idle.
  Workers workers(Budget(limits, 0).threads());
  Limits share = limits;
  if (const std::size_t at_once = std::min<std::size_t>(workers.threads(), count); at_once > 1)
    share.memory_bytes = (limits.memory_bytes ? *limits.memory_bytes : default_memory_bytes()) / at_once;
  std::mutex mutex;
  std::vector<bool> finished(count);
  std::size_t started = 0;
  std::size_t reported = 0;
  std::exception_ptr failure;
  workers.for_each(count, [&](std::size_t /*turn*/) {
    std::unique_lock lock(mutex);
    if (failure || (*limits.cancel && started > 0)) return;
    const std::size_t index = started++;
    try {
      lock.unlock();
      work(index, share);
      lock.lock();
      finished[index] = true;
      while (!failure && reported < count && finished[reported]) report(reported++);
    } catch (...) {
      if (!lock) lock.lock();
      if (!failure) failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace clearboard::app

#include "platform/workers.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace clearboard {

struct Workers::Arena : tbb::task_arena {
  using task_arena::task_arena;
};

Workers::Workers(unsigned threads) : threads_(threads) {}
Workers::~Workers() = default;

void Workers::for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t /*worker*/) {
    for (std::size_t index = next++; index < count; index = next++) task(index);
  };
  const std::size_t workers = std::min<std::size_t>(threads_, count);
  if (workers <= 1) return work(0);
#ifdef __SANITIZE_THREAD__
  // ThreadSanitizer cannot see the locks of a oneTBB that was built without it, so it gets plain threads.
  std::vector<std::future<void>> running;
  for (std::size_t worker = 0; worker < workers; ++worker)
    running.push_back(std::async(std::launch::async, work, worker));
  for (std::future<void>& one : running) one.get();
#else
  if (!arena_) arena_ = std::make_unique<Arena>(static_cast<int>(threads_));
  arena_->execute([&] { tbb::parallel_for(std::size_t{0}, workers, work, tbb::simple_partitioner()); });
#endif
}

struct ThreadCap::Control : tbb::global_control {
  using global_control::global_control;
};

// Workers with one thread never start another.
ThreadCap::ThreadCap(unsigned threads)
    : control_(threads > 1 ? std::make_unique<Control>(tbb::global_control::max_allowed_parallelism, threads)
                           : nullptr) {}
ThreadCap::~ThreadCap() = default;

}  // namespace clearboard

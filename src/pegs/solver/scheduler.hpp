// Shares the time among tasks, methods and threads. Every method that suits a task has a turn in each round,
// with twice the work of the round before, so that the best one is never more than a small factor behind.
#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <memory>
#include <mutex>
#include <span>
#include <string>

#include "pegs/solver/method_table.hpp"

namespace clearboard::pegs {

class Scheduler {
 public:
  static constexpr unsigned kAllRounds = std::numeric_limits<unsigned>::max();

  /// `methods` names those to use, or is empty for all. Throws std::invalid_argument for an unknown name.
  Scheduler(Workers& workers, std::uint64_t seed, std::span<const std::string> methods = {});
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;
  ~Scheduler();

  /// Starts on these tasks, the largest first, in place of any others.
  void assign(std::deque<Task>& tasks);
  /// Works until every task should stop, or no method can go on, or it comes to that round. True in the last
  /// case.
  bool run(unsigned until_round = kAllRounds);
  /// Of the methods that have had a turn.
  [[nodiscard]] std::vector<MethodStats> stats(const std::deque<Task>& tasks) const;

 private:
  class Lane;
  struct Entry {
    Task* task;
    std::unique_ptr<Lane> lane;
  };

  Workers& workers_;
  Random random_;
  std::vector<bool> wanted_;  ///< By row of the table.
  std::vector<Entry> open_;
  unsigned round_ = 0;
  std::mutex mutex_;
  std::vector<MethodStats> stats_;
};

}  // namespace clearboard::pegs

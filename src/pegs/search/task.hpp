// One group of pegs to solve: what is asked, the best answer so far, and what is proved. Every search
// method works for a Task, and several may do so at once.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "clearboard/pegs.hpp"
#include "common/budget.hpp"
#include "pegs/proofs/groups.hpp"

namespace clearboard::pegs {

/// Where a last peg should stand. Position class and reach both allow it.
struct Aim {
  Cell cell;
  bool scores;  ///< If not, it is only preferred, and an answer that ends elsewhere is as good.
};

/// The totals over all groups of a board, for progress reports.
struct Tally {
  std::atomic<std::size_t> pegs_left;
  bool any_cell_scores;
};

class Task {
 public:
  Task(const Board& board, Group group, std::optional<Aim> aim, const Budget& budget, Tally& tally);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Group& group() const { return group_; }
  [[nodiscard]] const std::optional<Aim>& aim() const { return aim_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }

  /// Keeps an answer if it is the best yet, and only then asks for its jumps.
  void offer(std::size_t pegs_left, bool on_aim, const std::function<std::vector<Jump>()>& jumps);
  /// Records that every position has been seen, so that the best answer offered is the best there is.
  void mark_exhausted() { exhausted_ = true; }
  /// Tells the caller of the search that a line of play has this many pegs left.
  void report(std::size_t pegs_left) const;

  [[nodiscard]] std::size_t pegs_left() const { return (rank_ + 1) / 2; }
  [[nodiscard]] bool on_aim() const { return rank_ == 1; }
  [[nodiscard]] bool exhausted() const { return exhausted_; }
  /// Proved: no answer leaves fewer.
  [[nodiscard]] std::size_t bound() const { return exhausted_ ? pegs_left() : group_.may_leave_one ? 1 : 2; }
  [[nodiscard]] bool optimal() const {
    return exhausted_ || (pegs_left() == bound() && (on_aim() || !aim_ || !aim_->scores));
  }
  /// Optimal, and on the preferred cell too if there is one.
  [[nodiscard]] bool ideal() const { return exhausted_ || (optimal() && (on_aim() || !aim_)); }
  [[nodiscard]] bool should_stop() const { return ideal() || budget_.spent(); }

  /// Not while a search runs.
  std::vector<Jump> take_jumps() { return std::move(jumps_); }

 private:
  const Board& board_;
  Group group_;
  std::optional<Aim> aim_;
  const Budget& budget_;
  Tally& tally_;
  std::mutex offering_;
  std::vector<Jump> jumps_;
  std::atomic<std::size_t> rank_;  ///< Twice the pegs left, less one if the last is on the aim.
  std::atomic<bool> exhausted_ = false;
};

/// A way of searching that can be run a little at a time. Work is counted in positions priced, which take
/// some 10 ns each; it stands in for the clock so that a run repeats.
class Method {
 public:
  Method() = default;
  Method(const Method&) = delete;
  Method& operator=(const Method&) = delete;
  virtual ~Method() = default;

  /// Does about this much work, or less if the task should stop. False if it can do no more.
  virtual bool advance(std::uint64_t work) = 0;
};

}  // namespace clearboard::pegs

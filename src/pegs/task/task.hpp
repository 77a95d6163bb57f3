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

/// What all the groups of a board share.
struct Tally {
  std::atomic<std::size_t> pegs_left;
  bool any_cell_scores;
  bool aim_or_nothing = false;
};

/// What a proof rests on.
enum class Argument : std::uint8_t { position_class, groups, pagoda, exhaustion };

class Task {
 public:
  Task(const Board& board, Group group, std::optional<Aim> aim, const Budget& budget, Tally& tally);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Group& group() const { return group_; }
  [[nodiscard]] const std::optional<Aim>& aim() const { return aim_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }

  /// Keeps an answer if it is the best yet, and only then asks for its jumps.
  void offer(std::size_t pegs_left, bool on_aim, const std::function<std::vector<Jump>()>& jumps);
  /// Records a proof that no answer leaves fewer.
  void raise_bound(std::size_t pegs_left, Argument argument);
  /// Records a proof that no answer ends on the aim.
  void rule_out_aim(Argument argument);
  /// Records that every position has been seen, so that the best answer offered is the best there is.
  void mark_exhausted();
  /// Tells the caller of the search that a line of play has this many pegs left.
  void report(std::size_t pegs_left) const;

  [[nodiscard]] std::size_t pegs_left() const { return (rank_ + 1) / 2; }
  [[nodiscard]] bool on_aim() const { return rank_ == 1; }
  /// Proved: no answer leaves fewer.
  [[nodiscard]] std::size_t bound() const { return bound_; }
  /// There is an aim, and it is not ruled out.
  [[nodiscard]] bool aiming() const { return aiming_; }
  [[nodiscard]] bool optimal() const {
    return pegs_left() == bound() && (on_aim() || !aiming() || !aim_->scores);
  }
  /// Optimal, and on the preferred cell too if that can be. Or only the aim was wanted, and it is ruled out.
  [[nodiscard]] bool ideal() const {
    return (optimal() && (on_aim() || !aiming())) || (tally_.aim_or_nothing && !aiming());
  }
  [[nodiscard]] bool should_stop() const { return ideal() || budget_.spent(); }

  // Not while a search runs.
  [[nodiscard]] Argument why_bound() const { return why_bound_; }
  [[nodiscard]] Argument why_not_aim() const { return why_not_aim_; }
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
  std::atomic<std::size_t> bound_;
  std::atomic<bool> aiming_;
  Argument why_bound_ = Argument::position_class;
  Argument why_not_aim_ = Argument::position_class;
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

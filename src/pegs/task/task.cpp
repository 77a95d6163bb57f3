#include "pegs/task/task.hpp"

#include "pegs/model/rules.hpp"

namespace clearboard::pegs {

Task::Task(const Board& board, Group group, std::optional<Aim> aim, const Budget& budget, Tally& tally)
    : board_(board),
      group_(std::move(group)),
      aim_(aim),
      budget_(budget),
      tally_(tally),
      rank_(2 * group_.pegs.size()),
      bound_(group_.may_leave_one ? 1 : 2),
      aiming_(aim.has_value()) {}

void Task::offer(std::size_t pegs_left, bool on_aim, const std::function<std::vector<Jump>()>& jumps) {
  const std::size_t rank = 2 * pegs_left - (pegs_left == 1 && on_aim ? 1 : 0);
  if (rank >= rank_) return;
  const std::scoped_lock lock(offering_);
  if (rank >= rank_) return;
  jumps_ = jumps();
  tally_.pegs_left -= this->pegs_left() - pegs_left;
  rank_ = rank;
}

void Task::raise_bound(std::size_t pegs_left, Argument argument) {
  if (pegs_left > 1) rule_out_aim(argument);
  const std::scoped_lock lock(offering_);
  if (pegs_left <= bound_) return;
  why_bound_ = argument;
  bound_ = pegs_left;
}

void Task::rule_out_aim(Argument argument) {
  if (aiming_.exchange(false)) why_not_aim_ = argument;
}

void Task::mark_exhausted() {
  raise_bound(pegs_left(), Argument::exhaustion);
  if (!on_aim()) rule_out_aim(Argument::exhaustion);
}

void Task::report(std::size_t pegs_left) const {
  const std::size_t total = tally_.pegs_left;
  const std::size_t gain = this->pegs_left() - std::min(pegs_left, this->pegs_left());
  budget_.report(
      {.left = total - std::min(gain, total), .best_score = score_for(total, tally_.any_cell_scores)});
}

}  // namespace clearboard::pegs

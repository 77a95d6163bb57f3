#include "pegs/search/task.hpp"

#include "pegs/rules.hpp"

namespace clearboard::pegs {

Task::Task(const Board& board, Group group, std::optional<Aim> aim, const Budget& budget, Tally& tally)
    : board_(board),
      group_(std::move(group)),
      aim_(aim),
      budget_(budget),
      tally_(tally),
      rank_(2 * group_.pegs.size()) {}

void Task::offer(std::size_t pegs_left, bool on_aim, const std::function<std::vector<Jump>()>& jumps) {
  const std::size_t rank = 2 * pegs_left - (pegs_left == 1 && on_aim ? 1 : 0);
  if (rank >= rank_) return;
  const std::scoped_lock lock(offering_);
  if (rank >= rank_) return;
  jumps_ = jumps();
  tally_.pegs_left -= this->pegs_left() - pegs_left;
  rank_ = rank;
}

void Task::report(std::size_t pegs_left) const {
  const std::size_t total = tally_.pegs_left;
  const std::size_t gain = this->pegs_left() - std::min(pegs_left, this->pegs_left());
  budget_.report(total - std::min(gain, total), score_for(total, tally_.any_cell_scores));
}

}  // namespace clearboard::pegs

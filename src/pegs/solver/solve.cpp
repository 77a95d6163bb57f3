// Hands a board to the search for the best score or for a goal, and saves the proof.

#include <algorithm>
#include <stdexcept>

#include "pegs/model/rules.hpp"
#include "pegs/proofs/certify.hpp"
#include "pegs/solver/best.hpp"
#include "pegs/solver/goal.hpp"

namespace clearboard::pegs {

Solution solve(const Board& board, const Target& target, const Limits& limits, const SolveOptions& options) {
  require_on_board(board, target);
  const Budget budget(limits, default_seconds(board));
  const Effort effort{budget.threads(), limits.seed};
  Solution solution;
  std::optional<Proof> claim;
  if (options.goal) {
    require_same_holes(board, *options.goal);
    solution = reach_goal(board, options.goal->pegs(), options.shortest, budget, effort);
    solution.seconds = budget.elapsed();
    if (settle(board, target, solution) != options.goal->pegs() && solution.reached == true)
      throw std::logic_error("the solver's jumps miss the goal");
    solution.pegs_left_bound = std::min<std::size_t>(board.pegs().size(), 1);
    if (solution.reached == false) claim = Proof{.goal = options.goal->pegs()};
  } else {
    solution = find_best(board, target, budget, effort, {.shortest = options.shortest}).solution;
    const std::optional<Cell> cell = target_cell(board, target);
    const bool missed = solution.pegs_left == 1 && solution.score < kFullScore && cell;
    if (solution.optimal) claim = missed ? Proof{.goal = {*cell}} : Proof{.fewest_pegs = solution.pegs_left};
  }
  // Looking for a shortest answer may have used up the time, so the proof has a clock of its own.
  if (options.save_proof && claim)
    solution.saved_proof = certify(board, *claim, Budget(limits, default_seconds(board)));
  return solution;
}

}  // namespace clearboard::pegs

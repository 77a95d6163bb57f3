#include "pegs/solver/goal.hpp"

#include <algorithm>
#include <iterator>
#include <mutex>

#include "pegs/exact/level_search.hpp"
#include "pegs/methods/goal_beam.hpp"
#include "pegs/model/bits.hpp"
#include "pegs/model/position_class.hpp"
#include "pegs/model/rules.hpp"
#include "pegs/proofs/pagoda.hpp"
#include "pegs/solver/best.hpp"
#include "pegs/solver/reasons.hpp"
#include "pegs/solver/shorten.hpp"

namespace clearboard::pegs {
namespace {

Solution refuted(Reason reason) {
  return {.reached = false, .proof_kind = std::move(reason.kind), .proof = std::move(reason.sentence)};
}

Solution refuted(Argument argument) { return refuted(why_unreachable(argument, "the goal")); }

/// For a beam: the holes around those where the positions differ. Empty if even the closest are too many.
std::vector<Cell> holes_near_change(const Board& board, const Pegs& goal) {
  std::vector<Cell> holes;
  std::ranges::set_symmetric_difference(board.pegs(), goal, std::back_inserter(holes));
  std::vector<Cell> fitting;
  for (int margin = 0; margin <= 4 && holes.size() <= kMostExactHoles; ++margin) {
    fitting = holes;
    for (const Cell cell : fitting)
      for (int k = 0; k < 9; ++k)
        if (const Cell next{cell.row + k / 3 - 1, cell.column + k % 3 - 1}; board.playable(next))
          holes.push_back(next);
    std::sort(holes.begin(), holes.end());
    holes.erase(std::unique(holes.begin(), holes.end()), holes.end());
  }
  return fitting;
}

Pegs among(const Pegs& pegs, const std::vector<Cell>& holes) {
  Pegs found;
  std::ranges::set_intersection(pegs, holes, std::back_inserter(found));
  return found;
}

/// Beams, pagodas and a search from both ends take turns. `holes` is all that are in reach, if they are few.
Solution search(const Board& board, const Pegs& goal, const std::vector<Cell>& holes, const Budget& budget,
                const Effort& effort) {
  const bool small = !holes.empty() && holes.size() <= kMostExactHoles;
  const std::vector<Cell> near = small ? holes : holes_near_change(board, goal);
  const Pegs from = among(board.pegs(), near);
  const Pegs to = among(goal, near);
  Workers workers(effort.threads);
  std::unique_ptr<LevelSearch> exact;
  if (small) exact = LevelSearch::make(game_to(holes, board.pegs(), goal), budget, workers);
  bool weighing = !holes.empty();
  Solution found;
  std::mutex mutex;
  for (unsigned round = 0; !found.reached && !budget.spent() && (weighing || !near.empty()); ++round) {
    const std::uint64_t work = work_in_round(round);
    constexpr std::size_t kBeamsPerThread = 4;
    workers.for_each(near.empty() ? 0 : kBeamsPerThread * effort.threads, [&](std::size_t beam) {
      Random random(mix(effort.seed + round) + beam);
      auto jumps = steer(near, from, to, {.work = work / kBeamsPerThread}, random, budget);
      if (const std::scoped_lock lock(mutex); jumps && !found.reached)
        found = {.jumps = std::move(*jumps), .reached = true};
    });
    if (found.reached) break;
    try {
      const std::optional<bool> won = exact ? exact->decide(4 * work * effort.threads) : std::nullopt;
      if (won == false) return refuted(Argument::exhaustion);
      if (won == true) return {.jumps = exact->line_from(board.pegs(), false).value(), .reached = true};
    } catch (const OutOfBudget&) {
      exact.reset();
    }
    if (weighing && round > 0) {
      PagodaFinder finder(holes, board.pegs(), budget,
                          near.empty() ? std::numeric_limits<std::uint64_t>::max() : 8 * work);
      if (finder.rules_out(goal)) return refuted(Argument::pagoda);
      weighing = finder.ran_out();
    }
  }
  return found;
}

Solution reach_lone_peg(const Board& board, Cell cell, bool shortest, const Budget& budget,
                        const Effort& effort) {
  Best best = find_best(board, {Target::Kind::cell, cell}, budget, effort, {shortest, true});
  if (best.lost) return refuted(best.why_lost);
  if (best.solution.score < kFullScore) return {};
  return {.jumps = std::move(best.solution.jumps), .shortest = best.solution.shortest, .reached = true};
}

}  // namespace

Solution reach_goal(const Board& board, const std::vector<Cell>& goal, bool shortest, const Budget& budget,
                    const Effort& effort) {
  if (goal == board.pegs()) return {.shortest = shortest, .reached = true};
  if (goal.empty()) return refuted({"count", "The goal has no pegs, and no jump removes the last one."});
  if (goal.size() >= board.pegs().size())
    return refuted(
        {"count", "Every jump removes a peg, and the goal is another position with no fewer pegs."});
  if (class_of(goal) != class_of(board.pegs())) return refuted(Argument::position_class);
  const auto holes = holes_in_reach(board, budget, kMostListedHoles);
  if (holes && !std::ranges::includes(*holes, goal))
    return refuted({"pagoda",
                    "The goal has a peg on a hole that none can ever get to: walls cut it off, or the pegs "
                    "are too few and too far."});
  if (goal.size() == 1) return reach_lone_peg(board, goal[0], shortest, budget, effort);
  Solution solution = search(board, goal, holes.value_or(Pegs()), budget, effort);
  if (shortest && solution.reached == true)
    solution.shortest =
        shorten(board, game_to(holes.value_or(Pegs()), board.pegs(), goal), solution.jumps, budget, effort);
  return solution;
}

}  // namespace clearboard::pegs

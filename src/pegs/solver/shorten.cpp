#include "pegs/solver/shorten.hpp"

#include <mutex>

#include "pegs/exact/level_search.hpp"
#include "pegs/methods/goal_beam.hpp"
#include "pegs/model/bits.hpp"
#include "pegs/model/rules.hpp"
#include "pegs/proofs/moves_bound.hpp"
#include "pegs/task/chain.hpp"

namespace clearboard::pegs {

bool shorten(const Board& board, const Game& game, std::vector<Jump>& jumps, const Budget& budget,
             const Effort& effort) {
  if (jumps.empty()) return true;
  const Pegs& start = game.starts[0];
  jumps = chain_moves(jumps);
  const std::size_t bound = fewest_moves_bound(board, start, game.goal_pegs);
  if (count_moves(jumps) == bound || game.holes.empty() || game.holes.size() > kMostExactHoles)
    return count_moves(jumps) == bound;

  const Pegs end = replay(board.with_pegs(start), jumps).pegs;
  Workers workers(effort.threads);
  std::unique_ptr<LevelSearch> exact = LevelSearch::make(game, budget, workers);
  std::mutex mutex;
  for (unsigned round = 0; count_moves(jumps) > bound && !budget.spent(); ++round) {
    if (round == effort.rounds) break;
    const std::uint64_t work = work_in_round(round);
    try {
      if (exact && exact->decide(work * effort.threads * (start.size() <= 40 ? 8 : 1))) {
        jumps = exact->line_from(start, true).value();
        return true;
      }
    } catch (const OutOfBudget&) {
      exact.reset();
    }
    constexpr std::size_t kBeamsPerThread = 4;
    workers.for_each(kBeamsPerThread * effort.threads, [&](std::size_t beam) {
      Random random(mix(effort.seed + round) + beam);
      const auto found = steer(game.holes, start, end, {work / kBeamsPerThread, game.goals.size() == 1, true},
                               random, budget);
      if (!found) return;
      std::vector<Jump> line = chain_moves(*found);
      const std::scoped_lock lock(mutex);
      if (count_moves(line) < count_moves(jumps)) jumps = std::move(line);
    });
  }
  return count_moves(jumps) == bound;
}

}  // namespace clearboard::pegs

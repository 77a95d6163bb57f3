// Judges every legal swap, by deciding the position after it with more work each turn. A solution also speaks
// for the other swaps that it could have begun with.

#include <algorithm>
#include <mutex>

#include "platform/workers.hpp"
#include "xoxo/decide.hpp"
#include "xoxo/rules.hpp"
#include "xoxo/whole.hpp"

namespace clearboard::xoxo {

std::vector<Hint> hints(const Board& board, const Limits& limits) {
  Limits quiet = limits;
  quiet.progress = nullptr;
  const Budget budget(quiet, kDefaultSeconds), reporter(limits, 0);
  const bool small = board.tiles().size() <= kContestCells;
  // A tile starts two swaps at most. Room that is never used costs nothing, where growing would hold two
  // copies.
  std::vector<Hint> found;
  found.reserve(2 * (board.tiles().size() - std::ranges::count(board.tiles(), Tile::blank)));
  for_each_legal_swap(board, [&](Swap swap) { found.push_back({swap, std::nullopt}); });
  // The hints count against the memory allowed. If they take it all, a large board stays undecided.
  Reservation memory(budget);
  if (!memory.resize(found.size() * sizeof(Hint)) && !small) return found;
  std::size_t open = found.size();
  std::mutex mutex;
  const auto settle = [&](Hint& hint, bool wins) {
    const std::scoped_lock lock(mutex);
    if (!std::exchange(hint.wins, wins)) reporter.report({.left = --open});
  };
  const auto unsettled = [&](const Hint& hint) {
    const std::scoped_lock lock(mutex);
    return !hint.wins;
  };
  const auto learn = [&](const std::vector<Swap>& swaps) {
    for (auto swap = swaps.begin(); swap != swaps.end() && !budget.spent(); ++swap) {
      const auto hint = std::ranges::lower_bound(
          found, std::pair(swap->cell, swap->direction), {},
          [](const Hint& other) { return std::pair(other.swap.cell, other.swap.direction); });
      if (hint == found.end() || hint->swap != *swap || !unsettled(*hint)) continue;
      std::vector<Swap> reordered = swaps;
      const auto moved = reordered.begin() + (swap - swaps.begin());
      std::rotate(reordered.begin(), moved, moved + 1);
      if (replay(board, reordered).cleared) settle(*hint, true);
    }
  };
  Workers workers(small ? 1 : budget.threads());
  bool solved = false;
  constexpr std::uint64_t kMostWork = std::uint64_t{1} << 40U;
  for (std::uint64_t work = 200'000 + 4000 * board.tiles().size();
       open > 0 && work < kMostWork && (small || !budget.spent()); work *= 4) {
    const Solution whole =
        solved ? Solution() : decide(board, budget, {workers.threads(), limits.seed + work, 4 * work});
    if (whole.solvable == false)
      for (Hint& hint : found) settle(hint, false);
    solved = solved || whole.solvable;
    learn(whole.swaps);
    if (!solved || (!small && budget.spent())) continue;
    workers.for_each(found.size(), [&](std::size_t k) {
      if ((!small && budget.spent()) || !unsettled(found[k])) return;
      Solution rest = decide(replay(board, {&found[k].swap, 1}).board, budget, {1, limits.seed + work, work});
      if (rest.solvable) settle(found[k], *rest.solvable);
      if (rest.solvable != true) return;
      rest.swaps.insert(rest.swaps.begin(), found[k].swap);
      learn(rest.swaps);
    });
  }
  return found;
}

}  // namespace clearboard::xoxo

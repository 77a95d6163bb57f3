// Decides a board of up to 128 cells by exact search. The single file for judges is built from this.
#pragma once

#include <functional>

#include "xoxo/exact.hpp"
#include "xoxo/frame.hpp"

namespace clearboard::xoxo {

constexpr std::size_t kMostExactCells = 128;
/// Up to here a board takes less than a millisecond, and a table of this many bytes is ample.
constexpr std::size_t kContestCells = 30, kContestTableBytes = std::size_t{1} << 20U;

/// `keep_going` is as for ExactSearch.
inline Solution search_whole(const Board& board, std::size_t table_bytes = kContestTableBytes,
                             const std::function<bool(std::uint64_t)>& keep_going = {}) {
  const Frame frame(board);
  const auto search_in = [&]<class Bits>(Bits /*kind*/) {
    ExactSearch<Bits> search(frame.stride(), table_bytes, keep_going);
    Solution solution;
    solution.solvable = search.solve(frame.cut<Bits>(board));
    if (solution.solvable == true)
      for (const BitSwap swap : search.swaps()) solution.swaps.push_back(frame.swap(swap));
    return solution;
  };
  return frame.bits() <= 64 ? search_in(std::uint64_t{}) : search_in(Wide{});
}

}  // namespace clearboard::xoxo

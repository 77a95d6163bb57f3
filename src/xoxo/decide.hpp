// Decides a board of any size. Islands are taken apart, and on each the heuristic search takes turns with a
// proof: exact search up to 128 cells, and local arguments beyond 64.
#pragma once

#include <limits>

#include "clearboard/xoxo.hpp"
#include "common/budget.hpp"

namespace clearboard::xoxo {

constexpr double kDefaultSeconds = 10;

struct Effort {
  unsigned threads = 1;
  std::uint64_t seed = 0;
  /// For each island, in positions that a beam makes: some 50 ns each.
  std::uint64_t work = std::numeric_limits<std::uint64_t>::max();
};

/// The swaps have been replayed through the rules. Adds the work that it took to `spent`, if given.
Solution decide(const Board& board, const Budget& budget, const Effort& effort,
                std::uint64_t* spent = nullptr);

}  // namespace clearboard::xoxo

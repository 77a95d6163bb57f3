// The finest split into groups that can never meet: every peg starts alone, and parts join while their
// reaches touch. It shows more than weighing all the pegs together, where a peg that can never move still
// lends its weight, and it needs no memory for the empty space between parts. On a crowded board it is
// slower.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "clearboard/pegs.hpp"
#include "common/budget.hpp"

namespace clearboard::pegs {

struct Parts {
  std::vector<std::vector<Cell>> parts;  ///< Of two pegs or more, each sorted.
  std::size_t lone_pegs = 0;
};

/// `pegs` is sorted. None if the budget runs out, or a part grows too sprawling to weigh, or keeps on
/// growing, as a chain does. Work is counted in cells weighed: each part brings some, and the rest comes out
/// of `spare_work`.
std::optional<Parts> grow_apart(const Board& board, std::span<const Cell> pegs, const Budget& budget,
                                std::size_t& spare_work);

}  // namespace clearboard::pegs

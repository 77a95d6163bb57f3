// The finest split into groups that can never meet: every peg starts alone, and parts join while their
// reaches touch. It shows more than weighing all the pegs together, where a peg that can never move still
// lends its weight, and it needs no memory for the empty space between parts. On a crowded board it is
// slower.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "pegs/proofs/groups.hpp"

namespace clearboard::pegs {

struct Parts {
  /// Of two pegs or more. Those that are not the whole board come with every hole in their reach.
  std::vector<Group> parts;
  std::size_t lone_pegs = 0;
};

/// `pegs` is sorted. None if the budget runs out, or a part grows too sprawling to weigh, or keeps on
/// growing, as a chain does. Work is counted in cells weighed: each part brings some, and the rest comes out
/// of `spare_work`.
std::optional<Parts> merge_parts(const Board& board, std::span<const Cell> pegs, const Budget& budget,
                                 std::size_t& spare_work);

}  // namespace clearboard::pegs

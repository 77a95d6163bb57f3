// Reorders a line of play so that the jumps of one peg follow each other where they can.
#pragma once

#include <span>
#include <vector>

#include "clearboard/pegs.hpp"

namespace clearboard::pegs {

/// The same jumps, in an order that is as legal and has no more moves. It takes linear time, but for a sort.
std::vector<Jump> chain_moves(std::span<const Jump> jumps);

}  // namespace clearboard::pegs

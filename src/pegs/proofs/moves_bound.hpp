// A lower bound on the moves of a game, after Robin Merson. Some small regions, while they are full of pegs,
// can only be opened by a move that starts inside: a corner, two holes along an edge, any square of four.
// Regions that do not overlap need a move each.
#pragma once

#include "pegs/model/lattice.hpp"

namespace clearboard::pegs {

/// For any game from `start` that leaves `pegs_left`, which is fewer.
std::size_t fewest_moves_bound(const Board& board, const Pegs& start, std::size_t pegs_left);

}  // namespace clearboard::pegs

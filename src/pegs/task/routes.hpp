// How far each hole is from the anchor, the spot where the last peg should stand. Pegs are cleared from the
// farthest in, so this decides which way every part of the board drains. The way runs through holes and
// never through walls, and is dearer where pegs are few, since pegs cannot travel alone.
#pragma once

#include <cstdint>
#include <vector>

#include "pegs/methods/peel/tuning.hpp"
#include "pegs/task/tile_grid.hpp"

namespace clearboard::pegs {

/// The length of a step between two holes amid pegs.
constexpr int kStep = 64;

struct Routes {
  std::vector<std::int32_t> distance;  ///< By spot; 0 for a wall.
  std::vector<Spot> order;             ///< Every hole, nearest first.
};

Routes find_routes(const TileGrid& grid, Spot anchor, const Tuning& tuning);

}  // namespace clearboard::pegs

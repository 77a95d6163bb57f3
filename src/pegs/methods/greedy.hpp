// A greedy game, in time linear in the pegs. On a thin board peeling must give up most pegs one by one, which
// takes long, so this gives a fair answer first. It also runs down a chain, where only one peg can ever move.
#pragma once

#include "pegs/task/task.hpp"
#include "pegs/task/tile_grid.hpp"

namespace clearboard::pegs {

void rush(Task& task, const TileGrid& grid);

}  // namespace clearboard::pegs

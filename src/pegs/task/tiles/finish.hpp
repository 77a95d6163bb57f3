// Chooses the finish: the spot that one attempt drains the pegs towards.
#pragma once

#include "common/random.hpp"
#include "pegs/task/task.hpp"
#include "pegs/task/tiles/tile_grid.hpp"

namespace clearboard::pegs {

/// The task's target, while that is worth the try. Otherwise a hole that position class allows, in the thick
/// of the pegs and near their middle. Later attempts vary it.
Spot choose_finish(const Task& task, const TileGrid& grid, unsigned attempt, Random& random);

}  // namespace clearboard::pegs

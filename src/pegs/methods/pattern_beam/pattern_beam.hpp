// Runs sweeps over a group, each in a different style and as wide as the work allows.
#pragma once

#include <memory>

#include "pegs/task/task.hpp"
#include "pegs/task/tile_grid.hpp"

namespace clearboard::pegs {

std::unique_ptr<Method> make_sweeps(Task& task, const TileGrid& grid, std::uint64_t seed);

}  // namespace clearboard::pegs

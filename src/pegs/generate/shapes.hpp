// The empty boards that the generator fills.
#pragma once

#include "clearboard/pegs.hpp"
#include "common/budget.hpp"
#include "common/random.hpp"

namespace clearboard::pegs {

constexpr bool is_open(Shape shape) { return shape >= Shape::blob && shape <= Shape::cast; }

/// The recipe's shape with its random walls, and no pegs.
Board empty_board(const Recipe& recipe, Random& random, const Budget& budget);

}  // namespace clearboard::pegs

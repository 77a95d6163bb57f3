// A beam search from one position to another. It looks only at the holes where a position differs from the
// goal, and prefers those to be few clumps, close together.
#pragma once

#include <optional>
#include <vector>

#include "common/budget.hpp"
#include "common/random.hpp"
#include "pegs/exact/game.hpp"

namespace clearboard::pegs {

struct Steering {
  std::uint64_t work = 0;  ///< It sets the width of the beam.
  bool exact = true;       ///< If not, any position with as many pegs as the goal will do.
  bool few_moves = false;
};

/// At most kMostExactHoles `holes`. Each call draws its own style. None if the beam dies out or misses.
std::optional<std::vector<Jump>> steer(const std::vector<Cell>& holes, const Pegs& start, const Pegs& goal,
                                       const Steering& steering, Random& random, const Budget& budget);

}  // namespace clearboard::pegs

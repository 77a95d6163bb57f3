// Plays from a board to a given position, or proves that it cannot be done.
#pragma once

#include "pegs/solver/scheduler.hpp"

namespace clearboard::pegs {

/// Fills in `reached`; and the jumps and `shortest`, or the proof.
Solution reach_goal(const Board& board, const std::vector<Cell>& goal, bool shortest, const Budget& budget,
                    const Effort& effort);

}  // namespace clearboard::pegs

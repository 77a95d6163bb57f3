// Looks for a line of fewer moves. Beams of growing width take turns with a search from both ends, whose
// winning positions give the exact answer; a line that meets the lower bound ends both.
#pragma once

#include "common/budget.hpp"
#include "pegs/exact/game.hpp"
#include "pegs/solver/scheduler.hpp"

namespace clearboard::pegs {

/// `jumps` leads from the game's one start to a goal, and is replaced by the best line found. True if no line
/// to a goal has fewer moves. The game may list no holes, if they are too many.
bool shorten(const Board& board, const Game& game, std::vector<Jump>& jumps, const Budget& budget,
             const Effort& effort);

}  // namespace clearboard::pegs

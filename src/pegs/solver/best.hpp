// The best score of a board: splits it into groups, has them searched, replays the answer, and says what is
// proved about it.
#pragma once

#include "pegs/solver/scheduler.hpp"

namespace clearboard::pegs {

/// Ten seconds, and for more than 100,000 pegs a second for each 10,000.
double default_seconds(const Board& board);

struct Wants {
  bool shortest = false;
  bool target_or_nothing = false;  ///< Stop once the target, which is a cell, is ruled out.
};

struct Best {
  Solution solution;
  bool lost = false;                             ///< Proved: no answer scores 100.
  Argument why_lost = Argument::position_class;  ///< If `target_or_nothing`.
};

Best find_best(const Board& board, const Target& target, const Budget& budget, const Effort& effort,
               Wants wants = {});

/// Replays the solution's jumps and fills in what follows from them. Returns the pegs that they leave.
std::vector<Cell> settle(const Board& board, const Target& target, Solution& solution);

}  // namespace clearboard::pegs

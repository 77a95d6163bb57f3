// Shares the time among the groups of a board and the methods of search.
//
// A lane is one thread's set of methods for one group. It runs them in turn, with more work each round, so
// that the method that suits the board is never more than a small factor behind.
#pragma once

#include <cstdint>
#include <deque>
#include <limits>

#include "pegs/task/task.hpp"

namespace clearboard::pegs {

struct Effort {
  unsigned threads = 1;
  std::uint64_t seed = 0;
  unsigned rounds = std::numeric_limits<unsigned>::max();
};

/// The work that a method is given in a round.
std::uint64_t work_in_round(unsigned round);

/// Works until every task is proved optimal, or the budget or the rounds are spent, or no method can go on.
void run_portfolio(std::deque<Task>& tasks, const Budget& budget, const Effort& effort);

}  // namespace clearboard::pegs

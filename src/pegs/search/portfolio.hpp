// Shares the time among the groups of a board and the methods of search.
//
// A lane is one thread's set of methods for one group. It runs them in turn, with more work each round, so
// that the method that suits the board is never more than a small factor behind.
#pragma once

#include <cstdint>
#include <deque>

#include "pegs/search/task.hpp"

namespace clearboard::pegs {

/// Works until every task is proved optimal, or the budget is spent, or no method can go on.
void run_portfolio(std::deque<Task>& tasks, const Budget& budget, std::uint64_t seed);

}  // namespace clearboard::pegs

// Puts into words why an answer is the best there is.
#pragma once

#include <deque>
#include <string>

#include "pegs/task/task.hpp"

namespace clearboard::pegs {

struct Reason {
  std::string kind;
  std::string sentence;
};

/// `solution` is optimal, and came from these tasks.
Reason why_best(const Board& board, const Target& target, const Solution& solution, std::size_t lone_pegs,
                const std::deque<Task>& tasks);

/// Why no game comes to `position`, a phrase such as "the goal".
Reason why_unreachable(Argument argument, const std::string& position);

}  // namespace clearboard::pegs

#include "pegs/solver/reasons.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/geometry.hpp"
#include "pegs/model/position_class.hpp"
#include "pegs/model/rules.hpp"

namespace clearboard::pegs {
namespace {

Reason why_off_target(const Board& board, std::optional<Cell> target, const std::deque<Task>& tasks) {
  if (!target) return {"target", "One peg is left, and a board with an even side has no centre."};
  const std::string cell = to_text(*target);
  if (!board.playable(*target))
    return {"target", fmt::format("One peg is left, and the target {} is not a hole.", cell)};
  if (tasks.empty()) return {"exhaustion", "The only peg cannot move."};
  if (class_of(board.pegs()) == class_of(*target) && !tasks[0].aim())
    return {"pagoda",
            fmt::format("No peg can ever get to {}: walls cut it off, or the pegs, weighed by the golden "
                        "ratio for their distance, are too few and too far.",
                        cell)};
  return why_unreachable(tasks[0].why_not_aim(), "a lone peg on " + cell);
}

Reason why_no_fewer(std::size_t pegs_left, std::size_t lone_pegs, const std::deque<Task>& tasks) {
  if (tasks.empty()) return {"exhaustion", "No jump is possible."};
  const std::size_t groups = tasks.size() + lone_pegs;
  if (groups == 1)
    return why_unreachable(tasks[0].why_bound(),
                           pegs_left == 2 ? "a lone peg on any hole in reach"
                                          : fmt::format("any position with fewer than {} pegs", pegs_left));
  const bool by_class = std::ranges::all_of(
      tasks, [](const Task& task) { return task.why_bound() == Argument::position_class; });
  const char* rest = pegs_left == groups ? "each must leave a peg"
                     : by_class ? "each must leave a peg, or two where position class allows no lone peg"
                                : "position class, weights or a full search show that none can leave fewer";
  return {"groups", fmt::format("The pegs form {} groups that can never meet, and {}.", groups, rest)};
}

}  // namespace

Reason why_unreachable(Argument argument, const std::string& position) {
  switch (argument) {
    case Argument::position_class:
      return {"class", fmt::format("No jump changes the position class, a parity of the pegs on the "
                                   "diagonals, and {} has another class than this board.",
                                   position)};
    case Argument::groups:
      return {"groups", "The pegs form groups that can never meet, and each must leave a peg."};
    case Argument::pagoda:
      return {"pagoda", fmt::format("The holes can be given weights (a pagoda) such that no jump raises the "
                                    "total under the pegs, and {} weighs more than this board does.",
                                    position)};
    default:
      return {"exhaustion", fmt::format("Every line of play was tried, and none comes to {}.", position)};
  }
}

Reason why_best(const Board& board, const Target& target, const Solution& solution, std::size_t lone_pegs,
                const std::deque<Task>& tasks) {
  if (solution.score == kFullScore) return {"target", "One peg is left, where it scores 100."};
  if (solution.pegs_left == 0) return {"exhaustion", "The board has no pegs."};
  if (solution.pegs_left == 1) return why_off_target(board, target_cell(board, target), tasks);
  return why_no_fewer(solution.pegs_left, lone_pegs, tasks);
}

}  // namespace clearboard::pegs

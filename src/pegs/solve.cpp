// Splits a board into groups, has them searched, replays the answer, and says what is proved about it.

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "clearboard/pegs.hpp"
#include "common/budget.hpp"
#include "common/geometry.hpp"
#include "pegs/proofs/groups.hpp"
#include "pegs/proofs/position_class.hpp"
#include "pegs/rules.hpp"
#include "pegs/search/portfolio.hpp"

namespace clearboard::pegs {
namespace {

/// Ten seconds, and for more than 100,000 pegs a second for each 10,000.
double default_seconds(const Board& board) {
  return std::max(10.0, static_cast<double>(board.pegs().size()) / 10'000);
}

/// The cell to aim at, before asking whether it can be reached. A judge might take (N/2, N/2) for the
/// centre of an even board.
std::optional<Aim> wish(const Board& board, const Target& target) {
  if (const auto cell = target_cell(board, target)) return Aim{*cell, true};
  if (target.kind == Target::Kind::any) return std::nullopt;
  return Aim{{(board.rows() + 1) / 2, (board.columns() + 1) / 2}, false};
}

struct Reason {
  std::string kind;
  std::string sentence;
};

/// Why one peg off the target is the best there is.
Reason why_off_target(const Board& board, std::optional<Cell> target, const std::deque<Task>& tasks) {
  if (!target) return {"target", "One peg is left, and a board with an even side has no centre."};
  const std::string cell = to_text(*target);
  if (!board.playable(*target))
    return {"target", fmt::format("One peg is left, and the target {} is not a hole.", cell)};
  if (tasks.empty()) return {"exhaustion", "The only peg cannot move."};
  if (class_of(board.pegs()) != class_of(*target))
    return {"class",
            fmt::format("No jump changes the position class, a parity of the pegs on the diagonals, and "
                        "a lone peg on {} has another class than this board.",
                        cell)};
  if (!tasks[0].aim())
    return {"pagoda",
            fmt::format("No peg can ever get to {}: walls cut it off, or the pegs, weighed by the golden "
                        "ratio for their distance, are too few and too far.",
                        cell)};
  return {"exhaustion",
          fmt::format("Every position that can be reached was tried, and none is a lone peg on {}.", cell)};
}

/// Why no answer leaves fewer than `pegs_left`, which is at least two.
Reason why_no_fewer(std::size_t pegs_left, std::size_t lone_pegs, const std::deque<Task>& tasks) {
  if (tasks.empty()) return {"exhaustion", "No jump is possible."};
  const std::size_t groups = tasks.size() + lone_pegs;
  const bool searched = std::any_of(tasks.begin(), tasks.end(), [](const Task& task) {
    return task.pegs_left() > (task.group().may_leave_one ? 1U : 2U);
  });
  if (groups > 1) {
    const char* rest = pegs_left == groups ? "each must leave a peg"
                       : searched ? "every position of those that leave several pegs was tried, or position "
                                    "class keeps them from one"
                                  : "each must leave a peg, or two where position class allows no lone peg";
    return {"groups", fmt::format("The pegs form {} groups that can never meet, and {}.", groups, rest)};
  }
  if (searched)
    return {"exhaustion",
            fmt::format("Every position that can be reached was tried, and none has fewer than {} pegs.",
                        pegs_left)};
  return {"class",
          "No jump changes the position class, a parity of the pegs on the diagonals, and no lone peg "
          "that could be reached has this board's class. So two pegs must remain."};
}

}  // namespace

Solution solve(const Board& board, const Target& target, const Limits& limits) {
  const Budget budget(limits, default_seconds(board));
  Solution solution;
  solution.target = target_cell(board, target);
  if (const auto cell = solution.target; cell && (cell->row < 1 || cell->row > board.rows() ||
                                                  cell->column < 1 || cell->column > board.columns()))
    throw std::invalid_argument(
        fmt::format("the target {} is off the board, which has {} rows and {} columns", to_text(*cell),
                    board.rows(), board.columns()));

  const std::optional<Aim> wished = wish(board, target);
  auto [groups, lone_pegs] =
      split_into_groups(board, wished ? std::optional(wished->cell) : std::nullopt, budget);
  const bool can_aim = wished && groups.size() == 1 && lone_pegs == 0 && groups[0].may_reach_target &&
                       class_of(groups[0].pegs) == class_of(wished->cell);
  Tally tally{board.pegs().size(), target.kind == Target::Kind::any};
  std::deque<Task> tasks;
  for (Group& group : groups)
    tasks.emplace_back(board, std::move(group), can_aim ? wished : std::nullopt, budget, tally);
  run_portfolio(tasks, budget, limits.seed);

  solution.optimal = true;
  solution.pegs_left_bound = lone_pegs;
  for (Task& task : tasks) {
    solution.optimal = solution.optimal && task.optimal();
    solution.pegs_left_bound += task.bound();
    std::vector<Jump> jumps = task.take_jumps();
    if (solution.jumps.empty()) solution.jumps.swap(jumps);
    solution.jumps.insert(solution.jumps.end(), jumps.begin(), jumps.end());
  }
  solution.seconds = budget.elapsed();

  const Replay replayed = replay(board, solution.jumps, target);
  if (!replayed.fault.empty()) throw std::logic_error("the solver made an illegal jump: " + replayed.fault);
  solution.score = replayed.score;
  solution.pegs_left = replayed.pegs.size();
  solution.moves = count_moves(solution.jumps);
  if (solution.pegs_left != tally.pegs_left || solution.pegs_left < solution.pegs_left_bound)
    throw std::logic_error("the solver miscounted the pegs that its answer leaves");
  if (solution.optimal) {
    const Reason reason = solution.score == kFullScore
                              ? Reason{"target", "One peg is left, where it scores 100."}
                          : solution.pegs_left == 0 ? Reason{"exhaustion", "The board has no pegs."}
                          : solution.pegs_left == 1 ? why_off_target(board, solution.target, tasks)
                                                    : why_no_fewer(solution.pegs_left, lone_pegs, tasks);
    solution.proof_kind = reason.kind;
    solution.proof = reason.sentence;
  }
  return solution;
}

}  // namespace clearboard::pegs

#include "pegs/solver/best.hpp"

#include <algorithm>
#include <stdexcept>

#include "pegs/model/bits.hpp"
#include "pegs/model/position_class.hpp"
#include "pegs/model/rules.hpp"
#include "pegs/solver/reasons.hpp"
#include "pegs/solver/shorten.hpp"

namespace clearboard::pegs {
namespace {

/// The cell to aim at, before asking whether it can be reached. A judge might take (N/2, N/2) for the
/// centre of an even board.
std::optional<Aim> wish(const Board& board, const Target& target) {
  if (const auto cell = target_cell(board, target)) return Aim{*cell, true};
  if (target.kind == Target::Kind::any) return std::nullopt;
  return Aim{{(board.rows() + 1) / 2, (board.columns() + 1) / 2}, false};
}

/// Groups never meet, so their moves add up, and each is shortened alone. True if all are proved shortest.
bool shorten_each(const std::deque<Task>& tasks, std::vector<std::vector<Jump>>& lines, Effort effort) {
  std::vector<bool> proved(tasks.size());
  // A short turn for every group first, so that a hard one does not take all the time of the others.
  constexpr unsigned kFirstRounds = 6;
  for (const unsigned rounds : {kFirstRounds, effort.rounds}) {
    effort.rounds = rounds;
    for (std::size_t k = tasks.size(); k-- > 0;) {
      const Task& task = tasks[k];
      if (proved[k]) continue;
      const Group& group = task.group();
      const std::vector<Cell> holes =
          group.holes.size() <= kMostExactHoles ? group.holes : std::vector<Cell>();
      const Game game = task.on_aim() && task.aim()->scores
                            ? game_to(holes, group.pegs, {task.aim()->cell})
                            : game_to_count(holes, group.pegs, task.pegs_left());
      proved[k] = shorten(task.board(), game, lines[k], task.budget(), effort);
    }
  }
  return std::find(proved.begin(), proved.end(), false) == proved.end();
}

}  // namespace

Target practical_target(const Board& board) {
  const std::optional<Cell> centre = target_cell(board, {});
  const bool open = centre && board.playable(*centre) && class_of(*centre) == class_of(board.pegs());
  return {open ? Target::Kind::centre : Target::Kind::any, {}};
}

double default_seconds(const Board& board) {
  return std::max(10.0, static_cast<double>(board.pegs().size()) / 10'000);
}

std::vector<Cell> settle(const Board& board, const Target& target, Solution& solution) {
  Replay end = replay(board, solution.jumps, target);
  if (!end.fault.empty()) throw std::logic_error("the solver made an illegal jump: " + end.fault);
  solution.score = end.score;
  solution.pegs_left = end.pegs.size();
  solution.moves = count_moves(solution.jumps);
  return std::move(end.pegs);
}

Best find_best(const Board& board, const Target& target, const Budget& budget, const Effort& effort,
               Wants wants) {
  const std::optional<Aim> wished = wish(board, target);
  auto [groups, lone_pegs] =
      split_into_groups(board, wished ? std::optional(wished->cell) : std::nullopt, budget);
  const bool class_fits = wished && class_of(board.pegs()) == class_of(wished->cell);
  const bool can_aim = class_fits && groups.size() == 1 && lone_pegs == 0 && groups[0].may_reach_target;
  Tally tally{board.pegs().size(), target.kind == Target::Kind::any, wants.target_or_nothing};
  std::deque<Task> tasks;
  for (Group& group : groups)
    tasks.emplace_back(board, std::move(group), can_aim ? wished : std::nullopt, budget, tally);
  run_portfolio(tasks, budget, effort);

  Best best;
  Solution& solution = best.solution;
  solution.optimal = true;
  solution.pegs_left_bound = lone_pegs;
  std::vector<std::vector<Jump>> lines;
  for (Task& task : tasks) {
    solution.optimal = solution.optimal && task.optimal();
    solution.pegs_left_bound += task.bound();
    lines.push_back(task.take_jumps());
  }
  solution.shortest = wants.shortest && shorten_each(tasks, lines, effort) && solution.optimal;
  for (std::vector<Jump>& line : lines) {
    if (solution.jumps.empty()) solution.jumps.swap(line);
    solution.jumps.insert(solution.jumps.end(), line.begin(), line.end());
  }
  solution.seconds = budget.elapsed();

  settle(board, target, solution);
  if (solution.pegs_left != tally.pegs_left || solution.pegs_left < solution.pegs_left_bound)
    throw std::logic_error("the solver miscounted the pegs that its answer leaves");
  if (can_aim && wished->scores && tasks[0].on_aim() != (solution.score == kFullScore))
    throw std::logic_error("the solver mistook where its last peg stands");
  if (solution.optimal) {
    const Reason reason = why_best(board, target, solution, lone_pegs, tasks);
    solution.proof_kind = reason.kind;
    solution.proof = reason.sentence;
  }
  const bool open = target.kind == Target::Kind::any ? solution.pegs_left_bound == 1
                                                     : can_aim && wished->scores && tasks[0].aiming();
  best.lost = solution.score < kFullScore && !open;
  best.why_lost = can_aim                        ? tasks[0].why_not_aim()
                  : !class_fits                  ? Argument::position_class
                  : tasks.size() + lone_pegs > 1 ? Argument::groups
                                                 : Argument::pagoda;
  return best;
}

}  // namespace clearboard::pegs

#include <fmt/format.h>

#include "app/base/terminal.hpp"
#include "app/pegs/input.hpp"
#include "common/geometry.hpp"
#include "common/text.hpp"
#include "service/result_json.hpp"

namespace clearboard::app {
namespace {

std::string count_line(std::string_view name, std::optional<std::uint64_t> positions,
                       std::optional<std::uint64_t> classes) {
  if (!positions || !classes) return fmt::format("{} ?\n", name);
  return fmt::format("{} {} ({} up to symmetry)\n", name, *positions, *classes);
}

Exit count(const CommonOptions& common, const PegInput& input, const pegs::Target& target,
           const pegs::CountOptions& wanted) {
  const pegs::Board& board = input.puzzle.value().board;
  ProgressLine progress;
  const Limits limits = progress.watch(common.limits, [](const Progress& now) {
    return fmt::format("At {}; {} seen, {:.1f} s", counted(now.left, "peg"),
                       counted(now.positions, "position"), now.seconds);
  });
  const pegs::Counts counts = pegs::count(board, target, limits, wanted);
  progress.clear();
  JsonObject json(input.file, input.index);
  std::string text;
  if (!wanted.goal) add_target(json, board, target);
  if (wanted.reachable) {
    json.count("reachable", counts.reachable)
        .count("reachable_up_to_symmetry", counts.reachable_up_to_symmetry);
    text += count_line("reachable", counts.reachable, counts.reachable_up_to_symmetry);
  }
  if (wanted.winning) {
    json.count("winning", counts.winning).count("winning_up_to_symmetry", counts.winning_up_to_symmetry);
    text += count_line("winning", counts.winning, counts.winning_up_to_symmetry);
  }
  if (wanted.solutions) {
    json.text("solutions", counts.solutions);
    text += fmt::format("solutions {}\n", counts.solutions.value_or("?"));
  }
  print(common.json ? json.number("seconds", counts.seconds).line() : text);
  if (!counts.shortfall.empty()) {
    say(fmt::format("{}: not everything was counted: {}.", input.label(), counts.shortfall));
    return Exit::undecided;
  }
  const std::optional<Cell> cell = pegs::target_cell(board, target);
  if (!common.json)
    say(fmt::format("{}: counted in {}. A win ends {}.", input.label(), duration_text(counts.seconds),
                    wanted.goal                              ? "on the goal"
                    : cell                                   ? "with one peg on " + to_text(*cell)
                    : target.kind == pegs::Target::Kind::any ? "with one peg anywhere"
                                                             : "on the centre, and there is none"));
  return Exit::done;
}

}  // namespace

Exit pegs_count(const CommonOptions& common, const BoardOptions& reading, const PegCountOptions& options) {
  std::vector<PegInput> inputs = read_peg_inputs(options.boards, reading);
  pegs::CountOptions wanted = options.wanted;
  wanted.goal = read_goal(options.goal, reading, inputs);
  return for_each_board(common, inputs, [&](const PegInput& input) {
    return count(common, input, practical_target(input, reading), wanted);
  });
}

}  // namespace clearboard::app

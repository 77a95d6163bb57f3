#include <fmt/format.h>

#include "app/base/commands.hpp"
#include "common/geometry.hpp"
#include "common/text.hpp"
#include "service/json.hpp"

namespace clearboard::app {
namespace {

pegs::Generated traditional_puzzle(const std::string& name, bool solved, const Limits& limits) {
  pegs::Board board = pegs::traditional(name);
  std::vector<pegs::Jump> jumps;
  if (solved) jumps = pegs::solve(board, {}, limits).jumps;
  return {std::move(board), std::move(jumps)};
}

}  // namespace

Exit pegs_generate(const CommonOptions& common, const PegGenerateOptions& options) {
  require_puzzle_files(options.output, options.solution);
  pegs::Recipe recipe = options.recipe;
  recipe.seed = common.limits.seed;
  const auto [board, solution] =
      options.name.empty()
          ? pegs::generate(recipe)
          : traditional_puzzle(options.name, common.json || !options.solution.empty(), common.limits);
  if (common.interrupted()) return Exit::interrupted;
  const pegs::Replay end = pegs::replay(board, solution);
  if (!end.fault.empty()) throw std::logic_error("the generator made an illegal jump: " + end.fault);

  const std::string text = pegs::write_board(board);
  if (!common.json || options.output != "-") write_file(options.output, text);
  if (!options.solution.empty()) write_file(options.solution, pegs::write_answer(solution));
  if (common.json) {
    print(JsonObject(options.output, 1)
              .text("board", text)
              .count("pegs", board.pegs().size())
              .count("score", end.score)
              .steps("jumps", solution)
              .line());
  } else if (options.name.empty() && end.pegs.size() == 1) {
    say(fmt::format("{} on a board of {} by {}. It can be cleared to one peg at {}, for a score of {}.",
                    counted(board.pegs().size(), "peg"), board.rows(), board.columns(), to_text(end.pegs[0]),
                    end.score));
  }
  return Exit::done;
}

}  // namespace clearboard::app

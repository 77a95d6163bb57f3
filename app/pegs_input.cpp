#include "app/pegs_input.hpp"

#include <fmt/format.h>

#include "common/geometry.hpp"

namespace clearboard::app {
namespace {

void take(PegInput& input, pegs::Puzzle puzzle, const BoardOptions& options) {
  if (options.target) puzzle.target = *options.target;
  const Cell cell = puzzle.target.cell;
  if (puzzle.target.kind == pegs::Target::Kind::cell &&
      (cell.row > puzzle.board.rows() || cell.column > puzzle.board.columns())) {
    input.exit = Exit::bad_input;
    input.line = 1;
    input.cause = fmt::format("the target {} is off the board, which has {} rows and {} columns",
                              to_text(cell), puzzle.board.rows(), puzzle.board.columns());
  } else {
    input.puzzle = std::move(puzzle);
  }
}

}  // namespace

std::string PegInput::label() const { return game_id ? fmt::format("{} #{}", file, index) : file; }

std::string PegInput::message() const { return line == 0 ? cause : located(file, InputError(line, cause)); }

std::vector<PegInput> read_peg_inputs(const std::vector<std::string>& files, const BoardOptions& options) {
  std::vector<PegInput> inputs;
  for (const std::string& file : files.empty() ? std::vector<std::string>{"-"} : files) {
    try {
      auto puzzles = pegs::read_puzzles(read_file(file), options.read);
      for (std::size_t k = 0; k < puzzles.size(); ++k) {
        auto* puzzle = std::get_if<pegs::Puzzle>(&puzzles[k]);
        PegInput& input = inputs.emplace_back();
        input.file = file;
        input.index = k + 1;
        input.game_id =
            puzzles.size() > 1 || (puzzle != nullptr && puzzle->target.kind == pegs::Target::Kind::any);
        if (puzzle != nullptr) {
          take(input, std::move(*puzzle), options);
        } else {
          input.exit = Exit::bad_input;
          input.line = std::get<InputError>(puzzles[k]).line();
          input.cause = std::get<InputError>(puzzles[k]).what();
        }
      }
    } catch (const Failure& failure) {
      if (failure.exit() == Exit::interrupted) throw;
      inputs.push_back({file, 1, false, std::nullopt, failure.exit(), 0, failure.what()});
    }
  }
  return inputs;
}

PegInput read_peg_input(const std::string& file, const BoardOptions& options,
                        std::optional<std::size_t> index) {
  std::vector<PegInput> inputs = read_peg_inputs({file}, options);
  if (!index && inputs.size() > 1)
    throw Failure(
        Exit::bad_input,
        fmt::format("{}:1: the file holds {} game IDs, and one board is needed here", file, inputs.size()));
  if (index > inputs.size() && inputs[0].puzzle)
    throw Failure(Exit::bad_input,
                  fmt::format("{}:1: there is no board {}; the last is {}", file, *index, inputs.size()));
  PegInput& input = inputs[index > inputs.size() ? 0 : index.value_or(1) - 1];
  if (!input.puzzle) throw Failure(input.exit, input.message());
  return std::move(input);
}

}  // namespace clearboard::app

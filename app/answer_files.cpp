#include "app/answer_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "app/terminal.hpp"

namespace clearboard::app {

namespace fs = std::filesystem;

void require_not_an_input(const std::string& path, const std::vector<PegInput>& inputs) {
  if (std::error_code error; !fs::exists(path, error)) return;
  for (const PegInput& input : inputs)
    if (input.index == 1 && same_file(path, input.file))
      throw Failure(Exit::bad_input,
                    fmt::format("clearboard: writing {} would replace the board {}", path, input.file));
}

std::vector<std::string> plan_answer_files(const std::vector<PegInput>& inputs, const std::string& folder) {
  std::vector<std::string> paths;
  std::map<std::string, const PegInput*> owners;
  for (const PegInput& input : inputs) {
    const std::string stem = input.file == "-" ? "stdin" : fs::path(input.file).stem().string();
    paths.push_back(fs::path(folder) /
                    (input.game_id ? fmt::format("{}-{}.out", stem, input.index) : stem + ".out"));
    if (const auto [owner, fresh] = owners.emplace(paths.back(), &input); !fresh)
      throw Failure(
          Exit::bad_input,
          fmt::format("clearboard: {} and {} would both be answered in {}; rename one, or solve them apart",
                      owner->second->label(), input.label(), paths.back()));
    require_not_an_input(paths.back(), inputs);
  }
  if (std::error_code error; !fs::create_directories(folder, error) && error)
    throw Failure(Exit::fault,
                  fmt::format("clearboard: cannot make the folder {}: {}", folder, error.message()));
  return paths;
}

std::optional<Result> better_answer_in(const std::string& path, const pegs::Puzzle& puzzle, Result fresh) {
  if (std::error_code error; !fs::is_regular_file(path, error)) return std::nullopt;
  const std::string text = read_file(path);
  try {
    pegs::check(puzzle, text);  // Throws for a form that a judge would refuse.
    const pegs::Replay old = pegs::replay(puzzle.board, pegs::read_answer(text), puzzle.target);
    if (old.fault.empty() &&
        (old.score > fresh.score || (old.score == fresh.score && old.pegs.size() < fresh.pegs_left)))
      return Result{old.score, old.pegs.size()};
  } catch (const InputError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

ScoreTable::ScoreTable(const std::vector<PegInput>& inputs) : boards_(inputs.size()) {
  for (const PegInput& input : inputs) width_ = std::max(width_, input.label().size());
  say(fmt::format("{:<{}}  {:>8}  {:>6}  {:>5}  {:>9}", "board", width_, "pegs", "left", "score", "time"));
}

void ScoreTable::add(const PegInput& input, Result result, double seconds, std::string_view note) {
  total_ += result.score;
  say(fmt::format("{:<{}}  {:>8}  {:>6}  {:>5}  {:>9}  {}", input.label(), width_,
                  input.puzzle ? input.puzzle->board.pegs().size() : 0, result.pegs_left, result.score,
                  duration_text(seconds), note));
}

void ScoreTable::add_failure(const PegInput& input, std::string_view note) {
  say(fmt::format("{:<{}}  {:>8}  {:>6}  {:>5}  {:>9}  {}", input.label(), width_, "-", "-", "-", "-", note));
}

void ScoreTable::finish() const {
  say(fmt::format("{:<{}}  {:>8}  {:>6}  {:>5} of {}", "total", width_, "", "", total_, 100 * boards_));
}

}  // namespace clearboard::app

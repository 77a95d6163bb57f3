#include "app/pegs/answer_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "app/base/terminal.hpp"
#include "pegs/model/rules.hpp"

namespace clearboard::app {

namespace fs = std::filesystem;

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
  }
  return paths;
}

std::optional<Result> better_answer_in(const std::string& path, const pegs::Puzzle& puzzle,
                                       const pegs::Solution& fresh, bool by_moves) {
  if (std::error_code error; !fs::is_regular_file(path, error)) return std::nullopt;
  const std::string text = read_file(path);
  try {
    pegs::check(puzzle, text);  // Throws for a form that a judge would refuse.
    const std::vector<pegs::Jump> jumps = pegs::read_answer(text);
    const pegs::Replay old = pegs::replay(puzzle.board, jumps, puzzle.target);
    if (old.fault.empty() &&
        std::tuple(-old.score, old.pegs.size(), by_moves ? pegs::count_moves(jumps) : fresh.moves) <
            std::tuple(-fresh.score, fresh.pegs_left, fresh.moves))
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

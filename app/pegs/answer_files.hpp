// The folder of answers that `pegs solve --out-dir` keeps, and its table of scores.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/pegs/input.hpp"

namespace clearboard::app {

/// The file for each board's answer. Throws Failure if names collide.
std::vector<std::string> plan_answer_files(const std::vector<PegInput>& inputs, const std::string& folder);

struct Result {
  int score = 0;
  std::size_t pegs_left = 0;
};

/// The result of the answer already in the file, if it is legal and better than `fresh`.
std::optional<Result> better_answer_in(const std::string& path, const pegs::Puzzle& puzzle,
                                       const pegs::Solution& fresh, bool by_moves);

/// Prints rows to standard error as they come.
class ScoreTable {
 public:
  explicit ScoreTable(const std::vector<PegInput>& inputs);
  void add(const PegInput& input, Result result, double seconds, std::string_view note);
  void add_failure(const PegInput& input, std::string_view note);
  void finish() const;

 private:
  std::size_t width_ = 5;
  std::size_t boards_;
  int total_ = 0;
};

}  // namespace clearboard::app

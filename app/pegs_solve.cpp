#include <fmt/format.h>

#include "app/answer_files.hpp"
#include "app/batch.hpp"
#include "app/json.hpp"
#include "app/terminal.hpp"
#include "common/text.hpp"

namespace clearboard::app {
namespace {

struct Outcome {
  pegs::Solution solution;
  std::optional<Result> kept;  ///< A better answer that was already in the file.
  std::optional<Failure> failure;
};

std::string json_line(const PegInput& input, const Outcome& outcome, const std::string& path) {
  JsonObject json(input.file, input.index);
  if (!input.puzzle) return json.error(input.line, input.cause).line();
  const pegs::Solution& solution = outcome.solution;
  if (input.puzzle->target.kind == pegs::Target::Kind::any) {
    json.text("target", "any");
  } else {
    json.cell("target", solution.target);
  }
  const auto if_optimal = [&](std::string_view text) {
    return solution.optimal ? std::optional(text) : std::nullopt;
  };
  json.count("score", solution.score)
      .count("pegs_left", solution.pegs_left)
      .count("pegs_left_bound", solution.pegs_left_bound)
      .flag("optimal", solution.optimal)
      .text("proof_kind", if_optimal(solution.proof_kind))
      .text("proof", if_optimal(solution.proof))
      .count("moves", solution.moves)
      .steps("jumps", solution.jumps)
      .number("seconds", solution.seconds);
  if (!path.empty() && !outcome.failure)
    json.text("answer_file", path).flag("kept", outcome.kept.has_value());
  return json.line();
}

std::string summary(const PegInput& input, const pegs::Solution& solution, bool interrupted) {
  const std::string result =
      fmt::format("{}: score {}, {} left after {}, in {}.", input.label(), solution.score,
                  counted(solution.pegs_left, "peg"), counted(solution.jumps.size(), "jump"),
                  duration_text(solution.seconds));
  if (solution.score == 100) return result;
  if (solution.optimal) return fmt::format("{}\nThis is the best possible. {}", result, solution.proof);
  return fmt::format("{}\nThis is the best found, and not proved best{}.", result,
                     interrupted ? "" : "; more --time or --memory may improve it");
}

class SolveCommand {
 public:
  SolveCommand(const CommonOptions& common, const PegSolveOptions& options, std::vector<PegInput> inputs)
      : common_(common),
        options_(options),
        inputs_(std::move(inputs)),
        outcomes_(inputs_.size()),
        paths_(inputs_.size()) {
    if (inputs_.size() > 1 && (!options.output.empty() || (options.out_dir.empty() && !common.json)))
      throw Failure(Exit::bad_input,
                    fmt::format("clearboard: there are {} boards; {}use --out-dir DIR or --json",
                                inputs_.size(), options.output.empty() ? "" : "-o takes one answer, so "));
    if (!options.out_dir.empty()) {
      paths_ = plan_answer_files(inputs_, options.out_dir);
      table_.emplace(inputs_);
    } else if (!options.output.empty() && options.output != "-") {
      require_not_an_input(options.output, inputs_);
      require_writable(options.output);
      paths_[0] = options.output;
    }
  }

  Exit run() {
    run_batch(
        inputs_.size(), common_.limits, [&](std::size_t k, const Limits& limits) { solve(k, limits); },
        [&](std::size_t k) { report(k); });
    if (table_) table_->finish();
    return common_.interrupted() ? Exit::interrupted : exit_;
  }

 private:
  void solve(std::size_t k, Limits limits) {
    const PegInput& input = inputs_[k];
    if (!input.puzzle) return;
    if (progress_.enabled())
      limits.progress = [&](const Progress& now) {
        progress_.show(fmt::format("{}: {} left, best score {}, {:.1f} s", input.label(),
                                   counted(now.left, "peg"), now.best_score, now.seconds));
      };
    Outcome& outcome = outcomes_[k];
    outcome.solution = pegs::solve(input.puzzle->board, input.puzzle->target, limits);
    if (paths_[k].empty()) return;
    try {
      if (table_ && !options_.overwrite && !outcome.solution.optimal)
        outcome.kept =
            better_answer_in(paths_[k], *input.puzzle, {outcome.solution.score, outcome.solution.pegs_left});
      if (!outcome.kept) write_file(paths_[k], pegs::write_answer(outcome.solution.jumps));
    } catch (const Failure& failure) {
      outcome.failure = failure;
    }
  }

  void report(std::size_t k) {
    const PegInput& input = inputs_[k];
    const Outcome outcome = std::move(outcomes_[k]);
    const pegs::Solution& solution = outcome.solution;
    progress_.clear();
    if (common_.json) print(json_line(input, outcome, paths_[k]));
    if (!input.puzzle || outcome.failure) {
      exit_ = worse(exit_, outcome.failure ? outcome.failure->exit() : input.exit);
      say(outcome.failure ? outcome.failure->what() : input.message());
      if (table_) table_->add_failure(input, outcome.failure ? "not written" : "not read");
    } else if (table_) {
      table_->add(input, outcome.kept.value_or(Result{solution.score, solution.pegs_left}), solution.seconds,
                  outcome.kept       ? "kept the earlier, better answer"
                  : solution.optimal ? "best possible"
                                     : "best found");
    } else if (!common_.json) {
      if (paths_[k].empty()) print(pegs::write_answer(solution.jumps));
      say(summary(input, solution, common_.interrupted()));
    }
  }

  const CommonOptions& common_;
  const PegSolveOptions& options_;
  std::vector<PegInput> inputs_;
  std::vector<Outcome> outcomes_;
  std::vector<std::string> paths_;  ///< Empty where the answer goes to standard output.
  std::optional<ScoreTable> table_;
  ProgressLine progress_;
  Exit exit_ = Exit::done;
};

}  // namespace

Exit pegs_solve(const CommonOptions& common, const BoardOptions& reading, const PegSolveOptions& options) {
  return SolveCommand(common, options, read_peg_inputs(options.boards, reading)).run();
}

}  // namespace clearboard::app

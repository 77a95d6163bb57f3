#include <fmt/format.h>

#include "app/base/batch.hpp"
#include "app/base/terminal.hpp"
#include "app/pegs/answer_files.hpp"
#include "common/text.hpp"
#include "service/result_json.hpp"

namespace clearboard::app {
namespace {

struct Outcome {
  pegs::Solution solution;
  bool answered = false;       ///< False for a goal that was missed, which leaves the answer file alone.
  std::optional<Result> kept;  ///< Of an earlier answer that stays in the file.
  std::optional<Failure> failure;
};

std::string json_line(const PegInput& input, const Outcome& outcome, const pegs::SolveOptions& asked,
                      const std::string& path) {
  JsonObject json(input.file, input.index);
  if (!input.puzzle) return json.error(input.line, input.cause).line();
  add_target(json, input.puzzle->board, input.puzzle->target);
  add_solution(json, outcome.solution, asked);
  if (!path.empty() && !outcome.failure && outcome.answered)
    json.text("answer_file", path).flag("kept", outcome.kept.has_value());
  return json.line();
}

std::string summary(const pegs::Solution& solution, const pegs::SolveOptions& asked, bool interrupted) {
  const std::string_view advice = interrupted ? "" : "; more --time or --memory may help";
  if (solution.reached == false) return "the goal cannot be reached. " + solution.proof;
  if (asked.goal && !solution.reached)
    return fmt::format("the goal was neither reached nor ruled out{}.", advice);
  std::string text = fmt::format(
      "{} after {}, in {}.",
      asked.goal ? "reached the goal"
                 : fmt::format("score {}, {} left", solution.score, counted(solution.pegs_left, "peg")),
      counted(solution.jumps.size(), "jump"), duration_text(solution.seconds));
  if (!asked.goal && solution.score < 100)
    text += solution.optimal ? "\nThis is the best possible. " + solution.proof
                             : fmt::format("\nThis is the best found, and not proved best{}.", advice);
  if (asked.shortest)
    text += fmt::format("\nIt takes {}, {}.", counted(solution.moves, "move"),
                        solution.shortest ? "the fewest possible" : "the fewest found but not proved");
  return text;
}

std::string note(const Outcome& outcome, const pegs::SolveOptions& asked) {
  const pegs::Solution& solution = outcome.solution;
  const bool proved = solution.optimal && solution.shortest == asked.shortest;
  const char* of_goal = outcome.answered ? "reached" : solution.reached ? "out of reach" : "undecided";
  return fmt::format("{}{}",
                     asked.goal ? of_goal
                     : proved   ? "best possible"
                                : "best found",
                     outcome.kept ? "; kept the earlier answer" : "");
}

class PegSolveCommand {
 public:
  PegSolveCommand(const CommonOptions& common, const BoardOptions& reading, const PegSolveOptions& options)
      : common_(common),
        options_(options),
        inputs_(read_peg_inputs(options.boards, reading)),
        asked_{read_goal(options.goal, reading, inputs_), options.shortest, !options.proof.empty()},
        outcomes_(inputs_.size()),
        paths_(inputs_.size()) {
    if (inputs_.size() > 1 && (!options.output.empty() || (options.out_dir.empty() && !common.json)))
      throw Failure(Exit::bad_input,
                    fmt::format("clearboard: there are {} boards; {}use --out-dir DIR or --json",
                                inputs_.size(), options.output.empty() ? "" : "-o takes one answer, so "));
    if (inputs_.size() > 1 && asked_.save_proof)
      throw Failure(Exit::bad_input, "clearboard: --proof takes one board");
    std::vector<std::string> read{options.goal};
    for (const PegInput& input : inputs_)
      if (input.index == 1) read.push_back(input.file);
    if (!options.out_dir.empty()) paths_ = plan_answer_files(inputs_, options.out_dir);
    if (!options.output.empty() && options.output != "-") paths_[0] = options.output;
    std::vector<std::string> written = paths_;
    written.push_back(options.proof);
    require_apart(written, read);
    if (options.proof == "-" && (common.json || paths_[0].empty()))
      throw Failure(Exit::bad_input,
                    "clearboard: the answer and the proof cannot both go to standard output");
    for (const std::string& path : {options.output, options.proof})
      if (!path.empty()) require_writable(path);
    if (!options.out_dir.empty()) {
      make_folder(options.out_dir);
      table_.emplace(inputs_);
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
  void solve(std::size_t k, const Limits& limits) {
    const PegInput& input = inputs_[k];
    if (!input.puzzle) return;
    const auto describe = [&](const Progress& now) {
      return fmt::format("{}: {} left, best score {}, {:.1f} s", input.label(), counted(now.left, "peg"),
                         now.best_score, now.seconds);
    };
    Outcome& outcome = outcomes_[k];
    const pegs::Solution& solution = outcome.solution =
        pegs::solve(input.puzzle->board, input.puzzle->target, progress_.watch(limits, describe), asked_);
    outcome.answered = !asked_.goal || solution.reached == true;
    try {
      if (outcome.answered && table_ && !options_.overwrite) {
        outcome.kept = save_better(paths_[k], *input.puzzle, solution);
      } else if (outcome.answered && !paths_[k].empty()) {
        const auto lock = table_ ? std::optional<FolderLock>(paths_[k]) : std::nullopt;
        write_file(paths_[k], pegs::write_answer(solution.jumps));
      }
      if (!solution.saved_proof.empty()) write_file(options_.proof, solution.saved_proof);
    } catch (const Failure& failure) {
      outcome.failure = failure;
    }
  }

  void report(std::size_t k) {
    const PegInput& input = inputs_[k];
    const Outcome outcome = std::move(outcomes_[k]);
    const pegs::Solution& solution = outcome.solution;
    progress_.clear();
    if (common_.json) print(json_line(input, outcome, asked_, paths_[k]));
    if (!input.puzzle || outcome.failure) {
      exit_ = worse(exit_, outcome.failure ? outcome.failure->exit() : input.exit);
      say(outcome.failure ? outcome.failure->what() : input.message());
      if (table_) table_->add_failure(input, outcome.failure ? "not written" : "not read");
      return;
    }
    if (!outcome.answered) exit_ = worse(exit_, solution.reached ? Exit::refuted : Exit::undecided);
    if (table_) {
      table_->add(input, outcome.kept.value_or(Result{solution.score, solution.pegs_left}), solution.seconds,
                  note(outcome, asked_));
    } else if (!common_.json) {
      if (paths_[k].empty()) print(pegs::write_answer(solution.jumps));
      say(fmt::format("{}: {}", input.label(), summary(solution, asked_, common_.interrupted())));
    }
    if (asked_.save_proof && solution.saved_proof.empty())
      say(fmt::format(
          "No proof was saved in {}: {}.", options_.proof,
          solution.proof.empty()
              ? "nothing was ruled out"
              : "only class, groups and pagodas can be saved, and none that is enough was found"));
  }

  const CommonOptions& common_;
  const PegSolveOptions& options_;
  std::vector<PegInput> inputs_;
  pegs::SolveOptions asked_;
  std::vector<Outcome> outcomes_;
  std::vector<std::string> paths_;  ///< Empty where the answer goes to standard output.
  std::optional<ScoreTable> table_;
  ProgressLine progress_;
  Exit exit_ = Exit::done;
};

}  // namespace

Exit pegs_solve(const CommonOptions& common, const BoardOptions& reading, const PegSolveOptions& options) {
  return PegSolveCommand(common, reading, options).run();
}

}  // namespace clearboard::app

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/base/batch.hpp"
#include "app/base/commands.hpp"
#include "app/base/terminal.hpp"
#include "app/xoxo/input.hpp"
#include "common/text.hpp"
#include "service/result_json.hpp"

namespace clearboard::app {
namespace {

class XoxoSolveCommand {
 public:
  XoxoSolveCommand(const CommonOptions& common, const XoxoSolveOptions& options)
      : common_(common), options_(options) {}

  Exit run() {
    read_xoxo_inputs(options_.file, warnings_of(options_.file), [&](std::span<const XoxoInput> inputs) {
      solve(inputs);
      if (common_.interrupted()) throw Failure(Exit::interrupted, "clearboard: interrupted");
    });
    return exit_;
  }

 private:
  void solve(std::span<const XoxoInput> inputs) {
    // Small boards take microseconds each, so they are handed out a hundred at a time. A contest file is
    // then one job, and starts no thread.
    constexpr std::size_t kSmallCells = 36, kSmallBoardsInJob = 100;
    const bool small = std::all_of(inputs.begin(), inputs.end(), [](const XoxoInput& input) {
      const auto* board = std::get_if<xoxo::Board>(&input.board);
      return board == nullptr || board->tiles().size() <= kSmallCells;
    });
    const std::size_t in_job = small ? kSmallBoardsInJob : 1;
    const auto end_of = [&](std::size_t job) { return std::min((job + 1) * in_job, inputs.size()); };
    std::vector<xoxo::Solution> solutions(inputs.size());
    run_batch((inputs.size() + in_job - 1) / in_job, common_.limits,
              [&](std::size_t job, const Limits& limits) {
                const auto describe = [&](const Progress& now) {
                  return fmt::format("{}: {} left, {:.1f} s", inputs[job].label(), counted(now.left, "tile"),
                                     now.seconds);
                };
                const Limits watched = progress_.watch(limits, describe);
                for (std::size_t k = job * in_job; k < end_of(job); ++k)
                  if (const auto* board = std::get_if<xoxo::Board>(&inputs[k].board))
                    solutions[k] = xoxo::solve(*board, watched);
              },
              [&](std::size_t job) {
                progress_.clear();
                std::string text;
                for (std::size_t k = job * in_job; k < end_of(job); ++k)
                  report(inputs[k], solutions[k], text);
                print(text);
              });
    // Ctrl-C can leave a case half done.
    if (!letters_.empty()) print(letters_.append(xoxo::kBoardsInCase - letters_.size(), '?') + '\n' + moves_);
  }

  void report(const XoxoInput& input, const xoxo::Solution& solution, std::string& text) {
    const auto* error = std::get_if<InputError>(&input.board);
    const bool bad = error != nullptr;
    if (bad && !input.repeats_error) say(located(options_.file, *error));
    if (!solution.solvable) exit_ = worse(exit_, bad ? Exit::bad_input : Exit::undecided);
    if (common_.json) {
      JsonObject json = input.json(options_.file);
      if (!bad) add_solution(json, solution);
      text += json.line();
      return;
    }
    if (input.bare() && bad) return;
    letters_ += !solution.solvable ? '?' : *solution.solvable ? 'S' : 'N';
    if (options_.moves && solution.solvable == true) {
      if (!input.bare()) moves_ += fmt::format("# {}\n", input.label());
      moves_ += xoxo::write_swaps(solution.swaps);
    }
    if (input.ends_case)
      text.append(std::exchange(letters_, {})).append("\n").append(std::exchange(moves_, {}));
  }

  const CommonOptions& common_;
  const XoxoSolveOptions& options_;
  ProgressLine progress_;
  std::string letters_;  ///< Of the case in hand.
  std::string moves_;
  Exit exit_ = Exit::done;
};

}  // namespace

Exit xoxo_solve(const CommonOptions& common, const XoxoSolveOptions& options) {
  return XoxoSolveCommand(common, options).run();
}

}  // namespace clearboard::app

#include "app/cli/command_line.hpp"

#include <fmt/format.h>

#include "common/text.hpp"

namespace clearboard::app {

CLI::Validator number_in(double least, double most) {
  const auto check = [=](const std::string& text) {
    double value = 0;
    const bool fits = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
    return fits
               ? ""
               : fmt::format("expected a number from {:.10g} to {:.20g}, found {}", least, most, quote(text));
  };
  return {check, ""};
}

CLI::App* CommandLine::add_command(CLI::App* parent, const std::string& name, const std::string& help,
                                   std::function<Exit()> run) {
  CLI::App* command = parent->require_subcommand(0, 1)->add_subcommand(name, help);
  command->callback([this, run = std::move(run)] { action = [run] { return static_cast<int>(run()); }; });
  Limits& limits = common.limits;
  for (CLI::Option* option :
       {command->add_flag("--json", common.json, "Print one JSON object a line, one for each board"),
        command
            ->add_option("--time", limits.seconds, "For each board (default: 10, more for very large boards)")
            ->type_name("SECONDS")
            ->check(number_in(0, 1e9)),
        command->add_option("--threads", limits.threads, "Default: all cores")
            ->type_name("N")
            ->check(number_in(1, 65536)),
        command
            ->add_option("--seed", limits.seed,
                         "With one thread, the same seed gives the same answer (default: 0)")
            ->type_name("N")
            ->check(number_in(0, 0x1p64)),
        command
            ->add_option_function<double>(
                "--memory",
                [&](double megabytes) {
                  limits.memory_bytes = static_cast<std::size_t>(megabytes * (1U << 20U));
                },
                "For the search (default: half of what is available)")
            ->type_name("MB")
            ->check(number_in(0, 1e9))})
    option->group("Every command");
  return command;
}

CLI::App* CommandLine::add_checker(CLI::App* puzzle, const std::string& example, std::function<int()> run) {
  CLI::App* command = add_command(puzzle, "check", "Score an answer, as a testlib checker", {});
  command->callback([this, run = std::move(run)] { action = run; });
  command->add_option("INPUT", check.input, "The puzzle")->type_name("")->required();
  command->add_option("OUTPUT", check.output, "The answer to judge")->type_name("")->required();
  command
      ->add_option("ANSWER", check.answer,
                   "The judges' answer. Pegs need none, and without it XOXO is solved")
      ->type_name("");
  auto* report =
      command->add_option("REPORT", check.report, "Write the verdict's message there")->type_name("");
  command->add_flag("--appes", check.appes, "Write REPORT as testlib's XML (also -appes, -APPES)")
      ->needs(report);
  command->add_option("--points-scale", check.points_scale, "Multiply partial points by this (default: 1)")
      ->type_name("N")
      ->check(number_in(1e-6, 1e6));
  command->add_flag("--lenient", check.lenient, "Accept an answer whose form a judge would refuse");
  command->add_option("--testset", "Ignored; some judges pass it")->type_name("NAME");
  command->add_option("--group", "Ignored; some judges pass it")->type_name("NAME");
  return command->footer("Exit codes: 0 ok, 7 points, 1 wrong answer, 2 wrong output format, 3 FAIL.\n\n" +
                         example);
}

CLI::App* CommandLine::add_show(CLI::App* puzzle, const std::string& answer_name, std::function<Exit()> run) {
  CLI::App* command = add_command(puzzle, "show", "Draw a board, or play an answer back", std::move(run));
  command->add_option("BOARD", show.board, "Default: standard input")->type_name("");
  auto* answer =
      command->add_option(answer_name, show.answer, "What to play back, as solve wrote it")->type_name("");
  command->add_option("--step", show.step, "Show only the position after this many turns")
      ->type_name("N")
      ->check(number_in(0, 1e12))
      ->needs(answer);
  command->add_option("--delay", show.delay, "Between frames on a terminal")
      ->type_name("SECONDS")
      ->check(number_in(0, 3600));
  command
      ->add_option("--svg", show.svg,
                   "Write a picture there, or with an answer a sheet of steps; - for standard output")
      ->type_name("FILE")
      ->excludes("--json");
  add_index(command);
  return command;
}

void CommandLine::add_index(CLI::App* command) {
  command->add_option("--index", show.index, "Which board of the file, from 1 (default: all)")
      ->type_name("N")
      ->check(number_in(1, 1e12));
}

}  // namespace clearboard::app

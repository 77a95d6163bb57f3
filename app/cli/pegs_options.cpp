#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/command_line.hpp"
#include "common/text.hpp"
#include "service/names.hpp"

namespace clearboard::app {
namespace {

pegs::Target read_target(const std::string& text) {
  if (const auto target = named_target(text)) return *target;
  throw CLI::ValidationError("--target",
                             "expected centre, any, or ROW,COLUMN counted from 1, found " + quote(text));
}

void add_board_options(CommandLine& line, CLI::App* command) {
  command
      ->add_option_function<std::string>(
          "--target", [&](const std::string& text) { line.reading.target = read_target(text); },
          "Where a last peg scores 100 (default: centre; any for a game ID)")
      ->type_name("centre|any|R,C");
  using pegs::Format;
  add_choice(command, "--format", line.reading.read.format,
             {{"auto", Format::detect},
              {"contest", Format::contest},
              {"drawing", Format::drawing},
              {"id", Format::game_id}},
             "Default: auto");
  command->add_option("--symbols", line.reading.read.symbols, "The characters of a drawing, such as 'o,.,#'")
      ->type_name("PEG,HOLE,WALL");
}

void add_pegs_solve(CommandLine& line, CLI::App* pegs) {
  CLI::App* command = line.add_command(pegs, "solve", "Find the best score, and the fewest pegs",
                                       [&] { return pegs_solve(line.common, line.reading, line.peg_solve); });
  command
      ->add_option("BOARD", line.peg_solve.boards,
                   "Contest files, drawings or game IDs (default: standard input)")
      ->type_name("");
  auto* output =
      command->add_option("-o,--output", line.peg_solve.output, "Write the answer there")->type_name("FILE");
  auto* folder = command
                     ->add_option("--out-dir", line.peg_solve.out_dir,
                                  "Write NAME.out there for each NAME.in, and show the scores")
                     ->type_name("DIR")
                     ->excludes(output);
  command
      ->add_flag("--overwrite", line.peg_solve.overwrite,
                 "Replace even a better answer that is already there")
      ->needs(folder);
  command->add_flag("--shortest", line.peg_solve.shortest,
                    "Take the fewest moves; a move is a run of jumps by one peg");
  command->add_option("--goal", line.peg_solve.goal, "Reach exactly this position")->type_name("BOARD");
  command->add_option("--proof", line.peg_solve.proof, "Save the proof there, for pegs verify")
      ->type_name("FILE");
  command->add_option("--from", line.peg_solve.from, "Go on from this answer, and never give a worse one")
      ->type_name("ANSWER");
  command
      ->add_option("--methods", line.peg_solve.methods,
                   "Use only these search methods; names may change between releases")
      ->type_name("A,B")
      ->delimiter(',')
      ->allow_extra_args(false);
  command->add_flag("--stats", line.peg_solve.stats, "Show each method's work, and what it contributed");
  add_board_options(line, command);
  command->footer(
      "Examples:\n  clearboard pegs solve board.in -o board.out\n  clearboard pegs solve *.in --out-dir "
      "answers --time 60");
}

void add_pegs_questions(CommandLine& line, CLI::App* pegs) {
  CLI::App* hint = line.add_command(pegs, "hint", "Say which jumps still win", [&] {
    return pegs_hint(line.common, line.reading, line.peg_solve.boards);
  });
  hint->add_option("BOARD", line.peg_solve.boards, "Default: standard input")->type_name("");
  hint->footer("Example:\n  clearboard pegs generate english | clearboard pegs hint");

  CLI::App* count = line.add_command(pegs, "count", "Count positions and solutions",
                                     [&] { return pegs_count(line.common, line.reading, line.peg_count); });
  count->add_option("BOARD", line.peg_count.boards, "Default: standard input")->type_name("");
  add_choice(count, "--only", line.peg_count.wanted,
             {{"reachable", {true, false, false}},
              {"winning", {false, true, false}},
              {"solutions", {false, false, true}}},
             "Default: all three");
  count->add_option("--goal", line.peg_count.goal, "A win ends on exactly this position")->type_name("BOARD");
  count->get_option("--time")->description("Default: no limit");
  count->footer("Example:\n  clearboard pegs generate english | clearboard pegs count --only winning");

  CLI::App* verify = line.add_command(pegs, "verify", "Check a proof that solve saved", [&] {
    return pegs_verify(line.common, line.reading, line.show.board, line.peg_solve.proof);
  });
  verify->add_option("BOARD", line.show.board, "The board that was solved")->type_name("")->required();
  verify->add_option("PROOF", line.peg_solve.proof, "What solve --proof wrote")->type_name("")->required();
  verify->footer(
      "Example:\n  clearboard pegs solve board.in --proof board.proof\n  clearboard pegs verify board.in "
      "board.proof");
  for (CLI::App* command : {hint, count, verify}) add_board_options(line, command);
  verify->get_option("--time")->description("Default: no limit");
  verify->get_option("--target")->description("Ignored: a proof names its own");
}

void add_pegs_generate(CommandLine& line, CLI::App* pegs) {
  CLI::App* command = line.add_command(pegs, "generate", "Make a solvable board, or print a traditional one",
                                       [&] { return pegs_generate(line.common, line.peg_generate); });
  const auto names = pegs::traditional_names();
  auto* name = command
                   ->add_option("NAME", line.peg_generate.name,
                                fmt::format("A traditional board: {}", fmt::join(names, ", ")))
                   ->type_name("")
                   ->check(CLI::IsMember(names).description(""));
  pegs::Recipe& recipe = line.peg_generate.recipe;

  for (CLI::Option* option :
       {add_choice(command, "--shape", recipe.shape, shape_names(), "Default: square"),
        command
            ->add_option(
                "--size", recipe.size,
                "The side of the board; for blob, snake, trail, tree, fan and cast, the pegs (default: 15)")
            ->type_name("N"),
        command
            ->add_option("--density", recipe.density,
                         "The share of holes to fill (default: as many as can be)")
            ->type_name("SHARE"),
        command->add_option("--walls", recipe.walls, "The share of cells that are random walls (default: 0)")
            ->type_name("SHARE"),
        command
            ->add_option("--width", recipe.width,
                         "Of a ring, a door, a corridor or a maze's passages (default: 5)")
            ->type_name("N")})
    option->excludes(name);
  command->add_option("-o,--output", line.peg_generate.output, "Write the board there")->type_name("FILE");
  command->add_option("--solution", line.peg_generate.solution, "Write its solution there")
      ->type_name("FILE");
  command->get_option("--time")->description("Default: no limit");
  command->footer(
      "Examples:\n  clearboard pegs generate english\n"
      "  clearboard pegs generate --shape rooms --size 49 --width 3 --seed 7 -o rooms.in --solution "
      "rooms.out");
}

}  // namespace

void add_pegs_commands(CommandLine& line) {
  CLI::App* pegs = line.app.add_subcommand("pegs", "Peg solitaire on any board");
  pegs->footer("Example:\n  clearboard pegs generate english | clearboard pegs solve");
  add_pegs_solve(line, pegs);
  add_pegs_questions(line, pegs);
  add_board_options(line, line.add_checker(pegs, "Example:\n  clearboard pegs check board.in board.out", [&] {
    return pegs_check(line.common, line.reading, line.check);
  }));
  add_board_options(
      line, line.add_show(pegs, "ANSWER", [&] { return pegs_show(line.common, line.reading, line.show); })
                ->footer("Examples:\n  clearboard pegs show board.in\n  clearboard pegs show board.in "
                         "board.out --svg steps.svg"));
  add_pegs_generate(line, pegs);
}

}  // namespace clearboard::app

// The command line: every command and option, and the one place where failures become exit codes.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "app/commands.hpp"
#include "app/names.hpp"
#include "app/terminal.hpp"
#include "app/testlib.hpp"
#include "common/parallel.hpp"
#include "common/text.hpp"

namespace clearboard::app {
namespace {

pegs::Target read_target(const std::string& text) {
  if (const auto target = named_target(text)) return *target;
  throw CLI::ValidationError("--target",
                             "expected centre, any, or ROW,COLUMN counted from 1, found " + quote(text));
}

/// Accepts a number from `least` to `most`. CLI11's own ranges let NaN through, and print badly.
CLI::Validator number_in(double least, double most) {
  const auto check = [=](const std::string& text) {
    double value = 0;
    const bool fits = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
    return fits
               ? ""
               : fmt::format("expected a number from {:.10g} to {:.10g}, found {}", least, most, quote(text));
  };
  return {check, ""};
}

template <class Value>
CLI::Option* add_choice(CLI::App* command, const std::string& name, Value& value,
                        const std::map<std::string, Value>& choices, const std::string& help) {
  return command
      ->add_option_function<std::string>(
          name, [&value, choices](const std::string& key) { value = choices.at(key); }, help)
      ->check(CLI::IsMember(choices).description(""))
      ->type_name("NAME");
}

class CommandLine {
 public:
  CommandLine() {
    common_.limits.cancel = &watch_signals();
    app_.set_version_flag("--version", "clearboard " CLEARBOARD_VERSION);
    app_.footer(
        "Examples:\n  clearboard pegs solve board.in -o board.out\n  clearboard pegs check board.in "
        "board.out\n"
        "  clearboard xoxo solve cases.txt");
    CLI::App* pegs = app_.add_subcommand("pegs", "Peg solitaire on any board");
    add_pegs_solve(pegs);
    add_pegs_questions(pegs);
    add_checker(pegs, "Score an answer, as a testlib checker",
                [&] { return pegs_check(common_, reading_, check_); });
    add_board_options(pegs->get_subcommand("check"));
    add_board_options(add_show(pegs, "ANSWER", [&] { return pegs_show(common_, reading_, show_); }));
    add_pegs_generate(pegs);
    CLI::App* xoxo = app_.add_subcommand("xoxo", "The tile-swapping game XOXO");
    add_xoxo_solve(xoxo);
    add_xoxo_questions(xoxo);
    add_checker(xoxo, "Score an answer, as a testlib checker", [&] { return xoxo_check(common_, check_); });
    add_show(xoxo, "MOVES", [&] { return xoxo_show(common_, show_); });
    add_xoxo_generate(xoxo);
    add_serve();
  }

  int run(std::vector<std::string> arguments) {
    const bool checking = arguments.size() >= 2 && arguments[1] == "check";
    for (std::string& argument : arguments)
      if (checking && (argument == "-appes" || argument == "-APPES")) argument = "--appes";
    std::reverse(arguments.begin(), arguments.end());
    try {
      app_.parse(arguments);
    } catch (const CLI::Success& request) {
      return app_.exit(request);
    } catch (const CLI::ParseError& error) {
      if (checking)
        return checker_failure(
            {}, fmt::format("{}; the call is check INPUT OUTPUT [ANSWER [REPORT [-appes]]]", error.what()));
      throw Failure(Exit::bad_input,
                    fmt::format("clearboard: {}\nRun with --help for the options.", error.what()));
    }
    if (!action_) throw Failure(Exit::bad_input, app_.help());
    const ThreadCap cap(common_.limits.threads);
    return action_();
  }

 private:
  template <class Action>
  CLI::App* add_command(CLI::App* puzzle, const std::string& name, const std::string& help, Action action) {
    CLI::App* command = puzzle->require_subcommand(0, 1)->add_subcommand(name, help);
    command->callback([this, action] { action_ = [action] { return static_cast<int>(action()); }; });
    Limits& limits = common_.limits;
    for (CLI::Option* option :
         {command->add_flag("--json", common_.json, "Print one JSON object a line, one for each board"),
          command
              ->add_option("--time", limits.seconds,
                           "For each board (default: 10, more for very large boards)")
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

  void add_board_options(CLI::App* command) {
    command
        ->add_option_function<std::string>(
            "--target", [&](const std::string& text) { reading_.target = read_target(text); },
            "Where a last peg scores 100 (default: centre; any for a game ID)")
        ->type_name("centre|any|R,C");
    using pegs::Format;
    add_choice(command, "--format", reading_.read.format,
               {{"auto", Format::detect},
                {"contest", Format::contest},
                {"drawing", Format::drawing},
                {"id", Format::game_id}},
               "auto (the default), contest, drawing or id");
    command->add_option("--symbols", reading_.read.symbols, "The characters of a drawing, such as 'o,.,#'")
        ->type_name("PEG,HOLE,WALL");
  }

  void add_pegs_solve(CLI::App* pegs) {
    CLI::App* command = add_command(pegs, "solve", "Find the best score, and the fewest pegs",
                                    [&] { return pegs_solve(common_, reading_, peg_solve_); });
    command
        ->add_option("BOARD", peg_solve_.boards,
                     "Contest files, drawings or game IDs (default: standard input)")
        ->type_name("");
    auto* output =
        command->add_option("-o,--output", peg_solve_.output, "Write the answer there")->type_name("FILE");
    auto* folder = command
                       ->add_option("--out-dir", peg_solve_.out_dir,
                                    "Write NAME.out there for each NAME.in, and show the scores")
                       ->type_name("DIR")
                       ->excludes(output);
    command
        ->add_flag("--overwrite", peg_solve_.overwrite, "Replace even a better answer that is already there")
        ->needs(folder);
    command->add_flag("--shortest", peg_solve_.shortest,
                      "Take the fewest moves; a move is a run of jumps by one peg");
    command->add_option("--goal", peg_solve_.goal, "Reach exactly this position")->type_name("BOARD");
    command->add_option("--proof", peg_solve_.proof, "Save the proof there, for pegs verify")
        ->type_name("FILE");
    add_board_options(command);
    command->footer(
        "Examples:\n  clearboard pegs solve board.in -o board.out\n  clearboard pegs solve *.in --out-dir "
        "answers --time 60");
  }

  void add_pegs_questions(CLI::App* pegs) {
    CLI::App* hint = add_command(pegs, "hint", "Say which jumps still win",
                                 [&] { return pegs_hint(common_, reading_, peg_solve_.boards); });
    hint->add_option("BOARD", peg_solve_.boards, "Default: standard input")->type_name("");
    hint->footer("Example:\n  clearboard pegs generate english | clearboard pegs hint");

    CLI::App* count = add_command(pegs, "count", "Count positions and solutions",
                                  [&] { return pegs_count(common_, reading_, peg_count_); });
    count->add_option("BOARD", peg_count_.boards, "Default: standard input")->type_name("");
    add_choice(count, "--only", peg_count_.wanted,
               {{"reachable", {true, false, false}},
                {"winning", {false, true, false}},
                {"solutions", {false, false, true}}},
               "reachable, winning or solutions");
    count->add_option("--goal", peg_count_.goal, "A win ends on exactly this position")->type_name("BOARD");
    count->get_option("--time")->description("Default: no limit");
    count->footer("Example:\n  clearboard pegs generate english | clearboard pegs count --only winning");

    CLI::App* verify = add_command(pegs, "verify", "Check a proof that solve saved", [&] {
      return pegs_verify(common_, reading_, show_.board, peg_solve_.proof);
    });
    verify->add_option("BOARD", show_.board, "The board that was solved")->type_name("")->required();
    verify->add_option("PROOF", peg_solve_.proof, "What solve --proof wrote")->type_name("")->required();
    verify->footer(
        "Example:\n  clearboard pegs solve board.in --proof board.proof\n  clearboard pegs verify board.in "
        "board.proof");
    for (CLI::App* command : {hint, count, verify}) add_board_options(command);
  }

  void add_pegs_generate(CLI::App* pegs) {
    CLI::App* command = add_command(pegs, "generate", "Make a solvable board, or print a traditional one",
                                    [&] { return pegs_generate(common_, peg_generate_); });
    const auto names = pegs::traditional_names();
    auto* name = command
                     ->add_option("NAME", peg_generate_.name,
                                  fmt::format("A traditional board: {}", fmt::join(names, ", ")))
                     ->type_name("")
                     ->check(CLI::IsMember(names).description(""));
    pegs::Recipe& recipe = peg_generate_.recipe;

    for (CLI::Option* option :
         {add_choice(command, "--shape", recipe.shape, shape_names(),
                     "square (the default), disc, diamond, cross, ring, rooms, corridor, blob or snake"),
          command
              ->add_option("--size", recipe.size,
                           "The side of the board; for blob and snake, the pegs (default: 15)")
              ->type_name("N"),
          command
              ->add_option("--density", recipe.density,
                           "The share of holes to fill (default: as many as can be)")
              ->type_name("SHARE"),
          command
              ->add_option("--walls", recipe.walls, "The share of cells that are random walls (default: 0)")
              ->type_name("SHARE"),
          command->add_option("--width", recipe.width, "Of a ring, a door or a corridor (default: 5)")
              ->type_name("N")})
      option->excludes(name);
    command->add_option("-o,--output", peg_generate_.output, "Write the board there")->type_name("FILE");
    command->add_option("--solution", peg_generate_.solution, "Write its solution there")->type_name("FILE");
    command->footer(
        "Examples:\n  clearboard pegs generate english\n"
        "  clearboard pegs generate --shape rooms --size 49 --width 3 --seed 7 -o rooms.in --solution "
        "rooms.out");
  }

  template <class Action>
  void add_checker(CLI::App* puzzle, const std::string& help, Action action) {
    CLI::App* command = add_command(puzzle, "check", help, action);
    command->add_option("INPUT", check_.input, "The puzzle")->type_name("")->required();
    command->add_option("OUTPUT", check_.output, "The answer to judge")->type_name("")->required();
    command
        ->add_option("ANSWER", check_.answer,
                     "The judges' answer. Pegs need none, and without it XOXO is solved")
        ->type_name("");
    auto* report =
        command->add_option("REPORT", check_.report, "Write the verdict's message there")->type_name("");
    command->add_flag("--appes", check_.appes, "Write REPORT as testlib's XML (also -appes, -APPES)")
        ->needs(report);
    command->add_option("--points-scale", check_.points_scale, "Multiply partial points by this (default: 1)")
        ->type_name("N")
        ->check(number_in(1e-6, 1e6));
    command->add_flag("--lenient", check_.lenient, "Accept an answer whose form a judge would refuse");
    command->add_option("--testset", "Ignored; some judges pass it")->type_name("NAME");
    command->add_option("--group", "Ignored; some judges pass it")->type_name("NAME");
    command->footer("Exit codes: 0 ok, 7 points, 1 wrong answer, 2 wrong output format, 3 FAIL.");
  }

  template <class Action>
  CLI::App* add_show(CLI::App* puzzle, const std::string& answer_name, Action action) {
    CLI::App* command = add_command(puzzle, "show", "Draw a board, or play an answer back", action);
    command->add_option("BOARD", show_.board, "Default: standard input")->type_name("");
    auto* answer =
        command->add_option(answer_name, show_.answer, "What to play back, as solve wrote it")->type_name("");
    command->add_option("--step", show_.step, "Show only the position after this many turns")
        ->type_name("N")
        ->check(number_in(0, 1e12))
        ->needs(answer);
    command->add_option("--delay", show_.delay, "Between frames on a terminal")
        ->type_name("SECONDS")
        ->check(number_in(0, 3600));
    command
        ->add_option("--svg", show_.svg,
                     "Write a picture there, or with an answer a sheet of steps; - for standard output")
        ->type_name("FILE")
        ->excludes("--json");
    add_index(command);
    command->footer(
        fmt::format("Examples:\n  clearboard {0} show board.txt\n  clearboard {0} show board.txt answer.txt "
                    "--svg steps.svg",
                    puzzle->get_name()));
    return command;
  }

  void add_index(CLI::App* command) {
    command->add_option("--index", show_.index, "Which board of the file, from 1 (default: all)")
        ->type_name("N")
        ->check(number_in(1, 1e12));
  }

  void add_xoxo_questions(CLI::App* xoxo) {
    CLI::App* hint =
        add_command(xoxo, "hint", "Say which swaps still win", [&] { return xoxo_hint(common_, show_); });
    hint->add_option("FILE", show_.board, "Contest cases, or one drawing (default: standard input)")
        ->type_name("");
    add_index(hint);
    hint->footer("Example:\n  clearboard xoxo generate | clearboard xoxo hint");

    xoxo::Recipe& size = xoxo_generate_.recipe;
    CLI::App* census = add_command(xoxo, "census", "Count the legal boards of a size, and the solvable ones",
                                   [&] { return xoxo_census(common_, size.rows, size.columns); });
    census->add_option("ROWS", size.rows, "Rows times columns is at most 64")->type_name("")->required();
    census->add_option("COLUMNS", size.columns)->type_name("")->required();
    census->get_option("--time")->description("Default: no limit");
    census->footer("Example:\n  clearboard xoxo census 5 6");
  }

  void add_xoxo_generate(CLI::App* xoxo) {
    CLI::App* command = add_command(xoxo, "generate", "Make a solvable board, or a contest file",
                                    [&] { return xoxo_generate(common_, xoxo_generate_); });
    xoxo::Recipe& recipe = xoxo_generate_.recipe;
    auto* rows =
        command->add_option("ROWS", recipe.rows, "Default: 5 by 6, or for a contest file a range of sizes")
            ->type_name("")
            ->each([&](const std::string&) { xoxo_generate_.sized = true; });
    rows->needs(command->add_option("COLUMNS", recipe.columns)->type_name(""));

    add_choice(command, "--difficulty", recipe.difficulty, difficulty_names(),
               "easy, medium (the default) or hard");
    command
        ->add_option("--cases", xoxo_generate_.cases,
                     "Make a contest file of so many cases, with a mix of S and N")
        ->type_name("N")
        ->check(number_in(1, 1e6));
    command->add_option("-o,--output", xoxo_generate_.output, "Write the puzzle there")->type_name("FILE");
    command
        ->add_option("--solution,--answer", xoxo_generate_.solution,
                     "Write its swaps there, or a contest file's answer")
        ->type_name("FILE");
    command->footer(
        "Examples:\n  clearboard xoxo generate 8 8 --difficulty hard\n  clearboard xoxo generate --cases 10 "
        "-o round.in --answer round.out");
  }

  void add_xoxo_solve(CLI::App* xoxo) {
    CLI::App* command = add_command(xoxo, "solve", "Say which boards can be cleared",
                                    [&] { return xoxo_solve(common_, xoxo_solve_); });
    command->add_option("FILE", xoxo_solve_.file, "Contest cases, or one drawing (default: standard input)")
        ->type_name("");
    command->add_flag("--moves", xoxo_solve_.moves, "Also print the swaps");
    command->footer("Example:\n  clearboard xoxo solve cases.txt --moves | clearboard xoxo show cases.txt -");
  }

  void add_serve() {
    CLI::App* command = add_command(&app_, "serve", "Open a page to play, edit and watch both puzzles",
                                    [&] { return serve(common_, serve_); });
    command
        ->add_option("--port", serve_.port,
                     "On 127.0.0.1; 0 for any free one (default: 8733, if that is free)")
        ->type_name("N")
        ->check(number_in(0, 65535));
    command->add_flag("--no-open", serve_.no_open, "Do not start a browser");
    command->get_option("--time")->description("The longest search that may be asked for (default: 60)");
    command->get_option("--memory")->description("For all searches together (default: 4096)");
    command->footer("Examples:\n  clearboard serve\n  clearboard serve --port 0 --no-open");
  }

  CLI::App app_{"Solves and checks two clear-the-board puzzles: peg solitaire and XOXO.", "clearboard"};
  std::function<int()> action_;
  CommonOptions common_;
  BoardOptions reading_;
  PegSolveOptions peg_solve_;
  PegCountOptions peg_count_;
  PegGenerateOptions peg_generate_;
  ShowOptions show_;
  CheckOptions check_;
  XoxoSolveOptions xoxo_solve_;
  XoxoGenerateOptions xoxo_generate_;
  ServeOptions serve_;
};

int run(int argc, char** argv) {
  try {
    return CommandLine().run({argv + 1, argv + argc});
  } catch (const Failure& failure) {
    say(failure.what());
    return static_cast<int>(failure.exit());
  } catch (const std::invalid_argument& error) {
    say(fmt::format("clearboard: {}", error.what()));
    return static_cast<int>(Exit::bad_input);
  } catch (const std::bad_alloc&) {
    say("clearboard: out of memory");
  } catch (const std::exception& error) {
    say(fmt::format("clearboard: internal fault: {}", error.what()));
  }
  return static_cast<int>(Exit::fault);
}

}  // namespace
}  // namespace clearboard::app

int main(int argc, char** argv) { return clearboard::app::run(argc, argv); }

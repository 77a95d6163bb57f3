#include "app/checker/testlib.hpp"
#include "app/pegs/input.hpp"

namespace clearboard::app {

int pegs_check(const CommonOptions& common, const BoardOptions& reading, const CheckOptions& options) {
  // The verdict must come first on standard error.
  BoardOptions quietly = reading;
  quietly.warns = false;
  return run_checker(common, options, [&] {
    return [&options, input = read_peg_input(options.input, quietly)](std::string_view answer) {
      return pegs::check(input.puzzle.value(), answer, options.lenient);
    };
  });
}

}  // namespace clearboard::app

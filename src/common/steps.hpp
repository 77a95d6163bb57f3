// Lines of `row column D`: the form of a peg answer, and of a list of XOXO swaps.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "clearboard/common.hpp"

namespace clearboard {

struct Step {
  Cell cell;
  Direction direction;
};

/// Throws InputError, with the fix named. Only if `lenient` may the line have commas, brackets, a
/// lower-case letter, a direction spelt out or a comment after it.
Step read_step(std::string_view line, std::size_t line_number, bool lenient);

void append_step(std::string& text, Step step);

}  // namespace clearboard

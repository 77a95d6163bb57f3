// Reads the XOXO contest's input from standard input, and prints its output.

#include <cstdio>
#include <iostream>
#include <iterator>
#include <utility>

#include "common/unicode.hpp"
#include "xoxo/whole.hpp"

// A judge has no library to decode text, and needs none: the contest's files are ASCII.
std::string_view clearboard::plain_text(std::string_view text, std::string& /*storage*/) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  return text;
}

std::string_view clearboard::take_character(std::string_view& text) {
  return std::exchange(text, text.substr(1)).substr(0, 1);
}

int main() {
  using namespace clearboard;
  std::ios::sync_with_stdio(false);
  int exit = 0;
  xoxo::read_cases(std::string(std::istreambuf_iterator<char>(std::cin), {}), [&](const xoxo::Case& boards) {
    for (const auto& entry : boards) {
      const auto* board = std::get_if<xoxo::Board>(&entry);
      if (const auto* error = std::get_if<InputError>(&entry))
        std::cerr << "line " << error->line() << ": " << error->what() << '\n';
      xoxo::Solution solution;
      if (board != nullptr && board->tiles().size() <= xoxo::kMostExactCells)
        solution = xoxo::search_whole(*board);
      if (solution.solvable == true && !xoxo::replay(*board, solution.swaps).cleared) solution = {};
      std::cout << (!solution.solvable ? '?' : *solution.solvable ? 'S' : 'N');
      if (!solution.solvable) exit = 2;
    }
    std::cout << '\n';
  });
  return exit;
}

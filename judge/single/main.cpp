// Reads the XOXO contest's input from standard input, and prints its output.

#include <cstdio>
#include <iostream>
#include <iterator>

#include "xoxo/whole.hpp"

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

#include "clearboard/xoxo.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace clearboard;
  xoxo::read_cases(input, [&](const xoxo::Case& boards) {
    require(boards.size() == 1 || boards.size() == 5, "a case has five boards");
    for (const auto& read : boards) {
      if (const auto* error = std::get_if<InputError>(&read)) {
        require(error->line() >= 1 && error->line() <= input.size() + 1, "an error names a line of the file");
        continue;
      }
      const auto& board = std::get<xoxo::Board>(read);
      xoxo::read_cases(xoxo::write_board(board), [&](const xoxo::Case& again) {
        require(std::get<xoxo::Board>(again[0]) == board, "a written board reads back");
      });
      if (board.tiles().size() <= 30)
        require(xoxo::solve(board).solvable.has_value(), "a small board is decided");
    }
  });
}

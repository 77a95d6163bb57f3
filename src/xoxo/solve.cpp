#include <algorithm>
#include <stdexcept>

#include "clearboard/xoxo.hpp"
#include "common/budget.hpp"
#include "xoxo/exact.hpp"

namespace clearboard::xoxo {
namespace {

constexpr std::size_t kAlwaysDecided = 30;
constexpr double kDefaultSeconds = 10;

/// The short side runs along the bits of a row, so that two strides stay within a word.
template <class Bits>
Solution solve_in(const Board& board, const Budget& budget) {
  const bool turned = board.columns() > board.rows();
  const int stride = std::min(board.rows(), board.columns()) + 1;
  Tiles<Bits> tiles{};
  for (int cell = 0, row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      const Tile tile = board.tiles()[static_cast<std::size_t>(cell++)];
      const int bit = turned ? column * stride + row : row * stride + column;
      tiles.x |= Bits{tile == Tile::x} << bit;
      tiles.o |= Bits{tile == Tile::o} << bit;
    }
  }
  const bool small = board.tiles().size() <= kAlwaysDecided;
  Reservation memory(budget);
  std::size_t bytes = std::size_t{1} << (small ? 20U : 30U);
  while (!small && !memory.resize(bytes)) bytes /= 2;
  ExactSearch<Bits> search(stride, bytes, [&](std::uint64_t) { return small || !budget.spent(); });
  Solution solution;
  solution.solvable = search.solve(tiles);
  if (solution.solvable != true) return solution;
  for (const auto [bit, down] : search.swaps()) {
    const Cell cell{bit / stride + 1, bit % stride + 1};
    solution.swaps.push_back(
        {turned ? Cell{cell.column, cell.row} : cell, down != turned ? Direction::down : Direction::right});
  }
  return solution;
}

}  // namespace

Solution solve(const Board& board, const Limits& limits) {
  const Budget budget(limits, kDefaultSeconds);
  const std::size_t bits =
      board.tiles().size() + static_cast<std::size_t>(std::max(board.rows(), board.columns()));
  Solution solution;
  if (bits <= 64) {
    solution = solve_in<std::uint64_t>(board, budget);
  } else if (bits <= 128) {
    solution = solve_in<Wide>(board, budget);
  }
  solution.seconds = budget.elapsed();
  if (solution.solvable == true && !replay(board, solution.swaps).cleared)
    throw std::logic_error("the solver's swaps do not clear the board");
  return solution;
}

}  // namespace clearboard::xoxo

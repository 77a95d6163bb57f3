// A rectangle of a board, laid out as the bits of BitRules.
#pragma once

#include <algorithm>

#include "clearboard/xoxo.hpp"
#include "xoxo/bit_rules.hpp"

namespace clearboard::xoxo {

/// The short side runs along the bits of a row, so that a stride is a short shift.
class Frame {
 public:
  Frame(Cell corner, int rows, int columns)
      : corner_(corner), rows_(rows), columns_(columns), turned_(columns > rows) {}
  explicit Frame(const Board& board) : Frame({1, 1}, board.rows(), board.columns()) {}

  [[nodiscard]] int stride() const { return std::min(rows_, columns_); }
  [[nodiscard]] std::int64_t bits() const { return std::int64_t{stride()} * std::max(rows_, columns_); }
  [[nodiscard]] bool holds(Cell cell) const {
    return cell.row >= corner_.row && cell.row < corner_.row + rows_ && cell.column >= corner_.column &&
           cell.column < corner_.column + columns_;
  }
  [[nodiscard]] Cell cell(int bit) const {
    const int along = bit / stride(), across = bit % stride();
    return {corner_.row + (turned_ ? across : along), corner_.column + (turned_ ? along : across)};
  }
  [[nodiscard]] Swap swap(BitSwap swap) const {
    return {cell(swap.cell), swap.down != turned_ ? Direction::down : Direction::right};
  }

  /// Calls back with each cell and its bit.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    const int down = turned_ ? 1 : stride(), right = turned_ ? stride() : 1;
    for (int row = 0; row < rows_; ++row)
      for (int column = 0; column < columns_; ++column)
        visit(Cell{corner_.row + row, corner_.column + column}, row * down + column * right);
  }

  /// `grid.at(cell)` gives the tile of a cell.
  template <class Bits, class Grid>
  [[nodiscard]] Tiles<Bits> cut(const Grid& grid) const {
    Tiles<Bits> tiles{};
    for_each_cell([&](Cell cell, int bit) {
      const Tile tile = grid.at(cell);
      tiles.x |= Bits{tile == Tile::x} << bit;
      tiles.o |= Bits{tile == Tile::o} << bit;
    });
    return tiles;
  }

 private:
  Cell corner_;
  int rows_;
  int columns_;
  bool turned_;
};

}  // namespace clearboard::xoxo

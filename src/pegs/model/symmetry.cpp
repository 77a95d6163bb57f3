#include "pegs/model/symmetry.hpp"

#include <algorithm>

namespace clearboard::pegs {
namespace {

Symmetries of_rectangle(Cell low, Cell high) {
  const bool square = high.row - low.row == high.column - low.column;
  Symmetries all;
  for (unsigned kind = 0; kind < (square ? kMaxSymmetries : kMaxSymmetries / 2); ++kind)
    all.push_back({low, high, kind});
  return all;
}

}  // namespace

Cell Symmetry::image(Cell cell) const {
  const int down = (kind & 1U) != 0 ? high.row - cell.row : cell.row - low.row;
  const int across = (kind & 2U) != 0 ? high.column - cell.column : cell.column - low.column;
  return (kind & 4U) != 0 ? Cell{low.row + across, low.column + down}
                          : Cell{low.row + down, low.column + across};
}

Symmetries symmetries_of(std::span<const Cell> holes) {
  if (holes.empty()) return {Symmetry{}};
  const auto [left, right] =
      std::minmax_element(holes.begin(), holes.end(), [](Cell a, Cell b) { return a.column < b.column; });
  return keeping(of_rectangle({holes.front().row, left->column}, {holes.back().row, right->column}), holes);
}

Symmetries symmetries_of(const Board& board) {
  if (!board.has_walls()) return of_rectangle({1, 1}, {board.rows(), board.columns()});
  std::vector<Cell> holes;
  for (Cell cell{1, 1}; cell.row <= board.rows(); ++cell.row)
    for (cell.column = 1; cell.column <= board.columns(); ++cell.column)
      if (board.playable(cell)) holes.push_back(cell);
  return symmetries_of(holes);
}

Symmetries keeping(Symmetries symmetries, std::span<const Cell> cells) {
  std::erase_if(symmetries, [&](const Symmetry& symmetry) {
    return symmetry.kind != 0 && !std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
             return std::binary_search(cells.begin(), cells.end(), symmetry.image(cell));
           });
  });
  return symmetries;
}

}  // namespace clearboard::pegs

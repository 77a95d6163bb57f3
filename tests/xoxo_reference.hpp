// XOXO taken literally, cell by cell and with no pruning, to test the fast code against.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "clearboard/xoxo.hpp"
#include "common/geometry.hpp"
#include "common/random.hpp"

namespace clearboard::xoxo::reference {

/// A drawing, with `/` for each line break.
inline Board board(std::string text) {
  std::replace(text.begin(), text.end(), '/', '\n');
  std::optional<Board> found;
  read_cases(text, [&](Case boards) { found = std::get<Board>(boards.at(0)); });
  return found.value();
}

struct Grid {
  int rows;
  int columns;
  std::vector<Tile> tiles;

  [[nodiscard]] Tile at(Cell cell) const {
    const bool inside = cell.row >= 1 && cell.row <= rows && cell.column >= 1 && cell.column <= columns;
    return inside ? tiles[(cell.row - 1) * columns + cell.column - 1] : Tile::blank;
  }
  void set(Cell cell, Tile tile) { tiles[(cell.row - 1) * columns + cell.column - 1] = tile; }
  [[nodiscard]] bool empty() const {
    return std::count(tiles.begin(), tiles.end(), Tile::blank) == rows * columns;
  }
  [[nodiscard]] Board board() const { return {rows, columns, tiles}; }

  /// Every cell of every line of three, some more than once.
  [[nodiscard]] std::vector<int> lines() const {
    std::vector<int> found;
    const Tile* tile = tiles.data();
    for (int row = 0, k = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column, ++k) {
        if (tile[k] == Tile::blank) continue;
        if (column + 2 < columns && tile[k + 1] == tile[k] && tile[k + 2] == tile[k])
          found.insert(found.end(), {k, k + 1, k + 2});
        if (row + 2 < rows && tile[k + columns] == tile[k] && tile[k + 2 * columns] == tile[k])
          found.insert(found.end(), {k, k + columns, k + 2 * columns});
      }
    }
    return found;
  }

  [[nodiscard]] std::optional<Grid> after(Swap swap) const {
    const Cell partner = step(swap.cell, swap.direction);
    if (at(swap.cell) == Tile::blank || at(partner) == Tile::blank || at(partner) == at(swap.cell))
      return std::nullopt;
    Grid swapped = *this;
    swapped.set(swap.cell, at(partner));
    swapped.set(partner, at(swap.cell));
    const std::vector<int> gone = swapped.lines();
    if (gone.empty()) return std::nullopt;
    for (const int index : gone) swapped.tiles[index] = Tile::blank;
    return swapped;
  }
};

inline bool solvable(const Grid& grid, std::set<std::vector<Tile>>& seen) {
  if (grid.empty()) return true;
  if (!seen.insert(grid.tiles).second) return false;
  for (Cell cell{1, 1}; cell.row <= grid.rows; ++cell.row)
    for (cell.column = 1; cell.column <= grid.columns; ++cell.column)
      for (const Direction way : {Direction::right, Direction::down})
        if (const auto next = grid.after({cell, way}); next && solvable(*next, seen)) return true;
  return false;
}

inline bool solvable(const Grid& grid) {
  std::set<std::vector<Tile>> seen;
  return solvable(grid, seen);
}

inline bool clears(Grid grid, const std::vector<Swap>& swaps) {
  for (const Swap swap : swaps) {
    const auto next = grid.after(swap);
    if (!next) return false;
    grid = *next;
  }
  return grid.empty();
}

template <class Visit>
void for_each_legal_board(Grid grid, Visit visit, int index = 0) {
  if (!grid.lines().empty()) return;
  if (index == grid.rows * grid.columns) return visit(grid);
  for (const Tile tile : {Tile::x, Tile::o}) {
    grid.tiles[index] = tile;
    for_each_legal_board(grid, visit, index + 1);
  }
}

/// A random legal board, after up to `swaps` random swaps.
inline Grid random_grid(Random& random, int rows, int columns, int swaps = 0) {
  Grid grid{rows, columns, {}};
  for (int k = 0; k < rows * columns; ++k)
    grid.tiles.push_back((k / columns + k % columns) % 2 == 0 ? Tile::x : Tile::o);
  const auto any_cell = [&] { return Cell{random.between(1, rows), random.between(1, columns)}; };
  for (int tries = 0; tries < 12 * rows * columns; ++tries) {
    const Cell cell = any_cell();
    const Tile other = grid.at(cell) == Tile::x ? Tile::o : Tile::x;
    const auto makes_line = [&](const Heading& way) {
      const auto is = [&](int steps) { return grid.at(step(cell, way.direction, steps)) == other; };
      return is(1) && (is(2) || is(-1));
    };
    if (std::none_of(kHeadings.begin(), kHeadings.end(), makes_line)) grid.set(cell, other);
  }
  for (int tries = 0; swaps > 0 && tries < 20 * rows * columns; ++tries) {
    if (const auto next = grid.after({any_cell(), static_cast<Direction>(random.below(4))})) {
      grid = *next;
      --swaps;
    }
  }
  return grid;
}

}  // namespace clearboard::xoxo::reference

// Position class. Label the diagonals 1, 2, 3, 1, 2, 3, ... and take the exclusive-or of the labels under all
// pegs. Three cells in a line carry one label each, and 1 ^ 2 ^ 3 is 0, so no jump changes it. The same holds
// for the other diagonals. The pair of results is the class, and a position can only lead to its own class.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "clearboard/common.hpp"

namespace clearboard::pegs {

struct PositionClass {
  unsigned falling = 0;
  unsigned rising = 0;

  /// A lone peg has a label on both kinds of diagonal.
  [[nodiscard]] constexpr bool allows_one_peg() const { return falling != 0 && rising != 0; }
  friend bool operator==(const PositionClass&, const PositionClass&) = default;
};

/// The class of one peg on this cell of a board.
constexpr PositionClass class_of(Cell cell) {
  const auto row = static_cast<unsigned>(cell.row) % 3;
  const auto column = static_cast<unsigned>(cell.column) % 3;
  return {(row + 3 - column) % 3 + 1, (row + column) % 3 + 1};
}

constexpr PositionClass class_of(std::span<const Cell> pegs) {
  PositionClass sum;
  for (const Cell peg : pegs) sum = {sum.falling ^ class_of(peg).falling, sum.rising ^ class_of(peg).rising};
  return sum;
}

/// The holes where class allows the last of these pegs to stand.
inline std::vector<Cell> lone_holes(std::vector<Cell> holes, std::span<const Cell> pegs) {
  std::erase_if(holes, [own = class_of(pegs)](Cell hole) { return class_of(hole) != own; });
  return holes;
}

}  // namespace clearboard::pegs

// The turns and mirrors that map a set of holes to itself.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "clearboard/pegs.hpp"

namespace clearboard::pegs {

constexpr std::size_t kMaxSymmetries = 8;

/// One of the eight symmetries of the rectangle from `low` to `high`. Kind 0 is the identity.
struct Symmetry {
  Cell low;
  Cell high;
  unsigned kind = 0;

  /// Of a cell in the rectangle.
  [[nodiscard]] Cell image(Cell cell) const;
};

/// A group, with the identity first.
using Symmetries = std::vector<Symmetry>;

/// `holes` is sorted.
Symmetries symmetries_of(std::span<const Cell> holes);
/// Of the empty board.
Symmetries symmetries_of(const Board& board);

/// Those that map `cells`, a sorted set of holes, to itself.
Symmetries keeping(Symmetries symmetries, std::span<const Cell> cells);

}  // namespace clearboard::pegs

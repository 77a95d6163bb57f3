// Remembers the jumps that removed a peg, by the shape of the 5x5 square around it. The front of a loose
// board shows the same few thousand shapes over and over, so nine pegs in ten then need no search. A line
// that suits its new place badly strands a peg, which is mended like any other failure.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "pegs/task/tiles/routes.hpp"

namespace clearboard::pegs {

/// The 7x7 square around a peg, mirrored so that its route runs downwards, and if anything to the right.
/// Bit 8 * row + column of each word is a cell.
struct Vicinity {
  Vicinity(const TileGrid& grid, const SpotBits& all_pegs, const Routes& routes, Spot focus);

  /// The offset on the board of an offset in the vicinity, and the reverse.
  [[nodiscard]] Cell to_board(Cell offset) const;
  [[nodiscard]] Cell from_board(Cell offset) const;

  Spot focus;
  Cell signs;  ///< -1 for an axis that is mirrored.
  bool transposed;
  std::uint64_t pegs;
  std::uint64_t holes;
};

class ShapeBook {
 public:
  explicit ShapeBook(const TileGrid& grid) : grid_(grid) {}

  /// The line noted for this shape; empty if there is none, or it is not legal here.
  std::span<const GridJump> recall(const Vicinity& vicinity);
  /// Passes over a line that is too long, or that leaves the vicinity.
  void note(const Vicinity& vicinity, std::span<const GridJump> line);

 private:
  static constexpr std::size_t kLongestLine = 4;
  /// Shapes that share a hash are taken for one. That is harmless, since every jump recalled is checked.
  struct Entry {
    std::uint32_t check = 0;
    /// A byte for each jump, the first lowest: 4 * cell + direction. No jump goes up from cell 0.
    std::uint32_t line = 0;
  };

  const TileGrid& grid_;
  std::vector<Entry> entries_;  ///< Made by the first note.
  std::array<GridJump, kLongestLine> line_{};
};

}  // namespace clearboard::pegs

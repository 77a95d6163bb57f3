// Numbers a set of holes in reading order, and finds their lines of three.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "pegs/model/symmetry.hpp"

namespace clearboard::pegs {

class HoleMap {
 public:
  /// Three holes in a row or a column, in rising order.
  struct Line {
    std::array<std::uint16_t, 3> holes;
    Direction onwards;
  };

  /// `holes` is sorted, and each of the symmetries keeps it.
  explicit HoleMap(std::vector<Cell> holes, const Symmetries& symmetries = {Symmetry{}});

  [[nodiscard]] std::size_t size() const { return holes_.size(); }
  [[nodiscard]] const std::vector<Cell>& holes() const { return holes_; }
  /// `size()` if the cell is not one of the holes.
  [[nodiscard]] std::size_t number(Cell cell) const;
  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  /// Symmetry 0 is the identity. With fewer than eight, the spare numbers repeat them.
  [[nodiscard]] std::uint16_t image(std::size_t symmetry, std::size_t hole) const {
    return images_[hole][symmetry];
  }

  /// The jump along a line that starts from its first hole, or else from its last.
  [[nodiscard]] Jump jump(std::size_t line, bool from_first) const;

 private:
  std::vector<Cell> holes_;
  std::vector<Line> lines_;
  std::vector<std::array<std::uint16_t, kMaxSymmetries>> images_;
};

}  // namespace clearboard::pegs

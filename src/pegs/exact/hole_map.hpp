// Numbers a set of holes in reading order, and finds their lines of three and their symmetries.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "clearboard/pegs.hpp"

namespace clearboard::pegs {

constexpr std::size_t kMaxSymmetries = 8;

class HoleMap {
 public:
  /// Three holes in a row or a column, in rising order.
  struct Line {
    std::array<std::uint16_t, 3> holes;
    Direction onwards;
  };

  /// `holes` is sorted. Only symmetries that map the set `kept` to itself are used.
  HoleMap(std::vector<Cell> holes, std::span<const Cell> kept);

  [[nodiscard]] std::size_t size() const { return holes_.size(); }
  [[nodiscard]] Cell cell(std::size_t hole) const { return holes_[hole]; }
  /// `size()` if the cell is not one of the holes.
  [[nodiscard]] std::size_t number(Cell cell) const;
  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  /// Each maps a hole to its image. The first is the identity.
  [[nodiscard]] const std::vector<std::vector<std::uint16_t>>& symmetries() const { return symmetries_; }

  /// The jump along a line that starts from its first hole, or else from its last.
  [[nodiscard]] Jump jump(std::size_t line, bool from_first) const;

 private:
  void find_symmetries(std::span<const Cell> kept);

  std::vector<Cell> holes_;
  std::vector<Line> lines_;
  std::vector<std::vector<std::uint16_t>> symmetries_;
};

}  // namespace clearboard::pegs

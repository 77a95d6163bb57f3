// The characters that boards are drawn in.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "clearboard/pegs.hpp"

namespace clearboard::pegs {

enum class Mark : std::uint8_t { unknown, peg, hole, wall, space };

class Symbols {
 public:
  /// From "PEG,HOLE,WALL", each one character or more; the usual ones if it is empty.
  /// Throws std::invalid_argument.
  explicit Symbols(std::string_view list);

  [[nodiscard]] bool usual() const { return usual_; }
  /// For messages: "y (peg), o or . (hole) and x (wall)".
  [[nodiscard]] const std::string& legend() const { return legend_; }
  /// Takes one character off the front of a row.
  Mark take(std::string_view& row) const;

 private:
  void add(std::string_view characters, Mark mark);

  std::array<Mark, 128> ascii_{};
  std::vector<std::pair<std::string, Mark>> others_;
  std::string legend_;
  bool usual_;
};

/// The marks of a row, spaces included. Throws InputError at an unknown character.
void read_marks(std::string_view row, std::size_t line, const Symbols& symbols, std::vector<Mark>& marks);

/// Collects a board row by row.
class BoardBuilder {
 public:
  /// A space counts as a wall.
  void add_row(const std::vector<Mark>& marks);
  [[nodiscard]] bool has_pegs() const { return !pegs_.empty(); }
  Board finish();

 private:
  std::int32_t rows_ = 0;
  std::int32_t columns_ = 0;
  std::vector<Cell> pegs_;
  std::vector<bool> walls_;
};

}  // namespace clearboard::pegs

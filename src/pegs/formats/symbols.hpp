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
  [[nodiscard]] Mark mark_of(std::string_view character) const;
  [[nodiscard]] bool is_cell(std::string_view character) const;

  /// The marks of a row, spaces included. Throws InputError at an unknown character.
  void read(std::string_view row, std::size_t line, std::vector<Mark>& marks);
  /// Past that many more pegs, `read` throws std::length_error.
  void allow_pegs(std::size_t most) { pegs_allowed_ = most; }
  /// The first line on which `read` took a zero for the letter O, or else 0.
  [[nodiscard]] std::size_t zero_line() const { return zero_line_; }

 private:
  void add(std::string_view characters, Mark mark);

  std::array<Mark, 128> ascii_{};
  std::vector<std::pair<std::string, Mark>> others_;
  std::string legend_;
  bool usual_;
  bool zero_is_o_ = false;
  std::size_t zero_line_ = 0;
  std::size_t pegs_allowed_ = SIZE_MAX;
};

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

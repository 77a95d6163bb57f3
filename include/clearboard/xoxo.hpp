// XOXO: swap neighbouring tiles to make lines of three, until no tile is left.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "clearboard/common.hpp"

namespace clearboard::xoxo {

enum class Tile : std::uint8_t { blank, x, o };

/// The tile on `cell` changes places with its neighbour in `direction`.
struct Swap {
  Cell cell;
  Direction direction = Direction::up;
  friend bool operator==(const Swap&, const Swap&) = default;
};

class Board {
 public:
  /// `tiles` runs row by row. Throws std::invalid_argument if a side is below 1, the number of tiles is
  /// wrong, or the board already holds a line of three.
  Board(std::int32_t rows, std::int32_t columns, std::vector<Tile> tiles);

  [[nodiscard]] std::int32_t rows() const { return rows_; }
  [[nodiscard]] std::int32_t columns() const { return columns_; }
  [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
  /// Blank for a cell off the board.
  [[nodiscard]] Tile at(Cell cell) const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  std::int32_t rows_;
  std::int32_t columns_;
  std::vector<Tile> tiles_;
};

// Reading and writing

/// The five boards of a contest case, or the one board of a bare drawing. A bad board gives an error in its
/// place.
using Case = std::vector<std::variant<Board, InputError>>;

/// Calls back with each case in turn. A bad case does not stop the ones after it.
void read_cases(std::string_view text, const std::function<void(Case)>& use);

/// A bare drawing.
std::string write_board(const Board& board);

// The rules

struct Replay {
  Board board;             ///< After the legal swaps.
  std::size_t played = 0;  ///< How many swaps were played: all, or those before the first illegal one.
  std::string fault;       ///< Why the next swap is illegal; empty if every swap is legal.
  bool cleared = false;    ///< Every swap is legal, and no tile is left.
};

Replay replay(const Board& board, std::span<const Swap> swaps);

// Solving

struct Solution {
  std::optional<bool> solvable;  ///< False only when proved; none if the limits ran out first.
  std::vector<Swap> swaps;       ///< If solvable. Replayed through the rules before they are returned.
  double seconds = 0;
};

/// A board of up to 30 cells is always decided, whatever the limits.
Solution solve(const Board& board, const Limits& limits = {});

}  // namespace clearboard::xoxo

// A game in progress in which any swap can be taken back. With it go the later swaps that looked at its
// cells, and no others.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "xoxo/rules.hpp"

namespace clearboard::xoxo {

class Playout {
 public:
  static constexpr std::size_t kBytesPerCell = 100;

  explicit Playout(const Board& board);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] std::size_t index(Cell cell) const { return index_of(cell, columns_); }
  [[nodiscard]] Tile at(Cell cell) const { return inside(*this, cell) ? tiles_[index(cell)] : Tile::blank; }

  [[nodiscard]] std::size_t tiles_left() const {
    return tiles_.size() - static_cast<std::size_t>(std::count(tiles_.begin(), tiles_.end(), Tile::blank));
  }

  /// The swap must be legal.
  void play(Swap swap);
  /// Takes back the latest swap that changed a cell within `radius` rows and columns. Adds the cells that get
  /// their tiles back to `restored`.
  void undo_near(Cell centre, int radius, std::vector<Cell>& restored);
  /// In an order in which they can be played.
  [[nodiscard]] std::vector<Swap> swaps() const;

 private:
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};

  struct Change {
    Cell cell;
    Tile tile;  ///< Before.
    std::uint32_t latest;
  };
  struct Played {
    Swap swap;
    std::uint64_t time = 0;  ///< 0 for a free entry.
    std::vector<Change> changes;
  };

  void set(std::uint32_t swap, Cell cell, Tile tile);
  /// A later swap that this one's changes could have mattered to.
  [[nodiscard]] std::uint32_t blocker(std::uint32_t swap) const;

  int rows_;
  int columns_;
  std::vector<Tile> tiles_;
  std::vector<std::uint32_t> latest_;  ///< The last swap that changed each cell.
  std::vector<Played> log_;
  std::vector<std::uint32_t> free_;
  std::uint64_t clock_ = 0;
};

}  // namespace clearboard::xoxo

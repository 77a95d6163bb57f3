// A set of cells that costs memory by its members, however far apart: one word for each 8x8 block in use.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "common/geometry.hpp"
#include "common/key_index.hpp"

namespace clearboard::pegs {

class CellSet {
 public:
  CellSet() = default;
  explicit CellSet(std::span<const Cell> cells) {
    for (const Cell cell : cells) flip(cell);
  }

  [[nodiscard]] bool contains(Cell cell) const {
    const std::uint32_t block = index_.find(block_key(cell));
    return block != KeyIndex::kAbsent && (blocks_[block] & bit(cell)) != 0;
  }

  /// Adds the cell if it is absent, and removes it if it is present. Returns whether it was present.
  bool flip(Cell cell) {
    if (blocks_.empty() || index_.key(latest_) != block_key(cell)) latest_ = index_.add(block_key(cell));
    if (latest_ == blocks_.size()) blocks_.push_back(0);
    return ((blocks_[latest_] ^= bit(cell)) & bit(cell)) == 0;
  }

  [[nodiscard]] std::vector<Cell> sorted() const {
    std::vector<Cell> cells;
    for (std::uint32_t block = 0; block < index_.size(); ++block) {
      const Cell corner = unpack(index_.key(block));
      for (std::uint64_t bits = blocks_[block]; bits != 0; bits &= bits - 1) {
        const int place = std::countr_zero(bits);
        cells.push_back({corner.row + place / 8, corner.column + place % 8});
      }
    }
    std::sort(cells.begin(), cells.end());
    return cells;
  }

 private:
  static std::uint64_t block_key(Cell cell) { return pack(cell.row & ~7, cell.column & ~7); }
  static std::uint64_t bit(Cell cell) { return std::uint64_t{1} << ((cell.row & 7) * 8 + (cell.column & 7)); }

  KeyIndex index_;
  std::vector<std::uint64_t> blocks_;
  std::uint32_t latest_ = 0;  ///< The block of the last flip, which most flips share.
};

}  // namespace clearboard::pegs

// A set of cells that costs memory by its members, however far apart: one word for each 8x8 block in use.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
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
    std::vector<std::pair<Cell, std::uint64_t>> blocks;
    std::size_t count = 0;
    for (std::uint32_t block = 0; block < index_.size(); ++block) {
      if (blocks_[block] == 0) continue;
      blocks.emplace_back(unpack(index_.key(block)), blocks_[block]);
      count += static_cast<std::size_t>(std::popcount(blocks_[block]));
    }
    std::sort(blocks.begin(), blocks.end());
    std::vector<Cell> cells;
    cells.reserve(count);
    // Blocks side by side are read across, a row at a time.
    for (auto first = blocks.begin(), last = first; first != blocks.end(); first = last) {
      while (last != blocks.end() && last->first.row == first->first.row) ++last;
      for (int row = 0; row < 8; ++row)
        for (const auto& [corner, word] : std::span(first, last))
          for (std::uint64_t bits = word >> (8 * row) & 255U; bits != 0; bits &= bits - 1)
            cells.push_back({corner.row + row, corner.column + std::countr_zero(bits)});
    }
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

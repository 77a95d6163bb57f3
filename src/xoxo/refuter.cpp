#include "xoxo/refuter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace clearboard::xoxo {

Enclave Refuter::around(Cell centre, int cells) const {
  constexpr int kLongest = 14;
  const int narrow = std::min({static_cast<int>(std::sqrt(cells)), board_.rows(), board_.columns()});
  const bool upright = board_.columns() <= board_.rows();
  const int wide =
      std::min(cells / narrow, narrow == std::min(board_.rows(), board_.columns()) ? kLongest : narrow + 1);
  const int rows = std::min(upright ? wide : narrow, board_.rows());
  const int columns = std::min(upright ? narrow : wide, board_.columns());
  const Cell low{std::clamp(centre.row - rows / 2, 1, board_.rows() - rows + 1),
                 std::clamp(centre.column - columns / 2, 1, board_.columns() - columns + 1)};
  return {low, {low.row + rows - 1, low.column + columns - 1}};
}

bool Refuter::lost_at_a_glance() const {
  // A glance sees nothing within two cells of an enclave's open sides, which leaves three of its seven.
  constexpr int kCells = 49, kPitch = 3;
  for (Cell cell{1, 1}; cell.row < board_.rows() + kPitch && !budget_.spent(); cell.row += kPitch)
    for (cell.column = 1; cell.column < board_.columns() + kPitch; cell.column += kPitch)
      if (is_lost(board_, around(cell, kCells), 0, {}) == true) return true;
  return false;
}

bool Refuter::advance(std::uint64_t work, Cell trouble, const std::function<bool()>& stop) {
  constexpr std::uint64_t kWorkPerPosition = 20, kBytesPerPosition = 140, kSearches = 8;
  std::uint64_t positions = work / kWorkPerPosition / kSearches;
  Reservation memory(budget_);
  while (!memory.resize(positions * kBytesPerPosition)) positions /= 2;
  for (const Cell centre : {trouble, Cell{1, 1}, Cell{1, board_.columns()}, Cell{board_.rows(), 1},
                            Cell{board_.rows(), board_.columns()}}) {
    for (const int cells : {16, 25, 30, 36, 42, 49}) {
      const Enclave enclave = around(centre, cells);
      std::uint64_t& given = tried_[{enclave.low, enclave.high}];
      if (given == std::numeric_limits<std::uint64_t>::max()) continue;
      if (given >= positions) break;
      const std::optional<bool> lost = is_lost(board_, enclave, given = positions, stop);
      if (lost == true) return true;
      if (!lost) break;
      given = std::numeric_limits<std::uint64_t>::max();
    }
  }
  return false;
}

}  // namespace clearboard::xoxo

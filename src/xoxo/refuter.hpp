// Looks for a part of a large board that cannot be cleared: first a glance at every place, and then ever
// larger searches at the corners and wherever the heuristic search is in trouble.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "common/budget.hpp"
#include "xoxo/enclave.hpp"

namespace clearboard::xoxo {

class Refuter {
 public:
  /// Both must outlive it.
  Refuter(const Board& board, const Budget& budget) : board_(board), budget_(budget) {}

  /// Whether some tile lies in no row of three, or can never get the letters around it for a line.
  [[nodiscard]] bool lost_at_a_glance() const;
  /// Whether the board is now proved lost. It does about so much work, in the units of Peel::advance.
  bool advance(std::uint64_t work, Cell trouble, const std::function<bool()>& stop);

 private:
  /// Of about so many cells, as square as the board allows. It always fits 128 bits.
  [[nodiscard]] Enclave around(Cell centre, int cells) const;

  const Board& board_;
  const Budget& budget_;
  std::map<std::pair<Cell, Cell>, std::uint64_t> tried_;  ///< With the most positions that each was given.
};

}  // namespace clearboard::xoxo

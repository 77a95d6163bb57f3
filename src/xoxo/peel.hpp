// Clears a board of any size from the outside in. It takes the most urgent tile, at first the farthest from
// the middle, and asks the beam for swaps that remove it. When there are none, it takes back the latest swaps
// nearby, and that place becomes more urgent and gets wider beams. An island that fits a window is cleared
// whole.
#pragma once

#include <optional>
#include <queue>
#include <vector>

#include "common/budget.hpp"
#include "common/random.hpp"
#include "xoxo/beam.hpp"
#include "xoxo/frame.hpp"
#include "xoxo/playout.hpp"

namespace clearboard::xoxo {

class Peel {
 public:
  /// The memory that it takes.
  static std::size_t bytes(const Board& board) {
    return (Playout::kBytesPerCell + 40) * board.tiles().size() + (std::size_t{2} << 20U);
  }

  /// `board` must outlive it.
  Peel(const Board& board, std::uint64_t seed);

  /// Does about so much work, in positions made, unless `stop` says to. The swaps, if the board is clear.
  std::optional<std::vector<Swap>> advance(std::uint64_t work, const std::function<bool()>& stop);
  [[nodiscard]] std::uint64_t work() const { return work_ + beam_.work(); }
  [[nodiscard]] std::size_t tiles_left() const { return game_.tiles_left(); }
  /// Where it has failed most since it last began afresh.
  [[nodiscard]] Cell trouble() const { return trouble_; }

 private:
  void start_afresh();
  void enqueue(Cell cell) { queue_.emplace(urgency_[game_.index(cell)], cell); }
  /// The frame of the island that the tile is on, if that fits a window; with its cells in `island_`.
  std::optional<Frame> small_island(Cell tile);
  bool finish(const Frame& frame, Cell focus);
  bool remove(Cell focus);
  void back_off(Cell place);

  const Board& board_;
  Random random_;
  Playout game_;
  Beam beam_;
  Cell middle_;
  std::vector<int> urgency_;
  std::vector<int> heat_;
  std::priority_queue<std::pair<int, Cell>> queue_;
  std::vector<Cell> island_;
  std::vector<bool> on_island_;
  Cell trouble_{1, 1};
  unsigned attempts_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace clearboard::xoxo

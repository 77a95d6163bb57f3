#include "xoxo/enclave.hpp"

#include <unordered_set>
#include <vector>

#include "common/geometry.hpp"
#include "xoxo/frame.hpp"

namespace clearboard::xoxo {
namespace {

/// A helper around the rectangle is a cell with both letters.
using Position = Tiles<Wide>;

class Search {
 public:
  Search(const Board& board, Enclave enclave)
      : frame_(frame_around(board, enclave)), rules_(frame_.stride()) {
    const Position tiles = frame_.cut<Wide>(board);
    const Frame inner(enclave.low, enclave.high.row - enclave.low.row + 1,
                      enclave.high.column - enclave.low.column + 1);
    frame_.for_each_cell([&](Cell cell, int bit) { inside_ |= Wide{inner.holds(cell)} << bit; });
    beyond_ = tiles.all() & ~inside_ & ~around(inside_);
    const Wide helpers = tiles.all() & around(inside_) & ~inside_;
    offer({(tiles.x & inside_) | helpers, (tiles.o & inside_) | helpers});
  }

  std::optional<bool> run(std::uint64_t most_positions, const std::function<bool()>& stop) {
    for (std::uint64_t turn = 1; !open_.empty() && !cleared_; ++turn) {
      if (seen_.size() > most_positions || (turn % 64 == 0 && stop())) return std::nullopt;
      std::pop_heap(open_.begin(), open_.end(), fuller);
      const Position position = open_.back().second;
      open_.pop_back();
      expand(position);
    }
    return !cleared_;
  }

 private:
  using Entry = std::pair<int, Position>;
  static bool fuller(const Entry& a, const Entry& b) { return a.first > b.first; }

  static Frame frame_around(const Board& board, Enclave enclave) {
    const Cell low{std::max(enclave.low.row - 2, 1), std::max(enclave.low.column - 2, 1)};
    return {low, std::min(enclave.high.row + 2, board.rows()) - low.row + 1,
            std::min(enclave.high.column + 2, board.columns()) - low.column + 1};
  }

  [[nodiscard]] Wide moved(Wide cells, Direction direction) const {
    if (direction == Direction::up) return rules_.up(cells);
    if (direction == Direction::down) return rules_.down(cells);
    return direction == Direction::left ? rules_.left(cells) : rules_.right(cells);
  }
  [[nodiscard]] Wide around(Wide cells) const {
    return rules_.left(cells) | rules_.right(cells) | rules_.up(cells) | rules_.down(cells);
  }

  void offer(Position position) {
    const Wide tiles = position.all() & inside_;
    position = position.within(tiles | around(tiles));
    cleared_ = cleared_ || tiles == 0;
    if ((tiles & ~rules_.lines(position.all() | beyond_)) != 0 || !seen_.insert(position).second) return;
    // What a line from outside could take is excused.
    const Wide excused = ~inside_ | rules_.sight(position.x & position.o);
    if (!rules_.may_clear({position.x | beyond_, position.o | beyond_}, excused)) return;
    open_.emplace_back(count_bits(tiles), position);
    std::push_heap(open_.begin(), open_.end(), fuller);
  }

  /// The run of one letter through a cell along an axis.
  struct Run {
    Wide cells;
    int longest;  ///< With all the help that it could get.
  };
  [[nodiscard]] Run run_through(const Position& position, Wide cell, Direction axis) const {
    const Wide own = ((position.x & cell) != 0 ? position.x : position.o) & inside_;
    Run run{cell, 1};
    for (const Direction step : {axis, opposite(axis)}) {
      Wide next = moved(cell, step);
      for (; (next & own) != 0; next = moved(next, step), ++run.longest) run.cells |= next;
      if ((next & position.x & position.o) != 0) run.longest += (moved(next, step) & beyond_) != 0 ? 2 : 1;
    }
    return run;
  }

  /// Offers every way that the lines through the changed cells could go. With `legal`, there need be none.
  void settle(const Position& swapped, Wide changed, bool legal) {
    Wide sure = 0;
    std::array<Wide, 4> optional{};
    unsigned options = 0;
    for (; changed != 0; changed &= changed - 1) {
      for (const Direction axis : {Direction::right, Direction::down}) {
        const Run run = run_through(swapped, changed & -changed, axis);
        if (has_three(run.cells)) {
          sure |= run.cells;
        } else if (run.longest >= 3) {
          optional[options++] = run.cells;
        }
      }
    }
    for (unsigned chosen = 0; chosen < 1U << options; ++chosen) {
      Wide gone = sure;
      for (unsigned k = 0; k < options; ++k) gone |= (chosen >> k & 1U) != 0 ? optional[k] : 0;
      if (gone != 0 || legal) offer(swapped.within(~gone));
    }
  }

  void expand(const Position& position) {
    const Position tiles = position.within(inside_);
    const Wide helpers = position.x & position.o;
    for (const Heading& way : kHeadings) {
      const Direction step = way.direction;
      for (Wide rest = tiles.x & moved(tiles.o, opposite(step)); rest != 0; rest &= rest - 1) {
        const Wide pair = (rest & -rest) | moved(rest & -rest, step);
        settle({position.x ^ pair, position.o ^ pair}, pair, false);
      }
      for (Wide rest = tiles.all() & moved(helpers, opposite(step)); rest != 0; rest &= rest - 1) {
        const Wide cell = rest & -rest;
        // After a swap with a helper, one of the two is gone, so they never swap again.
        settle(Position{position.x ^ cell, position.o ^ cell}.within(~moved(cell, step)), cell, true);
        if (const Run run = run_through(position, cell, step); run.longest >= 3)
          offer(position.within(~run.cells));
      }
    }
  }

  struct Hash {
    std::size_t operator()(const Position& position) const { return position.hash() >> 16U; }
  };

  Frame frame_;
  BitRules<Wide> rules_;
  Wide inside_ = 0;
  Wide beyond_ = 0;  ///< The tiles further out than the helpers.
  std::unordered_set<Position, Hash> seen_;
  std::vector<Entry> open_;
  bool cleared_ = false;
};

}  // namespace

std::optional<bool> is_lost(const Board& board, Enclave enclave, std::uint64_t most_positions,
                            const std::function<bool()>& stop) {
  return Search(board, enclave).run(most_positions, stop);
}

}  // namespace clearboard::xoxo

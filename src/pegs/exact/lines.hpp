// Reads a line of play off the winning levels: any line, or one of the fewest moves.
#pragma once

#include <limits>

#include "pegs/exact/values.hpp"
#include "pegs/model/bitboard.hpp"

namespace clearboard::pegs {

template <class Space>
class LineFinder {
 public:
  using Key = typename Space::Key;
  using Position = typename Space::Position;

  LineFinder(const Walker<Space>& walker, const JumpGraph& graph, const std::vector<Level<Key>>& levels)
      : walker_(walker), board_(graph), levels_(levels) {}

  /// Makes `from` give a shortest line. Throws OutOfBudget.
  void count_moves() {
    std::vector<Values<Moves>> moves;
    for (std::vector<Moves>& shard : moves.emplace_back(levels_.back(), walker_.budget()).shards)
      std::fill(shard.begin(), shard.end(), Moves{{}, 0});
    for (std::size_t k = levels_.size() - 1; k > 0; --k)
      moves.push_back(carry_up(walker_, levels_[k], moves.back(), levels_[k - 1], merge));
    moves_ = std::move(moves);
  }

  /// None if the start does not win.
  [[nodiscard]] std::optional<std::vector<Jump>> from(std::span<const Cell> start) const {
    Position position = board_.position(start);
    if (!moves_after(0, position, 0)) return std::nullopt;
    std::vector<Jump> jumps;
    for (std::size_t depth = 1, standing = board_.graph().size(); depth < levels_.size(); ++depth) {
      std::size_t best_line = 0;
      unsigned best = std::numeric_limits<unsigned>::max();
      const auto ends = [&](std::size_t line) {
        const auto& holes = board_.graph().lines()[line].holes;
        return position.has(holes[0]) ? std::pair(holes[0], holes[2]) : std::pair(holes[2], holes[0]);
      };
      board_.for_each_jump(position, [&](std::size_t line) {
        const auto [from, to] = ends(line);
        const auto rest = moves_after(depth, board_.after(position, line), to);
        if (!rest || *rest + (from == standing ? 0 : 1) >= best) return;
        best = *rest + (from == standing ? 0 : 1);
        best_line = line;
      });
      jumps.push_back(board_.jump(position, best_line));
      standing = ends(best_line).second;
      position = board_.after(position, best_line);
    }
    return jumps;
  }

 private:
  /// The fewest moves from a position, and the holes where such a line can start. A peg that has just landed
  /// on one of those saves a move.
  struct Moves {
    Position starts;
    unsigned count = std::numeric_limits<unsigned>::max();
  };

  static void merge(Moves& best, const Moves& after, const Unjump<Key>& jump) {
    const unsigned count = after.count + (after.starts.has(jump.to) ? 0 : 1);
    if (count < best.count) best = {{}, count};
    if (count == best.count) best.starts.set(jump.from);
  }

  /// The moves still needed when a peg has landed on `hole`; none if the position is lost.
  [[nodiscard]] std::optional<unsigned> moves_after(std::size_t depth, const Position& position,
                                                    std::size_t hole) const {
    const Space& space = walker_.space();
    const Key key = space.key(position);
    const auto place = levels_[depth].find(space.shard(key), key);
    if (!place) return std::nullopt;
    if (moves_.empty()) return 0;
    const Moves& moves = moves_[levels_.size() - 1 - depth].shards[space.shard(key)][*place];
    const auto images = board_.images(position);
    for (std::size_t s = 0; s < kMaxSymmetries; ++s)
      if (images[s] == space.position(key, levels_[depth].pegs()) &&
          moves.starts.has(board_.graph().image(s, hole)))
        return moves.count - 1;
    return moves.count;
  }

  const Walker<Space>& walker_;
  Bitboard<Position> board_;
  const std::vector<Level<Key>>& levels_;
  std::vector<Values<Moves>> moves_;  ///< From the goals up.
};

}  // namespace clearboard::pegs

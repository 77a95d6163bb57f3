// Positions as their own keys, for any set of holes. PackedSpace offers the same functions.
#pragma once

#include <algorithm>

#include "pegs/exact/level.hpp"
#include "pegs/model/bitboard.hpp"

namespace clearboard::pegs {

template <class PositionType>
class PlainSpace {
 public:
  using Position = PositionType;
  using Key = Position;
  /// In the units of Method::advance.
  static constexpr std::uint64_t kWorkPerPosition = 20 + 2 * sizeof(Position);

  /// `graph` must outlive the space.
  explicit PlainSpace(const JumpGraph& graph) : board_(graph), full_(board_.position(graph.holes())) {}

  [[nodiscard]] static std::size_t shard(const Key& key) { return key.hash() >> (64 - kShardBits); }
  /// False only for a position that no game from the start can lead to.
  [[nodiscard]] static bool admits(const Position& /*position*/) { return true; }
  [[nodiscard]] Key key(const Position& position) const { return board_.least(board_.images(position)); }
  [[nodiscard]] static Position position(const Key& key, std::size_t /*pegs*/) { return key; }
  /// With pegs and holes exchanged.
  [[nodiscard]] Key complement(const Key& own, std::size_t /*pegs*/) const { return key(own ^ full_); }

  /// The positions in the key's class.
  [[nodiscard]] std::uint64_t members(const Key& key, std::size_t /*pegs*/) const {
    const auto images = board_.images(key);
    return kMaxSymmetries / static_cast<std::uint64_t>(std::count(images.begin(), images.end(), key));
  }

  /// The keys one jump on or back, with repeats. They lie in `scratch`.
  std::span<Key> expand(std::span<const Key> keys, std::size_t /*pegs*/, Way way,
                        std::vector<Key>& scratch) const {
    scratch.clear();
    for (const Key& key : keys) {
      const auto images = board_.images(key);
      board_.for_each_jump(way == Way::forwards ? key : key ^ full_, [&](std::size_t line) {
        scratch.push_back(board_.least(board_.after(images, line)));
      });
    }
    return scratch;
  }

  template <class Visit>
  void for_each_unjump(const Key& key, std::size_t /*pegs*/, Visit visit) const {
    const auto images = board_.images(key);
    board_.for_each_jump(key ^ full_, [&](std::size_t line) {
      const auto before = board_.after(images, line);
      const auto least = std::min_element(before.begin(), before.end());
      const auto& holes = board_.graph().lines()[line].holes;
      const std::size_t to = key.has(holes[0]) ? 0 : 2;
      visit(Unjump<Key>{*least, board_.graph().image(least - before.begin(), holes[2 - to]), holes[to]});
    });
  }

 private:
  Bitboard<Position> board_;
  Position full_;
};

}  // namespace clearboard::pegs

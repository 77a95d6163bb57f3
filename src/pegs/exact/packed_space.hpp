// Positions as keys of at most 32 bits, for boards of up to about 37 holes.
//
// A jump flips three bits, so the positions an even number of jumps apart differ by a sum, modulo 2, of pairs
// of such flips. Those sums span five dimensions fewer than there are holes: position class is four of them.
// So a few holes follow from the others and from the number of pegs, and the key leaves them out. The key's
// images under symmetry, and which lines allow a jump, are then linear in the key, and come from a table for
// each byte.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#include "pegs/exact/level.hpp"
#include "pegs/model/bitboard.hpp"
#include "platform/instructions.hpp"

namespace clearboard::pegs {

struct PackedKey {
  std::uint32_t bits;

  [[nodiscard]] bool none() const { return bits == 0; }
  [[nodiscard]] std::uint64_t hash() const { return mix(bits); }
  friend auto operator<=>(const PackedKey&, const PackedKey&) = default;
};

/// See PlainSpace for what the functions do.
class PackedSpace {
 public:
  using Position = Bits<1>;
  using Key = PackedKey;
  static constexpr std::uint64_t kWorkPerPosition = 8;

  /// None if the board is too large, or some image of a start differs from the others in an invariant.
  static std::unique_ptr<PackedSpace> make(const JumpGraph& graph, std::span<const std::vector<Cell>> starts,
                                           Instructions instructions = best_instructions());

  [[nodiscard]] std::size_t key_bits() const { return basis_.size(); }
  [[nodiscard]] std::size_t shard(Key key) const { return key.bits >> shard_shift_; }
  [[nodiscard]] bool admits(Position position) const;
  [[nodiscard]] Key key(Position position) const;
  [[nodiscard]] Position position(Key key, std::size_t pegs) const { return {{facts(key, pegs).pegs}}; }

  [[nodiscard]] Key complement(Key key, std::size_t pegs) const {
    std::uint32_t least = ~0U;
    for (const std::uint32_t image : facts(key, pegs).images) least = std::min(least, image ^ all_bits_);
    return {least};
  }

  [[nodiscard]] std::uint64_t members(Key key, std::size_t pegs) const {
    constexpr std::array<std::uint8_t, kMaxSymmetries + 1> kByFixed{0, 8, 4, 0, 2, 0, 0, 0, 1};
    unsigned fixed = 0;
    for (const std::uint32_t image : facts(key, pegs).images) fixed += image == key.bits ? 1 : 0;
    return kByFixed[fixed];
  }

  std::span<Key> expand(std::span<const Key> keys, std::size_t pegs, Way way,
                        std::vector<Key>& scratch) const;

  template <class Visit>
  void for_each_unjump(Key key, std::size_t pegs, Visit visit) const {
    const Facts own = facts(key, pegs);
    for (std::uint64_t lines = ~own.middles & own.ends; lines != 0; lines &= lines - 1) {
      const auto line = static_cast<std::size_t>(std::countr_zero(lines));
      std::uint64_t least = ~std::uint64_t{0};
      for (std::size_t s = 0; s < kMaxSymmetries; ++s)
        least = std::min(least, std::uint64_t{own.images[s] ^ flips_[line].images[s]} << 3U | s);
      const auto& holes = graph_.lines()[line].holes;
      const std::size_t to = (own.pegs >> holes[0] & 1U) != 0 ? 0 : 2;
      visit(Unjump<Key>{
          {static_cast<std::uint32_t>(least >> 3U)}, graph_.image(least & 7U, holes[2 - to]), holes[to]});
    }
  }

 private:
  /// All that is linear in a position.
  struct alignas(32) Facts {
    std::array<std::uint32_t, kMaxSymmetries> images{};
    std::uint64_t middles = 0;  ///< The lines with a peg in the middle.
    std::uint64_t ends = 0;     ///< The lines with a peg on just one end.
    std::uint64_t pegs = 0;

    Facts& operator^=(const Facts& other) {
      for (std::size_t s = 0; s < kMaxSymmetries; ++s) images[s] ^= other.images[s];
      middles ^= other.middles;
      ends ^= other.ends;
      pegs ^= other.pegs;
      return *this;
    }
  };

  PackedSpace(const JumpGraph& graph, std::vector<std::uint64_t> basis, std::uint64_t start,
              Instructions instructions);

  [[nodiscard]] Facts facts(Key key, std::size_t pegs) const {
    Facts sum = by_parity_[pegs % 2];
    for (std::size_t byte = 0; byte < 4; ++byte) sum ^= by_byte_[byte][key.bits >> (8 * byte) & 255U];
    return sum;
  }
  [[nodiscard]] Facts facts_of(std::uint64_t pegs) const;
  [[nodiscard]] std::uint32_t project(std::uint64_t pegs) const;
  Key* expand_with_avx2(std::span<const Key> keys, std::size_t pegs, std::uint64_t invert, Key* out) const;

  const JumpGraph& graph_;
  Instructions instructions_;
  /// Bit k of a key is the highest hole of `basis_[k]`, which no other member has.
  std::vector<std::uint64_t> basis_;
  std::size_t shard_shift_;
  std::uint32_t all_bits_;
  std::array<Facts, 2> by_parity_;  ///< Of the position whose key is 0.
  std::array<std::array<Facts, 256>, 4> by_byte_;
  std::array<Facts, 64> flips_;  ///< By line.
};

}  // namespace clearboard::pegs

// The rules on bitboards, and quick arguments that a position is lost. Bit `row * stride + column` is a
// cell. The stride is one more than the width, and that spare column keeps shifts from joining two rows:
//
//     0 1 2 3 .
//     5 6 7 8 .
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace clearboard::xoxo {

__extension__ using Wide = unsigned __int128;

/// Spelt out because std::popcount is a library call on the x86-64 that every build must run on.
inline int count_bits(std::uint64_t bits) {
  bits -= bits >> 1U & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2U & 0x3333333333333333);
  return static_cast<int>(((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56U);
}
inline int count_bits(Wide bits) {
  return count_bits(static_cast<std::uint64_t>(bits)) + count_bits(static_cast<std::uint64_t>(bits >> 64U));
}

template <class Bits>
bool has_three(Bits bits) {
  bits &= bits - 1;
  return (bits & (bits - 1)) != 0;
}

inline int lowest_bit(std::uint64_t bits) { return std::countr_zero(bits); }
inline int lowest_bit(Wide bits) {
  const auto low = static_cast<std::uint64_t>(bits);
  return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<std::uint64_t>(bits >> 64U));
}

template <class Bits>
struct Tiles {
  Bits x;
  Bits o;

  [[nodiscard]] Bits all() const { return x | o; }
  [[nodiscard]] Tiles within(Bits cells) const { return {x & cells, o & cells}; }
  friend bool operator==(const Tiles&, const Tiles&) = default;
};

/// Twice the stride must be less than the number of bits.
template <class Bits>
class BitRules {
 public:
  explicit BitRules(int stride) : stride_(stride) {}

  [[nodiscard]] int stride() const { return stride_; }

  /// The cells that lie in a line of three or more.
  [[nodiscard]] Bits lines(Bits cells) const {
    return spread(cells & cells << 1 & cells >> 1, cells & cells << stride_ & cells >> stride_);
  }

  /// The legal swaps, each by its left or upper cell: first those across, then those down.
  [[nodiscard]] std::array<Bits, 2> swaps(const Tiles<Bits>& tiles) const {
    std::array<Bits, 2> found{};
    for (const auto [own, other] : {tiles, Tiles<Bits>{tiles.o, tiles.x}}) {
      const Pairs pairs = pairs_of(own);
      found[0] |= (other & own >> 1 & (pairs.left | pairs.vertical)) |
                  (other & own << 1 & (pairs.right | pairs.vertical)) >> 1;
      found[1] |= (other & own >> stride_ & (pairs.above | pairs.horizontal)) |
                  (other & own << stride_ & (pairs.below | pairs.horizontal)) >> stride_;
    }
    return found;
  }

  /// `pair` holds an X and an O.
  [[nodiscard]] Tiles<Bits> after(const Tiles<Bits>& tiles, Bits pair) const {
    const Bits x = tiles.x ^ pair;
    const Bits o = tiles.o ^ pair;
    return {x & ~lines(x), o & ~lines(o)};
  }

  /// The connected part that holds the lowest cell.
  [[nodiscard]] Bits island(Bits cells) const {
    const auto grown = [&](Bits part) {
      return (part | part << 1 | part >> 1 | part << stride_ | part >> stride_) & cells;
    };
    for (Bits part = cells & -cells;;) {
      const Bits more = grown(grown(part));
      if (more == part || more == cells) return more;
      part = more;
    }
  }

  /// The sides that tiles share.
  [[nodiscard]] int contacts(Bits cells) const {
    return count_bits(cells & cells >> 1) + count_bits(cells & cells >> stride_);
  }

  /// False only if some cell can never be emptied. It plays every swap at once, in a game where nothing is
  /// removed and a cell keeps each letter it ever had, so it finds every line that the real game can make.
  [[nodiscard]] bool may_clear(const Tiles<Bits>& tiles) const {
    const Bits all = tiles.all();
    // A swap's line takes one of its two cells. The other must lie in some row of three without that one,
    // whether it goes in the same turn or later.
    const Pairs room = pairs_of(all);
    const Bits without_right = room.left | room.vertical;
    const Bits without_left = room.right | room.vertical;
    const Bits without_below = room.above | room.horizontal;
    const Bits without_above = room.below | room.horizontal;
    for (std::array<Bits, 2> letters{tiles.x, tiles.o};;) {
      const std::array<Bits, 2> before = letters;
      Bits emptied = 0;
      for (int letter = 0; letter < 2; ++letter) {
        const Bits own = letters[letter];
        Bits& other = letters[1 - letter];
        const Pairs pairs = pairs_of(own);
        // The cells that this letter can be swapped into, from each side.
        const Bits from_right = other & (own & without_left) >> 1;
        const Bits from_left = other & (own & without_right) << 1;
        const Bits from_below = other & (own & without_above) >> stride_;
        const Bits from_above = other & (own & without_below) << stride_;
        const Bits sideways = from_left | from_right;
        const Bits upright = from_above | from_below;
        emptied |= spread((pairs.left & (from_right | upright)) >> 1 |
                              (pairs.right & (from_left | upright)) << 1 | (own << 1 & own >> 1 & upright),
                          (pairs.above & (from_below | sideways)) >> stride_ |
                              (pairs.below & (from_above | sideways)) << stride_ |
                              (own << stride_ & own >> stride_ & sideways));
        other |= (from_right & (pairs.left | pairs.vertical)) << 1 |
                 (from_left & (pairs.right | pairs.vertical)) >> 1 |
                 (from_below & (pairs.above | pairs.horizontal)) << stride_ |
                 (from_above & (pairs.below | pairs.horizontal)) >> stride_;
      }
      if (emptied == all) return true;
      if (letters == before) return false;
    }
  }

 private:
  /// The cells that have two of a set in line with them: on the named side, or anywhere on the named axis.
  struct Pairs {
    Bits left, right, above, below, horizontal, vertical;
  };

  [[nodiscard]] Pairs pairs_of(Bits cells) const {
    const Bits left = cells << 1 & cells << 2;
    const Bits right = cells >> 1 & cells >> 2;
    const Bits above = cells << stride_ & cells << 2 * stride_;
    const Bits below = cells >> stride_ & cells >> 2 * stride_;
    return {left,
            right,
            above,
            below,
            left | right | (cells << 1 & cells >> 1),
            above | below | (cells << stride_ & cells >> stride_)};
  }

  /// The lines of three around the given middles.
  [[nodiscard]] Bits spread(Bits across, Bits down) const {
    return across | across << 1 | across >> 1 | down | down << stride_ | down >> stride_;
  }

  int stride_;
};

}  // namespace clearboard::xoxo

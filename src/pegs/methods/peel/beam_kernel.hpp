// The two inner steps of the beam search, in plain C++: find the pegs of a node, and price a jump.
// beam_kernel_avx2.hpp does the same with vectors, and must give the same numbers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "pegs/methods/peel/beam.hpp"

namespace clearboard::pegs::kernel {

constexpr std::uint8_t kNoPeg = 0x80;
constexpr std::uint8_t kOneCorner = 0x10;
constexpr std::uint8_t kAbove = 1, kBelow = 2, kLeft = 4, kRight = 8;

/// A jump's footprint starts one row above and one column left of its first cell in reading order:
///
///     across: . . . . .      down: . . .
///             . a b c .            . a .
///             . . . . .            . b .
///                                  . c .
///                                  . . .
constexpr int kFootprintOffset = kWindowSide + 1;
/// Six rows, which is three whole vectors.
constexpr int kFootprintBytes = 6 * kWindowSide;

using Stamp = std::array<std::uint8_t, kFootprintBytes>;

/// What a jump adds to the bytes of its footprint, modulo 256. `forwards` is to the right, or downwards.
constexpr Stamp make_stamp(bool down, bool forwards) {
  Stamp stamp{};
  for (int k = 0; k < 3; ++k) {
    const int cell = kFootprintOffset + k * (down ? kWindowSide : 1);
    const int sign = k == (forwards ? 2 : 0) ? 1 : -1;
    const auto add = [&](int offset, int amount) {
      stamp[cell + offset] = static_cast<std::uint8_t>(stamp[cell + offset] + sign * amount);
    };
    add(0, kNoPeg);
    add(kWindowSide, kAbove);
    add(-kWindowSide, kBelow);
    add(1, kLeft);
    add(-1, kRight);
    for (const int corner : {-kWindowSide - 1, -kWindowSide + 1, kWindowSide - 1, kWindowSide + 1})
      add(corner, kOneCorner);
  }
  return stamp;
}

/// Indexed by 2 * down + forwards.
alignas(32) inline constexpr std::array<Stamp, 4> kStamps{make_stamp(false, false), make_stamp(false, true),
                                                          make_stamp(true, false), make_stamp(true, true)};

/// What stays fixed during a search. The padding lets a footprint be read as whole vectors.
struct Scene {
  alignas(32) std::array<std::uint8_t, kWindowCells + kFootprintBytes> weights{};
  /// Clears the side bits of neighbours that walls keep from ever jumping with this cell.
  alignas(32) std::array<std::uint8_t, kWindowCells + kFootprintBytes> useful{};
  PegPrices prices;
};

/// Four rows to a word.
using Words = std::array<std::uint64_t, 4>;

struct Portable {
  static Words pegs(const std::uint8_t* look) {
    Words words{};
    for (int eighth = 0; eighth < kWindowCells / 8; ++eighth) {
      std::uint64_t bytes = 0;
      for (int k = 0; k < 8; ++k) bytes |= std::uint64_t{look[8 * eighth + k]} << (8 * k);
      // The product gathers the top bit of each byte into the top byte.
      const std::uint64_t bits = (~bytes & 0x8080808080808080) * 0x0002040810204081 >> 56U;
      words[eighth / 8] |= bits << (8 * (eighth % 8));
    }
    return words;
  }

  static int price(const PegPrices& prices, unsigned look) {
    const unsigned sides = look & 15U;
    const int price =
        prices.by_sides[sides] + prices.by_corners[prices.corner_row[sides] + (look >> 4U & 7U)];
    return (look & kNoPeg) != 0 ? 0 : price;
  }

  /// The change in cost from the jump whose footprint starts at `corner`.
  template <bool kDown>
  static int change(const Scene& scene, const std::uint8_t* look, int corner, const Stamp& stamp) {
    int sum = 0;
    for (int row = 0; row < (kDown ? 5 : 3); ++row) {
      for (int column = 0; column < (kDown ? 3 : 5); ++column) {
        const int cell = corner + row * kWindowSide + column;
        const unsigned before = look[cell] & scene.useful[cell];
        const unsigned after = (look[cell] + stamp[cell - corner]) & scene.useful[cell];
        sum += scene.weights[cell] * (price(scene.prices, after) - price(scene.prices, before));
      }
    }
    return sum;
  }

  static int support_cost(const Scene& scene, const std::uint8_t* look, const std::uint8_t* sums) {
    int sum = 0;
    for (int cell = 0; cell < kWindowCells; ++cell) {
      const bool lone = (look[cell] & scene.useful[cell] & 15U) == 0;
      const auto& prices = lone ? scene.prices.lone_by_support : scene.prices.paired_by_support;
      sum += (look[cell] & kNoPeg) != 0 ? 0 : scene.weights[cell] * prices[std::min(sums[cell] / 4, 15)];
    }
    return sum;
  }
};

}  // namespace clearboard::pegs::kernel

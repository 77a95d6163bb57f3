#include "pegs/methods/peel/tuning.hpp"

#include <algorithm>
#include <bit>

#include "pegs/methods/peel/beam_kernel.hpp"

namespace clearboard::pegs {

Tuning Tuning::fitted() {
  Tuning tuning{};
#include "pegs/methods/peel/tuning_values.inc"
  return tuning;
}

PegPrices Tuning::prices() const {
  constexpr int kMaxSidesPrice = 64;
  const auto byte = [](int price, int most) { return static_cast<std::uint8_t>(std::clamp(price, 0, most)); };
  PegPrices prices;
  for (unsigned sides = 0; sides < 16; ++sides) {
    const bool straight =
        sides == (kernel::kAbove | kernel::kBelow) || sides == (kernel::kLeft | kernel::kRight);
    const std::array by_count{no_side, one_side, straight ? two_sides_straight : two_sides_bent, three_sides,
                              four_sides};
    prices.by_sides[sides] = byte(by_count[std::popcount(sides)], kMaxSidesPrice);
    prices.corner_row[sides] = static_cast<std::uint8_t>(5 * std::min(std::popcount(sides), 2));
  }
  const std::array bare{bare_corner_0, bare_corner_1, bare_corner_2};
  const std::array none{no_corner_0, no_corner_1, no_corner_2};
  for (int row = 0; row < 3; ++row)
    for (int corners = 0; corners <= 4; ++corners)
      prices.by_corners[5 * row + corners] =
          byte(bare[row] * (4 - corners) + (corners == 0 ? none[row] : 0), kMaxPegCost - kMaxSidesPrice);
  prices.support = {{{0, 0, byte(support_02, 20), byte(support_03, 8)},
                     {0, 0, byte(support_12, 16), byte(support_13, 8)},
                     {byte(support_02, 20), byte(support_12, 16), byte(support_22, 10), byte(support_23, 4)},
                     {byte(support_03, 8), byte(support_13, 8), byte(support_23, 4), 0}}};
  int lone = 256 * stranded_lone;
  int paired = 256 * stranded_paired;
  for (std::size_t k = 0; k < 16; ++k) {
    prices.lone_by_support[k] = byte(lone / 256, kMaxPegCost);
    prices.paired_by_support[k] = byte(paired / 256, kMaxPegCost);
    lone = lone * std::min(stranded_decay_lone, 16) / 16;
    paired = paired * std::min(stranded_decay_paired, 16) / 16;
  }
  prices.support_scale = stranded_scale;
  return prices;
}

}  // namespace clearboard::pegs

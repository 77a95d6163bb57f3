#include "pegs/exact/growth.hpp"

#include <algorithm>
#include <cmath>

namespace clearboard::pegs {

double foreseen_peak(std::span<const std::uint64_t> sizes, std::size_t steps) {
  // Smaller levels are too uneven to tell a trend, and cost next to nothing.
  constexpr std::uint64_t kSmallest = 200'000;
  constexpr double kLeastSlowing = 0.1;
  if (sizes.size() < 3 || sizes.back() < kSmallest) return 0;
  const auto back = [&](std::size_t k) { return std::log(static_cast<double>(sizes[sizes.size() - k])); };
  double growth = back(1) - back(2);
  const double slowing = std::max(2 * (back(2) - back(3) - growth), kLeastSlowing);
  double peak = back(1);
  for (; steps > 0 && growth > slowing; --steps) peak += growth -= slowing;
  return std::exp(peak);
}

}  // namespace clearboard::pegs

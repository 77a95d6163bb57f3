#include "pegs/methods/pattern_beam/patterns.hpp"

#include <algorithm>

namespace clearboard::pegs {
namespace {

constexpr std::array<std::int8_t, kPatternClasses + kBackingLevels> kFitted{
#include "pegs/methods/pattern_beam/pattern_costs.inc"
};

unsigned mirrored(unsigned pattern) {
  pattern = (pattern & 0x5555U) << 1U | (pattern >> 1U & 0x5555U);
  return (pattern & 0x3333U) << 2U | (pattern >> 2U & 0x3333U);
}

unsigned transposed(unsigned pattern) {
  pattern = (pattern & 0xA5A5U) | (pattern & 0x0A0AU) << 3U | (pattern >> 3U & 0x0A0AU);
  return (pattern & 0xCC33U) | (pattern & 0x00CCU) << 6U | (pattern >> 6U & 0x00CCU);
}

}  // namespace

std::vector<std::uint16_t> pattern_classes() {
  constexpr std::uint16_t kUnset = 0xFFFF;
  std::vector<std::uint16_t> classes(kPatterns, kUnset);
  std::uint16_t next = 0;
  for (unsigned pattern = 0; pattern < kPatterns; ++pattern) {
    if (classes[pattern] != kUnset) continue;
    for (unsigned image = pattern, k = 0; k < 8; image = k++ % 2 == 0 ? mirrored(image) : transposed(image))
      classes[image] = next;
    ++next;
  }
  return classes;
}

PatternCosts::PatternCosts(std::span<const std::int8_t, kPatternClasses + kBackingLevels> fitted) {
  by_pattern.reserve(kPatterns);
  for (const std::uint16_t pattern_class : pattern_classes()) by_pattern.push_back(fitted[pattern_class]);
  std::copy(fitted.begin() + kPatternClasses, fitted.end(), by_backing.begin());
}

PatternCosts::PatternCosts() : PatternCosts(kFitted) {}

}  // namespace clearboard::pegs

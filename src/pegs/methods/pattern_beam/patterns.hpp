// A cost for every 4x4 pattern of pegs: the higher, the less often a position with it can be won.
// tools/train_patterns.cpp fits them, and writes pattern_costs.inc.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace clearboard::pegs {

/// Bit 4 * row + column of a pattern is its peg there.
constexpr std::size_t kPatterns = 1U << 16U;
/// Patterns that are turns or mirrors of each other share a class, and a cost.
constexpr std::size_t kPatternClasses = 8548;
/// How strongly the pegs back the target is rounded to this many levels, each with a cost.
constexpr std::size_t kBackingLevels = 24;

/// The class of each pattern. Classes are numbered in the order of their least members.
std::vector<std::uint16_t> pattern_classes();

struct PatternCosts {
  /// From one cost for each class, then one for each level of backing.
  explicit PatternCosts(std::span<const std::int8_t, kPatternClasses + kBackingLevels> fitted);
  /// The costs that ship with the library.
  PatternCosts();

  std::vector<std::int8_t> by_pattern;
  std::array<std::int8_t, kBackingLevels> by_backing{};
};

}  // namespace clearboard::pegs

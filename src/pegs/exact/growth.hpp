// Foresees how large the levels of a search will grow, so that a hopeless one ends early.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace clearboard::pegs {

/// The size that some level within `steps` more will reach at least, given the sizes so far. It is a cautious
/// guess: growth slows from level to level, and this assumes that it will slow twice as fast as it last did.
double foreseen_peak(std::span<const std::uint64_t> sizes, std::size_t steps);

}  // namespace clearboard::pegs

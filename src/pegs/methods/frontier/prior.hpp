// Guesses from the look of a board which jumps a win will use: a small residual network of convolutions over
// the holes, on the square lattice. tools/train_frontier.cpp fits it, and writes prior_weights.inc.
//
// It works in floats, but every sum is taken in one fixed order, so all machines get the same costs.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "pegs/methods/frontier/chart.hpp"
#include "platform/instructions.hpp"

namespace clearboard::pegs::frontier {

constexpr std::size_t kChannels = 32, kTaps = 9, kBodyLayers = 11, kLayers = kBodyLayers + 2;

struct alignas(32) Channels : std::array<float, kChannels> {};
/// By hole, with one more that stands for every cell that is not a hole, and stays 0.
using Plane = std::vector<Channels>;
/// The holes that a convolution reads. Tap k is opposite tap 8 - k.
using Taps = std::vector<std::array<std::uint32_t, kTaps>>;

struct Layer {
  std::array<Channels, kTaps * kChannels> weights;  ///< By tap, and then by the channel read.
  Channels bias;
};

/// The last two layers both read the body's result. The second gives lateness, laid out as the odds are.
using Outputs = std::array<Plane, 2>;

/// What the channels of the first mean, in bits above a usual value. Those of a jump lie at the hole that it
/// passes, by direction.
enum Output : std::uint8_t { kCost = 0, kRarity = 4, kOdds = 8, kAgain = 20, kVisits = 21 };

/// The weights that ship with the library.
std::vector<Layer> fitted_layers();

Plane input_plane(const Chart& chart);
/// Layers take them in turn: see `taps_of`.
std::array<Taps, 3> find_taps(const Chart& chart);
inline const Taps& taps_of(const std::array<Taps, 3>& taps, std::size_t layer) {
  return taps[layer % 2 == 1 || layer >= kBodyLayers ? 1 : layer % 4];
}

/// Adds the convolution of `in` to `out`.
void convolve(const Layer& layer, const Taps& taps, const Plane& in, Plane& out,
              Instructions instructions = best_instructions());

/// `seen` gets what each layer read, and can stop it by returning false; the result is then empty.
Outputs predict(std::span<const Layer> layers, const std::array<Taps, 3>& taps, Plane input,
                const std::function<bool(const Plane&)>& seen);
void set_costs(const Outputs& outputs, Chart& chart);

}  // namespace clearboard::pegs::frontier

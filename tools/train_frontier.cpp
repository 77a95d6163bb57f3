// Fits the network of the frontier search, and prints src/pegs/methods/frontier/prior_weights.inc.
//
//   train_frontier [STEPS [again]] > src/pegs/methods/frontier/prior_weights.inc
//
// With "again" it starts from the fitted weights, and otherwise from random ones. The weights in the
// project come from 16000 steps, and then 6000 again.
// Each step draws a few games. How rare each jump is, is fitted directly. The costs are fitted to the search
// itself: a small patch of holes is opened beside those that the game has closed, the search draws a way to
// close it by its own odds, and the costs move towards the game's way and away from the drawn one. That is
// the gradient of the likelihood that the search ranks the game's own state first.

#include <cmath>
#include <cstring>
#include <iostream>
#include <map>
#include <numeric>

#include "pegs/methods/frontier/outlook.hpp"
#include "pegs/methods/frontier/planner.hpp"
#include "pegs/methods/frontier/prior.hpp"
#include "pegs/methods/frontier/region_search.hpp"
#include "tools/tight_games.hpp"

namespace clearboard::pegs::frontier {
namespace {

constexpr int kDefaultSteps = 16'000;
constexpr std::size_t kHolesPerStep = 1200;
constexpr Breadth kDrawing{.states = 32, .rarest = 11 * kBit, .dearest = 10 * kBit, .keep = Keep::drawn};
constexpr Breadth kSimplifying{
    .states = 32, .rarest = 10 * kBit, .dearest = 14 * kBit, .keep = Keep::likeliest};
/// Games are kept and simplified further each time that they are drawn, until a new one takes their place.
constexpr std::uint32_t kKeptGames = 600;
constexpr double kRenewal = 0.25;
constexpr std::size_t kWeights = kLayers * sizeof(Layer) / sizeof(float);

std::span<float> flat(std::vector<Layer>& layers) {
  return {reinterpret_cast<float*>(layers.data()), kWeights};
}

/// By hole. Those of the second output lie past the number of holes.
using Slopes = std::map<std::uint32_t, Channels>;

struct Report {
  double rarity_bits = 0, jumps = 0, patches = 0, same = 0, stuck = 0, simplified = 0, unsimplified = 0;
};

/// Adds `sign` times the gradient of an open hole's outlook.
void add_outlook(const Chart& chart, const Ledger& ledger, std::uint32_t hole, float sign, Slopes& slopes) {
  const Chart::Hole& own = chart.holes[hole];
  int fills = own.start, emptyings = own.end;
  for (const Ledger::Play play : ledger.at(hole)) ++(ledger.move(play).holes[2] == hole ? fills : emptyings);
  std::vector<const Chart::Move*> open;
  Prospect prospect;
  for (const std::uint32_t move : chart.moves_at(hole))
    if (chart.moves[move].rarity <= kDrawing.rarest && !ledger.settled(chart.moves[move]))
      prospect.add(*open.emplace_back(&chart.moves[move]), hole);
  std::array<float, kMostVisits + 1> odds{};
  for (int k = std::max(fills, emptyings); k <= kMostVisits; ++k)
    odds[k] = odds_of(own.visits[k]) * poisson(prospect.fills)[k - fills] *
              poisson(prospect.emptyings)[k - emptyings];
  const float all = std::accumulate(odds.begin(), odds.end(), 0.F);
  for (int k = 1; k <= kMostVisits && all > 0; ++k) {
    const float share = sign * (odds[k] / all);
    slopes[hole][kVisits + k - 1] += share;
    for (const Chart::Move* move : open) {
      const auto role = static_cast<std::size_t>(std::ranges::find(move->holes, hole) - move->holes.begin());
      slopes[move->holes[1]][kOdds + 3 * static_cast<std::size_t>(move->direction) + role] +=
          share * static_cast<float>(k - (role == 2 ? fills : emptyings)) * move->odds[role] /
          (role == 2 ? prospect.fills : prospect.emptyings);
    }
  }
}

/// The same for two plays in that order at a hole.
void add_order(const Chart& chart, std::uint32_t hole, std::array<const Chart::Move*, 2> moves, float sign,
               Slopes& slopes) {
  const auto role = [&](std::size_t k) {
    return static_cast<std::size_t>(std::ranges::find(moves[k]->holes, hole) - moves[k]->holes.begin());
  };
  const float doubt = 1 - odds_of(cost_of_order(moves[0]->lateness[role(0)], moves[1]->lateness[role(1)]));
  for (std::size_t k = 0; k < 2; ++k)
    slopes[chart.size() + moves[k]->holes[1]][kOdds + 3 * static_cast<std::size_t>(moves[k]->direction) +
                                              role(k)] += sign * (k == 0 ? doubt : -doubt);
}

/// Adds `sign` times the gradient of the rank of the way that the patch is closed, and opens it. Returns a
/// hash of that way.
std::uint64_t take_patch(const Chart& chart, Ledger& ledger, std::span<const std::uint32_t> patch, float sign,
                         Slopes& slopes) {
  std::map<std::uint32_t, int> beside, played;
  for (const std::uint32_t hole : patch) {
    const std::size_t visits = (ledger.at(hole).size() + chart.holes[hole].start + 1) / 2;
    if (visits > 0) slopes[hole][kVisits + std::min<std::size_t>(visits, kMostVisits) - 1] += sign;
    for (std::size_t k = 2; k < ledger.at(hole).size(); ++k)
      add_order(chart, hole, {&ledger.move(ledger.at(hole)[k - 2]), &ledger.move(ledger.at(hole)[k])}, sign,
                slopes);
    for (const std::uint32_t move : chart.moves_at(hole))
      for (const std::uint32_t other : chart.moves[move].holes)
        if (!ledger.closed(other) && beside[other]++ == 0) add_outlook(chart, ledger, other, sign, slopes);
  }
  std::uint64_t hash = 0;
  for (const std::uint32_t hole : patch) {
    const std::vector<Ledger::Play> plays = ledger.at(hole);
    ledger.reopen(hole);
    for (const Ledger::Play play : plays) {
      const Chart::Move& move = ledger.move(play);
      if (ledger.settled(move)) continue;
      slopes[move.holes[1]][kCost + static_cast<std::size_t>(move.direction)] += sign;
      if (played[ledger.move_number(play)]++ > 0) slopes[move.holes[1]][kAgain] += sign;
      hash += mix(ledger.move_number(play) + 1);
    }
  }
  return hash;
}

/// Cuts the chart into patches, in an order that the search might close them.
std::vector<std::vector<std::uint32_t>> draw_patches(const Chart& chart, Random& random) {
  Ledger ledger(chart);
  Planner planner(chart, ledger);
  std::vector<std::uint32_t> holes(chart.size());
  std::iota(holes.begin(), holes.end(), 0);
  std::ranges::stable_sort(holes, std::greater(),
                           [&](std::uint32_t hole) { return chart.holes[hole].distance; });
  std::vector<std::vector<std::uint32_t>> patches;
  for (const std::uint32_t seed : holes) {
    if (ledger.closed(seed)) continue;
    const std::vector<std::uint32_t> region = planner.around(
        {&seed, 1}, [&](std::uint32_t hole) { return !ledger.closed(hole); }, random.between(100, 400));
    const bool inward = random.chance(0.8);
    std::vector<std::uint32_t> order = planner.order(region, kDrawing.rarest, 2, inward, random);
    for (std::size_t k = 0, end = 0; k < order.size(); ++k) {
      if (k == end) patches.emplace_back(), end += random.between(4, 48);
      patches.back().push_back(order[k]);
      ledger.close(order[k], {});
    }
  }
  return patches;
}

bool run(RegionSearch& search, std::span<const std::uint32_t> order, const Breadth& breadth) {
  search.start(order, breadth);
  return search.advance(std::uint64_t{1} << 60U) == RegionSearch::Outcome::closed;
}

/// Closes patch after patch of a whole game again, in the likeliest way that the search finds.
void simplify(const Chart& chart, Ledger& ledger, RegionSearch& search, Random& random, Report& report) {
  Planner planner(chart, ledger);
  std::vector<bool> covered(chart.size());
  for (std::uint32_t tries = 0; tries < chart.size(); ++tries) {
    const std::uint32_t seed = random.below(chart.size());
    if (covered[seed] || ledger.at(seed).size() < 2) continue;
    const std::vector<std::uint32_t> patch = planner.around(
        {&seed, 1}, [](std::uint32_t) { return true; }, random.between(30, 90));
    for (const std::uint32_t hole : patch) covered[hole] = true;
    const Ledger::Record record = ledger.reopen(patch);
    if (!run(search, planner.order(patch, kSimplifying.rarest, 1, true, random), kSimplifying))
      ledger.restore(record), ++report.unsimplified;
    ++report.simplified;
  }
}

/// The gradient of the loss by the network's output. Empty if the game leaves the chart.
Outputs output_slopes(Chart& chart, Generated& game, const Outputs& outputs, bool by_search, Random& random,
                      Report& report) {
  Ledger ledger(chart);
  if (!ledger.load(game.solution)) return {};
  const Plane& output = outputs[0];
  set_costs(outputs, chart);
  const Limits limits;
  const Budget budget(limits, 1e9);
  RegionSearch search(chart, ledger, budget, random.next());
  if (by_search) {
    simplify(chart, ledger, search, random, report);
    game.solution = ledger.jumps();
    if (replay(game.board, game.solution).score != 100)
      throw std::logic_error("a simplified game does not win");
  }
  Outputs all{Plane(output.size()), Plane(output.size())};
  Plane& slopes = all[0];
  for (std::uint32_t number = 0; number < chart.moves.size(); ++number) {
    const Chart::Move& move = chart.moves[number];
    if (move.rarity == kNever) continue;
    const bool played = std::ranges::count(ledger.at(move.holes[1]), number,
                                           [&](Ledger::Play play) { return ledger.move_number(play); }) > 0;
    const std::size_t channel = kRarity + static_cast<std::size_t>(move.direction);
    const float chance =
        1 /
        (1 + odds_of(-static_cast<int>(kBit * std::clamp(3 + output[move.holes[1]][channel], -20.F, 28.F))));
    slopes[move.holes[1]][channel] = ((played ? 1.F : 0.F) - chance) / 2;
    report.rarity_bits += cost_of(std::max(played ? chance : 1 - chance, 1e-6F)) / static_cast<double>(kBit);
  }
  report.jumps += static_cast<double>(game.solution.size());
  if (!by_search) return all;
  auto patches = draw_patches(chart, random);
  std::ranges::reverse(patches);
  for (const auto& patch : patches) {
    // The ledger is the game's up to the end of the patch.
    Slopes changes;
    const std::uint64_t own = take_patch(chart, ledger, patch, 1, changes);
    const bool closed = run(search, patch, kDrawing);
    ++report.patches;
    report.stuck += closed ? 0 : 1;
    if (!closed) continue;
    report.same += take_patch(chart, ledger, patch, -1, changes) == own ? 1 : 0;
    for (const auto& [hole, change] : changes)
      for (std::size_t channel = 0; channel < kChannels; ++channel)
        all[hole / chart.size()][hole % chart.size()][channel] += change[channel];
  }
  return all;
}

void add_weight_slopes(const Taps& taps, const Plane& in, const Plane& slopes, Layer& sums) {
  using Eight = float __attribute__((vector_size(32), may_alias));
  constexpr std::size_t kBlock = 96;  // Holes, which stay in the fastest cache.
  for (std::size_t begin = 0; begin < taps.size(); begin += kBlock) {
    for (std::size_t row = 0; row < sums.weights.size(); row += 2) {
      Eight own[8];  // NOLINT(*-c-arrays): std::array would drop the vector's alignment.
      auto* const stored = reinterpret_cast<Eight*>(&sums.weights[row]);
#pragma GCC unroll 8
      for (std::size_t part = 0; part < 8; ++part) own[part] = stored[part];
      for (std::size_t hole = begin; hole < std::min(begin + kBlock, taps.size()); ++hole) {
        const float* read = &in[taps[hole][row / kChannels]][row % kChannels];
#pragma GCC unroll 8
        for (std::size_t part = 0; part < 8; ++part)
          own[part] += read[part / 4] * reinterpret_cast<const Eight*>(&slopes[hole])[part % 4];
      }
#pragma GCC unroll 8
      for (std::size_t part = 0; part < 8; ++part) stored[part] = own[part];
    }
  }
  for (const Channels& slope : slopes)
    for (std::size_t channel = 0; channel < kChannels; ++channel) sums.bias[channel] += slope[channel];
}

void propagate_back(std::span<const Layer> mirrors, const std::array<Taps, 3>& taps,
                    std::span<const Plane> inputs, const Outputs& outputs, std::span<Layer> sums) {
  Plane slopes(outputs[0].size());
  for (std::size_t k = kLayers; k-- > 0;) {
    const Plane &own = k < kBodyLayers ? slopes : outputs[k - kBodyLayers],
                &input = inputs[std::min(k, kBodyLayers)];
    add_weight_slopes(taps_of(taps, k), input, own, sums[k]);
    if (k == 0) return;
    Plane through(slopes.size());
    convolve(mirrors[k], taps_of(taps, k), own, through);
    for (std::size_t hole = 0; hole < slopes.size(); ++hole)
      for (std::size_t channel = 0; channel < kChannels; ++channel)
        slopes[hole][channel] += input[hole][channel] > 0 ? through[hole][channel] : 0;
  }
}

/// The layers that carry slopes backwards.
std::vector<Layer> mirrored(const std::vector<Layer>& layers) {
  std::vector<Layer> mirrors(kLayers);
  for (std::size_t k = 0; k < kLayers; ++k)
    for (std::size_t row = 0; row < kTaps * kChannels; ++row)
      for (std::size_t channel = 0; channel < kChannels; ++channel)
        mirrors[k].weights[(kTaps - 1 - row / kChannels) * kChannels + channel][row % kChannels] =
            layers[k].weights[row][channel];
  return mirrors;
}

void train(int steps, bool again) {
  Random random(1);
  std::vector<Layer> layers(kLayers);
  for (std::size_t k = 0; k < kBodyLayers; ++k)
    for (Channels& row : layers[k].weights)
      for (float& weight : row)
        weight = static_cast<float>(random.between(-1000, 1000)) * (k == 0 ? 2e-4F : 4e-5F);
  if (again) layers = fitted_layers();
  std::vector<float> means(kWeights), squares(kWeights);
  std::vector<Generated> games;
  while (games.size() < kKeptGames) games.push_back(draw_game(random));
  Report report;
  for (int step = 1; step <= steps; ++step) {
    std::vector<Layer> sums(kLayers);
    const std::vector<Layer> mirrors = mirrored(layers);
    for (std::size_t holes = 0; holes < kHolesPerStep;) {
      // Rarity alone is quicker to fit, and teaches the network most of what the costs need.
      const bool by_search = again || 5 * step > 2 * steps;
      Generated& game = games[random.below(kKeptGames)];
      if (!by_search || random.chance(kRenewal)) game = draw_game(random);
      Chart chart(game.board, game.board.pegs(), replay(game.board, game.solution).pegs);
      chart.keep_thrifty();
      const std::array<Taps, 3> taps = find_taps(chart);
      std::vector<Plane> inputs;
      const Outputs output = predict(layers, taps, input_plane(chart),
                                     [&](const Plane& read) { return inputs.push_back(read), true; });
      Outputs slopes = output_slopes(chart, game, output, by_search, random, report);
      if (!slopes[0].empty()) propagate_back(mirrors, taps, inputs, slopes, sums);
      holes += chart.size();
    }
    // Adam, with a stride that rises at first and then falls to nothing.
    const float stride =
        (again ? 1e-3F : 1.5e-3F) * std::min(static_cast<float>(step) / 300,
                                             static_cast<float>(steps - step) / static_cast<float>(steps));
    for (std::size_t k = 0; k < kWeights; ++k) {
      const float slope = flat(sums)[k];
      means[k] += (slope - means[k]) / 10;
      squares[k] += (slope * slope - squares[k]) / static_cast<float>(std::min(step, 200));
      flat(layers)[k] = std::clamp(
          flat(layers)[k] * (1 - stride / 20) - stride * means[k] / (std::sqrt(squares[k]) + 1e-6F), -0.99F,
          0.99F);
    }
    if (step % 250 != 0) continue;
    std::cerr << "step " << step << ": " << report.rarity_bits / report.jumps
              << " bits a jump; patches drawn right " << report.same / report.patches << ", stuck "
              << report.stuck / report.patches << "; not simplified "
              << report.unsimplified / report.simplified << '\n';
    report = {};
  }
  std::cout << "// Written by tools/train_frontier.cpp in " << steps << " steps" << (again ? " more" : "")
            << ". Do not edit.\n";
  for (std::size_t k = 0; k < kWeights; ++k)
    std::cout << std::lround(128 * flat(layers)[k]) << (k % kChannels == kChannels - 1 ? ",\n" : ",");
}

}  // namespace
}  // namespace clearboard::pegs::frontier

int main(int argc, char** argv) {
  clearboard::pegs::frontier::train(
      argc > 1 ? std::max(std::atoi(argv[1]), 1) : clearboard::pegs::frontier::kDefaultSteps, argc > 2);
}

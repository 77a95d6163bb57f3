// Fits the pattern costs of the beam, and prints src/pegs/methods/pattern_beam/pattern_costs.inc.
//
//   train_patterns [BOARDS] > src/pegs/methods/pattern_beam/pattern_costs.inc
//
// It beams generated boards whose solution is known. At each layer it draws, by cost, a child that follows
// that solution and a child of any kind, and moves the costs so that the first grows cheaper and the second
// dearer: stochastic gradient descent on the log-loss of keeping the known solution in the beam. It uses
// no clock, no thread and no library function that rounds differently elsewhere, so it repeats exactly.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/random.hpp"
#include "pegs/methods/pattern_beam/layers.hpp"

namespace clearboard::pegs {
namespace {

constexpr std::size_t kWidth = 96;
constexpr int kDrawsPerLayer = 3;
constexpr double kRate = 0.8;  ///< In the units of a pattern cost, which are sixteenths of a nat.
constexpr int kDefaultBoards = 6000;

/// A pattern's cost is that of its class plus those of the four 3x3 patterns in it, which rare ones learn
/// from.
class Model {
 public:
  Model() : classes_(pattern_classes()), parts_(kPatternClasses) {
    for (unsigned pattern = kPatterns; pattern-- > 0;)
      for (unsigned k = 0; k < 4; ++k)
        parts_[classes_[pattern]][k] = kFitted + small_class(pattern >> (k / 2 * 4 + k % 2) & 0x777U);
  }

  void push(unsigned pattern, double amount) {
    if (pattern == 0) return;  // Its cost stays 0, so that empty space is free.
    gradient_[classes_[pattern]] += amount;
    for (const std::size_t part : parts_[classes_[pattern]]) gradient_[part] += amount / 4;
  }

  void push_backing(std::size_t level, double amount) { gradient_[kPatternClasses + level] += amount; }

  /// One step of AdaGrad. With `average`, the result also counts towards the final costs.
  void step(bool average) {
    for (std::size_t k = 0; k < weights_.size(); ++k) {
      if (gradient_[k] != 0 && k != kFitted) {
        squares_[k] += gradient_[k] * gradient_[k];
        weights_[k] += (k < kPatternClasses ? 2 : 4) * kRate * gradient_[k] / std::sqrt(squares_[k] + 16);
      }
      gradient_[k] = 0;
      if (average) sums_[k] += weights_[k];
    }
    averaged_ += average ? 1 : 0;
  }

  static constexpr std::size_t kFitted = kPatternClasses + kBackingLevels;
  [[nodiscard]] std::array<std::int8_t, kFitted> current() const { return rounded(weights_, 1); }
  [[nodiscard]] std::array<std::int8_t, kFitted> averaged() const { return rounded(sums_, averaged_); }

 private:
  /// The least image of a 3x3 pattern under turns and mirrors.
  static std::size_t small_class(unsigned pattern) {
    unsigned least = 511;
    for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
      unsigned image = 0;
      for (unsigned cell = 0; cell < 9; ++cell) {
        const unsigned r = (symmetry & 1U) != 0 ? 2 - cell / 3 : cell / 3;
        const unsigned c = (symmetry & 2U) != 0 ? 2 - cell % 3 : cell % 3;
        image |= (pattern >> ((symmetry & 4U) != 0 ? 4 * c + r : 4 * r + c) & 1U) << cell;
      }
      least = std::min(least, image);
    }
    return least;
  }

  [[nodiscard]] std::array<std::int8_t, kFitted> rounded(const std::vector<double>& weights,
                                                         double count) const {
    std::array<std::int8_t, kFitted> costs{};
    for (std::size_t k = 0; k < kFitted; ++k) {
      double cost = weights[k];
      if (k < kPatternClasses)
        for (const std::size_t part : parts_[k]) cost += weights[part] / 4;
      costs[k] = static_cast<std::int8_t>(std::clamp(std::floor(cost / count + 0.5), -127.0, 127.0));
    }
    return costs;
  }

  std::vector<std::uint16_t> classes_;
  std::vector<std::array<std::size_t, 4>> parts_;
  std::vector<double> weights_ = std::vector<double>(kFitted + 512);
  std::vector<double> gradient_ = weights_, squares_ = weights_, sums_ = weights_;
  double averaged_ = 0;
};

/// For each jump of a solution, the earlier ones that share a cell with it.
std::vector<std::vector<std::size_t>> prerequisites(const std::vector<Jump>& solution) {
  std::vector<std::vector<std::size_t>> before(solution.size());
  std::map<Cell, std::size_t> latest;
  for (std::size_t k = 0; k < solution.size(); ++k) {
    for (int steps = 0; steps < 3; ++steps) {
      const Cell cell = step(solution[k].from, solution[k].direction, steps);
      if (latest.contains(cell)) before[k].push_back(latest[cell]);
      latest[cell] = k;
    }
  }
  return before;
}

/// One of the children, which are sorted, with a chance that falls by a factor e for each nat of cost.
const Layers::Child& draw(const std::vector<Layers::Child>& children, Random& random) {
  std::vector<double> totals;
  for (const Layers::Child& child : children) {
    double chance = std::max(0.0, 1 - std::max(0, child.cost - children[0].cost) / 64.0 / 256);
    for (int squarings = 0; squarings < 8; ++squarings) chance *= chance;
    totals.push_back((totals.empty() ? 0 : totals.back()) + chance);
  }
  const double point = totals.back() * random.below(1U << 30U) / (1U << 30U);
  return children[std::lower_bound(totals.begin(), totals.end(), point) - totals.begin()];
}

void learn_from(const Generated& puzzle, const PatternCosts& costs, Model& model, Random& random) {
  const Cell centre{(puzzle.board.rows() + 1) / 2, (puzzle.board.columns() + 1) / 2};
  const TileGrid grid(puzzle.board, puzzle.board.pegs(), centre);
  Layers beam(grid, find_routes(grid, grid.spot(centre), {.bare = 48, .thin = 16, .empty = 4}),
              puzzle.board.pegs(), centre, true, costs, {.pull = random.between(2, 14)});
  const auto before = prerequisites(puzzle.solution);
  const auto cheaper = [](const Layers::Child& a, const Layers::Child& b) { return a.cost < b.cost; };
  // The nodes that follow the solution, each with the jumps of it that it has played.
  std::map<std::uint32_t, std::vector<bool>> followers{{0, std::vector<bool>(before.size())}};
  for (std::size_t depth = 0; depth < before.size(); ++depth) {
    std::vector<Layers::Child> good;
    std::unordered_map<std::uint64_t, std::vector<bool>> played_by_hash;
    for (const auto& [node, played] : followers) {
      for (std::size_t k = 0; k < before.size(); ++k) {
        if (played[k] ||
            !std::all_of(before[k].begin(), before[k].end(), [&p = played](auto j) { return p[j]; }))
          continue;
        const auto child = beam.child(node, beam.encode(puzzle.solution[k]));
        if (!child || !played_by_hash.emplace(beam.hash(*child), played).second) continue;
        played_by_hash[beam.hash(*child)][k] = true;
        good.push_back(*child);
      }
    }
    if (good.empty()) return;
    std::stable_sort(good.begin(), good.end(), cheaper);
    const auto kept = beam.expand(kWidth);
    std::vector<Layers::Child> all = good;
    for (const Layers::Child& child : kept)
      if (!played_by_hash.contains(beam.hash(child))) all.push_back(child);
    std::stable_sort(all.begin(), all.end(), cheaper);
    for (int k = 0; k < kDrawsPerLayer; ++k) {
      const Layers::Child& right = draw(good, random);
      const Layers::Child& wrong = draw(all, random);
      if (played_by_hash.contains(beam.hash(wrong))) continue;
      beam.compare(right, wrong, [&](unsigned in_right, unsigned in_wrong) {
        model.push(in_right, -1);
        model.push(in_wrong, 1);
      });
      model.push_backing(beam.backing_level(right), -1);
      model.push_backing(beam.backing_level(wrong), 1);
    }
    // When the solution has fallen off the beam, the beam goes on from the solution alone.
    if (all.size() > kWidth && good[0].cost >= all[kWidth].cost) all = good;
    all.resize(std::min(all.size(), kWidth));
    followers.clear();
    for (std::uint32_t node = 0; node < all.size(); ++node)
      if (const auto found = played_by_hash.find(beam.hash(all[node])); found != played_by_hash.end())
        followers[node] = found->second;
    beam.advance(all);
  }
}

void train(int boards) {
  Model model;
  Random random(1);
  PatternCosts costs(model.current());
  constexpr int kBatch = 4;
  for (int board = 1; board <= boards; ++board) {
    Recipe recipe{.shape = Shape::snake, .size = random.between(30, 130), .seed = random.next()};
    if (board % 8 == 0) recipe = {.shape = Shape::blob, .size = random.between(20, 60), .seed = recipe.seed};
    if (board % 8 == 4) recipe = {.size = 2 * random.between(5, 8) + 1, .density = 0.4, .seed = recipe.seed};
    learn_from(generate(recipe), costs, model, random);
    if (board % kBatch != 0) continue;
    model.step(2 * board > boards);
    costs = PatternCosts(model.current());
  }
  std::cout << "// Written by tools/train_patterns.cpp from " << boards << " generated boards. Do not edit.";
  for (std::size_t k = 0; const std::int8_t cost : model.averaged())
    std::cout << (k++ % 28 == 0 ? "\n" : "") << int{cost} << ',';
  std::cout << '\n';
}

}  // namespace
}  // namespace clearboard::pegs

int main(int argc, char** argv) {
  clearboard::pegs::train(argc > 1 ? std::max(std::atoi(argv[1]), 8) : clearboard::pegs::kDefaultBoards);
}

#include "pegs/methods/pattern_beam/pattern_beam.hpp"

#include <algorithm>

#include "pegs/methods/pattern_beam/layers.hpp"
#include "pegs/task/finish.hpp"

namespace clearboard::pegs {
namespace {

/// A sweep copies the whole position for every node, which on larger boards costs more than it finds.
constexpr std::size_t kMostPositionBytes = 8192;
constexpr std::size_t kNarrowest = 16, kWidest = 1U << 17U;

class Sweeps : public Method {
 public:
  Sweeps(Task& task, const TileGrid& grid, std::uint64_t seed) : task_(task), grid_(grid), random_(seed) {}

  bool advance(std::uint64_t work) override {
    const std::vector<Cell>& pegs = task_.group().pegs;
    if (Sweep::position_bytes(pegs, pegs[0]) > kMostPositionBytes) return false;
    // Several narrow sweeps in different styles win more boards than one wide one.
    constexpr std::uint64_t kSweepsPerCall = 5;
    const std::uint64_t width =
        std::min(work / kSweepsPerCall / (pegs.size() * work_per_node_), std::uint64_t{kWidest});
    if (width < kNarrowest) return true;
    if (!costs_) costs_.emplace();
    for (std::uint64_t done = 0; done + work / kSweepsPerCall / 2 < work && !task_.should_stop();) {
      const std::uint64_t spent = sweep(width);
      if (spent == 0) return false;
      done += std::max(spent, work / kSweepsPerCall / 4);
    }
    return true;
  }

 private:
  // No one style suits every thin board. These ranges cover those that each won some snake that others lost.
  SweepStyle draw_style() {
    const int stray = random_.between(32, 140);
    const int pull = random_.between(0, 5 << random_.between(0, 3));
    return {pull, stray, stray * random_.between(3, 4), 8 << random_.between(0, 3), random_.next()};
  }

  // An arm may have to pass the anchor and come back, so half the sweeps are drawn to some peg near it.
  Routes draw_routes(Spot anchor) {
    constexpr int kNear = 10, kTries = 20;
    Spot source = anchor;
    for (int tries = random_.below(2) == 0 ? kTries : 0; tries > 0 && source == anchor; --tries) {
      const int rows = random_.between(-kNear, kNear);
      if (const Spot spot = grid_.moved(anchor, rows, random_.between(-kNear, kNear)); grid_.start()[spot])
        source = spot;
    }
    return find_routes(
        grid_, source,
        {.bare_toll = random_.between(16, 96), .thin_toll = random_.between(0, 32), .empty_toll = 4});
  }

  /// Returns the work done; 0 if memory allows none.
  std::uint64_t sweep(std::size_t width) {
    const std::vector<Cell>& pegs = task_.group().pegs;
    const Spot spot = choose_anchor(task_, grid_, attempts_++, random_);
    const Cell anchor = grid_.cell(spot);
    const bool for_aim = task_.aim() && task_.aim()->cell == anchor;
    const std::size_t bytes = Sweep::position_bytes(pegs, anchor);
    Reservation memory(task_.budget());
    while (!memory.resize(width * (2 * bytes + 8 * pegs.size() + 1024) + 160 * bytes + 10 * grid_.spots()))
      if ((width /= 2) < kNarrowest) return 0;

    Sweep sweep(grid_, draw_routes(spot), pegs, anchor, for_aim, *costs_, draw_style());
    std::size_t left = pegs.size();
    std::uint64_t nodes = 1;
    for (; !task_.should_stop(); --left) {
      const auto children = sweep.expand(width);
      if (children.empty()) break;
      sweep.advance(children);
      nodes += children.size();
      task_.report(left);
    }
    // A lone peg backs the anchor fully only by standing on it.
    task_.offer(left, for_aim, [&] { return sweep.best_line(); });
    work_per_node_ = std::max<std::uint64_t>(sweep.work() / nodes, 8);
    return sweep.work() + grid_.spots();
  }

  Task& task_;
  const TileGrid& grid_;
  Random random_;
  std::optional<PatternCosts> costs_;
  unsigned attempts_ = 0;
  std::uint64_t work_per_node_ = 40;
};

}  // namespace

std::unique_ptr<Method> make_sweeps(Task& task, const TileGrid& grid, std::uint64_t seed) {
  return std::make_unique<Sweeps>(task, grid, seed);
}

}  // namespace clearboard::pegs

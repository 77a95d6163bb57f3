// Runs beams over a whole group, each in a different style and as wide as the work allows.

#include <algorithm>

#include "pegs/methods/pattern_beam/layers.hpp"
#include "pegs/task/method.hpp"
#include "pegs/task/tiles/finish.hpp"

namespace clearboard::pegs {
namespace {

/// A beam copies the whole position for every node, which on larger boards costs more than it finds.
constexpr std::size_t kMostPositionBytes = 8192;
constexpr std::size_t kNarrowest = 16, kWidest = 1U << 17U;

class PatternBeam : public Method {
 public:
  explicit PatternBeam(const Seat& seat) : Method(seat), grid_(*seat.grid) {}

  bool advance(std::uint64_t work) override {
    const std::vector<Cell>& pegs = task_.group().pegs;
    if (Layers::position_bytes(pegs, pegs[0]) > kMostPositionBytes) return false;
    // Several narrow beams in different styles win more boards than one wide one.
    constexpr std::uint64_t kBeamsPerCall = 5;
    const std::uint64_t width =
        std::min(work / kBeamsPerCall / (pegs.size() * work_per_node_), std::uint64_t{kWidest});
    if (width < kNarrowest) return true;
    if (!costs_) costs_.emplace();
    for (std::uint64_t done = 0; done + work / kBeamsPerCall / 2 < work && !task_.should_stop();) {
      const std::uint64_t spent = run(width);
      note_work(spent);
      if (spent == 0) return false;
      done += std::max(spent, work / kBeamsPerCall / 4);
    }
    return true;
  }

 private:
  // No one style suits every thin board. These ranges cover those that each won some snake that others lost.
  BeamStyle draw_style() {
    const int stray = random_.between(32, 140);
    const int pull = random_.between(0, 5 << random_.between(0, 3));
    return {pull, stray, stray * random_.between(3, 4), 8 << random_.between(0, 3), random_.next()};
  }

  // An arm may have to pass the finish and come back, so half the beams are drawn to some peg near it.
  Routes draw_routes(Spot finish) {
    constexpr int kNear = 10, kTries = 20;
    Spot source = finish;
    for (int tries = random_.below(2) == 0 ? kTries : 0; tries > 0 && source == finish; --tries) {
      const int rows = random_.between(-kNear, kNear);
      if (const Spot spot = grid_.moved(finish, rows, random_.between(-kNear, kNear)); grid_.start()[spot])
        source = spot;
    }
    return find_routes(grid_, source,
                       {.bare = random_.between(16, 96), .thin = random_.between(0, 32), .empty = 4});
  }

  /// Returns the work done; 0 if memory allows none.
  std::uint64_t run(std::size_t width) {
    const std::vector<Cell>& pegs = task_.group().pegs;
    const Spot spot = choose_finish(task_, grid_, attempts_++, random_);
    const Cell finish = grid_.cell(spot);
    const std::size_t bytes = Layers::position_bytes(pegs, finish);
    Reservation memory(task_.budget());
    while (!memory.resize(width * (2 * bytes + 8 * pegs.size() + 1024) + 160 * bytes + 10 * grid_.spots()))
      if ((width /= 2) < kNarrowest) return 0;

    const Routes routes = draw_routes(spot);
    Layers beam(grid_, routes, pegs, finish, task_.target() == finish, *costs_, draw_style());
    std::size_t left = pegs.size();
    std::uint64_t nodes = 1;
    for (; !task_.should_stop(); --left) {
      const auto children = beam.expand(width);
      if (children.empty()) break;
      beam.advance(children);
      nodes += children.size();
      task_.report(left);
    }
    offer(left, [&] { return beam.best_line(); });
    work_per_node_ = std::max<std::uint64_t>(beam.work() / nodes, 8);
    return beam.work() + grid_.spots();
  }

  const TileGrid& grid_;
  std::optional<PatternCosts> costs_;
  unsigned attempts_ = 0;
  std::uint64_t work_per_node_ = 40;
};

}  // namespace

std::unique_ptr<Method> make_pattern_beam(const Seat& seat) { return std::make_unique<PatternBeam>(seat); }

}  // namespace clearboard::pegs

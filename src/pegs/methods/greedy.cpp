#include "pegs/methods/greedy.hpp"

#include <limits>

namespace clearboard::pegs {
namespace {

class Rush {
 public:
  Rush(const TileGrid& grid, Spot aim) : grid_(grid), aim_(aim), pegs_(grid.start()) {}

  /// Plays on around the spot until nothing near it can jump.
  void clear_from(Spot first, const Task& task) {
    for (open_.assign(1, first); !open_.empty();) {
      const Spot spot = open_.back();
      open_.pop_back();
      if (!pegs_[spot] || !play_best(spot)) continue;
      if (jumps_.size() % 4096 == 0 && task.should_stop()) return;
    }
  }

  [[nodiscard]] bool on_aim() const { return pegs_[aim_]; }
  std::vector<Jump>& jumps() { return jumps_; }

 private:
  [[nodiscard]] int neighbours(Spot spot) const {
    int count = 0;
    for (const Heading& way : kHeadings) count += pegs_[grid_.step(spot, way.direction)] ? 1 : 0;
    return count;
  }

  /// Of the jumps by this peg and over it, the best lands beside another peg and leaves few behind.
  bool play_best(Spot spot) {
    int best = std::numeric_limits<int>::min();
    std::optional<std::pair<Spot, Direction>> chosen;
    for (const Heading& way : kHeadings) {
      for (const Spot from : {spot, grid_.step(spot, way.direction, -1)}) {
        const Spot over = grid_.step(from, way.direction), to = grid_.step(from, way.direction, 2);
        if (!pegs_[from] || !pegs_[over] || pegs_[to] || !grid_.holes()[to]) continue;
        const int merit = (neighbours(to) > 1 ? 16
                           : to == aim_       ? 1
                                              : 0) -
                          neighbours(from) - neighbours(over);
        if (merit <= best) continue;
        best = merit;
        chosen = {from, way.direction};
      }
    }
    if (!chosen) return false;
    const auto [from, direction] = *chosen;
    jumps_.push_back({grid_.cell(from), direction});
    for (int k = 0; k < 3; ++k) pegs_.flip(grid_.step(from, direction, k));
    for (int k = 0; k < 2; ++k)
      for (const Heading& way : kHeadings)
        if (const Spot near = grid_.step(grid_.step(from, direction, k), way.direction); pegs_[near])
          open_.push_back(near);
    return true;
  }

  const TileGrid& grid_;
  Spot aim_;
  SpotBits pegs_;
  std::vector<Spot> open_;
  std::vector<Jump> jumps_;
};

}  // namespace

void rush(Task& task, const TileGrid& grid) {
  const std::vector<Cell>& pegs = task.group().pegs;
  Rush game(grid, task.aim() ? grid.spot(task.aim()->cell) : 0);
  for (std::size_t k = 0; k < pegs.size() && (k % 4096 != 0 || !task.should_stop()); ++k)
    game.clear_from(grid.spot(pegs[k]), task);
  task.offer(pegs.size() - game.jumps().size(), game.on_aim(), [&] { return std::move(game.jumps()); });
}

}  // namespace clearboard::pegs

#include "pegs/methods/goal_beam.hpp"

#include <algorithm>
#include <cmath>

#include "common/geometry.hpp"
#include "common/key_index.hpp"
#include "pegs/model/bitboard.hpp"

namespace clearboard::pegs {
namespace {

/// For each side of a differing hole that does not face another.
constexpr int kEdgeCost = 16;
constexpr std::uint64_t kWorkPerNode = 60;

template <class Position>
class Steerer {
 public:
  Steerer(const HoleMap& map, const Pegs& start, const Pegs& goal, const Steering& steering, Random& random)
      : board_(map),
        goal_(board_.position(goal)),
        jumps_(start.size() - goal.size()),
        exact_(steering.exact),
        // Playing backwards is playing forwards with pegs and holes exchanged.
        backwards_(exact_ && random.chance(goal.size() > 1 ? 0.5 : 0.1)),
        move_cost_(steering.few_moves ? random.between(kEdgeCost, 6 * kEdgeCost) : 0),
        layer_{{board_.position(start), 0, map.size()}} {
    if (backwards_) {
      const Position full = board_.position(map.holes());
      layer_[0].pegs = std::exchange(goal_, layer_[0].pegs ^ full) ^ full;
    }
    const Pegs& late = backwards_ || random.chance(0.3) ? start : goal;
    const Cell focus = late[random.below(static_cast<std::uint32_t>(late.size()))];
    const int pull = random.between(0, 2 * kEdgeCost);
    const int wall_cost = random.between(kEdgeCost / 2, 2 * kEdgeCost);
    for (const Cell cell : map.holes()) {
      Hole& hole = holes_.emplace_back();
      hole.cost = random.between(0, 4) +
                  static_cast<int>(
                      pull * std::min(std::hypot(cell.row - focus.row, cell.column - focus.column), 1e3));
      for (const Heading& way : kHeadings) {
        const std::size_t next = map.number(step(cell, way.direction));
        if (next < map.size()) hole.neighbours.push_back(next);
        hole.cost += next < map.size() ? kEdgeCost : wall_cost;
      }
    }
  }

  std::optional<std::vector<Jump>> run(std::size_t width, const Budget& budget) {
    Reservation memory(budget);
    while (!memory.resize(width * (2 * sizeof(Node) + 8 * jumps_ + 600)))
      if ((width /= 2) == 0) return std::nullopt;
    const Position start = layer_[0].pegs;
    while (links_.size() < jumps_ && !layer_.empty() && !budget.spent()) advance(width);
    const auto end =
        std::ranges::find_if(layer_, [&](const Node& node) { return !exact_ || node.pegs == goal_; });
    if (links_.size() < jumps_ || end == layer_.end()) return std::nullopt;
    std::vector<std::size_t> lines(jumps_);
    for (auto depth = jumps_, node = static_cast<std::size_t>(end - layer_.begin()); depth-- > 0;
         node = links_[depth][node].parent)
      lines[depth] = links_[depth][node].line;
    std::vector<Jump> jumps;
    for (Position pegs = start; const std::size_t line : lines) {
      jumps.push_back(board_.jump(pegs, line));
      pegs = board_.after(pegs, line);
    }
    if (backwards_) std::reverse(jumps.begin(), jumps.end());
    return jumps;
  }

 private:
  struct Hole {
    int cost = 0;
    std::vector<std::size_t> neighbours;
  };
  struct Node {
    Position pegs;
    int cost;
    std::size_t standing;  ///< The end of the last jump where the next can go on with the same move.
  };
  struct Link {
    std::uint32_t parent;
    std::uint32_t line;
  };
  struct Child {
    int cost;
    Link link;
  };

  /// The ends of a jump: the one that must join the jump before it to save a move, and the one that joins the
  /// next.
  [[nodiscard]] std::pair<std::size_t, std::size_t> joints(const Position& pegs, std::size_t line) const {
    const auto& holes = board_.map().lines()[line].holes;
    return pegs.has(holes[0]) != backwards_ ? std::pair(holes[0], holes[2]) : std::pair(holes[2], holes[0]);
  }

  [[nodiscard]] int price(const Node& node, std::size_t line) const {
    int cost = node.cost + (joints(node.pegs, line).first == node.standing ? 0 : move_cost_);
    Position differing = node.pegs ^ goal_;
    for (const std::size_t hole : board_.map().lines()[line].holes) {
      int change = holes_[hole].cost;
      for (const std::size_t next : holes_[hole].neighbours)
        change -= differing.has(next) ? 2 * kEdgeCost : 0;
      cost += differing.has(hole) ? -change : change;
      differing = differing ^ Position::only(hole);
    }
    return cost;
  }

  void advance(std::size_t width) {
    const auto cheaper = [](const Child& a, const Child& b) {
      return std::tie(a.cost, a.link.parent, a.link.line) < std::tie(b.cost, b.link.parent, b.link.line);
    };
    std::vector<Child> children;
    const auto keep_cheapest = [&](std::size_t count) {
      if (children.size() <= count) return;
      std::nth_element(children.begin(), children.begin() + static_cast<std::ptrdiff_t>(count),
                       children.end(), cheaper);
      children.resize(count);
    };
    // Four times the width leaves enough when the repeats are gone.
    for (std::uint32_t parent = 0; parent < layer_.size(); ++parent) {
      board_.for_each_jump(layer_[parent].pegs, [&](std::size_t line) {
        children.push_back({price(layer_[parent], line), {parent, static_cast<std::uint32_t>(line)}});
      });
      if (children.size() > 16 * width) keep_cheapest(4 * width);
    }
    keep_cheapest(4 * width);
    std::sort(children.begin(), children.end(), cheaper);
    std::vector<Node> next;
    std::vector<Link>& links = links_.emplace_back();
    KeyIndex seen;
    for (const auto& [cost, link] : children) {
      const Position& before = layer_[link.parent].pegs;
      const Node node{board_.after(before, link.line), cost, joints(before, link.line).second};
      if (next.size() == width ||
          seen.add(node.pegs.hash() + (move_cost_ > 0 ? node.standing : 0)) < next.size())
        continue;
      next.push_back(node);
      links.push_back(link);
    }
    layer_ = std::move(next);
  }

  Bitboard<Position> board_;
  Position goal_;
  std::size_t jumps_;
  bool exact_;
  bool backwards_;
  int move_cost_;
  std::vector<Hole> holes_;
  std::vector<Node> layer_;
  std::vector<std::vector<Link>> links_;
};

}  // namespace

std::optional<std::vector<Jump>> steer(const std::vector<Cell>& holes, const Pegs& start, const Pegs& goal,
                                       const Steering& steering, Random& random, const Budget& budget) {
  const HoleMap map(holes);
  const std::size_t width = steering.work / (kWorkPerNode * (start.size() - goal.size())) + 1;
  return with_bits_for(map.size(), [&](auto bits) {
    return Steerer<decltype(bits)>(map, start, goal, steering, random).run(width, budget);
  });
}

}  // namespace clearboard::pegs

// One beam over a whole group of pegs, for thin boards. Peeling must be told which way each arm drains, and
// guesses wrong where arms touch. The beam is not told: it ranks positions by fitted pattern costs, and
// charges for a jump far from the one before, so that a line of play has to keep eating at one tip.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "pegs/methods/pattern_beam/patterns.hpp"
#include "pegs/task/tiles/routes.hpp"

namespace clearboard::pegs {

struct BeamStyle {
  /// The cost of a peg for each step of its route, in quarters of a pattern cost's unit.
  int pull = 10;
  /// What a jump costs for each cell past the first between it and the last, and the most it can cost.
  int stray = 96;
  int leap = 384;
  int noise = 0;  ///< The most that a peg costs more, at random, on each cell.
  std::uint64_t seed = 0;
};

class Layers {
 public:
  /// A position one jump on from a node of the current layer.
  struct Child {
    std::int32_t cost;
    std::uint32_t parent;
    std::uint32_t jump;  ///< 2 * middle cell, plus 1 if the jump is vertical.
  };

  /// The bytes that one position of a beam over these pegs takes.
  static std::size_t position_bytes(std::span<const Cell> pegs, Cell finish);

  /// With `must_hit`, lines that can no longer bring a peg to the finish are dropped.
  Layers(const TileGrid& grid, const Routes& routes, std::span<const Cell> pegs, Cell finish, bool must_hit,
         const PatternCosts& costs, const BeamStyle& style);

  /// The cheapest `width` children of the current layer, cheapest first; none at the end of the game.
  std::span<const Child> expand(std::size_t width);
  /// Makes these children the current layer.
  void advance(std::span<const Child> children);
  /// The jumps to a node of the current layer: one with a peg on the finish, or else the first.
  [[nodiscard]] std::vector<Jump> best_line() const;
  [[nodiscard]] std::uint64_t work() const { return work_; }

  // For the trainer.
  [[nodiscard]] std::uint32_t encode(Jump jump) const;
  /// None if the jump gives up the finish.
  [[nodiscard]] std::optional<Child> child(std::uint32_t parent, std::uint32_t jump) const;
  [[nodiscard]] std::uint64_t hash(const Child& child) const;
  [[nodiscard]] std::size_t backing_level(const Child& child) const;
  /// Calls back with each pair of patterns that two children have in the same place, where they differ.
  void compare(const Child& a, const Child& b, const std::function<void(unsigned, unsigned)>& differ) const;

 private:
  struct Node {
    std::uint64_t hash;
    std::int32_t cost;
    std::int32_t backing;  ///< The golden-ratio pagoda of the finish. Below 1, no peg can get there.
    std::uint32_t last;    ///< The middle cell of the jump that led here.
  };
  struct CellFacts {
    std::uint64_t hash;
    std::int32_t cost;
    std::int32_t backing;
  };
  struct Link {
    std::uint32_t parent;
    std::uint32_t jump;
  };

  [[nodiscard]] std::uint32_t index(Cell cell) const;
  [[nodiscard]] const std::uint8_t* position(std::size_t node) const { return &positions_[node * bytes_]; }
  [[nodiscard]] std::uint32_t stride(std::uint32_t jump) const { return jump % 2 == 0 ? 1 : row_bits_; }
  [[nodiscard]] std::int32_t backing(std::uint32_t parent, std::uint32_t jump) const;
  [[nodiscard]] std::int32_t backing_cost(std::int32_t backing) const;
  [[nodiscard]] std::int32_t price(std::uint32_t parent, std::uint32_t jump, std::int32_t backing) const;
  void write(const Child& child, std::uint8_t* bytes) const;
  void consider(std::uint32_t parent, std::uint32_t jump, int charge);
  void expand_near(std::uint32_t parent);
  void expand_all(std::uint32_t parent);
  void keep_cheapest(std::size_t width);

  static constexpr int kNear = 4;

  const PatternCosts& costs_;
  BeamStyle style_;
  bool must_hit_;
  Cell origin_;
  std::uint32_t row_bits_ = 0;
  std::size_t bytes_ = 0;
  std::uint32_t finish_ = 0;
  std::array<std::array<int, kNear + 1>, kNear + 1> charges_{};
  std::vector<CellFacts> cells_;
  std::vector<std::uint8_t> across_;  ///< The middles of three holes in a row.
  std::vector<std::uint8_t> down_;
  std::vector<std::uint8_t> start_;
  std::vector<std::uint8_t> positions_, next_positions_;
  std::vector<Node> nodes_, next_nodes_;
  std::vector<Child> children_, sorted_;
  std::vector<std::uint32_t> seen_;
  std::vector<std::vector<Link>> links_;
  std::uint64_t work_ = 0;
};

}  // namespace clearboard::pegs

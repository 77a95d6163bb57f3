// Picks regions of a chart, and orders their holes so that the frontier stays narrow.
#pragma once

#include <functional>
#include <limits>
#include <vector>

#include "common/random.hpp"
#include "pegs/methods/frontier/ledger.hpp"

namespace clearboard::pegs::frontier {

class Planner {
 public:
  /// A step between two holes that are likely to be used. Steps through unlikely ones are longer.
  static constexpr int kStep = 4;

  /// The chart has its costs. It and the ledger must outlive the planner.
  Planner(const Chart& chart, const Ledger& ledger);

  /// The holes nearest to `seeds` that are `allowed`, nearest first: up to `size` likely ones, and within
  /// `radius`.
  std::vector<std::uint32_t> around(std::span<const std::uint32_t> seeds,
                                    const std::function<bool(std::uint32_t)>& allowed, std::size_t size,
                                    int radius = std::numeric_limits<int>::max());
  /// The holes of a closed region that are within `depth` of a likely jump to an open hole.
  std::vector<std::uint32_t> rim(std::span<const std::uint32_t> region, int depth);

  /// The best of so many orders for closing an open region, by jumps no rarer than `rarest`. If `inward`, it
  /// ends on the hole nearest to the goal, which is usually best, since it follows the pegs.
  std::vector<std::uint32_t> order(std::span<const std::uint32_t> region, int rarest, int tries, bool inward,
                                   Random& random);

  std::uint64_t work = 0;

 private:
  /// Both jumps along a line, as far as they are in doubt.
  struct Link {
    std::array<std::uint32_t, 3> holes;  ///< In the region, or its size.
    int doubt;
  };
  std::vector<std::uint32_t> draw_order(std::uint32_t last, int pull, Random& random);
  [[nodiscard]] double breadth_of(std::span<const std::uint32_t> order) const;

  const Chart& chart_;
  const Ledger& ledger_;
  std::vector<std::uint8_t> lengths_;  ///< Of a step onto each hole.
  std::vector<std::uint32_t> marks_;   ///< By hole; 0 between calls.
  std::vector<Link> links_;
  std::vector<std::uint32_t> link_starts_, links_at_;
};

}  // namespace clearboard::pegs::frontier

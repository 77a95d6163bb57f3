#include "pegs/methods/runs/plan.hpp"

#include <bit>

namespace clearboard::pegs::runs {
namespace {

/// Of the four sets of every second row and column. Tiles have even sides, so the spot tells.
unsigned parity_of(Spot spot) { return (spot >> 3U & 2U) | (spot & 1U); }

}  // namespace

Terrain::Terrain(const TileGrid& grid, std::optional<Cell> goal) : spots{0} {
  const auto for_each = [&](const SpotBits& bits, auto visit) {
    for (Spot row = kWindowCells; row < grid.spots(); row += kWindowSide)
      for (unsigned rest = bits.tile(tile_of(row))[row_of(row)]; rest != 0; rest &= rest - 1)
        visit(row + static_cast<Spot>(std::countr_zero(rest)));
  };
  SpotBits near = grid.start();
  for (int steps = 0; steps < 2; ++steps) {
    for_each(SpotBits(near), [&](Spot spot) {
      for (const Heading& way : kHeadings)
        if (const Spot beside = grid.step(spot, way.direction); grid.holes()[beside] && !near[beside])
          near.flip(beside);
    });
  }
  std::vector<Hole> first_in_row(grid.spots() / kWindowSide);
  for_each(near, [&](Spot spot) {
    if (first_in_row[spot / kWindowSide] == 0) first_in_row[spot / kWindowSide] = size();
    spots.push_back(spot);
  });
  const auto hole_at = [&](Spot spot) -> Hole {
    if (!near[spot]) return 0;
    const unsigned before = near.tile(tile_of(spot))[row_of(spot)] & ((1U << column_of(spot)) - 1);
    return first_in_row[spot / kWindowSide] + static_cast<Hole>(std::popcount(before));
  };
  next.resize(size());
  pegs.resize(size());
  for (Hole hole = 1; hole < size(); ++hole) {
    pegs[hole] = grid.start()[spots[hole]] ? 1 : 0;
    for (unsigned way = 0; way < kWays; ++way)
      next[hole][way] = hole_at(grid.step(spots[hole], kHeadings[way].direction));
  }
  if (goal) target = hole_at(grid.spot(*goal));
}

std::optional<Plan> plan_one_run(const Terrain& terrain) {
  std::array<std::size_t, 4> pegs{};
  for (Hole hole = 1; hole < terrain.size(); ++hole)
    pegs[parity_of(terrain.spots[hole])] += terrain.pegs[hole];
  for (unsigned runner = 0; runner < 4; ++runner) {
    if (pegs[runner] != 1 || pegs[runner ^ 3U] != 0) continue;
    Plan plan(terrain.size());
    for (Hole hole = 1; hole < terrain.size(); ++hole) {
      const unsigned offset = parity_of(terrain.spots[hole]) ^ runner;
      if (offset != 0 && terrain.can_cross(hole, offset & 1U)) plan[hole][offset & 1U] = terrain.pegs[hole];
    }
    return plan;
  }
  return std::nullopt;
}

}  // namespace clearboard::pegs::runs

// What the threads that peel one board share: the game so far, and what they have learnt about each spot.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "pegs/methods/peel/playout.hpp"
#include "pegs/task/tiles/routes.hpp"

namespace clearboard::pegs {

/// The heat that one failure leaves on the spot where it happened.
constexpr int kOneFailure = 16;

struct Field {
  Field(const TileGrid& tile_grid, Spot finish_spot, Playout start, Routes to_finish)
      : grid(tile_grid),
        finish(finish_spot),
        game(std::move(start)),
        routes(std::move(to_finish)),
        urgency(routes.distance),
        heat(grid.spots()),
        abandoned(grid.tiles()) {}

  /// What a field and the answer drawn from it take, at their peak.
  static std::size_t bytes(const TileGrid& grid) { return 20 * grid.spots() + 64 * grid.start_pegs(); }

  const TileGrid& grid;
  Spot finish;
  Playout game;
  Routes routes;
  std::vector<std::int32_t> urgency;  ///< The distance, raised where pegs were stranded.
  std::vector<std::uint16_t> heat;    ///< Failures near each spot. Hot places get wider searches.
  SpotBits abandoned;                 ///< Pegs that the search has stopped trying to remove.
};

}  // namespace clearboard::pegs

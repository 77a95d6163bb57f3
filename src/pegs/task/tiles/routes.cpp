#include "pegs/task/tiles/routes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

namespace clearboard::pegs {
namespace {

constexpr std::int32_t kUnreached = std::numeric_limits<std::int32_t>::max();

/// The cost of stepping onto each spot, in sixteenths of a step; 0 for a wall.
std::vector<std::uint8_t> step_costs(const TileGrid& grid, const Tolls& tolls) {
  std::array<int, 512> by_pegs{};
  std::array<int, 512> by_holes{};
  for (unsigned square = 0; square < 512; ++square) {
    const int count = std::popcount(square);
    const int thin = std::max(0, 5 - count);
    by_pegs[square] = 16 + (count == 0 ? tolls.bare : 0) + tolls.thin * thin * thin / 16 +
                      ((square & 16U) == 0 ? tolls.empty : 0);
    by_holes[square] = tolls.wall * (9 - count) / 2;
  }
  std::vector<std::uint8_t> costs(grid.spots());
  for (std::uint32_t tile = 1; tile < grid.tiles(); ++tile) {
    // The tile's rows, with one more cell on every side.
    const auto rows_of = [&](const SpotBits& bits) {
      std::array<std::uint32_t, 18> rows{};
      for (int r = 0; r < 18; ++r) {
        const Spot first = grid.moved(tile << 8U, r - 1, 0);
        rows[r] = (bits[grid.moved(tile << 8U, r - 1, -1)] ? 1U : 0U) |
                  static_cast<std::uint32_t>(bits.tile(tile_of(first))[row_of(first)]) << 1U |
                  (bits[grid.moved(tile << 8U, r - 1, 16)] ? 1U : 0U) << 17U;
      }
      return rows;
    };
    const auto square_at = [](const std::array<std::uint32_t, 18>& rows, int r, int c) {
      return (rows[r] >> c & 7U) | (rows[r + 1] >> c & 7U) << 3U | (rows[r + 2] >> c & 7U) << 6U;
    };
    const auto peg_rows = rows_of(grid.start());
    const auto hole_rows = rows_of(grid.holes());
    for (int r = 0; r < 16; ++r) {
      for (unsigned bits = grid.holes().tile(tile)[r]; bits != 0; bits &= bits - 1) {
        const int c = std::countr_zero(bits);
        const Spot spot = tile << 8U | static_cast<Spot>(16 * r + c);
        const int cost = by_pegs[square_at(peg_rows, r, c)] + by_holes[square_at(hole_rows, r, c)];
        costs[spot] = static_cast<std::uint8_t>(std::clamp(cost, 8, 255));
      }
    }
  }
  return costs;
}

/// Dijkstra's search, with a ring of buckets for a queue.
class Flood {
 public:
  Flood(const TileGrid& grid, std::vector<std::uint8_t> costs) : grid_(grid), costs_(std::move(costs)) {
    routes_.distance.resize(grid.spots());
    routes_.order.reserve(grid.spots());
    for (Spot spot = 0; spot < grid.spots(); ++spot)
      routes_.distance[spot] = costs_[spot] == 0 ? 0 : kUnreached;
  }

  /// Walls count as reached.
  [[nodiscard]] bool reached(Spot spot) const { return routes_.distance[spot] != kUnreached; }

  void spread_from(Spot source) {
    reach(source, 0);
    for (; waiting_ > 0; level_ += kGrain) {
      auto& bucket = buckets_[static_cast<std::size_t>(level_ / kGrain) % buckets_.size()];
      for (const Spot spot : bucket)
        if (routes_.distance[spot] == level_) settle(spot);
      waiting_ -= bucket.size();
      bucket.clear();
    }
  }

  Routes take() { return std::move(routes_); }

 private:
  static constexpr int kGrain = kStep / 16;
  static constexpr int kStraight = 16, kDiagonal = 23;

  [[gnu::always_inline]] void reach(Spot spot, int length) {
    const std::int32_t distance = level_ + kGrain * (costs_[spot] * length / kStraight);
    if (distance >= routes_.distance[spot]) return;
    routes_.distance[spot] = distance;
    buckets_[static_cast<std::size_t>(distance / kGrain) % buckets_.size()].push_back(spot);
    ++waiting_;
  }

  void settle(Spot spot) {
    routes_.order.push_back(spot);
    const bool inner = (row_of(spot) + 1) % 16 > 1 && (column_of(spot) + 1) % 16 > 1;
    const auto at = [&](int rows, int columns) {
      return inner ? spot + static_cast<Spot>(16 * rows + columns) : grid_.moved(spot, rows, columns);
    };
    for (const int sign : {-1, 1}) {
      const Spot vertical = at(sign, 0);
      reach(vertical, kStraight);
      reach(at(0, sign), kStraight);
      // Diagonal steps make the fronts round. They may not cut the corner of a wall.
      for (const int side : {-1, 1})
        if (costs_[vertical] != 0 && costs_[at(0, side)] != 0) reach(at(sign, side), kDiagonal);
    }
  }

  const TileGrid& grid_;
  std::vector<std::uint8_t> costs_;
  Routes routes_;
  std::array<std::vector<Spot>, 512> buckets_;
  std::size_t waiting_ = 0;
  std::int32_t level_ = 0;
};

}  // namespace

Routes find_routes(const TileGrid& grid, Spot finish, const Tolls& tolls) {
  Flood flood(grid, step_costs(grid, tolls));
  flood.spread_from(finish);
  // Holes cut off from the finish drain to a spot of their own.
  for (Spot spot = 0; spot < grid.spots(); ++spot)
    if (!flood.reached(spot)) flood.spread_from(spot);
  return flood.take();
}

}  // namespace clearboard::pegs

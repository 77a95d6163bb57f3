// Every tuned constant of the peeling search.
#pragma once

#include "pegs/search/beam.hpp"

namespace clearboard::pegs {

#define CLEARBOARD_TUNING(X)      \
  X(no_side, 66, 5)               \
  X(one_side, 45, 4)              \
  X(two_sides_bent, 32, 3)        \
  X(two_sides_straight, 40, 3)    \
  X(three_sides, 27, 3)           \
  X(four_sides, 24, 3)            \
  X(bare_corner_0, 7, 1)          \
  X(bare_corner_1, 1, 1)          \
  X(bare_corner_2, 4, 1)          \
  X(no_corner_0, 7, 3)            \
  X(no_corner_1, 1, 2)            \
  X(no_corner_2, 0, 2)            \
  X(urgency_slope, 68, 10)        \
  X(distance_slope, 34, 8)        \
  X(focus_bonus, 12, 3)           \
  X(noise, 1, 1)                  \
  X(hot_noise, 2, 1)              \
  X(shift, 14, 6)                 \
  X(radius, 54, 5)                \
  X(radius_growth, 3, 2)          \
  X(depth, 107, 16)               \
  X(depth_growth, 33, 6)          \
  X(width, 84, 12)                \
  X(width_growth, 9, 2)           \
  X(early_jumps, 1, 8)            \
  X(retry_level, 37, 6)           \
  X(undo_jumps, 38, 8)            \
  X(undo_growth, 18, 4)           \
  X(undo_radius, 46, 6)           \
  X(undo_radius_growth, 11, 3)    \
  X(boost, 26, 6)                 \
  X(boost_spread, 70, 12)         \
  X(heat_spread, 170, 24)         \
  X(level_per_heat, 4, 2)         \
  X(max_heat, 26, 5)              \
  X(bare_toll, 65, 10)            \
  X(thin_toll, 19, 4)             \
  X(empty_toll, 5, 2)             \
  X(wall_toll, 2, 2)              \
  X(finish_width, 64, 12)         \
  X(finish_undo, 96, 16)          \
  X(support_02, 12, 3)            \
  X(support_12, 10, 3)            \
  X(support_22, 4, 2)             \
  X(support_03, 4, 2)             \
  X(support_13, 4, 2)             \
  X(support_23, 2, 1)             \
  X(stranded_lone, 90, 14)        \
  X(stranded_paired, 30, 8)       \
  X(stranded_decay_lone, 11, 1)   \
  X(stranded_decay_paired, 11, 1) \
  X(stranded_scale, 24, 6)        \
  X(support_level, 1, 0)          \
  X(endgame_pegs, 25, 2)

struct Tuning {
#define X(name, value, step) int name = value;
  CLEARBOARD_TUNING(X)
#undef X

  [[nodiscard]] PegPrices prices() const;
};

}  // namespace clearboard::pegs

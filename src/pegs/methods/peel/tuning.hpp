// Every tuned constant of the peeling search. tools/tune_peel.cpp fits them, to make the work least over
// many kinds of generated board.
#pragma once

#include "pegs/methods/peel/beam.hpp"

namespace clearboard::pegs {

struct Tuning {
  /// The values that ship with the library.
  static Tuning fitted();

  [[nodiscard]] PegPrices prices() const;

  // The price of a peg, by the pegs at its sides.
  int no_side, one_side, two_sides_bent, two_sides_straight, three_sides, four_sides;
  // More for each bare corner, and for all four bare, when it has pegs at 0, 1 or more of its sides.
  int bare_corner_0, bare_corner_1, bare_corner_2, no_corner_0, no_corner_1, no_corner_2;
  // The support from a peg so many rows and columns away, and the price of having little.
  int support_02, support_12, support_22, support_03, support_13, support_23;
  int stranded_lone, stranded_paired, stranded_decay_lone, stranded_decay_paired, stranded_scale;

  // A cell's weight doubles with its urgency and halves with its distance from the focus, at these rates
  // in 256ths of a doubling for each step. The rest are in sixteenths of a doubling.
  int urgency_slope, distance_slope, focus_bonus, noise, hot_noise;
  // In sixteenths: how far the window leans towards the pegs, and the size of the search at level 0 and its
  // growth with each level. The width grows by doublings.
  int shift, radius, radius_growth, depth, depth_growth, width, width_growth;
  // In sixteenths of a level: that of a second try, and what each failure nearby adds. Then, in 64ths, the
  // share of that which may be left off at random.
  int retry_level, level_per_heat, level_spread;

  // In sixteenths: the jumps taken back after a failure and from how far, and their growth with failures.
  int undo_jumps, undo_growth, undo_radius, undo_radius_growth;
  // The urgency that a failure adds, and the squared distances at which that and its heat are halved.
  int boost, boost_spread, heat_spread;
  int max_heat;      ///< The failures after which a place is forgotten.
  int fetch_chance;  ///< In 64ths, of bringing a peg from afar after a failure.

  // What a route pays, in sixteenths of a step: with no peg around, with few, on an empty hole, beside walls.
  int bare_toll, thin_toll, empty_toll, wall_toll;

  int endgame_pegs;  ///< So many are searched whole.
  // In sixteenths: the most doublings of that search's width, and the jumps taken back when it fails.
  int finish_width, finish_undo;
};

}  // namespace clearboard::pegs

// Splits the pegs into groups that can never touch each other, so that each leaves at least one peg and is
// solved alone.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "common/budget.hpp"
#include "pegs/model/lattice.hpp"

namespace clearboard::pegs {

/// The most holes that a group usually lists: as many as a linear program takes in a few seconds.
constexpr std::size_t kMostListedHoles = 5000;

struct Group {
  std::vector<Cell> pegs;   ///< Sorted.
  std::vector<Cell> holes;  ///< Every hole that its pegs could ever touch, sorted; empty if too many.
  bool thin = false;        ///< A peg has two neighbours at most, on average.
  bool may_reach_target = false;
  /// False if position class allows no lone peg on any hole in reach.
  bool may_leave_one = false;
};

struct Groups {
  std::vector<Group> groups;  ///< Of two pegs or more, the largest first.
  std::size_t lone_pegs = 0;  ///< Pegs that no jump can ever touch.
};

Groups split_into_groups(const Board& board, std::optional<Cell> target, const Budget& budget,
                         std::size_t most_listed = kMostListedHoles);

/// Every hole that a peg is on or could come to, sorted; none if there are more than `most`.
std::optional<std::vector<Cell>> holes_in_reach(const Board& board, const Budget& budget, std::size_t most);
/// The same, from the board's groups; none if one does not list its holes.
std::optional<std::vector<Cell>> holes_in_reach(const Board& board, const Groups& groups);

}  // namespace clearboard::pegs

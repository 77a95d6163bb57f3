// Finds the winning positions of a game. Levels grow forwards from the starts and backwards from the goals,
// the smaller side first, until they meet. What both sides reach there is winning, and so is what leads to it
// or follows from it within the levels already made.
//
// Playing backwards is playing forwards with pegs and holes exchanged. So if the goal is the complement of
// the start, one side is the complement of the other, and only one is searched.
#pragma once

#include "pegs/exact/growth.hpp"
#include "pegs/exact/walker.hpp"

namespace clearboard::pegs {

/// Throws OutOfBudget if a level of the foreseen size would not fit.
template <class Key>
void require_room_to_grow(std::span<const std::uint64_t> sizes, std::size_t steps, const Budget& budget) {
  budget.foresee(foreseen_peak(sizes, steps) * sizeof(Key));
}

template <class Space>
class Meeting {
 public:
  using Key = typename Space::Key;

  /// Without `goals`, any position of `goal_pegs` pegs is one. `mirrored` gives the number of holes if the
  /// goal is the complement of the start, and is otherwise 0.
  Meeting(Walker<Space>& walker, Level<Key> starts, std::optional<Level<Key>> goals, std::size_t goal_pegs,
          std::size_t mirrored)
      : walker_(walker), goal_pegs_(goal_pegs), mirrored_(mirrored) {
    ahead_.push_back(std::move(starts));
    if (goals && mirrored == 0) behind_.push_back(std::move(*goals));
  }

  /// None until the sides have met, or one has died out.
  [[nodiscard]] std::optional<bool> won() const {
    if (ahead_.back().size() == 0 || (!behind_.empty() && behind_.back().size() == 0)) return false;
    return ahead_.back().pegs() == low_pegs() ? std::optional(true) : std::nullopt;
  }

  /// The keys that the next step expands.
  [[nodiscard]] std::uint64_t frontier() const { return (forwards_next() ? ahead_ : behind_).back().size(); }

  void step() {
    const std::size_t gap = ahead_.back().pegs() - low_pegs();
    if (mirrored_ != 0 && gap <= 2) return meet_own_complement(gap);
    const bool forwards = forwards_next();
    std::vector<Level<Key>>& side = forwards ? ahead_ : behind_;
    std::vector<std::uint64_t> sizes(side.size());
    std::transform(side.begin(), side.end(), sizes.begin(),
                   [](const Level<Key>& level) { return level.size(); });
    require_room_to_grow<Key>(sizes, behind_.empty() && mirrored_ == 0 ? gap : gap / 2 - (gap > 1 ? 1 : 0),
                              walker_.budget());
    std::vector<Level<Key>>& other = forwards ? behind_ : ahead_;
    const bool last = gap == 1 && !other.empty();
    side.push_back(walker_.expand(side.back(), forwards ? Way::forwards : Way::backwards,
                                  last ? &other.back() : nullptr));
    if (last && !forwards) std::swap(ahead_.back(), behind_.back());
  }

  /// After a win: the winning positions of each level, from the starts' down to the goals'.
  std::vector<Level<Key>> take_winning() {
    std::vector<Level<Key>> levels = std::move(ahead_);
    for (std::size_t k = levels.size() - 1; k-- > 0;)
      levels[k] = walker_.expand(levels[k + 1], Way::backwards, &levels[k]);
    while (levels.back().pegs() > goal_pegs_) {
      if (mirrored_ != 0) {
        levels.push_back(complement(levels[levels.back().pegs() - 1 - goal_pegs_]));
      } else {
        behind_.pop_back();
        levels.push_back(walker_.expand(levels.back(), Way::forwards, &behind_.back()));
      }
    }
    behind_.clear();
    walker_.rest();
    return levels;
  }

 private:
  /// Of the last level behind.
  [[nodiscard]] std::size_t low_pegs() const {
    if (!behind_.empty()) return behind_.back().pegs();
    return mirrored_ != 0 ? std::min(mirrored_ - ahead_.back().pegs(), ahead_.back().pegs()) : goal_pegs_;
  }

  [[nodiscard]] bool forwards_next() const {
    return behind_.empty() || ahead_.back().size() <= behind_.back().size();
  }

  Level<Key> complement(const Level<Key>& level) {
    return walker_.map(level, mirrored_ - level.pegs(), [&, pegs = level.pegs()](const Key& key) {
      return walker_.space().complement(key, pegs);
    });
  }

  void meet_own_complement(std::size_t gap) {
    std::optional<Level<Key>> middle;
    if (gap == 2) middle = walker_.expand(ahead_.back(), Way::forwards);
    const Level<Key> other = complement(middle ? *middle : ahead_.back());
    ahead_.push_back(walker_.expand(ahead_.back(), Way::forwards, &other));
  }

  Walker<Space>& walker_;
  std::size_t goal_pegs_;
  std::size_t mirrored_;
  std::vector<Level<Key>> ahead_;   ///< From the starts down. After the last step, its last level is winning.
  std::vector<Level<Key>> behind_;  ///< From the goals up.
};

}  // namespace clearboard::pegs

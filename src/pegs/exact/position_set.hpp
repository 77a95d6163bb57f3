// A set of positions that stores each one whole, so that it can back a proof, and keeps to a budget.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "common/budget.hpp"

namespace clearboard::pegs {

template <class Position>
class PositionSet {
 public:
  explicit PositionSet(const Budget& budget) : budget_(budget), memory_(budget) {}

  /// Makes sure that `count` more will fit. False if memory or time is short.
  bool make_room(std::size_t count) {
    while (4 * (size_ + count) > 3 * slots_.size())
      if (!grow()) return false;
    return true;
  }

  void prefetch(const Position& position) const {
    __builtin_prefetch(&slots_[position.hash() & (slots_.size() - 1)]);
  }

  /// True if it is new. There must be room.
  bool insert(const Position& position) {
    if (position.none()) return !std::exchange(holds_none_, true);
    Position& slot = slot_for(slots_, position);
    if (!slot.none()) return false;
    slot = position;
    ++size_;
    return true;
  }

  /// Empties the set into `members`, in no order.
  void take(std::vector<Position>& members) {
    members = std::exchange(slots_, {});
    std::erase_if(members, [](const Position& slot) { return slot.none(); });
    if (std::exchange(holds_none_, false)) members.emplace_back();
    size_ = 0;
    memory_.resize(0);
  }

 private:
  static Position& slot_for(std::vector<Position>& slots, const Position& position) {
    std::size_t slot = position.hash() & (slots.size() - 1);
    while (!slots[slot].none() && !(slots[slot] == position)) slot = (slot + 1) & (slots.size() - 1);
    return slots[slot];
  }

  bool grow() {
    constexpr std::size_t kSlotsBetweenClockChecks = 1U << 18U;
    const std::size_t count = slots_.empty() ? 16 : 2 * slots_.size();
    if (!memory_.resize((count + slots_.size()) * sizeof(Position))) return false;
    std::vector<Position> larger;
    larger.reserve(count);
    while (larger.size() < count) {
      if (!larger.empty() && budget_.spent()) return false;
      larger.resize(std::min(count, larger.size() + kSlotsBetweenClockChecks));
    }
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
      if ((slot + 1) % kSlotsBetweenClockChecks == 0 && budget_.spent()) return false;
      if (!slots_[slot].none()) slot_for(larger, slots_[slot]) = slots_[slot];
    }
    slots_ = std::move(larger);
    memory_.resize(count * sizeof(Position));
    return true;
  }

  const Budget& budget_;
  Reservation memory_;
  std::vector<Position> slots_;
  std::size_t size_ = 0;
  bool holds_none_ = false;  ///< The position with no bit set, which also marks a free slot.
};

}  // namespace clearboard::pegs

// Decides a position that fits in one or two words, by depth-first search. Islands are solved apart, and
// lost ones are remembered whole, so that a `no` is a proof.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "common/random.hpp"
#include "xoxo/bit_rules.hpp"

namespace clearboard::xoxo {

/// The left or upper cell of a swap, as a bit number.
struct BitSwap {
  int cell;
  bool down;
};

template <class Bits>
class ExactSearch {
 public:
  /// `keep_going`, if given, is asked now and then, and is told the positions searched so far.
  ExactSearch(int stride, std::size_t most_bytes, std::function<bool(std::uint64_t)> keep_going = {})
      : rules_(stride), most_slots_(most_bytes / sizeof(Tiles<Bits>)), keep_going_(std::move(keep_going)) {}

  /// None if it was stopped. What it learns serves later calls too.
  std::optional<bool> solve(const Tiles<Bits>& tiles) {
    swaps_.clear();
    stopped_ = false;
    const bool won = rules_.lines(tiles.all()) == tiles.all() && clear(tiles);
    return stopped_ ? std::nullopt : std::optional(won);
  }

  /// After a win.
  [[nodiscard]] const std::vector<BitSwap>& swaps() const { return swaps_; }

 private:
  static constexpr std::size_t kCells = 8 * sizeof(Bits);
  static constexpr std::size_t kFirstSlots = 512;
  static constexpr std::uint64_t kPositionsBetweenChecks = 256;

  struct Child {
    Tiles<Bits> tiles;
    int merit;
    BitSwap swap;
  };

  bool clear(const Tiles<Bits>& tiles) {
    // The last swap on an island removes a line of each letter, so it has three of each, and six cells.
    std::array<Bits, kCells / 6> islands;  // NOLINT(*-member-init): a scratch list.
    std::size_t count = 0;
    for (Bits rest = tiles.all(); rest != 0; rest ^= islands[count++]) {
      const Bits island = rules_.island(rest);
      if (!has_three(tiles.x & island) || !has_three(tiles.o & island)) return false;
      islands[count] = island;
    }
    // A small island is quicker to refute.
    if (count > 1)
      std::iter_swap(islands.begin(),
                     std::min_element(islands.begin(), islands.begin() + count,
                                      [](Bits a, Bits b) { return count_bits(a) < count_bits(b); }));
    return std::all_of(islands.begin(), islands.begin() + count,
                       [&](Bits island) { return clear_island(tiles.within(island)); });
  }

  bool clear_island(const Tiles<Bits>& tiles) {
    if (slot(tiles) == tiles) return false;
    if (rules_.may_clear(tiles) && try_swaps(tiles)) return true;
    if (!stopped_) remember(tiles);
    return false;
  }

  bool try_swaps(const Tiles<Bits>& tiles) {
    if (++positions_ % kPositionsBetweenChecks == 0 && keep_going_ && !keep_going_(positions_))
      stopped_ = true;
    std::array<Child, 2 * kCells> children;  // NOLINT(*-member-init): a scratch list.
    std::size_t count = 0;
    const auto swaps = rules_.swaps(tiles);
    for (const bool down : {false, true}) {
      for (Bits rest = swaps[down ? 1 : 0]; rest != 0; rest &= rest - 1) {
        const Bits first = rest & -rest;
        const Tiles<Bits> next = rules_.after(tiles, first | first << (down ? rules_.stride() : 1));
        const Bits left = next.all();
        children[count] = {next, 0, {lowest_bit(first), down}};
        count += rules_.lines(left) == left ? 1 : 0;
      }
    }
    const std::size_t plausible = std::exchange(count, 0);
    for (std::size_t k = 0; k < plausible; ++k) {
      children[count] = children[k];
      count += slot(children[k].tiles) != children[k].tiles ? 1 : 0;
    }
    // What is left should be compact: a tile with few neighbours has few lines to leave by.
    for (std::size_t k = 0; k < count; ++k)
      children[k].merit = rules_.contacts(children[k].tiles.all()) - 2 * count_bits(children[k].tiles.all());
    const std::size_t played = swaps_.size();
    while (count > 0 && !stopped_) {
      Child& best = *std::max_element(children.begin(), children.begin() + count,
                                      [](const Child& a, const Child& b) { return a.merit < b.merit; });
      swaps_.push_back(best.swap);
      if (clear(best.tiles)) return true;
      swaps_.resize(played);
      best = children[--count];
    }
    return false;
  }

  // Each position has one slot, and a later one may push it out: that costs time, never truth.
  Tiles<Bits>& slot(const Tiles<Bits>& tiles) {
    const Bits mixed = tiles.x * 0x9E3779B97F4A7C15 ^ tiles.o;
    auto word = static_cast<std::uint64_t>(mixed);
    if constexpr (kCells > 64) word ^= mix(static_cast<std::uint64_t>(mixed >> 64U));
    return lost_[(word * 0xBF58476D1CE4E5B9 >> 36U) & (lost_.size() - 1)];
  }

  void remember(const Tiles<Bits>& tiles) {
    if (2 * ++stored_ > lost_.size() && 5 * lost_.size() <= most_slots_) {
      const std::vector<Tiles<Bits>> old = std::exchange(lost_, std::vector(4 * lost_.size(), kNone));
      for (const Tiles<Bits>& entry : old) slot(entry) = entry;
    }
    slot(tiles) = tiles;
  }

  /// No position has both letters on a cell.
  static constexpr Tiles<Bits> kNone{1, 1};

  BitRules<Bits> rules_;
  std::size_t most_slots_;
  std::function<bool(std::uint64_t)> keep_going_;
  std::vector<Tiles<Bits>> lost_ = std::vector(kFirstSlots, kNone);
  std::size_t stored_ = 0;
  std::vector<BitSwap> swaps_;
  std::uint64_t positions_ = 0;
  bool stopped_ = false;
};

}  // namespace clearboard::xoxo

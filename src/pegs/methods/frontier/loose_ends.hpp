// What the open holes need to know of the closed ones: the loose ends, which are the plays that touch both
// kinds, and which of those must come before which.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "pegs/methods/frontier/outlook.hpp"

namespace clearboard::pegs::frontier {

/// What a play does at its one or two open holes, and no more, so that different plays merge. The hole that
/// closes first has the high half. Each half is the hole's place in the order of closing, then a bit that is
/// set for a play from before this search, and a bit that is set if it fills the hole.
using LooseEnd = std::uint32_t;
constexpr LooseEnd kNoHalf = 0xFFFF, kOlder = 2, kFills = 1;
constexpr std::size_t kMostPlaces = kNoHalf / 4;

constexpr LooseEnd loose_end(LooseEnd a, LooseEnd b) { return std::min(a, b) << 16U | std::max(a, b); }
constexpr std::uint32_t next_place(LooseEnd end) { return end >> 18U; }
/// When its first hole has closed.
constexpr LooseEnd shortened(LooseEnd end) { return end << 16U | kNoHalf; }
constexpr LooseEnd kFinished = loose_end(kNoHalf, kNoHalf);

/// Those of a state add up.
constexpr std::uint64_t hash_of(LooseEnd end) {
  const std::uint64_t product = end * 0x9E3779B97F4A7C15;
  return (product ^ product >> 29U) * 0xBF58476D1CE4E5B9;
}

/// Calls back with the place of each half, and its change of account unless that was there before this
/// search.
template <class Visit>
void for_each_half(std::span<const LooseEnd> ends, Visit visit) {
  constexpr std::array<Account, 4> kChanges{1, kFill, 0, 0};
  for (const LooseEnd end : ends)
    for (const LooseEnd half : {end >> 16U, end & kNoHalf}) visit(half >> 2U, kChanges[half & 3U]);
}

/// A bit for each loose end of a state, which keeps them sorted. Above those, a mask carries the lateness of
/// its own end at each of its holes, the next one lowest.
using Mask = std::uint64_t;
constexpr std::size_t kMostEnds = 52;
constexpr Mask kEndBits = (Mask{1} << kMostEnds) - 1;
constexpr int next_lateness(Mask mask) { return static_cast<int>(mask >> kMostEnds) % kLatest; }
constexpr Mask lateness_after(Mask mask) { return mask / kLatest & ~kEndBits; }
/// At one hole.
constexpr std::size_t kMostPlays = std::size_t{2} * kMostVisits;

/// Masks are worked on four at a time, and lists of them have room for that.
using Masks = Mask __attribute__((vector_size(32)));
/// Four of a list, at any alignment. A plain reference to them would be taken as aligned.
struct [[gnu::packed, gnu::may_alias]] Four {
  Masks masks;
};
inline Four& four(Mask* first) { return *reinterpret_cast<Four*>(first); }
inline const Four& four(const Mask* first) { return *reinterpret_cast<const Four*>(first); }
/// For each loose end, all those that must come after it.
using Later = std::array<Mask, kMostEnds + kMostPlays + 4>;

/// The ends of both, and for each of the second its place among them. Of equal ends, the first's come first.
inline void merge_ends(std::span<const LooseEnd> first, std::span<const LooseEnd> second, LooseEnd* out,
                       std::uint8_t* places) {
  std::size_t a = 0;
  for (std::size_t b = 0; b < second.size(); ++b) {
    for (; a < first.size() && first[a] <= second[b]; ++a) out[a + b] = first[a];
    out[places[b] = static_cast<std::uint8_t>(a + b)] = second[b];
  }
  for (; a < first.size(); ++a) out[a + second.size()] = first[a];
}

/// Moves the bits of masks apart, to leave gaps at these rising places.
template <class Word>
void open_gaps(Word& masks, std::span<const std::uint8_t> gaps) {
  for (const std::uint8_t gap : gaps) masks += masks & ~Mask{0} << gap;
}

/// Equal ends can change places, and so the earlier one is put first. Returns a bit for each that changed
/// places with the next, lowest first.
inline Mask sort_twins(Mask* later, std::span<const LooseEnd> ends) {
  Mask twins = 0, swaps = 0;
  for (std::size_t k = 1; k < ends.size(); ++k) twins |= Mask{ends[k - 1] == ends[k]} << (k - 1);
  for (; twins != 0; twins &= twins - 1) {
    const int k = std::countr_zero(twins);
    const Mask first = later[k] & kEndBits, second = later[k + 1] & kEndBits;
    if (std::pair(std::popcount(first), first) >= std::pair(std::popcount(second), second)) continue;
    swaps |= Mask{1} << k;
    std::swap(later[k], later[k + 1]);
    for (std::size_t row = 0; row < ends.size(); ++row) {
      const Mask differ = (later[row] ^ later[row] >> 1U) & Mask{1} << k;
      later[row] ^= differ | differ << 1U;
    }
  }
  return swaps;
}

/// Every order of the plays at a hole that fills and empties it in turn, and that `later` allows for the
/// first `loose` of them. An order has four bits for each play, the first lowest.
template <class Use>
void for_each_order(const Mask* later, std::size_t loose, std::size_t plays, unsigned filling, bool full,
                    Use use) {
  unsigned left = (1U << plays) - 1;
  const auto ready = [&](std::size_t depth) {
    unsigned blocked = 0;
    for (std::size_t k = 0; k < loose; ++k) blocked |= static_cast<unsigned>(later[k]) & -(left >> k & 1U);
    return left & (full == (depth % 2 == 0) ? ~filling : filling) & ~(blocked & ((1U << loose) - 1));
  };
  std::array<unsigned, kMostPlays + 1> options;  // NOLINT(*-member-init): filled as far as it is used.
  std::uint64_t order = 0;
  for (std::size_t depth = 0;;) {
    if (depth == plays) use(order);
    for (options[depth] = ready(depth); options[depth] == 0;) {
      if (depth-- == 0) return;
      left |= 1U << (order >> (4 * depth));
      order &= (std::uint64_t{1} << (4 * depth)) - 1;
    }
    const std::uint64_t play = std::countr_zero(options[depth]);
    options[depth] &= options[depth] - 1;
    order |= play << (4 * depth++);
    left ^= 1U << play;
  }
}

}  // namespace clearboard::pegs::frontier

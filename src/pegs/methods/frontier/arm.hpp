// A beam of the frontier search. States with the same loose ends, in different orders, form a bundle.
#pragma once

#include <utility>
#include <vector>

#include "common/random.hpp"
#include "pegs/methods/frontier/loose_ends.hpp"

namespace clearboard::pegs::frontier {

/// The cost of either of two ways.
inline int either(int a, int b) { return std::min(a, b) + cost_of(1 + odds_of(std::abs(a - b))); }

/// Which way a state keeps, where several lead to it. The last two are for training, and merge equal states
/// alone.
enum class Keep : std::uint8_t {
  freest,     ///< The one with least to obey, which takes over the odds of the others.
  likeliest,  ///< With its own odds.
  drawn,      ///< One drawn by its odds, with the odds of all.
};

class Arm {
 public:
  struct Bundle {
    std::uint32_t size;
    std::uint32_t first_end;
    std::int32_t first_state;
    std::uint64_t hash;
  };
  struct State {
    int rank;  ///< The cost of all the ways to it together, and of the outlook of its open holes. kNever if
               ///< it is dropped.
    std::int32_t left;  ///< Twice the pegs given up, and one more if a finish that may be empty is not.
    std::int32_t bundle;
    std::int32_t past = 0;  ///< In the search's history.
    std::int32_t next = 0;  ///< In its bundle.
    std::uint32_t first_mask = 0;
  };

  /// Empties it, to be filled with up to so many bundles.
  void reset(std::size_t most) {
    bundles.clear(), states.clear(), edge.clear();
    used_ends_ = used_masks_ = 0;
    size = 0;
    slots_.assign(std::bit_ceil(2 * most + 2), -1);
  }

  [[nodiscard]] std::span<const LooseEnd> ends(const Bundle& bundle) const {
    return {ends_.data() + bundle.first_end, bundle.size};
  }
  [[nodiscard]] const Mask* later(const State& state) const { return masks_.data() + state.first_mask; }

  /// Where the ends of a bundle that may be new are to be written.
  LooseEnd* draft() {
    if (ends_.size() < used_ends_ + kMostEnds) ends_.resize(2 * (used_ends_ + kMostEnds));
    return &ends_[used_ends_];
  }
  /// The number of the bundle with the ends of the draft; or else -1, in the place for it.
  std::int32_t& find(std::uint64_t hash, std::size_t size) {
    for (std::size_t slot = hash >> 40U;; ++slot) {
      std::int32_t& number = slots_[slot & (slots_.size() - 1)];
      if (number < 0 || (bundles[number].hash == hash &&
                         std::ranges::equal(ends(bundles[number]), std::span(&ends_[used_ends_], size))))
        return number;
    }
  }
  std::int32_t keep_draft(std::uint64_t hash, std::uint32_t size) {
    bundles.push_back({size, std::exchange(used_ends_, used_ends_ + size), -1, hash});
    return static_cast<std::int32_t>(bundles.size()) - 1;
  }

  /// Keeps a state, unless one with no more to obey and no more pegs left is there, and drops those that it
  /// beats. Returns the state if it is kept.
  State* add_state(Later& later, State state, Keep keep, Random& random) {
    Bundle& bundle = bundles[state.bundle];
    four(&later[bundle.size]).masks = Masks{};
    std::int32_t reused = -1;
    // In a large bundle only the newest are compared, which can only keep too many.
    int patience = 24;
    for (std::int32_t* link = &bundle.first_state; *link >= 0 && --patience > 0;) {
      State& other = states[*link];
      Masks only_other{}, only_new{};
      for (std::size_t k = 0; k < bundle.size; k += 4) {
        only_other |= four(&masks_[other.first_mask + k]).masks & ~four(&later[k]).masks;
        only_new |= four(&later[k]).masks & ~four(&masks_[other.first_mask + k]).masks;
      }
      const bool beaten = ((only_other[0] | only_other[1] | only_other[2] | only_other[3]) & kEndBits) == 0 &&
                          other.left <= state.left;
      const bool beats = ((only_new[0] | only_new[1] | only_new[2] | only_new[3]) & kEndBits) == 0 &&
                         state.left <= other.left;
      if (beaten && (keep == Keep::freest || beats)) {
        if (keep != Keep::likeliest) other.rank = either(other.rank, state.rank);
        return keep == Keep::drawn && random.chance(odds_of(state.rank - other.rank)) ? &other : nullptr;
      }
      if (beats && keep == Keep::freest) {
        state.rank = either(state.rank, std::exchange(other.rank, kNever));
        reused = std::exchange(*link, other.next);
        --size;
      } else {
        link = &other.next;
      }
    }
    ++size;
    if (reused < 0) {
      reused = static_cast<std::int32_t>(states.size());
      states.push_back({.first_mask = std::exchange(used_masks_, used_masks_ + (bundle.size + 3) / 4 * 4)});
      if (masks_.size() < used_masks_ + 4) masks_.resize(std::size_t{2} * (used_masks_ + 4));
    }
    state.first_mask = states[reused].first_mask;
    state.next = std::exchange(bundle.first_state, reused);
    for (std::size_t k = 0; k < bundle.size; k += 4)
      four(&masks_[state.first_mask + k]).masks = four(&later[k]).masks;
    return &(states[reused] = state);
  }

  [[nodiscard]] std::size_t bytes() const {
    return sizeof(Bundle) * bundles.capacity() + sizeof(State) * states.capacity() +
           4 * (ends_.size() + slots_.capacity()) + sizeof(Mask) * masks_.size();
  }

  std::size_t size = 0;  ///< The states that are not dropped.
  std::vector<Bundle> bundles;
  std::vector<State> states;
  std::vector<std::uint32_t>
      edge;  ///< The places that it has decided a jump at, with repeats and closed ones.

 private:
  std::vector<LooseEnd> ends_;
  std::vector<Mask> masks_;
  std::uint32_t used_ends_ = 0, used_masks_ = 0;
  std::vector<std::int32_t> slots_;
};

}  // namespace clearboard::pegs::frontier

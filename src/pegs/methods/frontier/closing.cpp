// One step of an arm. It ranks every way to balance the account of a hole, and puts only the best in order.

#include "pegs/methods/frontier/region_search.hpp"

namespace clearboard::pegs::frontier {

void RegionSearch::close(std::uint32_t number, std::uint32_t place) {
  region_.list_decided_by(place, undecided_);
  new_plays_.clear();
  slot_for(place);
  for (const std::uint32_t move : undecided_) {
    const Chart::Move& own = chart_.moves[move];
    const LooseEnd end = region_.end_of(own, place + 1);
    new_plays_.push_back({end, own.holes[2] == hole_,
                          own.lateness[std::ranges::find(own.holes, hole_) - own.holes.begin()],
                          region_.lateness_of(own, end)});
    for (const std::uint32_t other : chart_.moves[move].holes) slot_for(region_.place_of(other));
  }
  Arm& arm = *arms_[number];
  for (std::size_t slot = 1; slot < used_slots_; ++slot) look_out(slot, 0, number, number);
  closers_[place] = number;
  for (std::size_t slot = 2; slot < used_slots_; ++slot) {
    look_out(slot, 1, number, number);
    arm.edge.push_back(slots_[slot].place);
  }
  rank_choices(arm);
  clear_slots();
  std::unique_ptr<Arm> next = empty_arm(std::min(breadth_.states, candidates_.size()));
  next->edge = std::move(arm.edge);
#ifdef CLEARBOARD_AVX2
  instructions_ == Instructions::avx2 ? extend_all_with_avx2(arm, *next) : extend_all(arm, *next);
#else
  extend_all(arm, *next);
#endif
  spares_.push_back(std::exchange(arms_[number], std::move(next)));
  if (spares_.size() > 2) spares_.erase(spares_.begin());
  work_ += 60;
}

/// Adds every way to go on from `choice` with so many more fills and emptyings, from the undecided jump
/// `first` on.
void RegionSearch::add_choices(const Choice& choice, std::size_t first, int fills, int emptyings) {
  if (fills + emptyings == 0) return choices_.push_back(choice);
  constexpr std::size_t kMostChoices = 1U << 14U;
  if (choices_.size() > kMostChoices) return void(dropped_ = true);
  for (std::size_t k = first; k < undecided_.size(); ++k) {
    const Chart::Move& move = chart_.moves[undecided_[k]];
    const bool filling = move.holes[2] == hole_;
    if ((filling ? fills : emptyings) == 0) continue;
    Choice more = choice;
    work_ += 3;
    more.cost += move.cost + ((choice.moves & 31U) == k + 1 ? move.again : 0) +
                 static_cast<int>((mix(salt_ + undecided_[k]) >> 32U) * breadth_.noise >> 32U);
    more.moves = more.moves << 5U | (k + 1);
    for (std::size_t role = 0; role < 3; ++role) {
      if (move.holes[role] == hole_) continue;
      const std::uint8_t slot = slot_numbers_[region_.place_of(move.holes[role])];
      std::size_t change = 0;
      while (change < more.touches && more.changes[change].first != slot) ++change;
      more.touches += change == more.touches ? 1 : 0;
      more.changes[change] = {slot, more.changes[change].second + (role == 2 ? kFill : 1)};
    }
    add_choices(more, k, fills - (filling ? 1 : 0), emptyings - (filling ? 0 : 1));
  }
}

/// The range of `choices_` that balance this account of the hole.
std::pair<std::uint32_t, std::uint32_t> RegionSearch::choices_for(Account account) {
  auto& [begin, end] = choices_by_account_[account];
  if (begin != kNone) return {begin, end};
  accounts_seen_.push_back(account);
  begin = static_cast<std::uint32_t>(choices_.size());
  const Chart::Hole& own = chart_.holes[hole_];
  for (int last = 0; last < 2; ++last) {
    const int cost = last == own.end ? 0 : otherwise(hole_),
              least = std::max(account / kFill, account % kFill + last);
    const int left = own.end == 0 ? 2 * last : breadth_.any_finish ? last : 0;
    for (int k = least; k <= std::min(least + breadth_.detours, kMostVisits); ++k)
      if (std::max(cost, own.visits[k]) < kNever)
        add_choices({cost + own.visits[k], left}, 0, k - account / kFill, k - last - account % kFill);
  }
  return {begin, end = static_cast<std::uint32_t>(choices_.size())};
}

void RegionSearch::rank_choices(const Arm& arm) {
  for (const Account account : accounts_seen_) choices_by_account_[account].first = kNone;
  accounts_seen_.clear(), choices_.clear(), candidates_.clear();
  std::array<Account, kMostNear + 2> base{};
  for (std::size_t slot = 1; slot < used_slots_; ++slot)
    base[slot] = region_.places[slots_[slot].place].account;
  const int range = std::min(breadth_.dearest, kNever / 4);
  int bar = kNever / 2;
  for (const Arm::Bundle& bundle : arm.bundles) {
    std::array<Account, kMostNear + 2> accounts = base;
    std::array<int, kMostNear + 2> costs;  // NOLINT(*-member-init): filled as far as it is used.
    for_each_half(arm.ends(bundle),
                  [&](std::uint32_t place, Account change) { accounts[slot_numbers_[place]] += change; });
    int rank = 0, dearest = 0;
    for (std::size_t slot = 1; slot < used_slots_; ++slot) {
      const int before = slots_[slot].outlooks[0](accounts[slot]);
      dearest = std::max(dearest, before);
      rank += (costs[slot] = slot == 1 ? 0 : slots_[slot].outlooks[1](accounts[slot])) - before;
    }
    if (dearest == kNever) continue;
    const auto [begin, end] = choices_for(accounts[1]);
    work_ += 4 + bundle.size / 4 + end - begin;
    for (std::uint32_t k = begin; k < end; ++k) {
      const Choice& choice = choices_[k];
      int sum = rank + choice.cost;
      for (std::size_t touch = 0; touch < choice.touches; ++touch) {
        const auto [slot, change] = choice.changes[touch];
        sum += slots_[slot].outlooks[1](accounts[slot] + change) - costs[slot];
      }
      for (std::int32_t number = bundle.first_state; number >= 0 && sum < kNever / 2;
           number = arm.states[number].next) {
        const Arm::State& state = arm.states[number];
        if (sum + state.rank >= bar || (state.left + choice.left) / 2 > breadth_.spare) continue;
        bar = std::min(bar, sum + state.rank + range);
        candidates_.push_back({sum + state.rank, static_cast<std::uint32_t>(number), k});
      }
    }
  }
}

/// Makes the states that follow from a choice, with every order of the hole's plays that its state allows.
inline void RegionSearch::extend(const Arm& arm, Candidate candidate, int bar, Arm& next) {
  const Arm::State& state = arm.states[candidate.first];
  const Arm::Bundle& bundle = arm.bundles[state.bundle];
  const Choice& choice = choices_[candidate.second];
  const std::span<const LooseEnd> before = arm.ends(bundle);
  // The plays at the hole are numbered: first the loose ends, which stand at the front, then the choice.
  // Those that stay loose are `moved`, to `gaps` among the rest.
  std::array<LooseEnd, kMostPlays> moved;              // NOLINT(*-member-init): scratch lists.
  std::array<std::uint8_t, kMostPlays> sources, gaps;  // NOLINT(*-member-init)
  std::size_t here = 0, kept = 0, plays = 0;
  unsigned filling = 0;
  std::uint64_t hash = bundle.hash;
  std::array<int, kMostPlays> lateness;  // NOLINT(*-member-init)
  std::array<Mask, kMostPlays> carried;  // NOLINT(*-member-init)
  const Mask* old = arm.later(state);
  const auto add = [&](const NewPlay& play) {
    const auto [end, fills, late, mask] = play;
    lateness[plays] = late, carried[plays] = mask;
    filling |= (fills ? 1U : 0U) << plays++;
    if (end == kFinished) return;
    hash += hash_of(end);
    std::size_t k = kept++;
    for (; k > 0 && moved[k - 1] > end; --k) moved[k] = moved[k - 1], sources[k] = sources[k - 1];
    moved[k] = end, sources[k] = static_cast<std::uint8_t>(plays - 1);
  };
  for (; here < before.size() && next_place(before[here]) + 1 == place_; ++here) {
    hash -= hash_of(before[here]);
    add({shortened(before[here]), (before[here] >> 16U & kFills) != 0, next_lateness(old[here]),
         lateness_after(old[here])});
  }
  for (std::uint64_t moves = choice.moves; moves != 0; moves >>= 5U) add(new_plays_[(moves & 31U) - 1]);
  const auto rest = static_cast<std::uint32_t>(before.size() - here),
             size = rest + static_cast<std::uint32_t>(kept);
  work_ += 6 + size / 4;
  if (size > kMostEnds) return void(crowded_ = dropped_ = true);
  LooseEnd* ends = next.draft();
  std::int32_t* found = nullptr;
  std::array<Mask, kMostPlays> bits{};

  for_each_order(old, here, plays, filling, chart_.holes[hole_].start != 0, [&](std::uint64_t order) {
    int rank = candidate.rank;
    for (std::size_t k = 2; k < plays; ++k)
      rank +=
          cost_of_order(lateness[order >> (4 * k - 8) & 15U], lateness[order >> (4 * k) & 15U]) - kUsualOrder;
    work_ += 2;
    if (rank > bar) return void(dropped_ = true);
    if (found == nullptr) {
      merge_ends(before.subspan(here), {moved.data(), std::min(kept, kMostPlays)}, ends, gaps.data());
      found = &next.find(hash, size);
      for (std::size_t k = 0; k < kept; ++k) bits[sources[k]] = Mask{1} << gaps[k];
    }
    std::array<Mask, kMostPlays> after{};
    Mask tail = 0;
    for (std::size_t k = plays; k-- > 0;) {
      const std::size_t play = order >> (4 * k) & 15U;
      Mask own = play < here ? (old[play] & kEndBits) >> here : 0;
      open_gaps(own, {gaps.data(), kept});
      after[play] = tail | own;
      tail = after[play] | bits[play];
    }
    // Each run of the rest is copied up to its gap. What it writes too much, the next one covers.
    Later later;
    for (std::size_t gap = 0, k = 0; gap <= kept; ++gap) {
      const std::size_t end = gap < kept ? gaps[gap] : size;
      for (; k < end; k += 4) {
        const Masks from = four(old + here + k - gap).masks;
        Masks to = (from & kEndBits) >> here;
        open_gaps(to, {gaps.data(), kept});
        for (std::size_t play = 0; play < here; ++play)
          to |= -(from >> play & 1U) & (after[play] | bits[play]);
        four(&later[k]).masks = to | (from & ~kEndBits);
      }
      if (gap < kept) later[end] = after[sources[gap]] | carried[sources[gap]];
      k = end + 1;
    }
    keep(next, *found, {ends, size}, hash, later, {rank, state.left + choice.left, 0},
         {state.past, -1, place_ - 1, choice.moves, order});
  });
}

void RegionSearch::extend_all(const Arm& arm, Arm& next) {
  const std::span<const Candidate> candidates = shortlist(breadth_.states);
  // An order costs more than its candidate foresaw. One that is far dearer than the beam's last would waste a
  // place.
  constexpr int kSlack = 2 * kBit;
  const int last = candidates.size() > breadth_.states ? candidates[breadth_.states].rank : breadth_.dearest;
  for (const Candidate candidate : candidates) {
    if (next.size >= breadth_.states) return void(dropped_ = true);
    extend(arm, candidate, std::max(last, candidate.rank) + kSlack, next);
  }
}

#ifdef CLEARBOARD_AVX2
CLEARBOARD_AVX2 __attribute__((flatten)) void RegionSearch::extend_all_with_avx2(const Arm& arm, Arm& next) {
  extend_all(arm, next);
}
#endif

}  // namespace clearboard::pegs::frontier

// Two arms that come to the same hole are joined: the best pairs of their states make one beam.

#include <iterator>

#include "pegs/methods/frontier/region_search.hpp"

namespace clearboard::pegs::frontier {

std::uint32_t RegionSearch::join(std::uint32_t a, std::uint32_t b) {
  if (a == b) return a;
  Arm &first = *arms_[a], &second = *arms_[b];
  for (std::vector<std::uint32_t>* edge : {&first.edge, &second.edge}) {
    std::erase_if(*edge, [&](std::uint32_t place) { return closers_[place] != kNone; });
    std::sort(edge->begin(), edge->end());
    edge->erase(std::unique(edge->begin(), edge->end()), edge->end());
  }
  // At an open hole that both touch, one outlook takes the place of two.
  std::vector<std::uint32_t> shared;
  std::ranges::set_intersection(first.edge, second.edge, std::back_inserter(shared));
  candidates_.clear();
  if (shared.size() < 2 * kMostEnds) {
    for (const std::uint32_t place : shared) {
      const std::size_t slot = slot_for(place);
      look_out(slot, 0, a, a), look_out(slot, 1, b, b), look_out(slot, 2, a, b);
    }
    rank_pairs(first, second);
    clear_slots();
  } else {
    crowded_ = dropped_ = true;
  }
  // Twice the usual width, since the hole that they meet at is about to thin them out.
  const std::span<const Candidate> pairs = shortlist(2 * breadth_.states);
  std::unique_ptr<Arm> both = empty_arm(std::min(2 * breadth_.states, pairs.size()));
  for (const Candidate pair : pairs) {
    if (both->size >= 2 * breadth_.states) {
      dropped_ = true;
      break;
    }
    pair_up(first, second, pair, *both);
  }
  std::ranges::set_union(first.edge, second.edge, std::back_inserter(both->edge));
  spares_.push_back(std::exchange(arms_[a], std::move(both)));
  arms_[b].reset();
  return leaders_[b] = a;
}

void RegionSearch::rank_pairs(Arm& first, Arm& second) {
  // Each bundle's accounts at the shared holes, and the states in order of rank, with their ranks without
  // those holes.
  std::array<std::vector<Account>, 2> accounts;
  std::array<std::vector<Candidate>, 2> states;
  for (std::size_t side = 0; side < 2; ++side) {
    const Arm& arm = side == 0 ? first : second;
    accounts[side].resize(arm.bundles.size() * used_slots_);
    for (Account* own = accounts[side].data(); const Arm::Bundle& bundle : arm.bundles) {
      for_each_half(arm.ends(bundle),
                    [&](std::uint32_t place, Account change) { own[slot_numbers_[place]] += change; });
      own += used_slots_;
    }
    for (std::uint32_t k = 0; k < arm.states.size(); ++k)
      if (arm.states[k].rank < kNever)
        states[side].push_back(
            {arm.states[k].rank, k, static_cast<std::uint32_t>(arm.states[k].bundle * used_slots_)});
    std::ranges::stable_sort(states[side], {}, &Candidate::rank);
    for (Candidate& state : states[side])
      for (std::size_t slot = 1; slot < used_slots_; ++slot)
        state.rank -= slots_[slot].outlooks[side](region_.places[slots_[slot].place].account +
                                                  accounts[side][state.second + slot]);
  }
  // Pairs under a hyperbola have the best of each with all of the other.
  constexpr std::size_t kArea = 8;
  for (std::size_t tried = 0; const Candidate& x : states[0]) {
    const std::size_t partners = std::min(states[1].size(), kArea * breadth_.states / ++tried);
    dropped_ = dropped_ || partners < states[1].size();
    work_ += 4 + partners;
    for (const Candidate& y : std::span(states[1]).first(partners)) {
      int rank = x.rank + y.rank;
      for (std::size_t slot = 1; slot < used_slots_ && rank < kNever / 2; ++slot)
        rank += slots_[slot].outlooks[2](region_.places[slots_[slot].place].account +
                                         accounts[0][x.second + slot] + accounts[1][y.second + slot]);
      if (rank < kNever / 2) candidates_.push_back({rank, x.first, y.first});
    }
  }
}

void RegionSearch::pair_up(const Arm& first, const Arm& second, Candidate pair, Arm& both) {
  const Arm::State &own = first.states[pair.first], &other = second.states[pair.second];
  const Arm::Bundle &x = first.bundles[own.bundle], &y = second.bundles[other.bundle];
  const std::uint32_t size = x.size + y.size;
  work_ += 6 + size;
  if ((own.left + other.left) / 2 > breadth_.spare) return;
  if (size > kMostEnds) return void(crowded_ = dropped_ = true);
  std::array<std::uint8_t, kMostEnds> xs{}, ys{};
  LooseEnd* ends = both.draft();
  merge_ends(first.ends(x), second.ends(y), ends, ys.data());
  for (std::size_t k = 0, a = 0, b = 0; a < x.size; ++k)
    b < y.size&& ys[b] == k ? ++b : xs[a++] = static_cast<std::uint8_t>(k);
  Later later;
  const auto spread = [&](const Mask* masks, std::span<const std::uint8_t> places,
                          std::span<const std::uint8_t> gaps) {
    for (std::size_t k = 0; k < places.size(); k += 4) {
      Masks wider = four(masks + k).masks & kEndBits;
      open_gaps(wider, gaps);
      wider |= four(masks + k).masks & ~kEndBits;
      for (std::size_t lane = 0; lane < 4 && k + lane < places.size(); ++lane)
        later[places[k + lane]] = wider[lane];
    }
  };
  spread(first.later(own), {xs.data(), x.size}, {ys.data(), y.size});
  spread(second.later(other), {ys.data(), y.size}, {xs.data(), x.size});
  keep(both, both.find(x.hash + y.hash, size), {ends, size}, x.hash + y.hash, later,
       {pair.rank, own.left + other.left, 0}, {own.past, other.past});
}

}  // namespace clearboard::pegs::frontier

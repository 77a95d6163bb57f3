#include "pegs/methods/frontier/history.hpp"

namespace clearboard::pegs::frontier {

void History::compact(std::span<const std::unique_ptr<Arm>> arms) {
  if (pasts_.size() < compact_at_) return;
  std::vector<std::int32_t> numbers(pasts_.size() + 1);
  std::int32_t* renumbered = numbers.data() + 1;
  const auto for_each_state = [&](auto visit) {
    for (const auto& arm : arms)
      for (std::size_t k = 0; arm && k < arm->states.size(); ++k) visit(arm->states[k]);
  };
  for_each_state([&](const Arm::State& state) { renumbered[state.past] = 1; });
  for (std::size_t k = pasts_.size(); k-- > 0;)
    if (renumbered[k] != 0) renumbered[pasts_[k].parent] = renumbered[pasts_[k].other] = 1;
  renumbered[-1] = -1;
  std::int32_t kept = 0;
  for (std::size_t k = 0; k < pasts_.size(); ++k) {
    if (renumbered[k] == 0) continue;
    Past& past = pasts_[renumbered[k] = kept++] = pasts_[k];
    past.parent = renumbered[past.parent];
    past.other = renumbered[past.other];
  }
  pasts_.resize(static_cast<std::size_t>(kept));
  for_each_state([&](Arm::State& state) { state.past = renumbered[state.past]; });
  compact_at_ = 4 * pasts_.size() + kFewestToCompact;
}

// It goes through the steps again, and this time keeps track of which play each loose end is.
void History::write(std::vector<std::int32_t> path, const Chart& chart, const Region& region,
                    Ledger& ledger) const {
  for (std::size_t k = 0; k < path.size(); ++k)
    for (const std::int32_t earlier : {pasts_[path[k]].parent, pasts_[path[k]].other})
      if (earlier >= 0) path.push_back(earlier);
  std::sort(path.begin(), path.end());
  std::vector<LoosePlays> loose(path.size());
  const auto take = [&](std::int32_t past) {
    return past < 0 ? LoosePlays() : std::move(loose[std::ranges::lower_bound(path, past) - path.begin()]);
  };
  std::vector<std::vector<Ledger::Play>> orders(region.size);
  std::vector<std::uint32_t> moves;
  for (std::size_t k = 0; k < path.size(); ++k) {
    const Past& past = pasts_[path[k]];
    LoosePlays& own = loose[k] = take(past.parent);
    LoosePlays more =
        past.place == kNone && past.parent < 0 ? region.tangles[past.choice].plays : take(past.other);
    if (past.place != kNone) {
      while (more.size() < own.size() && next_place(own[more.size()].first) == past.place)
        more.emplace_back(shortened(own[more.size()].first), own[more.size()].second);
      own.erase(own.begin(), own.begin() + std::ssize(more));
      region.list_decided_by(past.place, moves);
      for (std::uint64_t choice = past.choice; choice != 0; choice >>= 5U) {
        const std::uint32_t move = moves[(choice & 31U) - 1];
        more.emplace_back(region.end_of(chart.moves[move], past.place + 1), ledger.add(move));
      }
      for (std::size_t play = 0; play < more.size(); ++play)
        orders[past.place].push_back(more[past.order >> (4 * play) & 15U].second);
    }
    for (const auto& end : more)
      if (end.first != kFinished)
        own.insert(std::ranges::upper_bound(own, end.first, {}, &LoosePlays::value_type::first), end);
    for (Mask swaps = past.swaps; swaps != 0; swaps &= swaps - 1)
      std::swap(own[std::countr_zero(swaps)], own[std::countr_zero(swaps) + 1]);
  }
  for (std::uint32_t place = 0; place < region.size; ++place)
    ledger.close(region.places[place].hole, orders[place]);
}

}  // namespace clearboard::pegs::frontier

#include "pegs/methods/frontier/region_search.hpp"

#include <numeric>

namespace clearboard::pegs::frontier {

void RegionSearch::start(std::span<const std::uint32_t> holes, const Breadth& breadth) {
  breadth_ = breadth;
  salt_ = random_.next();
  place_ = 0;
  hole_ = holes[0];
  for (auto& arm : arms_)
    if (arm) spares_.push_back(std::move(arm));
  arms_.clear(), leaders_.clear(), tangles_.clear(), history_.clear();
  crowded_ = dropped_ = !region_.assign(holes, breadth.rarest);
  closers_.assign(region_.places.size(), kNone);
  for (const Region::Tangle& tangle : region_.tangles) {
    const std::uint32_t arm = new_arm(tangle, history_.add({.choice = arms_.size()}));
    for_each_half(arms_[arm]->ends(arms_[arm]->bundles[0]),
                  [&](std::uint32_t place, Account) { tangles_.emplace_back(place, arm); });
  }
  std::ranges::sort(tangles_, std::greater());
}

RegionSearch::Outcome RegionSearch::step() {
  if (crowded_) return Outcome::crowded;
  hole_ = region_.places[place_].hole;
  std::uint32_t arm = gather(place_);
  for (; !tangles_.empty() && tangles_.back().first == place_; tangles_.pop_back())
    arm = arm == kNone ? leader(tangles_.back().second) : join(arm, leader(tangles_.back().second));
  if (arm == kNone) arm = new_arm({}, -1);
  close(arm, place_++);
  if (arms_[arm]->bundles.empty()) return crowded_ ? Outcome::crowded : Outcome::stuck;
  history_.compact(arms_);
  std::size_t bytes = history_.bytes() + 2 * sizeof(Candidate) * candidates_.capacity() +
                      sizeof(Choice) * choices_.capacity();
  for (const auto* list : {&arms_, &spares_})
    for (std::size_t k = 0; place_ % 16 == 1 && k < list->size(); ++k)
      bytes += (*list)[k] ? (*list)[k]->bytes() : 0;
  crowded_ = place_ % 16 == 1 && !memory_.resize(bytes);
  return place_ < region_.size ? Outcome::going : finish();
}

std::uint32_t RegionSearch::leader(std::uint32_t arm) {
  while (leaders_[arm] != arm) arm = leaders_[arm] = leaders_[leaders_[arm]];
  return arm;
}

std::unique_ptr<Arm> RegionSearch::empty_arm(std::size_t most) {
  if (spares_.empty()) spares_.push_back(std::make_unique<Arm>());
  std::unique_ptr<Arm> arm = std::move(spares_.back());
  spares_.pop_back();
  arm->reset(most);
  return arm;
}

std::uint32_t RegionSearch::new_arm(const Region::Tangle& tangle, std::int32_t past) {
  // Not a spare one, which may have grown large, and would lie idle.
  Arm& arm = *arms_.emplace_back(std::make_unique<Arm>());
  std::uint64_t hash = 0;
  for (LooseEnd* ends = arm.draft(); const auto& [end, play] : tangle.plays) hash += hash_of(*ends++ = end);
  Later later = tangle.later;
  arm.add_state(later, {0, 0, arm.keep_draft(hash, static_cast<std::uint32_t>(tangle.plays.size())), past},
                breadth_.keep, random_);
  return leaders_.emplace_back(static_cast<std::uint32_t>(leaders_.size()));
}

std::uint32_t RegionSearch::gather(std::uint32_t place) {
  std::uint32_t arm = kNone;
  for (const std::uint32_t move : chart_.moves_at(region_.places[place].hole))
    if (const std::uint32_t decider = region_.decider(move); decider < place_)
      arm = arm == kNone ? leader(closers_[decider]) : join(arm, leader(closers_[decider]));
  return arm;
}

int RegionSearch::otherwise(std::uint32_t hole) const {
  if (chart_.holes[hole].end != 0) return breadth_.any_finish ? 0 : kNever;
  return breadth_.spare > 0 ? breadth_.forfeit : kNever;
}

std::uint8_t RegionSearch::slot_for(std::uint32_t place) {
  if (slot_numbers_[place] == 0) {
    if (slots_.size() <= used_slots_) slots_.resize(used_slots_ + 1);
    slots_[used_slots_].place = place;
    slot_numbers_[place] = static_cast<std::uint8_t>(used_slots_++);
  }
  return slot_numbers_[place];
}

void RegionSearch::clear_slots() {
  while (used_slots_ > 1) slot_numbers_[slots_[--used_slots_].place] = 0;
}

void RegionSearch::look_out(std::size_t slot, std::size_t which, std::uint32_t a, std::uint32_t b) {
  const std::uint32_t hole = region_.places[slots_[slot].place].hole;
  Prospect prospect;
  for (const std::uint32_t move : chart_.moves_at(hole)) {
    const std::uint32_t decider = region_.decider(move);
    if (decider == kNone) continue;
    const std::uint32_t owner = closers_[decider] != kNone ? leader(closers_[decider]) : kNone;
    if (owner != a && owner != b) prospect.add(chart_.moves[move], hole);
  }
  slots_[slot].outlooks[which].reset(chart_.holes[hole], prospect, otherwise(hole));
  work_ += 15;
}

// A counting sort.
std::span<const RegionSearch::Candidate> RegionSearch::shortlist(std::size_t width) {
  constexpr int kGrain = kBit / 8, kBuckets = 512;
  // Many have no order that can be played, or lead to the same state.
  constexpr std::size_t kTried = 8;
  int best = kNever;
  for (const Candidate& candidate : candidates_) best = std::min(best, candidate.rank);
  const int last = std::min(breadth_.dearest / kGrain, kBuckets - 1);
  std::array<std::uint32_t, kBuckets + 1> places;  // NOLINT(*-member-init): filled as far as it is used.
  std::fill_n(places.begin(), last + 2, 0);
  for (const Candidate& candidate : candidates_)
    ++places[std::min((candidate.rank - best) / kGrain, last) + 1];
  const std::size_t fair = candidates_.size() - (breadth_.dearest < kNever ? places[last + 1] : 0),
                    most = std::min(fair, kTried * width);
  std::partial_sum(places.begin(), places.begin() + last + 1, places.begin());
  dropped_ = dropped_ || most < fair;
  sorted_.resize(most + 1);
  for (const auto [rank, first, second] : candidates_)
    sorted_[std::min<std::size_t>(places[std::min((rank - best) / kGrain, last)]++, most)] = {
        std::min(rank - best, kNever / 64), first, second};
  return {sorted_.data(), most};
}

RegionSearch::Outcome RegionSearch::finish() {
  // Arms that share a hole beside the region must agree on it.
  for (std::uint32_t place = region_.size; place < region_.places.size(); ++place) {
    hole_ = region_.places[place].hole;
    if (const std::uint32_t arm = gather(place); arm != kNone && arms_[arm]->bundles.empty())
      return crowded_ ? Outcome::crowded : Outcome::stuck;
  }
  std::vector<std::int32_t> chosen;
  for (const auto& arm : arms_) {
    if (!arm) continue;
    // The fewest pegs; with nothing left open, one on the finish; then the rank.
    std::tuple best{kNever, kNever, 0};
    int all = kNever;
    for (const Arm::State& state : arm->states) {
      if (state.rank == kNever) continue;
      const std::tuple own{state.left / (region_.places.size() == region_.size ? 1 : 2), state.rank,
                           state.past};
      all = std::get<0>(best) == kNever ? state.rank : either(all, state.rank);
      if (breadth_.keep == Keep::drawn ? all == state.rank || random_.chance(odds_of(state.rank - all))
                                       : own < best)
        best = own;
    }
    chosen.push_back(std::get<2>(best));
  }
  history_.write(std::move(chosen), chart_, region_, ledger_);
  work_ += std::uint64_t{30} * region_.size;
  return Outcome::closed;
}

}  // namespace clearboard::pegs::frontier

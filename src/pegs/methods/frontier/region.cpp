#include "pegs/methods/frontier/region.hpp"

namespace clearboard::pegs::frontier {

bool Region::assign(std::span<const std::uint32_t> holes, int rarest) {
  for (const Place& place : places) numbers_[place.hole] = kNone;
  places.clear();
  tangles.clear();
  rarest_ = rarest;
  size = static_cast<std::uint32_t>(holes.size());
  work += 40 * holes.size();
  if (!std::ranges::all_of(holes, [&](std::uint32_t hole) { return add_place(hole); })) return false;
  for (const std::uint32_t hole : holes)
    for (const std::uint32_t move : chart_.moves_at(hole))
      for (const std::uint32_t other : chart_.moves[move].holes)
        if (numbers_[other] == kNone && !ledger_.closed(other) && !add_place(other)) return false;
  return find_tangles();
}

bool Region::add_place(std::uint32_t hole) {
  const auto fills = std::ranges::count(ledger_.at(hole), hole,
                                        [&](Ledger::Play play) { return ledger_.move(play).holes[2]; });
  const auto visits = chart_.holes[hole].start + fills, emptyings = std::ssize(ledger_.at(hole)) - fills;
  numbers_[hole] = static_cast<std::uint32_t>(places.size());
  places.push_back({hole, static_cast<Account>(kFill * visits + emptyings)});
  return std::max(visits, emptyings) <= kMostVisits && places.size() <= kMostPlaces;
}

void Region::list_decided_by(std::uint32_t place, std::vector<std::uint32_t>& moves) const {
  moves.clear();
  for (const std::uint32_t move : chart_.moves_at(places[place].hole))
    if (decider(move) == place) moves.push_back(move);
}

LooseEnd Region::end_of(const Chart::Move& move, std::uint32_t low, std::uint32_t high,
                        LooseEnd flags) const {
  LooseEnd end = kFinished;
  for (std::size_t k = 0; k < 3; ++k)
    if (const std::uint32_t place = numbers_[move.holes[k]]; place >= low && place < high)
      end = loose_end(end >> 16U, place << 2U | flags | (k == 2 ? kFills : 0));
  return end;
}

Mask Region::lateness_of(const Chart::Move& move, LooseEnd end) const {
  Mask bits = 0;
  for (std::size_t k = 0; k < 3; ++k) {
    if (numbers_[move.holes[k]] == next_place(end)) bits += move.lateness[k];
    if (numbers_[move.holes[k]] == next_place(shortened(end))) bits += move.lateness[k] * Mask{kLatest};
  }
  return bits << kMostEnds;
}

// A depth-first search. Each play is seen once on the way down, and once more when all that follow it are
// done.
std::vector<Mask> Region::find_paths(const LoosePlays& plays, std::size_t words) {
  enum Stage : std::uint8_t { kNew, kEntered, kDone };
  std::vector<Mask> paths;
  std::vector<std::pair<Ledger::Play, Stage>> seen;
  rows_.resize(ledger_.plays(), kNone);
  const auto row_of = [&](Ledger::Play play) {
    if (rows_[play] == kNone) {
      rows_[play] = static_cast<std::uint32_t>(seen.size());
      seen.emplace_back(play, kNew);
      paths.resize(paths.size() + words);
    }
    return std::size_t{rows_[play]};
  };
  std::vector<std::size_t> stack;
  for (const auto& [end, play] : plays) stack.push_back(row_of(play));
  for (; !stack.empty(); work += 4) {
    const std::size_t own = stack.back();
    const Stage stage = std::exchange(seen[own].second, seen[own].second == kNew ? kEntered : kDone);
    if (stage != kNew) stack.pop_back();
    if (stage == kDone) continue;
    ledger_.for_each_next(seen[own].first, [&](Ledger::Play next) {
      const std::size_t row = row_of(next);
      if (stage == kNew) return seen[row].second == kNew ? stack.push_back(row) : void();
      for (std::size_t word = 0; word < words; ++word) paths[own * words + word] |= paths[row * words + word];
      if (row < plays.size()) paths[own * words + row / 64] |= Mask{1} << (row % 64);
    });
  }
  for (const auto& [play, stage] : seen) rows_[play] = kNone;
  return paths;
}

bool Region::find_tangles() {
  LoosePlays plays;
  for (std::uint32_t place = 0; place < size; ++place)
    for (const Ledger::Play play : ledger_.at(places[place].hole))
      if (const LooseEnd end = end_of(ledger_.move(play), 0, size, kOlder); next_place(end) == place)
        plays.emplace_back(end, play);
  std::sort(plays.begin(), plays.end());
  const std::size_t words = plays.size() / 64 + 1;
  const std::vector<Mask> paths = find_paths(plays, words);
  const auto leads = [&](std::size_t a, std::size_t b) {
    return (paths[a * words + b / 64] >> (b % 64) & 1U) != 0;
  };
  std::vector<bool> taken(plays.size());
  for (std::size_t first = 0; first < plays.size(); ++first) {
    if (taken[first]) continue;
    std::vector<std::size_t> members{first};
    for (std::size_t k = 0; k < members.size(); ++k)
      for (std::size_t other = first + 1; other < plays.size(); ++other)
        if (!taken[other] && (leads(members[k], other) || leads(other, members[k])))
          taken[other] = true, members.push_back(other);
    if (members.size() > kMostEnds) return false;
    std::sort(members.begin(), members.end());
    Tangle& tangle = tangles.emplace_back();
    for (std::size_t a = 0; a < members.size(); ++a) {
      tangle.plays.push_back(plays[members[a]]);
      tangle.later[a] = lateness_of(ledger_.move(tangle.plays[a].second), tangle.plays[a].first);
      for (std::size_t b = 0; b < members.size(); ++b)
        tangle.later[a] |= Mask{leads(members[a], members[b])} << b;
    }
  }
  return true;
}

}  // namespace clearboard::pegs::frontier

#include "pegs/methods/frontier/planner.hpp"

#include <numeric>
#include <queue>

namespace clearboard::pegs::frontier {
namespace {

/// A jump is likely if it is no rarer than this.
constexpr int kLikely = 6 * kBit;

/// The entropy of whether a jump is played, and a little for its place in the order.
int doubt_of(int rarity) {
  const float chance = std::min(odds_of(rarity), 0.99F);
  return 2 + static_cast<int>(chance * (static_cast<float>(rarity) + kBit / 4.F) +
                              (1 - chance) * static_cast<float>(cost_of(1 - chance)));
}

template <class Key>
using LeastFirst = std::priority_queue<std::pair<Key, std::uint32_t>,
                                       std::vector<std::pair<Key, std::uint32_t>>, std::greater<>>;

}  // namespace

Planner::Planner(const Chart& chart, const Ledger& ledger)
    : chart_(chart), ledger_(ledger), marks_(chart.size()) {
  for (std::uint32_t hole = 0; hole < chart.size(); ++hole) {
    int rarity = kNever;
    for (const std::uint32_t move : chart.moves_at(hole)) rarity = std::min(rarity, chart.moves[move].rarity);
    lengths_.push_back(rarity <= kLikely ? kStep : kStep + 2);
  }
}

std::vector<std::uint32_t> Planner::around(std::span<const std::uint32_t> seeds,
                                           const std::function<bool(std::uint32_t)>& allowed,
                                           std::size_t size, int radius) {
  LeastFirst<int> queue;
  const auto reach = [&](std::uint32_t hole, std::uint32_t from, int distance) {
    if (hole == chart_.size() || marks_[hole] != 0 || !allowed(hole)) return;
    marks_[hole] = 1;
    // A region should hold all the open holes that drain through it, so a step upstream is short.
    const int rise = ledger_.closed(hole)
                         ? 0
                         : std::clamp(chart_.holes[hole].distance - chart_.holes[from].distance, -1, 1);
    queue.emplace(distance + (1 - rise) * lengths_[hole], hole);
  };
  for (const std::uint32_t seed : seeds) reach(seed, seed, 0);
  std::vector<std::uint32_t> holes;
  while (!queue.empty() && size > 0 && queue.top().first <= radius) {
    const auto [distance, hole] = queue.top();
    queue.pop();
    holes.push_back(hole);
    size -= lengths_[hole] == kStep ? 1 : 0;
    for (const std::uint32_t next : chart_.neighbours(hole)) reach(next, hole, distance);
  }
  for (; !queue.empty(); queue.pop()) marks_[queue.top().second] = 0;
  for (const std::uint32_t hole : holes) marks_[hole] = 0;
  work += 10 * holes.size();
  return holes;
}

std::vector<std::uint32_t> Planner::rim(std::span<const std::uint32_t> region, int depth) {
  std::vector<std::uint32_t> seeds, sorted(region.begin(), region.end());
  for (const std::uint32_t hole : region)
    for (const std::uint32_t move : chart_.moves_at(hole))
      if (chart_.moves[move].rarity <= kLikely &&
          !std::ranges::all_of(chart_.moves[move].holes,
                               [&](std::uint32_t other) { return ledger_.closed(other); }))
        seeds.push_back(hole);
  std::sort(sorted.begin(), sorted.end());
  return around(
      seeds, [&](std::uint32_t hole) { return std::ranges::binary_search(sorted, hole); }, region.size(),
      depth);
}

// Backwards from the last hole: each time it takes the hole that adds least doubt to the frontier, with a
// pull towards those that have waited long.
std::vector<std::uint32_t> Planner::draw_order(std::uint32_t last, int pull, Random& random) {
  const auto size = static_cast<std::uint32_t>(link_starts_.size() - 2);
  constexpr int kUnmet = std::numeric_limits<int>::max(), kTaken = std::numeric_limits<int>::min();
  std::vector<int> keys(size + 1, kUnmet), offsets(size + 1);
  std::vector<std::uint8_t> taken(links_.size());
  const auto links_at = [&](std::uint32_t hole) {
    return std::span(links_at_).subspan(link_starts_[hole], link_starts_[hole + 1] - link_starts_[hole]);
  };
  LeastFirst<int> queue;
  const auto meet = [&](std::uint32_t hole, int offset) {
    if (keys[hole] == kTaken) return;
    if (keys[hole] == kUnmet) offsets[hole] = offset + random.between(0, kBit / 8);
    int key = offsets[hole];
    // A line is half open once it has one hole, since its second costs little.
    for (const std::uint32_t link : links_at(hole))
      key += links_[link].doubt * (taken[link] == 0 ? 4 : taken[link] == 1 ? -1 : -3) / 4;
    if (key != keys[hole]) queue.emplace(keys[hole] = key, hole);
  };
  // What lies beyond the region closes after it.
  keys[size] = kTaken;
  for (std::size_t link = 0; link < links_.size(); ++link)
    taken[link] = static_cast<std::uint8_t>(std::ranges::count(links_[link].holes, size));
  std::vector<std::uint32_t> order;
  for (std::uint32_t unmet = 0; order.size() < size;) {
    while (queue.empty()) meet(order.empty() ? last : unmet++, 0);
    const auto [key, hole] = queue.top();
    queue.pop();
    if (key != keys[hole]) continue;
    keys[hole] = kTaken;
    order.push_back(hole);
    for (const std::uint32_t link : links_at(hole)) ++taken[link];
    for (const std::uint32_t link : links_at(hole))
      for (const std::uint32_t other : links_[link].holes) meet(other, offsets[hole] + pull);
  }
  std::reverse(order.begin(), order.end());
  work += 80 * size;
  return order;
}

// The states that a beam would need grow steeply with the doubt on its frontier.
double Planner::breadth_of(std::span<const std::uint32_t> order) const {
  std::vector<std::uint32_t> leaders(order.size()), first_closed(links_.size());
  std::vector<int> doubts(order.size());
  std::vector<std::uint8_t> closed(links_.size());
  double sum = 0;
  for (const std::uint32_t hole : order) {
    leaders[hole] = hole;
    for (std::uint32_t k = link_starts_[hole]; k < link_starts_[hole + 1]; ++k) {
      const std::uint32_t link = links_at_[k];
      if (closed[link]++ == 0) first_closed[link] = hole, doubts[hole] += links_[link].doubt;
      if (closed[link] == 3) doubts[hole] -= links_[link].doubt;
      std::uint32_t arm = first_closed[link];
      while (leaders[arm] != arm) arm = leaders[arm] = leaders[leaders[arm]];
      if (arm != hole) doubts[hole] += doubts[arm], leaders[arm] = hole;
    }
    const double square = static_cast<double>(doubts[hole]) * doubts[hole];
    sum += square * square;
  }
  return sum;
}

std::vector<std::uint32_t> Planner::order(std::span<const std::uint32_t> region, int rarest, int tries,
                                          bool inward, Random& random) {
  const auto size = static_cast<std::uint32_t>(region.size());
  for (std::uint32_t k = 0; k < size; ++k) marks_[region[k]] = k + 1;
  links_.clear();
  link_starts_.assign(size + 2, 0);
  for (const std::uint32_t hole : region) {
    for (const std::uint32_t move : chart_.moves_at(hole)) {
      if (move % 2 == 1 || ledger_.settled(chart_.moves[move])) continue;
      Link link{chart_.moves[move].holes, 0};
      for (std::uint32_t& own : link.holes) own = marks_[own] == 0 ? size : marks_[own] - 1;
      for (const int rarity : {chart_.moves[move].rarity, chart_.moves[move + 1].rarity})
        link.doubt += rarity <= rarest ? doubt_of(rarity) : 0;
      if (link.doubt == 0 || std::ranges::min(link.holes) + 1 != marks_[hole]) continue;
      links_.push_back(link);
      for (const std::uint32_t own : link.holes)
        if (own < size) ++link_starts_[own + 2];
    }
  }
  for (const std::uint32_t hole : region) marks_[hole] = 0;
  std::partial_sum(link_starts_.begin(), link_starts_.end(), link_starts_.begin());
  links_at_.resize(link_starts_.back());
  for (std::uint32_t link = 0; link < links_.size(); ++link)
    for (const std::uint32_t own : links_[link].holes)
      if (own < size) links_at_[link_starts_[own + 1]++] = link;

  const auto nearest =
      std::ranges::min_element(region, {}, [&](std::uint32_t hole) { return chart_.holes[hole].distance; });
  std::pair<double, std::vector<std::uint32_t>> best{std::numeric_limits<double>::max(), {}};
  for (int attempt = 0; attempt < tries; ++attempt) {
    const std::uint32_t last =
        inward ? static_cast<std::uint32_t>(nearest - region.begin()) : random.below(size);
    const int pull = kBit / 16 << random.between(0, 4);
    std::vector<std::uint32_t> order = draw_order(last, pull, random);
    if (const double breadth = tries > 1 ? breadth_of(order) : 0; breadth < best.first)
      best = {breadth, std::move(order)};
  }
  for (std::uint32_t& hole : best.second) hole = region[hole];
  return std::move(best.second);
}

}  // namespace clearboard::pegs::frontier

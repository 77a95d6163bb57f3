#include "pegs/search/playout.hpp"

#include <algorithm>
#include <bit>

namespace clearboard::pegs {

Playout::Playout(const TileGrid& grid)
    : grid_(grid), pegs_(grid.start()), latest_(grid.spots(), -1), log_(grid.start_pegs()) {
  JumpId number = 0;
  for (Spot spot = 0; spot < grid.spots(); ++spot) {
    latest_[spot] = ~number;
    number += pegs_[spot] ? 1 : 0;
  }
}

void Playout::play(Spot from, Direction direction, std::uint64_t time) {
  const auto touched = spots(from, direction);
  const JumpId jump = peg_number(touched[1]);
  Played& entry = log_[jump];
  entry = {time, from, {}, peg_number(from), direction};
  for (std::size_t k = 0; k < 3; ++k) {
    entry.before[k] = latest_[touched[k]];
    latest_[touched[k]] = jump;
    pegs_.flip(touched[k]);
  }
}

void Playout::take_back(JumpId jump) {
  Played& entry = log_[jump];
  const auto touched = spots(entry.from, entry.direction);
  for (std::size_t k = 0; k < 3; ++k) {
    latest_[touched[k]] = entry.before[k];
    pegs_.flip(touched[k]);
  }
  entry.time = 0;
}

Playout::JumpId Playout::blocker(JumpId jump) const {
  for (const Spot spot : spots(log_[jump].from, log_[jump].direction))
    if (latest_[spot] != jump) return latest_[spot];
  return -1;
}

std::vector<Jump> Playout::jumps() const {
  // A counting sort by coarse time, then a sort within each small bucket.
  std::uint64_t newest = 0;
  for (const Played& entry : log_) newest = std::max(newest, entry.time);
  const auto shift = std::bit_width(newest / (log_.size() + 1));
  std::vector<std::uint32_t> ends((newest >> shift) + 2);
  for (const Played& entry : log_)
    if (entry.time != 0) ++ends[(entry.time >> shift) + 1];
  for (std::size_t bucket = 1; bucket < ends.size(); ++bucket) ends[bucket] += ends[bucket - 1];
  std::vector<std::uint32_t> order(ends.back());
  for (std::uint32_t jump = 0; jump < log_.size(); ++jump)
    if (log_[jump].time != 0) order[ends[log_[jump].time >> shift]++] = jump;
  if (shift != 0) {
    std::uint32_t begin = 0;
    for (const std::uint32_t end : ends) {
      if (end > begin + 1)
        std::sort(order.begin() + begin, order.begin() + end,
                  [&](std::uint32_t a, std::uint32_t b) { return log_[a].time < log_[b].time; });
      begin = end;
    }
  }
  std::vector<Jump> jumps;
  jumps.reserve(order.size());
  for (const std::uint32_t jump : order) jumps.push_back({grid_.cell(log_[jump].from), log_[jump].direction});
  return jumps;
}

}  // namespace clearboard::pegs

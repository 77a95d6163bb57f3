#include "pegs/methods/frontier/ledger.hpp"

#include <algorithm>
#include <map>

namespace clearboard::pegs::frontier {

bool Ledger::load(std::span<const Jump> jumps) {
  std::ranges::fill(closed_, 1);
  for (const Jump jump : jumps) {
    const auto from = static_cast<std::uint32_t>(chart_.graph.number(jump.from));
    const auto moves = from < chart_.size() ? chart_.moves_at(from) : std::span<const std::uint32_t>();
    const auto found = std::ranges::find_if(moves, [&](std::uint32_t move) {
      return chart_.moves[move].holes[0] == from && chart_.moves[move].direction == jump.direction;
    });
    if (found == moves.end()) return false;
    add(*found);
  }
  return true;
}

std::vector<Jump> Ledger::jumps() const {
  std::vector<std::uint8_t> waiting(plays());
  for (const std::vector<Play>& order : at_)
    for (std::size_t k = 1; k < order.size(); ++k) ++waiting[order[k]];
  for (const Play play : unused_) waiting[play] = 1;
  std::vector<Jump> jumps;
  std::vector<Play> ready;
  for (Play play = 0; play < plays(); ++play)
    if (waiting[play] == 0) ready.push_back(play);
  while (!ready.empty()) {
    const Play play = ready.back();
    ready.pop_back();
    jumps.push_back({chart_.graph.holes()[move(play).holes[0]], move(play).direction});
    for_each_next(play, [&](Play next) {
      if (--waiting[next] == 0) ready.push_back(next);
    });
  }
  return jumps;
}

Ledger::Play Ledger::add(std::uint32_t move) {
  if (unused_.empty()) {
    unused_.push_back(static_cast<Play>(plays()));
    moves_.emplace_back();
  }
  const Play play = unused_.back();
  unused_.pop_back();
  moves_[play] = move;
  for (const std::uint32_t hole : chart_.moves[move].holes) at_[hole].push_back(play);
  return play;
}

void Ledger::close(std::uint32_t hole, std::span<const Play> order) {
  at_[hole].assign(order.begin(), order.end());
  closed_[hole] = 1;
}

void Ledger::reopen(std::uint32_t hole) {
  closed_[hole] = 0;
  for (std::size_t k = at_[hole].size(); k-- > 0;) {
    const Play play = at_[hole][k];
    if (settled(move(play))) continue;
    for (const std::uint32_t touched : move(play).holes) std::erase(at_[touched], play);
    unused_.push_back(play);
  }
}

Ledger::Record Ledger::reopen(std::span<const std::uint32_t> holes) {
  Record record;
  const std::size_t unused = unused_.size();
  for (const std::uint32_t hole : holes)
    if (closed(hole)) record.orders.emplace_back(hole, at_[hole]);
  for (const auto& [hole, order] : record.orders) reopen(hole);
  for (const Play play : std::span(unused_).subspan(unused)) record.dropped.emplace_back(play, moves_[play]);
  return record;
}

void Ledger::restore(const Record& record) {
  std::map<Play, Play> renumbered;
  for (const auto& [play, move] : record.dropped) renumbered[play] = add(move);
  for (const auto& [hole, order] : record.orders) {
    close(hole, order);
    for (Play& play : at_[hole]) play = renumbered.try_emplace(play, play).first->second;
  }
}

}  // namespace clearboard::pegs::frontier

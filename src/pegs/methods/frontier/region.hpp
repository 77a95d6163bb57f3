// The holes that one search closes, the open holes beside them, and the plays that reach in from closed ones.
#pragma once

#include <utility>
#include <vector>

#include "pegs/methods/frontier/ledger.hpp"
#include "pegs/methods/frontier/loose_ends.hpp"

namespace clearboard::pegs::frontier {

constexpr std::uint32_t kNone = ~0U;

/// Sorted by their ends.
using LoosePlays = std::vector<std::pair<LooseEnd, Ledger::Play>>;

class Region {
 public:
  struct Place {
    std::uint32_t hole;
    Account account;  ///< From the start and the older plays.
  };
  /// Older plays that are ordered against each other, through the closed holes.
  struct Tangle {
    LoosePlays plays;
    Later later;
  };

  Region(const Chart& chart, const Ledger& ledger)
      : chart_(chart), ledger_(ledger), numbers_(chart.size(), kNone) {}

  /// `holes` are open, and in the order of closing. Rarer jumps than `rarest` are left out. False if it has
  /// too many holes or loose ends for a search.
  bool assign(std::span<const std::uint32_t> holes, int rarest);

  [[nodiscard]] std::uint32_t place_of(std::uint32_t hole) const { return numbers_[hole]; }
  /// The place that decides the move, which is the first of its three; kNone if it is settled or left out.
  [[nodiscard]] std::uint32_t decider(std::uint32_t number) const {
    const Chart::Move& move = chart_.moves[number];
    if (move.rarity > rarest_ || ledger_.settled(move)) return kNone;
    return std::min({numbers_[move.holes[0]], numbers_[move.holes[1]], numbers_[move.holes[2]]});
  }
  void list_decided_by(std::uint32_t place, std::vector<std::uint32_t>& moves) const;
  /// For the holes of the move from place `low` up to below `high`.
  [[nodiscard]] LooseEnd end_of(const Chart::Move& move, std::uint32_t low, std::uint32_t high = kNone,
                                LooseEnd flags = 0) const;
  /// The bits of that end's mask that carry its lateness.
  [[nodiscard]] Mask lateness_of(const Chart::Move& move, LooseEnd end) const;

  std::vector<Place> places;  ///< First those to close, and then the open holes beside them.
  std::uint32_t size = 0;     ///< The places to close.
  std::vector<Tangle> tangles;
  std::uint64_t work = 0;

 private:
  bool add_place(std::uint32_t hole);
  /// For each of the plays, a row of bits for those that it leads to.
  std::vector<Mask> find_paths(const LoosePlays& plays, std::size_t words);
  bool find_tangles();

  const Chart& chart_;
  const Ledger& ledger_;
  int rarest_ = 0;
  std::vector<std::uint32_t> numbers_;  ///< By hole.
  std::vector<std::uint32_t> rows_;     ///< By play; kNone between calls.
};

}  // namespace clearboard::pegs::frontier

// A game as the frontier search sees it: the jumps that are played, and at each hole the order of those that
// touch it, filling and emptying it in turn. It can be played if these orders make no cycle.
//
// A closed hole has all its jumps, in order. An open one has only those that touch a closed hole too, in no
// order.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "pegs/methods/frontier/chart.hpp"

namespace clearboard::pegs::frontier {

class Ledger {
 public:
  /// One playing of a move.
  using Play = std::uint32_t;

  /// Every hole is open.
  explicit Ledger(const Chart& chart) : chart_(chart), at_(chart.size()), closed_(chart.size()) {}

  /// Closes every hole as this game has it. False if it leaves the chart.
  bool load(std::span<const Jump> jumps);
  /// Once every hole is closed.
  [[nodiscard]] std::vector<Jump> jumps() const;

  Play add(std::uint32_t move);
  /// `order` is all the plays at the hole.
  void close(std::uint32_t hole, std::span<const Play> order);
  /// Drops the plays that then touch no closed hole.
  void reopen(std::uint32_t hole);

  /// What it takes to close some holes again as they were.
  struct Record {
    std::vector<std::pair<std::uint32_t, std::vector<Play>>> orders;
    std::vector<std::pair<Play, std::uint32_t>> dropped;  ///< With their moves.
  };
  /// Opens those of the holes that are closed.
  Record reopen(std::span<const std::uint32_t> holes);
  /// Takes that back. Since then, no hole but these may have been closed, and they must be open again.
  void restore(const Record& record);

  [[nodiscard]] bool closed(std::uint32_t hole) const { return closed_[hole] != 0; }
  /// Whether one of the move's holes is closed, so that it is played as often as it ever will be.
  [[nodiscard]] bool settled(const Chart::Move& move) const {
    return closed(move.holes[0]) || closed(move.holes[1]) || closed(move.holes[2]);
  }
  [[nodiscard]] const std::vector<Play>& at(std::uint32_t hole) const { return at_[hole]; }
  [[nodiscard]] std::uint32_t move_number(Play play) const { return moves_[play]; }
  [[nodiscard]] const Chart::Move& move(Play play) const { return chart_.moves[moves_[play]]; }
  /// Above the number of every play.
  [[nodiscard]] std::size_t plays() const { return moves_.size(); }
  /// Whether a closed hole ends with a peg.
  [[nodiscard]] bool ends_full(std::uint32_t hole) const {
    return (chart_.holes[hole].start + at_[hole].size()) % 2 == 1;
  }

  /// Calls back with each play that comes right after this one at a closed hole.
  template <class Visit>
  void for_each_next(Play play, Visit visit) const {
    for (const std::uint32_t hole : move(play).holes)
      for (std::size_t k = 1; closed(hole) && k < at_[hole].size(); ++k)
        if (at_[hole][k - 1] == play) visit(at_[hole][k]);
  }

 private:
  const Chart& chart_;
  std::vector<std::vector<Play>> at_;
  std::vector<std::uint8_t> closed_;
  std::vector<std::uint32_t> moves_;  ///< By play.
  std::vector<Play> unused_;
};

}  // namespace clearboard::pegs::frontier

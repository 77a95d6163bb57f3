// Closes the holes of a ledger region by region, from the farthest in. A region's rim is opened again, so
// that what stays was chosen with some of the rest in sight. Where a search gets stuck the place grows hot,
// and is searched again with its closed surroundings, and with more width. So the cost follows the length of
// a board, and width is spent only on its knots.
#pragma once

#include <optional>
#include <queue>

#include "pegs/methods/frontier/planner.hpp"
#include "pegs/methods/frontier/region_search.hpp"

namespace clearboard::pegs::frontier {

class Builder {
 public:
  static constexpr int kEndless = std::numeric_limits<int>::max();

  /// After so many failures in one place it gives pegs up. `plain` is the chart without fitted costs. The
  /// charts and the budget must outlive it.
  Builder(const Chart& chart, const Chart& plain, Ledger ledger, int patience, const Budget& budget,
          std::uint64_t seed);

  /// Does a little work. True once every hole is closed.
  bool build();
  /// For a ledger that is all closed: works a little at one peg that is left. It closes the holes around the
  /// peg again, and keeps the result unless that leaves more. Stuck pegs so drift towards the finish, and
  /// meet.
  void mend();

  [[nodiscard]] const Ledger& ledger() const { return ledger_; }
  /// Whether a region is open and being searched.
  [[nodiscard]] bool busy() const { return !region_.empty(); }
  /// The failures at the place of the last region.
  [[nodiscard]] int level() const { return level_; }
  /// On closed holes.
  [[nodiscard]] std::size_t pegs_left() const { return full_; }
  [[nodiscard]] std::uint64_t work() const { return fitted_.work() + plain_.work() + planner_.work; }

 private:
  /// Opens a region around the seed, as large as its heat asks for, and gives the breadth for it.
  Breadth open_region(std::uint32_t seed, bool with_closed);
  void start(Breadth breadth);
  RegionSearch& search() { return plainly_ ? plain_ : fitted_; }
  Ledger::Record reopen(std::span<const std::uint32_t> holes);
  [[nodiscard]] std::size_t count_full(std::span<const std::uint32_t> holes) const;
  void warm(std::uint32_t hole);

  const Chart& chart_;
  Ledger ledger_;
  int patience_;
  Random random_;
  Planner planner_;
  RegionSearch fitted_, plain_;
  std::vector<std::uint8_t> heat_;  ///< In quarters of a failure.
  std::priority_queue<std::pair<std::int32_t, std::uint32_t>>
      open_;  ///< By distance. Some may be closed by now.
  std::vector<std::uint32_t> region_, strays_;
  Ledger::Record record_;
  std::optional<std::uint32_t> knot_;
  std::size_t full_ = 0, full_before_ = 0;
  int level_ = 0;
  bool forfeited_ = false, plainly_ = false;
};

}  // namespace clearboard::pegs::frontier

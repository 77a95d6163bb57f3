// How each state of a search came about, so that the best can be written into the ledger at the end.
#pragma once

#include <memory>
#include <vector>

#include "pegs/methods/frontier/arm.hpp"
#include "pegs/methods/frontier/region.hpp"

namespace clearboard::pegs::frontier {

class History {
 public:
  /// A hole closed; or with no `place`, two states joined; or with no parent too, the tangle numbered
  /// `choice`.
  struct Past {
    std::int32_t parent = -1, other = -1;
    std::uint32_t place = kNone;
    std::uint64_t choice =
        0;  ///< Five bits for each new play: its number, from 1, among the moves that it decides.
    std::uint64_t order = 0;  ///< Of the plays at the hole, numbered from the loose ends on to the choice.
    Mask swaps = 0;
  };

  void clear() { pasts_.clear(), compact_at_ = kFewestToCompact; }
  std::int32_t add(const Past& past) {
    pasts_.push_back(past);
    return static_cast<std::int32_t>(pasts_.size()) - 1;
  }
  /// Now and then, drops what no state of the arms has any more.
  void compact(std::span<const std::unique_ptr<Arm>> arms);
  /// Closes the region as these pasts, one for each arm, have it.
  void write(std::vector<std::int32_t> pasts, const Chart& chart, const Region& region, Ledger& ledger) const;
  [[nodiscard]] std::size_t bytes() const { return sizeof(Past) * pasts_.capacity(); }

 private:
  static constexpr std::size_t kFewestToCompact = 1U << 14U;
  std::vector<Past> pasts_;
  std::size_t compact_at_ = 0;
};

}  // namespace clearboard::pegs::frontier

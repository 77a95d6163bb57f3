#include "pegs/proofs/groups.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "common/geometry.hpp"
#include "common/key_index.hpp"
#include "pegs/model/position_class.hpp"
#include "pegs/proofs/finest.hpp"
#include "pegs/proofs/reach.hpp"

namespace clearboard::pegs {
namespace {

/// Pegs in blocks of this side that do not touch are too far apart for their reaches to meet.
constexpr int kBlock = 2 * kFarthestReach + 2;

/// Calls back with the pegs of each cluster of touching blocks, sorted.
template <class Visit>
void for_each_cluster(const std::vector<Cell>& pegs, Visit visit) {
  KeyIndex blocks;
  std::vector<std::uint32_t> block_of;
  block_of.reserve(pegs.size());
  for (const Cell peg : pegs) {
    const std::uint64_t key = pack(peg.row / kBlock, peg.column / kBlock);
    block_of.push_back(!block_of.empty() && blocks.key(block_of.back()) == key ? block_of.back()
                                                                               : blocks.add(key));
  }
  std::vector<std::uint32_t> cluster_of(blocks.size(), KeyIndex::kAbsent);
  std::uint32_t clusters = 0;
  std::vector<std::uint32_t> open;
  for (std::uint32_t first = 0; first < blocks.size(); ++first) {
    if (cluster_of[first] != KeyIndex::kAbsent) continue;
    cluster_of[first] = clusters;
    for (open.assign(1, first); !open.empty();) {
      const Cell block = unpack(blocks.key(open.back()));
      open.pop_back();
      for (int k = 0; k < 9; ++k) {
        const std::uint32_t next = blocks.find(pack(block.row + k / 3 - 1, block.column + k % 3 - 1));
        if (next == KeyIndex::kAbsent || cluster_of[next] != KeyIndex::kAbsent) continue;
        cluster_of[next] = clusters;
        open.push_back(next);
      }
    }
    ++clusters;
  }
  std::vector<std::size_t> ends(clusters + 1);
  for (const std::uint32_t block : block_of) ++ends[cluster_of[block] + 1];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<Cell> ordered(pegs.size());
  for (std::size_t k = 0; k < pegs.size(); ++k) ordered[ends[cluster_of[block_of[k]]]++] = pegs[k];
  for (std::size_t cluster = 0, begin = 0; cluster < clusters; begin = ends[cluster++])
    visit(std::span<const Cell>(ordered).subspan(begin, ends[cluster] - begin));
}

/// The pairs of neighbours among sorted pegs, counted up to `most`.
std::size_t touching_pairs(std::span<const Cell> pegs, std::size_t most) {
  std::size_t pairs = 0;
  for (std::size_t k = 0, below = 0; k + 1 < pegs.size() && pairs < most; ++k) {
    const auto [row, column] = pegs[k];
    while (below + 1 < pegs.size() && pegs[below] < Cell{row + 1, column}) ++below;
    pairs += (pegs[k + 1] == Cell{row, column + 1} ? 1 : 0) + (pegs[below] == Cell{row + 1, column} ? 1 : 0);
  }
  return pairs;
}

class Splitter {
 public:
  Splitter(const Board& board, std::optional<Cell> target, const Budget& budget, std::size_t most_listed)
      : board_(board), target_(target), budget_(budget), most_listed_(most_listed) {}

  // Once a part is known to stand alone, only its own pegs weigh on it, and it may split again.
  void add(std::span<const Cell> cluster) {
    split(cluster);
    while (!parts_.empty()) {
      const std::vector<Cell> part = std::move(parts_.back());
      parts_.pop_back();
      split(part);
    }
  }

  Groups take() {
    std::stable_sort(found_.groups.begin(), found_.groups.end(),
                     [](const Group& a, const Group& b) { return a.pegs.size() > b.pegs.size(); });
    return std::move(found_);
  }

 private:
  void split(std::span<const Cell> pegs) {
    const std::size_t pairs = touching_pairs(pegs, pegs.size() + 1);
    if (pairs == 0) {
      found_.lone_pegs += pegs.size();
      return;
    }
    // With a third as many touching pairs as pegs, or more, a large board grows into one part.
    constexpr std::size_t kMostCrowdedPegs = 2000;
    const bool grows = pegs.size() <= kMostCrowdedPegs || 3 * pairs < pegs.size();
    if (auto finest = grows ? grow_apart(board_, pegs, budget_, spare_work_) : std::nullopt) {
      found_.lone_pegs += finest->lone_pegs;
      for (const std::vector<Cell>& part : finest->parts) weigh(part, touching_pairs(part, part.size() + 1));
    } else {
      weigh(pegs, pairs);
    }
  }

  /// Makes the pegs a group, unless their reach falls into parts.
  void weigh(std::span<const Cell> pegs, std::size_t pairs) {
    const PositionClass own_class = class_of(pegs);
    Group group{.thin = pairs <= pegs.size()};
    Reach reach(board_, pegs);
    Reservation memory(budget_);
    if (reach.sprawls() || budget_.spent() || !memory.resize(reach.bytes())) {
      group.may_leave_one = own_class.allows_one_peg();
      group.may_reach_target =
          target_ && board_.playable(*target_) && std::any_of(pegs.begin(), pegs.end(), [&](Cell peg) {
            return std::abs(std::int64_t{peg.row} - target_->row) +
                       std::abs(std::int64_t{peg.column} - target_->column) <=
                   kFarthestReach;
          });
    } else if (const std::uint32_t parts = reach.label(); parts > 1) {
      const std::size_t first = parts_.size();
      parts_.resize(first + parts);
      for (const Cell peg : pegs) parts_[first + reach.part_of(peg)].push_back(peg);
      return;
    } else {
      reach.for_each_hole([&](Cell hole) {
        if (group.holes.size() <= most_listed_) group.holes.push_back(hole);
        group.may_leave_one = group.may_leave_one || class_of(hole) == own_class;
        group.may_reach_target = group.may_reach_target || hole == target_;
      });
      if (group.holes.size() > most_listed_) group.holes = {};
    }
    group.pegs.assign(pegs.begin(), pegs.end());
    found_.groups.push_back(std::move(group));
  }

  const Board& board_;
  std::optional<Cell> target_;
  const Budget& budget_;
  std::size_t most_listed_;
  std::vector<std::vector<Cell>> parts_;
  std::size_t spare_work_ = 20'000'000;  ///< A fifth of a second, for the whole board.
  Groups found_;
};

}  // namespace

Groups split_into_groups(const Board& board, std::optional<Cell> target, const Budget& budget,
                         std::size_t most_listed) {
  if (touching_pairs(board.pegs(), 1) == 0) return {{}, board.pegs().size()};
  Splitter splitter(board, target, budget, most_listed);
  // Clusters only spare weighing the space between them, and a crowded board has none.
  if (Reach(board, board.pegs()).area() < 4 * board.pegs().size()) {
    splitter.add(board.pegs());
  } else {
    for_each_cluster(board.pegs(), [&](std::span<const Cell> cluster) { splitter.add(cluster); });
  }
  return splitter.take();
}

std::optional<std::vector<Cell>> holes_in_reach(const Board& board, const Budget& budget, std::size_t most) {
  if (board.pegs().size() > most) return std::nullopt;
  std::vector<Cell> holes = board.pegs();
  for (const Group& group : split_into_groups(board, std::nullopt, budget, most).groups) {
    if (group.holes.empty()) return std::nullopt;
    holes.insert(holes.end(), group.holes.begin(), group.holes.end());
  }
  std::sort(holes.begin(), holes.end());
  holes.erase(std::unique(holes.begin(), holes.end()), holes.end());
  return holes.size() <= most ? std::optional(std::move(holes)) : std::nullopt;
}

}  // namespace clearboard::pegs

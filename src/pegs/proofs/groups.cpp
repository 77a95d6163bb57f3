#include "pegs/proofs/groups.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "common/geometry.hpp"
#include "common/key_index.hpp"
#include "pegs/proofs/position_class.hpp"

namespace clearboard::pegs {
namespace {

constexpr int kFarthestReach = 9;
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

/// The cells in reach of some pegs, labelled by the connected part they lie in.
class Reach {
 public:
  Reach(const Board& board, std::span<const Cell> pegs) : board_(board), pegs_(pegs) {
    const auto [left, right] =
        std::minmax_element(pegs.begin(), pegs.end(), [](Cell a, Cell b) { return a.column < b.column; });
    // One more cell on every side, which is never in reach, saves bounds checks.
    origin_ = {std::max(pegs.front().row - kFarthestReach, 1) - 1,
               std::max(left->column - kFarthestReach, 1) - 1};
    rows_ =
        static_cast<std::size_t>(std::min(pegs.back().row + kFarthestReach, board.rows()) - origin_.row) + 2;
    columns_ =
        static_cast<std::size_t>(std::min(right->column + kFarthestReach, board.columns()) - origin_.column) +
        2;
  }

  [[nodiscard]] std::size_t area() const { return rows_ * columns_; }

  /// Returns the number of parts.
  std::uint32_t label() {
    weigh();
    close_under_jumps();
    std::uint32_t parts = 0;
    for (const Cell peg : pegs_)
      if (cells_[index(peg)] == kReached) flood(index(peg), kFirstPart + parts++);
    return parts;
  }

  [[nodiscard]] std::uint32_t part_of(Cell peg) const { return cells_[index(peg)] - kFirstPart; }

  template <class Visit>
  void for_each_hole(Visit visit) const {
    for (std::size_t r = 0; r < rows_; ++r)
      for (std::size_t c = 0; c < columns_; ++c)
        if (cells_[r * columns_ + c] >= kFirstPart) visit(cell_at(r, c));
  }

 private:
  static constexpr std::uint32_t kOne = 1U << 26U;
  static constexpr std::uint32_t kOut = 0, kHeavy = 1, kReached = 2, kFirstPart = 3;

  /// Times s, rounded up, so that the totals are never too small.
  static std::uint32_t decayed(std::uint32_t weight) {
    return static_cast<std::uint32_t>(weight * std::uint64_t{2'654'435'770} >> 32U) + 1;
  }

  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row - origin_.row) * columns_ +
           static_cast<std::size_t>(cell.column - origin_.column);
  }
  [[nodiscard]] Cell cell_at(std::size_t row, std::size_t column) const {
    return {origin_.row + static_cast<int>(row), origin_.column + static_cast<int>(column)};
  }

  // The weight is a product of one for rows and one for columns, so running sums along each give the totals.
  void weigh() {
    cells_.assign(area(), 0);
    for (const Cell peg : pegs_) cells_[index(peg)] = kOne;
    std::vector<std::uint32_t> after(area());
    for (const std::size_t stride : {std::size_t{1}, columns_}) {
      const std::size_t length = stride == 1 ? columns_ : area();
      for (std::size_t begin = 0; begin < area(); begin += length) {
        const std::size_t end = begin + length;
        std::fill_n(&after[end - stride], stride, 0);
        for (std::size_t k = end - stride; k-- > begin;)
          after[k] = decayed(after[k + stride] + cells_[k + stride]);
        for (std::size_t k = begin + stride; k < end; ++k) cells_[k] += decayed(cells_[k - stride]);
      }
      for (std::size_t k = 0; k < area(); ++k) cells_[k] += after[k];
    }
    for (std::size_t r = 0; r < rows_; ++r) {
      for (std::size_t c = 0; c < columns_; ++c) {
        std::uint32_t& cell = cells_[r * columns_ + c];
        cell = cell >= kOne && board_.playable(cell_at(r, c)) ? kHeavy : kOut;
      }
    }
  }

  // A peg can only come to a cell that lies in line with two cells where pegs can stand.
  void close_under_jumps() {
    for (const Cell peg : pegs_) cells_[index(peg)] = kReached;
    const std::array<std::size_t, 4> steps{-columns_, columns_, -std::size_t{1}, 1};
    std::vector<std::size_t> open;
    const auto try_to_reach = [&](std::size_t cell) {
      if (cells_[cell] != kHeavy) return;
      for (const std::size_t step : steps) {
        if (cells_[cell + step] != kReached || cells_[cell + 2 * step] != kReached) continue;
        cells_[cell] = kReached;
        return open.push_back(cell);
      }
    };
    // Cells later in the scan will see what it has reached, so only earlier ones are looked at again.
    for (std::size_t scan = 0; scan < area(); ++scan) {
      for (try_to_reach(scan); !open.empty();) {
        const std::size_t cell = open.back();
        open.pop_back();
        for (const std::size_t step : steps)
          for (const std::size_t next : {cell + step, cell + 2 * step})
            if (next < scan) try_to_reach(next);
      }
    }
  }

  /// Labels a connected part, a run of a row at a time.
  void flood(std::size_t seed, std::uint32_t label) {
    for (std::vector<std::size_t> open{seed}; !open.empty();) {
      std::size_t first = open.back();
      open.pop_back();
      if (cells_[first] != kReached) continue;
      while (cells_[first - 1] == kReached) --first;
      for (std::size_t cell = first; cells_[cell] == kReached; ++cell) {
        cells_[cell] = label;
        for (const std::size_t next : {cell - columns_, cell + columns_})
          if (cells_[next] == kReached && (cell == first || cells_[next - 1] != kReached))
            open.push_back(next);
      }
    }
  }

  const Board& board_;
  std::span<const Cell> pegs_;
  Cell origin_;
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::vector<std::uint32_t> cells_;
};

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
  [[nodiscard]] static bool touching(std::span<const Cell> pegs) {
    for (std::size_t k = 0, below = 0; k + 1 < pegs.size(); ++k) {
      while (below + 1 < pegs.size() && pegs[below] < step(pegs[k], Direction::down)) ++below;
      if (pegs[k + 1] == step(pegs[k], Direction::right) || pegs[below] == step(pegs[k], Direction::down))
        return true;
    }
    return false;
  }

  void split(std::span<const Cell> pegs) {
    if (!touching(pegs)) {
      found_.lone_pegs += pegs.size();
      return;
    }
    const PositionClass own_class = class_of(pegs);
    Group group;
    Reach reach(board_, pegs);
    Reservation memory(budget_);
    constexpr std::size_t kMostCellsPerPeg = 64, kSmallArea = 1U << 20U;
    if (reach.area() > kMostCellsPerPeg * pegs.size() + kSmallArea || budget_.spent() ||
        !memory.resize(12 * reach.area())) {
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
  Groups found_;
};

}  // namespace

Groups split_into_groups(const Board& board, std::optional<Cell> target, const Budget& budget,
                         std::size_t most_listed) {
  Splitter splitter(board, target, budget, most_listed);
  for_each_cluster(board.pegs(), [&](std::span<const Cell> cluster) { splitter.add(cluster); });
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

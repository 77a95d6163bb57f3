// Checks a saved proof in exact integers. It shares no code with the search or with the makers of proofs, so
// it works out position class and the golden-ratio weights for itself.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "common/geometry.hpp"
#include "common/text.hpp"
#include "pegs/formats/proof.hpp"

namespace clearboard::pegs {
namespace {

__extension__ using Sum = __int128;

/// Colour the diagonals of each kind with three colours. A jump changes the count on each colour by one, so
/// it keeps the parity of the difference of any two.
std::array<bool, 4> parities(std::span<const Cell> pegs) {
  std::array<std::array<bool, 3>, 2> odd{};
  for (const Cell peg : pegs) {
    odd[0][(peg.row % 3 + peg.column % 3) % 3] ^= true;
    odd[1][(peg.row % 3 + 3 - peg.column % 3) % 3] ^= true;
  }
  return {odd[0][0] != odd[0][1], odd[0][1] != odd[0][2], odd[1][0] != odd[1][1], odd[1][1] != odd[1][2]};
}

class Verifier {
 public:
  Verifier(const Board& board, const Proof& proof)
      : board_(board), proof_(proof), parities_(parities(board.pegs())) {
    constexpr Sum kJustAboveRatio = 0x9E3779B97F4A7C16;  // Over 2^64.
    powers_[0] = kOne;
    for (std::size_t k = 1; k < powers_.size(); ++k)
      powers_[k] = (powers_[k - 1] * kJustAboveRatio >> 64U) + 1;
  }

  /// Empty if there is none.
  std::string fault() {
    if (proof_.board != signature(board_)) return "it is for another board";
    if (std::string fault = fault_in_holes(); !fault.empty()) return fault;
    fewest_ = fewest_by_parts();
    if (!proof_.fewest_pegs) return out_of_reach(proof_.goal) ? "" : "nothing in it rules the goal out";
    if (*proof_.fewest_pegs > board_.pegs().size()) return "the board has fewer pegs already";
    if (fewest_ >= *proof_.fewest_pegs) return {};
    std::vector<bool> too_heavy(*proof_.fewest_pegs);
    for (std::size_t pagoda = 0; pagoda < start_.size(); ++pagoda) {
      std::vector<std::int64_t> weights;
      for (const Proof::Hole& hole : proof_.holes) weights.push_back(hole.weights[pagoda]);
      std::sort(weights.begin(), weights.end());
      Sum lightest = 0;
      for (std::size_t pegs = 1; pegs < too_heavy.size(); ++pegs)
        if ((lightest += weights[pegs - 1]) > start_[pagoda]) too_heavy[pegs] = true;
    }
    // No jump removes the last peg.
    for (std::size_t pegs = 1; pegs < too_heavy.size(); ++pegs)
      if (!too_heavy[pegs] && (pegs > 1 || !no_lone_peg()))
        return "nothing in it rules out " + counted(pegs, "peg");
    return {};
  }

 private:
  static constexpr Sum kOne = Sum{1} << 60U;
  /// All the cells farther off than this weigh less than `kBeyond` together.
  static constexpr int kFarthest = 100;
  static constexpr Sum kBeyond = 16;

  [[nodiscard]] const Proof::Hole* find(Cell cell) const {
    const auto hole = std::ranges::lower_bound(proof_.holes, cell, {}, &Proof::Hole::cell);
    return hole != proof_.holes.end() && hole->cell == cell ? &*hole : nullptr;
  }

  /// Weigh a peg by 0.618... to the power of its distance from the cell. No jump raises the total. With
  /// `near`, only the pegs in that hole's part count, since the others can never join in.
  [[nodiscard]] bool too_far(Cell cell, const Proof::Hole* near = nullptr) const {
    Sum total = kBeyond;
    for (int rows = -kFarthest; rows <= kFarthest && total < kOne; ++rows) {
      const int columns = kFarthest - std::abs(rows);
      for (auto peg = std::ranges::lower_bound(board_.pegs(), Cell{cell.row + rows, cell.column - columns});
           peg != board_.pegs().end() && *peg <= Cell{cell.row + rows, cell.column + columns}; ++peg)
        if (near == nullptr || part_of(find(*peg)) == part_of(near))
          total += powers_[std::abs(rows) + std::abs(peg->column - cell.column)];
    }
    return total < kOne;
  }

  [[nodiscard]] std::size_t part_of(const Proof::Hole* hole) const {
    return parts_[hole - proof_.holes.data()];
  }

  /// Numbers the connected parts of the listed holes, from 1.
  void label_parts() {
    parts_.resize(proof_.holes.size());
    for (std::size_t first = 0; first < parts_.size(); ++first) {
      for (std::vector<Cell> open{proof_.holes[first].cell}; !open.empty();) {
        const Proof::Hole* hole = find(open.back());
        open.pop_back();
        if (hole == nullptr || part_of(hole) != 0) continue;
        parts_[hole - proof_.holes.data()] = first + 1;
        for (const Heading& way : kHeadings) open.push_back(step(hole->cell, way.direction));
      }
    }
  }

  /// The listed holes must hold every peg for ever, and no jump among them may raise a weight.
  std::string fault_in_holes() {
    if (proof_.holes.empty()) return {};
    label_parts();
    start_.resize(proof_.holes[0].weights.size());
    for (const Cell peg : board_.pegs()) {
      const Proof::Hole* hole = find(peg);
      if (hole == nullptr) return "it does not list the peg at " + to_text(peg);
      for (std::size_t k = 0; k < start_.size(); ++k) start_[k] += hole->weights[k];
    }
    for (const Proof::Hole& from : proof_.holes) {
      for (const Heading& way : kHeadings) {
        const Proof::Hole* over = find(step(from.cell, way.direction));
        const Cell landing = step(from.cell, way.direction, 2);
        if (over == nullptr || !board_.playable(landing)) continue;
        const Proof::Hole* to = find(landing);
        if (to == nullptr && !too_far(landing, over))
          return "a peg might come to " + to_text(landing) + ", which it does not list";
        for (std::size_t k = 0; to != nullptr && k < start_.size(); ++k)
          if (from.weights[k] + over->weights[k] < to->weights[k])
            return fmt::format("the jump {} {} {} raises the weight", from.cell.row, from.cell.column,
                               way.letter);
      }
    }
    return {};
  }

  /// Each part keeps a peg, or two if class allows no lone peg on any of its holes.
  [[nodiscard]] std::size_t fewest_by_parts() const {
    if (proof_.holes.empty()) return 0;
    std::map<std::size_t, std::vector<Cell>> pegs;
    for (const Cell peg : board_.pegs()) pegs[part_of(find(peg))].push_back(peg);
    std::map<std::size_t, std::array<bool, 4>> needing_two;
    for (const auto& [part, own] : pegs) needing_two[part] = parities(own);
    for (const Proof::Hole& hole : proof_.holes)
      if (const auto part = needing_two.find(part_of(&hole));
          part != needing_two.end() && part->second == parities({&hole.cell, 1}))
        needing_two.erase(part);
    return pegs.size() + needing_two.size();
  }

  [[nodiscard]] bool out_of_reach(const std::vector<Cell>& goal) const {
    if (goal == board_.pegs()) return false;
    if (goal.empty() || goal.size() >= board_.pegs().size() || parities(goal) != parities_) return true;
    if (goal.size() < fewest_) return true;
    std::vector<Sum> weights(start_.size());
    for (const Cell peg : goal) {
      const Proof::Hole* hole = find(peg);
      if (hole == nullptr && (!proof_.holes.empty() || !board_.playable(peg) || too_far(peg))) return true;
      for (std::size_t k = 0; hole != nullptr && k < weights.size(); ++k) weights[k] += hole->weights[k];
    }
    return !std::ranges::equal(weights, start_, std::less_equal());
  }

  [[nodiscard]] bool no_lone_peg() const {
    if (!proof_.holes.empty())
      return std::ranges::all_of(proof_.holes,
                                 [&](const Proof::Hole& hole) { return out_of_reach({hole.cell}); });
    for (int k = 0; k < 9; ++k)
      if (parities(std::array{Cell{k / 3, k % 3}}) == parities_) return false;
    return true;
  }

  const Board& board_;
  const Proof& proof_;
  std::array<bool, 4> parities_;
  std::array<Sum, kFarthest + 1> powers_{};
  std::vector<std::size_t> parts_;
  std::size_t fewest_ = 0;  ///< The pegs that the parts must leave.
  std::vector<Sum> start_;  ///< The weight of the board under each pagoda.
};

}  // namespace

Verification verify(const Board& board, std::string_view proof_text) {
  const Proof proof = read_proof(proof_text);
  if (const std::string fault = Verifier(board, proof).fault(); !fault.empty()) return {false, fault};
  if (proof.fewest_pegs) return {true, "every game leaves at least " + counted(*proof.fewest_pegs, "peg")};
  if (proof.goal.size() == 1) return {true, "no game ends with a lone peg on " + to_text(proof.goal[0])};
  return {true, "no game comes to the goal of " + counted(proof.goal.size(), "peg") + " that it lists"};
}

}  // namespace clearboard::pegs

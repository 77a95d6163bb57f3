// Judges every legal jump. The solver is run on the position after each, with more effort each turn, and an
// answer also speaks for the other jumps that it could have begun with. On a small board one search from both
// ends decides all the jumps that resist.

#include <algorithm>
#include <mutex>
#include <stdexcept>

#include "common/geometry.hpp"
#include "pegs/exact/level_search.hpp"
#include "pegs/model/bits.hpp"
#include "pegs/model/cell_set.hpp"
#include "pegs/model/position_class.hpp"
#include "pegs/model/rules.hpp"
#include "pegs/solver/best.hpp"

namespace clearboard::pegs {
namespace {

/// Enough to exhaust some tens of thousands of positions.
constexpr unsigned kFirstRounds = 3;

class Hinter {
 public:
  Hinter(const Board& board, const Target& target, const Limits& limits)
      : board_(board),
        target_(target),
        seed_(limits.seed),
        quiet_(limits),
        budget_(quiet_, default_seconds(board)),
        reporter_(limits, 0),
        workers_(budget_.threads()) {
    quiet_.progress = nullptr;
    for (const Jump jump : legal_jumps(board))
      hints_.push_back({jump, std::nullopt, board.pegs().size() - 1});
  }

  std::vector<Hint> run() {
    if (hints_.empty()) return {};
    const Best whole = find_best(board_, target_, budget_, {workers_.threads(), seed_, 1});
    bound_ = whole.solution.pegs_left_bound;
    for (Hint& hint : hints_)
      if (whole.lost) hint.wins = false;
    learn(whole.solution.jumps, whole.solution.score);
    for (unsigned rounds = kFirstRounds; !budget_.spent() && (rounds == kFirstRounds || open() > 0);
         rounds += 2) {
      workers_.for_each(hints_.size(), [&](std::size_t k) { try_jump(k, rounds); });
      if (open() > 0) meet(rounds);
    }
    return std::move(hints_);
  }

 private:
  [[nodiscard]] std::size_t open() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(hints_, [](const Hint& hint) { return !hint.wins; }));
  }

  [[nodiscard]] Pegs after(Jump jump) const { return replay(board_, {&jump, 1}).pegs; }

  /// A jump that shares no cell with the jumps before it could be played first.
  void learn(std::span<const Jump> jumps, int score) {
    CellSet touched;
    for (const auto [from, direction] : jumps) {
      bool first = true;
      for (int k = 0; k < 3; ++k) {
        if (touched.contains(step(from, direction, k))) {
          first = false;
        } else {
          touched.flip(step(from, direction, k));
        }
      }
      if (!first) continue;
      Hint& hint = *std::ranges::lower_bound(hints_, std::pair(from, direction), {}, [](const Hint& other) {
        return std::pair(other.jump.from, other.jump.direction);
      });
      hint.best_pegs_left = std::min(hint.best_pegs_left, board_.pegs().size() - jumps.size());
      if (score == kFullScore) hint.wins = true;
    }
  }

  void try_jump(std::size_t k, unsigned rounds) {
    std::unique_lock lock(mutex_);
    const Hint hint = hints_[k];
    if (budget_.spent() || (hint.wins && (rounds > kFirstRounds || hint.best_pegs_left == bound_))) return;
    reporter_.report({.left = open()});
    lock.unlock();
    Best best =
        find_best(board_.with_pegs(after(hint.jump)), target_, budget_, {1, mix(seed_ + rounds) + k, rounds});
    best.solution.jumps.insert(best.solution.jumps.begin(), hint.jump);
    lock.lock();
    learn(best.solution.jumps, best.solution.score);
    if (best.lost) hints_[k].wins = false;
  }

  void meet(unsigned rounds) {
    if (rounds == kFirstRounds) prepare_meeting();
    // It gets several times the work of the solver's next turn, if it has a fair chance to end.
    const std::uint64_t work = work_in_round(rounds + 2) * open() * (board_.pegs().size() <= 40 ? 100 : 1);
    try {
      const std::optional<bool> won = exact_ ? exact_->decide(work) : std::nullopt;
      for (Hint& hint : hints_) {
        if (hint.wins || !won) continue;
        auto line = *won ? exact_->line_from(after(hint.jump), false) : std::nullopt;
        if (line) line->insert(line->begin(), hint.jump);
        if (line && replay(board_, *line, target_).score != kFullScore)
          throw std::logic_error("a winning line does not win");
        hint.wins = line.has_value();
        if (line) hint.best_pegs_left = 1;
      }
    } catch (const OutOfBudget&) {
      exact_.reset();
    }
  }

  void prepare_meeting() {
    const auto holes = holes_in_reach(board_, budget_, kMostExactHoles);
    const std::optional<Cell> cell = target_cell(board_, target_);
    if (!holes || board_.pegs().size() < 3 || (cell && !std::ranges::binary_search(*holes, *cell))) return;
    Game game = cell ? game_to(*holes, {}, {*cell}) : game_to_count(*holes, board_.pegs(), 1);
    game.starts.clear();
    for (const Hint& hint : hints_)
      if (!hint.wins) game.starts.push_back(after(hint.jump));
    exact_ = LevelSearch::make(std::move(game), budget_, workers_);
  }

  const Board& board_;
  Target target_;
  std::uint64_t seed_;
  Limits quiet_;  ///< The searches would report their own pegs, and the caller wants the jumps still open.
  Budget budget_;
  Budget reporter_;
  Workers workers_;
  std::mutex mutex_;
  std::vector<Hint> hints_;
  std::size_t bound_ = 1;
  std::unique_ptr<LevelSearch> exact_;
};

}  // namespace

std::vector<Hint> hints(const Board& board, const Target& target, const Limits& limits) {
  require_on_board(board, target);
  return Hinter(board, target, limits).run();
}

}  // namespace clearboard::pegs

// Closes the holes of a region one at a time, to fit the holes that are closed already. Closing a hole
// chooses its remaining jumps and their order. Parts of the region that have not met keep separate beams,
// called arms.
#pragma once

#include <memory>
#include <span>

#include "common/budget.hpp"
#include "common/random.hpp"
#include "pegs/methods/frontier/history.hpp"
#include "platform/instructions.hpp"

namespace clearboard::pegs::frontier {

struct Breadth {
  std::size_t states = 32;  ///< Of each arm.
  int rarest = 12 * kBit;   ///< Rarer jumps are left out.
  int dearest = 20 * kBit;  ///< So are states that cost this much more than the best.
  int detours = 1;          ///< How many more pegs a hole may see than it must.
  int spare = 0;            ///< How many pegs may be given up.
  int forfeit = 24 * kBit;  ///< The cost of each.
  bool any_finish = false;  ///< The finish may end empty, at no cost.
  int noise = 0;            ///< The most that a jump costs more, at random.
  Keep keep = Keep::freest;
};

class RegionSearch {
 public:
  enum class Outcome : std::uint8_t { going, closed, stuck, crowded };

  /// The chart and the ledger must outlive it.
  RegionSearch(const Chart& chart, Ledger& ledger, const Budget& budget, std::uint64_t seed,
               Instructions instructions = best_instructions())
      : chart_(chart),
        ledger_(ledger),
        region_(chart, ledger),
        memory_(budget),
        random_(seed),
        instructions_(instructions) {}

  /// `holes` are open, and in the order of closing.
  void start(std::span<const std::uint32_t> holes, const Breadth& breadth);
  /// Closes the next hole. After the last, the ledger has the best way found; until then it is unchanged.
  /// Crowded means stuck for want of memory, or of room for loose ends.
  Outcome step();

  /// Takes steps until it ends, or has done about so much more work.
  Outcome advance(std::uint64_t more) {
    Outcome outcome = Outcome::going;
    for (const std::uint64_t until = work() + more; outcome == Outcome::going && work() <= until;)
      outcome = step();
    return outcome;
  }

  /// The hole that it came to last.
  [[nodiscard]] std::uint32_t hole() const { return hole_; }
  /// Whether a way was left out since the start, for any cause but those that the breadth names: a jump too
  /// rare, a state too dear, too many detours or too many pegs given up.
  [[nodiscard]] bool dropped() const { return dropped_; }
  /// In the units of Method::advance.
  [[nodiscard]] std::uint64_t work() const { return 3 * (work_ + region_.work) / 2; }

 private:
  /// Of the holes that share a jump with one.
  static constexpr std::size_t kMostNear = 16;

  /// Some of the undecided jumps at a hole.
  struct Choice {
    int cost = 0;
    int left = 0;
    std::uint64_t moves = 0;  ///< As in History::Past.
    std::uint32_t touches = 0;
    std::array<std::pair<std::uint8_t, Account>, kMostNear> changes{};  ///< By slot.
  };
  struct NewPlay {
    LooseEnd end;
    bool fills;
    int lateness;  ///< At the hole in hand.
    Mask mask;     ///< With its lateness at the others.
  };
  /// A state and a choice, or two states.
  struct Candidate {
    int rank;
    std::uint32_t first, second;
  };
  /// An open hole whose outlook changes in this step.
  struct Slot {
    std::uint32_t place;
    std::array<Outlook, 3> outlooks;
  };

  // In region_search.cpp.
  std::uint32_t leader(std::uint32_t arm);
  std::unique_ptr<Arm> empty_arm(std::size_t most);
  std::uint32_t new_arm(const Region::Tangle& tangle, std::int32_t past);
  /// Joins the arms that have decided a jump at this place. kNone if there are none.
  std::uint32_t gather(std::uint32_t place);
  /// The cost of a hole's not ending as it should.
  [[nodiscard]] int otherwise(std::uint32_t hole) const;
  std::uint8_t slot_for(std::uint32_t place);
  void clear_slots();
  /// Sets an outlook as it is to these arms, which know nothing of what the others have decided.
  void look_out(std::size_t slot, std::size_t which, std::uint32_t a, std::uint32_t b);
  /// The candidates for an arm of so many states, the cheapest first, with their ranks counted from the best.
  std::span<const Candidate> shortlist(std::size_t width);
  Outcome finish();

  /// Adds a state with the ends of the arm's draft.
  void keep(Arm& arm, std::int32_t& bundle, std::span<const LooseEnd> ends, std::uint64_t hash, Later& later,
            Arm::State state, History::Past past) {
    work_ += 6 + ends.size() / 3;
    if (bundle < 0) bundle = arm.keep_draft(hash, static_cast<std::uint32_t>(ends.size()));
    state.bundle = bundle;
    past.swaps = sort_twins(later.data(), ends);
    if (Arm::State* kept = arm.add_state(later, state, breadth_.keep, random_))
      kept->past = history_.add(past);
  }

  // In joining.cpp.
  std::uint32_t join(std::uint32_t a, std::uint32_t b);
  void rank_pairs(Arm& first, Arm& second);
  void pair_up(const Arm& first, const Arm& second, Candidate pair, Arm& both);

  // In closing.cpp.
  void close(std::uint32_t number, std::uint32_t place);
  void add_choices(const Choice& choice, std::size_t first, int fills, int emptyings);
  std::pair<std::uint32_t, std::uint32_t> choices_for(Account account);
  void rank_choices(const Arm& arm);
  void extend(const Arm& arm, Candidate candidate, int bar, Arm& next);
  void extend_all(const Arm& arm, Arm& next);
  void extend_all_with_avx2(const Arm& arm, Arm& next);

  const Chart& chart_;
  Ledger& ledger_;
  Region region_;
  Reservation memory_;
  Random random_;
  Instructions instructions_;
  Breadth breadth_;
  std::uint64_t salt_ = 0, work_ = 0;
  std::uint32_t place_ = 0, hole_ = 0;
  bool crowded_ = false, dropped_ = false;

  std::vector<std::unique_ptr<Arm>> arms_, spares_;
  std::vector<std::uint32_t> leaders_;  ///< By arm.
  std::vector<std::uint32_t> closers_;  ///< By place: the arm that closed it.
  std::vector<std::pair<std::uint32_t, std::uint32_t>>
      tangles_;  ///< Their places to come, the next last, and arms.
  History history_;

  std::vector<std::uint8_t> slot_numbers_ = std::vector<std::uint8_t>(kMostPlaces + 1);  ///< By place.
  std::vector<Slot> slots_;  ///< Slot 0 takes what happens at all other places.
  std::size_t used_slots_ = 1;
  std::vector<std::uint32_t> undecided_;
  std::vector<NewPlay> new_plays_;  ///< By undecided jump.
  std::vector<Choice> choices_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> choices_by_account_{256, {kNone, 0}};
  std::vector<Account> accounts_seen_;
  std::vector<Candidate> candidates_, sorted_;
};

}  // namespace clearboard::pegs::frontier

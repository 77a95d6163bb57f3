#include "pegs/methods/frontier/builder.hpp"

namespace clearboard::pegs::frontier {
namespace {

/// Between two looks at the task.
constexpr std::uint64_t kWorkAtATime = 100'000;
/// A failure warms the holes around it. At the hottest they go cold, since small tries have their luck too.
constexpr int kOneFailure = 4, kHottest = 30;
constexpr std::size_t kWarmedHoles = 40;
/// Where nothing has failed, a region is small and its beam narrow. Each failure multiplies both by about
/// the root of two, up to so many eighths of a doubling.
constexpr std::size_t kFirstHoles = 120, kFirstStates = 32;
constexpr int kMostGrowth = 32, kMostWidening = 80;
/// The last holes of a region are chosen with the least foresight, so they are closed anew with the next.
constexpr int kRimDepth = 12;
/// From this level on, half of the tries sweep towards a random end, which may lie upstream.
constexpr int kOutwardLevel = 5;
/// From this level on, a third of the tries ignore the fitted costs. Those can be wrong in the same way along
/// a whole corridor, and then no width makes up for them.
constexpr int kPlainLevel = 3;

/// `base` times 2^(eighths / 8), with the curve drawn straight between whole powers.
std::size_t scaled(std::size_t base, int eighths) { return (base * (8 + eighths % 8) << (eighths / 8)) / 8; }

}  // namespace

Builder::Builder(const Chart& chart, const Chart& plain, Ledger ledger, int patience, const Budget& budget,
                 std::uint64_t seed)
    : chart_(chart),
      ledger_(std::move(ledger)),
      patience_(patience),
      random_(seed),
      planner_(chart, ledger_),
      fitted_(chart, ledger_, budget, random_.next()),
      plain_(plain, ledger_, budget, random_.next()),
      heat_(chart.size()) {
  for (std::uint32_t hole = 0; hole < chart.size(); ++hole) {
    if (!ledger_.closed(hole)) open_.emplace(chart.holes[hole].distance, hole);
    full_ += count_full({&hole, 1});
  }
  planner_.work += std::uint64_t{10} * chart.size();
}

std::size_t Builder::count_full(std::span<const std::uint32_t> holes) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      holes, [&](std::uint32_t hole) { return ledger_.closed(hole) && ledger_.ends_full(hole); }));
}

Ledger::Record Builder::reopen(std::span<const std::uint32_t> holes) {
  full_ -= count_full(holes);
  Ledger::Record record = ledger_.reopen(holes);
  for (const auto& [hole, order] : record.orders)
    if (!open_.empty()) open_.emplace(chart_.holes[hole].distance, hole);
  return record;
}

Breadth Builder::open_region(std::uint32_t seed, bool with_closed) {
  level_ = heat_[seed] / kOneFailure;
  const int effort = std::min(level_, patience_);
  const int growth = random_.between(0, 2 * (level_ + effort));
  region_ = planner_.around(
      {&seed, 1}, [&](std::uint32_t hole) { return with_closed || !ledger_.closed(hole); },
      scaled(kFirstHoles, std::min(growth, kMostGrowth)));
  full_before_ = full_;
  record_ = reopen(region_);
  const int wide = std::min(random_.between(effort * 4, effort * 5), kMostWidening);
  return {.states = scaled(kFirstStates, wide),
          .rarest = 10 * kBit + wide * 10,
          .dearest = 12 * kBit + wide * 10,
          .detours = wide >= kMostWidening / 2 ? 2 : 1,
          .noise = level_ > 0 ? kBit / 2 : 0};
}

void Builder::start(Breadth breadth) {
  plainly_ = breadth.spare == 0 && level_ >= kPlainLevel && random_.between(0, 2) == 0;
  if (plainly_) breadth.dearest *= 2;
  const bool inward = level_ < kOutwardLevel || random_.between(0, 1) == 0;
  const int tries = static_cast<int>(std::min<std::size_t>(2 + breadth.states / 64, 20));
  search().start(planner_.order(region_, breadth.rarest, tries, inward, random_), breadth);
}

void Builder::warm(std::uint32_t centre) {
  const int heat = std::max<int>(heat_[centre], heat_[region_[0]]) + kOneFailure;
  const bool wrap = heat > kHottest * kOneFailure;
  for (const std::uint32_t hole : planner_.around(
           {&centre, 1}, [](std::uint32_t) { return true; }, wrap ? 10 * kWarmedHoles : kWarmedHoles))
    heat_[hole] = static_cast<std::uint8_t>(
        wrap ? 0 : std::max<int>(heat_[hole], hole == centre ? heat : heat * 3 / 4));
}

bool Builder::build() {
  if (!busy()) {
    while (!open_.empty() && ledger_.closed(open_.top().second)) open_.pop();
    if (open_.empty()) return true;
    Breadth breadth = open_region(knot_.value_or(open_.top().second), knot_.has_value());
    // Once a peg is given up, the class of the rest is another, and so is their finish.
    const bool ends = std::ranges::count(region_, chart_.finish) > 0;
    if (level_ >= patience_ || (ends && forfeited_)) {
      breadth.spare = static_cast<int>(region_.size());
      breadth.any_finish = true;
      breadth.states = std::max(breadth.states, 2 * kFirstStates);
      // Pegs that are given up cannot meet a demand, so the last resort is to make few.
      breadth.forfeit = (14 - 2 * std::max(level_ - patience_, 0)) * kBit;
      breadth.dearest += std::max(breadth.forfeit, 0) / 2;
    }
    start(breadth);
  }
  const RegionSearch::Outcome outcome = search().advance(kWorkAtATime);
  if (outcome == RegionSearch::Outcome::going) return false;
  if (outcome == RegionSearch::Outcome::closed) {
    full_ += count_full(region_);
    forfeited_ = patience_ != kEndless && full_ > count_full({&chart_.finish, 1});
    std::vector<std::uint32_t> rim = planner_.rim(region_, kRimDepth);
    std::erase(rim, region_[0]);
    reopen(rim);
    knot_.reset();
  } else {
    knot_ = search().hole();
    warm(*knot_);
  }
  region_.clear();
  return false;
}

void Builder::mend() {
  if (!busy()) {
    while (!strays_.empty() && count_full({&strays_.back(), 1}) == 0) strays_.pop_back();
    if (strays_.empty()) {
      for (std::uint32_t hole = 0; hole < chart_.size(); ++hole)
        if (ledger_.ends_full(hole)) strays_.push_back(hole);
      std::ranges::stable_sort(strays_, {}, [&](std::uint32_t hole) { return chart_.holes[hole].distance; });
      planner_.work += chart_.size() / 4;
    }
    const std::uint32_t stray = strays_.back();
    strays_.pop_back();
    Breadth breadth = open_region(stray, true);
    breadth.spare = static_cast<int>(full_before_ - full_);
    breadth.any_finish = true;
    breadth.forfeit = random_.between(4, 14) * kBit;
    breadth.dearest += breadth.forfeit / 2;
    start(breadth);
  }
  const RegionSearch::Outcome outcome = search().advance(kWorkAtATime);
  if (outcome == RegionSearch::Outcome::going) return;
  full_ += count_full(region_);
  if (outcome != RegionSearch::Outcome::closed || full_ > full_before_) {
    reopen(region_);
    ledger_.restore(record_);
    full_ = full_before_;
  }
  if (full_ == full_before_) warm(region_[0]);
  region_.clear();
}

}  // namespace clearboard::pegs::frontier

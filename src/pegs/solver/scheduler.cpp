#include "pegs/solver/scheduler.hpp"

#include <algorithm>

#include "pegs/methods/bidirectional.hpp"
#include "pegs/methods/depth_first.hpp"
#include "pegs/methods/greedy.hpp"
#include "pegs/methods/pagodas.hpp"
#include "pegs/methods/pattern_beam/pattern_beam.hpp"
#include "pegs/methods/peel/peel.hpp"
#include "pegs/model/bits.hpp"
#include "platform/workers.hpp"

namespace clearboard::pegs {
namespace {

constexpr std::uint64_t kFirstWork = 40'000;
/// Rounds stop growing at about a second, so that no method starves the others of a late chance.
constexpr unsigned kLongestRound = 11;
/// With so few pegs, looking at every position is quicker than setting up anything else.
constexpr std::size_t kTinyGroup = 10;
/// With more groups than this, a lane keeps nothing from one round to the next.
constexpr std::size_t kMostKeptLanes = 64;
/// Rounds spent on a preferred cell once the answer is optimal without it.
constexpr unsigned kRoundsOfGrace = 2;

/// Loading the LP library takes some milliseconds, by which time an easy board is done.
constexpr unsigned kFirstRoundOfHeavyProofs = 4;

/// Sets a method up on its first turn, which on an easy board never comes.
class Deferred : public Method {
 public:
  explicit Deferred(std::function<std::unique_ptr<Method>()> make) : make_(std::move(make)) {}

  bool advance(std::uint64_t work) override {
    if (!method_) method_ = make_();
    return method_->advance(work);
  }

 private:
  std::function<std::unique_ptr<Method>()> make_;
  std::unique_ptr<Method> method_;
};

class Lane {
 public:
  Lane(Task& task, std::uint64_t seed, bool proves, Workers* workers)
      : task_(task), random_(seed), workers_(workers), memory_(task.budget()) {
    if (!proves || task.group().holes.empty()) return;
    weighing_ = make_weighing(task);
    if (task.group().holes.size() > kMostExactHoles) return;
    exhaustion_ = std::make_unique<Deferred>([&task] { return make_exhaustion(task); });
    meeting_ = make_meeting(task);
  }

  /// The quickest answer: the best one for a tiny group, and a greedy one for a thin one.
  void glance() {
    if (task_.group().pegs.size() <= kTinyGroup) {
      advance(exhaustion_, kFirstWork);
    } else if (task_.group().thin && !task_.should_stop() && make_grid()) {
      rush(task_, grid_.value());
    }
  }

  /// False if nothing more can be done.
  bool run(unsigned round) {
    const std::size_t pegs = task_.group().pegs.size();
    const std::uint64_t work = work_in_round(round);
    if (task_.should_stop()) return false;
    if (!prepared_ && make_grid()) {
      prepared_ = true;
      peel_ = std::make_unique<Peel>(task_, grid_.value(), Tuning::fitted(), random_.next(), workers_);
      sweeps_ = make_sweeps(task_, grid_.value(), random_.next());
    }
    // Peeling is the method for large groups, and sweeping for small ones.
    const bool small = pegs <= 1000;
    advance(peel_, small ? work / 2 : work);
    if (round > 0) advance(sweeps_, small ? work : work / 8);
    // A proof is likely to end only for few pegs.
    const std::uint64_t proof_work = pegs <= 50 ? 2 * work : work / 8;
    if (round > 0) advance(exhaustion_, proof_work);
    if (round >= kFirstRoundOfHeavyProofs) {
      advance(weighing_, work);
      advance(meeting_, proof_work);
    }
    if (task_.optimal() && ++graces_ > kRoundsOfGrace) return false;
    return !task_.should_stop() && (peel_ || sweeps_ || exhaustion_ || weighing_ || meeting_);
  }

 private:
  /// False if it does not fit in memory. Its size is known only once it is made, but is small beside a
  /// search's.
  bool make_grid() {
    const auto& pegs = task_.group().pegs;
    if (!grid_) grid_.emplace(task_.board(), pegs, task_.aim() ? task_.aim()->cell : pegs[0]);
    if (!memory_.resize(grid_->bytes())) grid_.reset();
    return grid_.has_value();
  }

  void advance(std::unique_ptr<Method>& method, std::uint64_t work) {
    if (method && !task_.should_stop() && !method->advance(work)) method.reset();
  }

  Task& task_;
  Random random_;
  Workers* workers_;
  Reservation memory_;
  std::optional<TileGrid> grid_;
  std::unique_ptr<Method> peel_, sweeps_, exhaustion_, weighing_, meeting_;
  bool prepared_ = false;
  unsigned graces_ = 0;
};

struct Entry {
  Task* task;
  std::unique_ptr<Lane> lane;
};

/// Gives each entry round after round, until none is left.
void run_rounds(std::vector<Entry> entries, unsigned first_round, unsigned rounds, bool proves,
                std::uint64_t seed) {
  Random random(seed);
  for (unsigned round = first_round; round < rounds && !entries.empty(); ++round) {
    const bool keep = entries.size() <= kMostKeptLanes;
    std::erase_if(entries, [&](Entry& entry) {
      if (entry.task->should_stop()) return true;
      if (!entry.lane) entry.lane = std::make_unique<Lane>(*entry.task, random.next(), proves, nullptr);
      const bool more = entry.lane->run(round);
      if (!keep) entry.lane.reset();
      return !more;
    });
  }
}

}  // namespace

std::uint64_t work_in_round(unsigned round) { return kFirstWork << std::min(round, kLongestRound); }

void run_portfolio(std::deque<Task>& tasks, const Budget& budget, const Effort& effort) {
  // The opening rounds give every group an answer, and settle most without a second lane.
  const bool many = tasks.size() > kMostKeptLanes;
  const unsigned opening_rounds = many ? 1 : 3;
  constexpr std::size_t kPegsWorthAThread = 200;
  std::size_t pegs = 0;
  for (const Task& task : tasks) pegs += task.group().pegs.size();
  Workers workers(effort.threads);
  // Among many groups, each has a glance first, so that the hard ones do not take all the time.
  workers.for_each(many ? tasks.size() : 0, [&](std::size_t k) {
    if (!budget.spent()) Lane(tasks[k], 0, true, nullptr).glance();
  });
  std::vector<Entry> open(tasks.size());
  const auto begin = [&](std::size_t k, Workers* helpers) {
    if (tasks[k].should_stop()) return;
    auto lane = std::make_unique<Lane>(tasks[k], mix(effort.seed) + k, true, helpers);
    if (!many) lane->glance();
    const unsigned rounds =
        tasks[k].group().pegs.size() < kPegsWorthAThread || tasks[k].aim() ? opening_rounds : 1;
    for (unsigned round = 0; round < std::min(rounds, effort.rounds); ++round)
      if (!lane->run(round)) return;
    open[k] = {&tasks[k], k < kMostKeptLanes ? std::move(lane) : nullptr};
  };
  // Groups come largest first. One that is much of the board gets all the threads; the rest get one each.
  std::size_t large = 0;
  for (; large < tasks.size() && (pegs < kPegsWorthAThread || 4 * tasks[large].group().pegs.size() > pegs);
       ++large)
    begin(large, &workers);
  workers.for_each(tasks.size() - large, [&](std::size_t k) { begin(large + k, nullptr); });
  std::erase_if(open, [](const Entry& entry) { return entry.task == nullptr; });
  if (open.empty() || effort.rounds <= opening_rounds) return;

  // The first thread goes on with the lanes it has, and alone tries for proofs. The others start their own.
  std::vector<std::vector<Entry>> by_thread(workers.threads());
  for (std::size_t thread = 1; thread < by_thread.size(); ++thread) {
    for (std::size_t k = 0; k < open.size(); ++k)
      by_thread[thread].push_back(
          {open[(k + open.size() * thread / by_thread.size()) % open.size()].task, nullptr});
  }
  by_thread[0] = std::move(open);
  workers.for_each(by_thread.size(), [&](std::size_t thread) {
    run_rounds(std::move(by_thread[thread]), opening_rounds, effort.rounds, thread == 0,
               mix(effort.seed + 1) + thread);
  });
}

}  // namespace clearboard::pegs

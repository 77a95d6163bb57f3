#include "pegs/methods/runs/planner.hpp"

#include <algorithm>
#include <limits>

namespace clearboard::pegs::runs {
namespace {

/// For each crossing: the jumps, and their net number onwards, from 0 for two back.
constexpr std::array<unsigned, 6> kJumps{2, 1, 0, 1, 2, 2}, kNet{0, 1, 2, 3, 4, 2};
constexpr unsigned kNever = 2, kBothWays = 5;
/// Pegs that one axis brings to a hole, from 0 for four taken away.
constexpr unsigned kFlows = 9, kNoFlow = 4;

// Rough odds, against a hole that is simply taken or passed. Twice or half of any does about as well.
constexpr float kRunEnd = 0.15F;     ///< Runs are long, so few start or end.
constexpr float kLeftOver = 1e-5F;   ///< A peg left over is worse than several runs more.
constexpr float kVisit = 0.8F;       ///< Fewer holes landed on means fewer loops cut off.
constexpr float kVisitPeg = 0.4F;    ///< To land where a peg stood, a run must wait for another.
constexpr float kSideBySide = 0.5F;  ///< Jumps over neighbours, along their line, are in each other's way.
constexpr float kDeadlock = 0.03F;   ///< And if both hold pegs, neither can be played as it stands.
constexpr float kTwice = 0.5F;       ///< The same jump twice needs its peg put back in between.
constexpr float kBarred = 0.01F;     ///< A jump that could not be played may still be right.
/// First guesses at the odds of a jump, by whether the hole has a peg.
constexpr float kOverPeg = 0.5F, kOverNothing = 0.02F;

/// This much of the old message is kept, or neighbours would swing in step.
constexpr float kDamping = 0.2F;
/// A smaller change does not wake the neighbour, so that work goes only where there is doubt.
constexpr float kNews = 0.01F;
constexpr float kSure = 0.95F;
/// Leaning starts once news has had time to spread, and at this rate settles a hole in some tens of sweeps.
constexpr float kLean = 0.1F;
constexpr unsigned kFreeSweeps = 10, kMostSweeps = 150;
/// Nothing possible is ever ruled out, and products of these stay normal floats.
constexpr float kFloor = 1e-7F, kLeastLean = 1e-4F;

}  // namespace

/// Weights by the pegs that an axis brings and the jumps along it over the hole; and of those with no jump
/// from or to the hole.
struct Planner::Axis {
  std::array<std::array<float, 3>, kFlows> flows{};
  std::array<float, 3> unvisited{};
};

Planner::Planner(const Terrain& terrain)
    : terrain_(terrain), beliefs_(terrain.size()), states_(terrain.size()), plan_(terrain.size()) {}

void Planner::reopen(std::span<const Hole> holes, float noise, Random& random) {
  for (const Hole hole : opened_) states_[hole] = State::closed;
  opened_.assign(holes.begin(), holes.end());
  saved_.clear();
  sweep_.clear();
  woken_.clear();
  sweeps_ = 0;
  for (const Hole hole : holes) {
    if (holes.size() + 1 < terrain_.size()) saved_.push_back({hole, beliefs_[hole], plan_[hole]});
    states_[hole] = State::open;
    wake(hole);
  }
  for (const Hole hole : holes) {
    forget(hole);
    for (unsigned axis = 0; axis < 2; ++axis) {
      const float jolt = 1 + noise * static_cast<float>(random.below(256)) / 256;
      const float once = !terrain_.can_cross(hole, axis) ? 0 : random.below(2) == 0 ? jolt : 1 / jolt;
      beliefs_[hole].lean[axis] = {1, once, once * once * kTwice};
    }
  }
}

void Planner::forget(Hole hole) {
  for (unsigned way = 0; way < kWays; ++way) {
    const Hole other = terrain_.next[hole][way];
    if (other != 0 && states_[other] == State::closed) continue;
    const float once = !terrain_.can_cross(other, way / 2) ? 0
                       : terrain_.pegs[other] != 0         ? kOverPeg
                                                           : kOverNothing;
    const std::array<float, 3> weights{0.1F, 0.1F * once, 0.1F * once * once};
    for (unsigned its = 0; its < kCrossings; ++its) beliefs_[hole].heard[way][its].fill(weights[kJumps[its]]);
  }
}

void Planner::discourage(Hole hole, unsigned axis) {
  for (unsigned jumps = 1; jumps < 3; ++jumps) beliefs_[hole].lean[axis][jumps] *= kBarred;
}

void Planner::revert() {
  for (const Saved& old : saved_) {
    beliefs_[old.hole] = old.beliefs;
    plan_[old.hole] = old.jumps;
  }
}

void Planner::wake(Hole hole) {
  if (states_[hole] != State::open) return;
  states_[hole] = State::queued;
  woken_.push_back(hole);
}

bool Planner::step(Random& random) {
  if (sweep_.empty()) {
    if (woken_.empty() || ++sweeps_ > kMostSweeps) return false;
    // To and fro, so that news crosses the board in one sweep whichever way it must go.
    sweep_.swap(woken_);
    std::ranges::sort(sweep_);
    if (sweeps_ % 2 == 0) std::ranges::reverse(sweep_);
  }
  const Hole hole = sweep_.back();
  sweep_.pop_back();
  states_[hole] = State::open;
  update(hole, random);
  return true;
}

Planner::Axis Planner::gather(Hole hole, unsigned axis) const {
  const Beliefs& beliefs = beliefs_[hole];
  const Message &before = beliefs.heard[2 * axis], &after = beliefs.heard[2 * axis + 1];
  std::array<Weights, kFlows> flows{};
  for (unsigned in = 0; in < kCrossings; ++in)
    for (unsigned out = 0; out < kCrossings; ++out)
      for (unsigned own = 0; own < kCrossings; ++own)
        flows[kNoFlow + kNet[in] - kNet[out]][own] += before[in][own] * after[out][own];
  Axis sums;
  for (unsigned own = 0; own < kCrossings; ++own) {
    const float lean = beliefs.lean[axis][kJumps[own]];
    for (unsigned flow = 0; flow < kFlows; ++flow) sums.flows[flow][kJumps[own]] += lean * flows[flow][own];
    sums.unvisited[kJumps[own]] += lean * before[kNever][own] * after[kNever][own];
  }
  return sums;
}

/// For each axis, `outside` weighs what it could do by how well the other axis can make up the balance.
void Planner::update(Hole hole, Random& random) {
  const std::array<Axis, 2> axes{gather(hole, 0), gather(hole, 1)};
  const unsigned peg = terrain_.pegs[hole];
  const float visit = peg != 0 ? kVisitPeg : kVisit;
  // By the pegs that the hole must supply, from 0 for one to spare: each beyond its own ends a run.
  constexpr float kTwoEnds = kRunEnd * kRunEnd;
  constexpr std::array<float, 6> kEnds{kRunEnd, 1, kRunEnd, kTwoEnds, kTwoEnds * kRunEnd, 0};
  for (unsigned axis = 0; axis < 2; ++axis) {
    const Axis &own = axes[axis], &across = axes[1 - axis];
    Axis outside;
    for (unsigned stays = 0; stays < 2; ++stays) {
      for (unsigned jumps = 0; jumps < 3; ++jumps) {
        for (unsigned others = 0; others < 3 && others + jumps < 4; ++others) {
          const unsigned demand = 1 + stays + jumps + others - peg;
          const float weight = kEnds[demand] * ((stays != 0) == (hole == terrain_.target) ? 1 : kLeftOver);
          for (unsigned flow = std::max(demand, 1U) - 1; flow < kFlows - (demand == 0 ? 1 : 0); ++flow)
            outside.flows[flow][jumps] +=
                weight * visit * across.flows[2 * kNoFlow + demand - 1 - flow][others];
          if (demand == 1) outside.unvisited[jumps] += weight * (1 - visit) * across.unvisited[others];
        }
      }
    }
    std::array<float, 3> belief{};
    for (unsigned jumps = 0; jumps < 3; ++jumps) {
      belief[jumps] = own.unvisited[jumps] * outside.unvisited[jumps];
      for (unsigned flow = 0; flow < kFlows; ++flow)
        belief[jumps] += own.flows[flow][jumps] * outside.flows[flow][jumps];
    }
    tell(hole, 2 * axis, outside);
    tell(hole, 2 * axis + 1, outside);
    decide(hole, axis, belief, random);
  }
}

void Planner::tell(Hole hole, unsigned way, const Axis& outside) {
  const Hole other = terrain_.next[hole][way];
  if (states_[other] == State::closed) return;
  const Message& behind = beliefs_[hole].heard[way ^ 1U];
  const auto& lean = beliefs_[hole].lean[way / 2];
  std::array<Weights, kFlows> flows;  // NOLINT(*-member-init): filled at once.
  for (unsigned flow = 0; flow < kFlows; ++flow)
    for (unsigned own = 0; own < kCrossings; ++own)
      flows[flow][own] =
          lean[kJumps[own]] * outside.flows[way % 2 == 0 ? flow : kFlows - 1 - flow][kJumps[own]];
  Message news{};
  for (unsigned its = 0; its < kBothWays; ++its)
    for (unsigned far = 0; far < kCrossings; ++far)
      for (unsigned own = 0; own < kCrossings; ++own)
        news[its][own] += behind[far][own] * flows[kNoFlow + kNet[its] - kNet[far]][own];
  news[kBothWays] = news[kNever];
  for (unsigned own = 0; own < kCrossings; ++own)
    news[kNever][own] += lean[kJumps[own]] * outside.unvisited[kJumps[own]] * behind[kNever][own];

  const float both = terrain_.pegs[hole] != 0 && terrain_.pegs[other] != 0 ? kDeadlock : kSideBySide;
  Weights sums{};
  for (unsigned its = 0; its < kCrossings; ++its) {
    for (unsigned own = 0; own < kCrossings; ++own) {
      news[its][own] *= its == kNever || own == kNever ? 1 : both;
      sums[own] += news[its][own];
    }
  }
  float sum = 0;
  for (const float part : sums) sum += part;
  if (sum < std::numeric_limits<float>::min()) return;
  const float scale = (1 - kDamping) / sum;
  Message& heard = beliefs_[other].heard[way ^ 1U];
  Weights change{};
  for (unsigned own = 0; own < kCrossings; ++own) {
    if (own != kNever && !terrain_.can_cross(hole, way / 2)) continue;
    for (unsigned its = 0; its < kCrossings; ++its) {
      const float old = heard[own][its], now = kDamping * old + scale * news[its][own] + kFloor;
      change[its] += (now - old) * (now - old) / (now + old);
      heard[own][its] = now;
    }
  }
  if (*std::ranges::max_element(change) > kNews * kNews) wake(other);
}

void Planner::decide(Hole hole, unsigned axis, const std::array<float, 3>& belief, Random& random) {
  plan_[hole][axis] = static_cast<std::uint8_t>(std::ranges::max_element(belief) - belief.begin());
  const float best = belief[plan_[hole][axis]];
  if (best >= kSure * (belief[0] + belief[1] + belief[2])) return;
  wake(hole);
  if (sweeps_ <= kFreeSweeps) return;
  const float strength = kLean * static_cast<float>(random.below(256)) / 128;
  auto& lean = beliefs_[hole].lean[axis];
  for (unsigned jumps = 0; jumps < 3; ++jumps) lean[jumps] *= 1 - strength * (1 - belief[jumps] / best);
  const float most = *std::ranges::max_element(lean);
  for (float& weight : lean) weight = std::max(weight / most, kLeastLean);
}

}  // namespace clearboard::pegs::runs

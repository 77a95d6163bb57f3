// What an open hole is likely still to cost. Its account is the fills and the emptyings that it has so far,
// and the undecided jumps must balance it.
#pragma once

#include <array>

#include "pegs/methods/frontier/chart.hpp"

namespace clearboard::pegs::frontier {

/// 16 for each fill, and 1 for each emptying. A peg at the start counts as a fill.
using Account = std::uint8_t;
constexpr Account kFill = 16;

/// The jumps that could still touch a hole.
struct Prospect {
  float fills = 0;  ///< The sum of their odds.
  float emptyings = 0;

  void add(const Chart::Move& move, std::uint32_t hole) {
    if (move.holes[2] == hole) {
      fills += move.odds[2];
    } else {
      emptyings += move.odds[move.holes[0] == hole ? 0 : 1];
    }
  }
};

/// The odds that exactly so many of them are played, by Poisson's law.
inline std::array<float, kMostVisits + 1> poisson(float odds) {
  constexpr std::array kInverses{1.F, 1.F, 1.F / 2, 1.F / 3, 1.F / 4, 1.F / 5, 1.F / 6};
  std::array<float, kMostVisits + 1> terms{1};
  for (std::size_t k = 1; k < terms.size(); ++k) terms[k] = terms[k - 1] * odds * kInverses[k];
  return terms;
}

/// Works out the cost of an account when it is first asked for.
class Outlook {
 public:
  /// `otherwise` is the cost of the hole's not ending as it should.
  void reset(const Chart::Hole& hole, Prospect prospect, int otherwise) {
    costs_.fill(kUnknown);
    fills_ = poisson(prospect.fills);
    emptyings_ = poisson(prospect.emptyings);
    for (int k = 0; k <= kMostVisits; ++k) visits_[k] = hole.visits[k] < kNever ? odds_of(hole.visits[k]) : 0;
    ends_[hole.end] = 1;
    ends_[1 - hole.end] = otherwise < kNever ? odds_of(otherwise) : 0;
  }

  int operator()(Account account) {
    if (costs_[account] == kUnknown) [[unlikely]]
      costs_[account] = work_out(account / kFill, account % kFill);
    return costs_[account] == kHopeless ? kNever : costs_[account];
  }

 private:
  static constexpr std::int16_t kUnknown = -1 << 15, kHopeless = (1 << 15) - 1;

  [[nodiscard]] std::int16_t work_out(int fills, int emptyings) const {
    float odds = 0;
    for (int end = 0; end < 2; ++end)
      for (int k = std::max(fills, emptyings + end); k <= kMostVisits && ends_[end] > 0; ++k)
        odds += ends_[end] * visits_[k] * fills_[k - fills] * emptyings_[k - end - emptyings];
    return static_cast<std::int16_t>(std::min<int>(cost_of(odds), kHopeless));
  }

  std::array<std::int16_t, 256> costs_{};
  std::array<float, kMostVisits + 1> fills_{}, emptyings_{}, visits_{};
  std::array<float, 2> ends_{};
};

}  // namespace clearboard::pegs::frontier

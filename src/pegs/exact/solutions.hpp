// Counts the sequences of jumps through the winning levels. The value of a key is the sum over its class,
// which makes every jump from the class's least member count the same.
#pragma once

#include <string>

#include "pegs/exact/values.hpp"

namespace clearboard::pegs {

/// A whole number in base 10^18.
template <std::size_t kLimbs>
struct BigCount {
  static constexpr std::uint64_t kBase = 1'000'000'000'000'000'000;
  std::array<std::uint64_t, kLimbs> limbs{};

  /// False if the sum is too large.
  bool add(const BigCount& other) {
    std::uint64_t carry = 0;
    for (std::size_t k = 0; k < kLimbs; ++k) {
      limbs[k] += other.limbs[k] + carry;
      carry = limbs[k] >= kBase ? 1 : 0;
      limbs[k] -= carry * kBase;
    }
    return carry == 0;
  }

  [[nodiscard]] std::string text() const {
    std::string digits;
    for (std::size_t k = kLimbs; k-- > 0;) digits += std::to_string(kBase + limbs[k]).substr(1);
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  }
};

/// The first level is one start, which the symmetries keep. None if the count needs more limbs.
template <std::size_t kLimbs, class Space>
std::optional<std::string> count_solutions(const Walker<Space>& walker,
                                           const std::vector<Level<typename Space::Key>>& levels) {
  using Count = BigCount<kLimbs>;
  Values<Count> counts(levels.back(), walker.budget());
  for (std::size_t shard = 0; shard < kShards; ++shard)
    for (std::size_t k = 0; k < counts.shards[shard].size(); ++k)
      counts.shards[shard][k].limbs[0] =
          walker.space().members(levels.back().shard(shard)[k], levels.back().pegs());
  std::atomic<bool> fits = true;
  for (std::size_t k = levels.size() - 1; k > 0 && fits; --k)
    counts = carry_up(walker, levels[k], counts, levels[k - 1],
                      [&](Count& sum, const Count& more, const auto& /*jump*/) {
                        if (!sum.add(more)) fits = false;
                      });
  for (const std::vector<Count>& shard : counts.shards)
    if (fits && !shard.empty()) return shard[0].text();
  return std::nullopt;
}

}  // namespace clearboard::pegs

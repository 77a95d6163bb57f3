// A level: the positions with one number of pegs, each class under symmetry by its least key.
//
// A key belongs to one of 256 shards, whatever its level. Every pass reads one shard at a time and `route`s
// what it makes to the shard that owns it, and levels are intersected shard by shard. So no pass needs a
// whole level in one place.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "common/budget.hpp"

namespace clearboard::pegs {

constexpr std::size_t kShardBits = 8;
constexpr std::size_t kShards = std::size_t{1} << kShardBits;

enum class Way : std::uint8_t { forwards, backwards };

/// A jump taken back.
template <class Key>
struct Unjump {
  Key before;
  std::uint32_t from;  ///< The hole that it starts on, as `before` has it.
  std::uint32_t to;    ///< The hole that it lands on, as the later position has it.
};

template <class Key>
class Level {
 public:
  Level(std::size_t pegs, const Budget& budget) : pegs_(pegs), shards_(kShards, std::vector<Key>()) {
    memory_.reserve(kShards);
    while (memory_.size() < kShards) memory_.emplace_back(budget);
  }

  [[nodiscard]] std::size_t pegs() const { return pegs_; }
  [[nodiscard]] std::uint64_t size() const {
    return std::accumulate(shards_.begin(), shards_.end(), std::uint64_t{0},
                           [](std::uint64_t sum, const auto& keys) { return sum + keys.size(); });
  }
  /// Sorted.
  [[nodiscard]] std::span<const Key> shard(std::size_t number) const { return shards_[number]; }

  [[nodiscard]] std::optional<std::size_t> find(std::size_t number, const Key& key) const {
    std::span<const Key> keys = shard(number);
    if (keys.empty()) return std::nullopt;
    // Without branches, which a search for scattered keys would mispredict.
    std::size_t first = 0;
    for (std::size_t count = keys.size(); count > 1; count -= count / 2)
      first += key < keys[first + count / 2] ? 0 : count / 2;
    return keys[first] == key ? std::optional(first) : std::nullopt;
  }

  /// Threads may set different shards at once. Throws OutOfBudget.
  void set(std::size_t number, std::span<const Key> sorted) {
    if (sorted.empty()) return;
    memory_[number].require(sorted.size_bytes());
    shards_[number].assign(sorted.begin(), sorted.end());
  }

 private:
  std::size_t pegs_;
  std::vector<std::vector<Key>> shards_;
  std::vector<Reservation> memory_;
};

/// Calls `deliver` once for each shard that has messages, with all of them.
template <class Message, class ShardOf, class Deliver>
void route(std::span<const Message> messages, ShardOf shard_of, Deliver deliver) {
  std::array<std::uint32_t, kShards + 1> ends{};
  std::vector<std::uint8_t> shards(messages.size());
  for (std::size_t k = 0; k < messages.size(); ++k)
    ++ends[(shards[k] = static_cast<std::uint8_t>(shard_of(messages[k]))) + 1U];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<Message> sorted(messages.size());
  for (std::size_t k = 0; k < messages.size(); ++k) sorted[ends[shards[k]]++] = messages[k];
  for (std::size_t shard = 0, begin = 0; shard < kShards; begin = ends[shard++])
    if (ends[shard] > begin)
      deliver(shard, std::span<const Message>(sorted).subspan(begin, ends[shard] - begin));
}

}  // namespace clearboard::pegs

// A value for each winning position, carried up from the goals a level at a time.
#pragma once

#include <mutex>

#include "pegs/exact/walker.hpp"

namespace clearboard::pegs {

template <class Value>
struct Values {
  /// Throws OutOfBudget.
  template <class Key>
  Values(const Level<Key>& level, const Budget& budget) : memory(budget) {
    memory.require(level.size() * sizeof(Value));
    for (std::size_t shard = 0; shard < kShards; ++shard) shards.emplace_back(level.shard(shard).size());
  }

  Reservation memory;
  std::vector<std::vector<Value>> shards;  ///< In the order of the level's keys.
};

/// Takes back every jump into `lower`. Where that leads into `upper`, it calls `merge` with the value there,
/// the value that it came from, and the jump.
template <class Space, class Value, class Merge>
Values<Value> carry_up(const Walker<Space>& walker, const Level<typename Space::Key>& lower,
                       const Values<Value>& values, const Level<typename Space::Key>& upper, Merge merge) {
  using Key = typename Space::Key;
  struct Message {
    Unjump<Key> jump;
    Value value;
  };
  constexpr std::size_t kBatch = (std::size_t{1} << 18U) / sizeof(Message);
  Values<Value> sums(upper, walker.budget());
  std::array<std::mutex, kShards> mutexes;
  const auto shard_of = [&](const Message& message) { return walker.space().shard(message.jump.before); };
  const auto deliver = [&](std::size_t shard, std::span<const Message> messages) {
    const std::scoped_lock lock(mutexes[shard]);
    for (const auto& [jump, value] : messages)
      if (const auto place = upper.find(shard, jump.before)) merge(sums.shards[shard][*place], value, jump);
  };
  walker.for_each_stretch(lower, [&](std::size_t shard, std::size_t first, std::span<const Key> keys) {
    std::vector<Message> messages;
    for (std::size_t k = 0; k < keys.size(); ++k) {
      walker.space().for_each_unjump(keys[k], lower.pegs(), [&](const Unjump<Key>& jump) {
        messages.push_back({jump, values.shards[shard][first + k]});
      });
      if (messages.size() < kBatch && k + 1 < keys.size()) continue;
      route(std::span<const Message>(messages), shard_of, deliver);
      messages.clear();
    }
  });
  return sums;
}

}  // namespace clearboard::pegs

// Gathers the keys of a new level from all threads, and drops repeats, in one hash table for each shard.
#pragma once

#include <deque>
#include <mutex>

#include "pegs/exact/level.hpp"
#include "pegs/exact/position_set.hpp"

namespace clearboard::pegs {

template <class Space>
class HashCollector {
 public:
  using Key = typename Space::Key;
  /// The keys to expand before each `add`: enough that every shard gets a run of them.
  static constexpr std::size_t kBatch = 2048;

  HashCollector(const Space& space, const Budget& budget) : space_(space), budget_(budget) {
    for (std::size_t shard = 0; shard < kShards; ++shard) tables_.emplace_back(budget);
  }

  /// Throws OutOfBudget.
  void add(std::span<const Key> keys) {
    route(
        keys, [&](const Key& key) { return space_.shard(key); },
        [&](std::size_t shard, std::span<const Key> own) {
          Table& table = tables_[shard];
          const std::scoped_lock lock(table.mutex);
          if (!table.set.make_room(own.size())) budget_.give_up();
          for (const Key& key : own) table.set.prefetch(key);
          for (const Key& key : own) table.set.insert(key);
        });
  }

  /// Empties a shard into `sorted`.
  void take(std::size_t shard, std::vector<Key>& sorted) {
    tables_[shard].set.take(sorted);
    std::sort(sorted.begin(), sorted.end());
  }

  /// The same, but keeps only the keys that are among `within`.
  void take(std::size_t shard, std::span<const Key> within, std::vector<Key>& sorted) {
    take(shard, sorted);
    auto other = within.begin();
    std::erase_if(sorted, [&](const Key& key) {
      while (other != within.end() && *other < key) ++other;
      return other == within.end() || !(*other == key);
    });
  }

 private:
  struct Table {
    explicit Table(const Budget& budget) : set(budget) {}
    std::mutex mutex;
    PositionSet<Key> set;
  };

  const Space& space_;
  const Budget& budget_;
  std::deque<Table> tables_;
};

}  // namespace clearboard::pegs

// The passes that make one level from another, on all threads. Each throws OutOfBudget.
#pragma once

#include <atomic>
#include <memory>
#include <type_traits>

#include "pegs/exact/bitmap_collector.hpp"
#include "pegs/exact/hash_collector.hpp"
#include "platform/workers.hpp"

namespace clearboard::pegs {

template <class Space>
class Walker {
 public:
  using Key = typename Space::Key;

  Walker(const Space& space, const Budget& budget, Workers& workers)
      : space_(space), budget_(budget), workers_(workers) {}

  [[nodiscard]] const Space& space() const { return space_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }

  /// Calls back with stretches of the level's shards: the shard, the place of the first key, and the keys.
  template <class OtherKey, class Visit>
  void for_each_stretch(const Level<OtherKey>& level, Visit visit) const {
    std::vector<std::pair<std::size_t, std::size_t>> stretches;
    for (std::size_t shard = 0; shard < kShards; ++shard)
      for (std::size_t first = 0; first < level.shard(shard).size(); first += kStretch)
        stretches.emplace_back(shard, first);
    share(stretches.size(), level.size(), [&](std::size_t k) {
      budget_.require_time();
      const auto [shard, first] = stretches[k];
      const auto rest = level.shard(shard).subspan(first);
      visit(shard, first, rest.first(std::min(rest.size(), kStretch)));
    });
  }

  Level<Key> level_of(std::span<const Key> keys, std::size_t pegs) {
    HashCollector<Space> collector(space_, budget_);
    collector.add(keys);
    return drain(collector, pegs, nullptr, 0);
  }

  /// The positions one jump on or back; with `within`, only those that it holds too.
  Level<Key> expand(const Level<Key>& level, Way way, const Level<Key>* within = nullptr) {
    return gather(level, way == Way::forwards ? level.pegs() - 1 : level.pegs() + 1, within,
                  [&](std::span<const Key> keys, std::vector<Key>& scratch) {
                    return space_.expand(keys, level.pegs(), way, scratch);
                  });
  }

  /// The level of `convert(key)`, whose positions have `pegs` pegs.
  template <class OtherKey, class Convert>
  Level<Key> map(const Level<OtherKey>& level, std::size_t pegs, Convert convert) {
    return gather(level, pegs, nullptr, [&](std::span<const OtherKey> keys, std::vector<Key>& scratch) {
      scratch.resize(keys.size());
      std::transform(keys.begin(), keys.end(), scratch.begin(), convert);
      return std::span(scratch);
    });
  }

  /// The positions that the level stands for.
  [[nodiscard]] std::uint64_t members(const Level<Key>& level) const {
    std::atomic<std::uint64_t> total = 0;
    for_each_stretch(level, [&, pegs = level.pegs()](std::size_t, std::size_t, std::span<const Key> keys) {
      std::uint64_t sum = 0;
      for (const Key& key : keys) sum += space_.members(key, pegs);
      total += sum;
    });
    return total;
  }

  /// Gives back the memory that it keeps between passes.
  void rest() { bitmap_.reset(); }

 private:
  static constexpr std::size_t kStretch = 8192;

  void share(std::size_t tasks, std::uint64_t keys, const std::function<void(std::size_t)>& task) const {
    constexpr std::uint64_t kWorthThreads = 4000;
    if (keys >= kWorthThreads) return workers_.for_each(tasks, task);
    for (std::size_t k = 0; k < tasks; ++k) task(k);
  }

  template <class OtherKey, class Produce>
  Level<Key> gather(const Level<OtherKey>& level, std::size_t pegs, const Level<Key>* within,
                    Produce produce) {
    const auto with = [&]<class Collector>(Collector& collector) {
      for_each_stretch(level, [&](std::size_t, std::size_t, std::span<const OtherKey> keys) {
        std::vector<Key> scratch;
        for (std::size_t first = 0; first < keys.size(); first += Collector::kBatch)
          collector.add(
              produce(keys.subspan(first, std::min(Collector::kBatch, keys.size() - first)), scratch));
        budget_.report({.left = level.pegs(), .positions = visited_ += keys.size()});
      });
      return drain(collector, pegs, within, level.size());
    };
    if constexpr (std::is_same_v<Space, PackedSpace>) {
      if (BitmapCollector::pays(space_, level.size())) {
        // Held apart until it is empty again, so that a pass that fails leaves no keys behind.
        if (auto bitmap = bitmap_ ? std::move(bitmap_) : BitmapCollector::make(space_, budget_)) {
          Level<Key> next = with(*bitmap);
          bitmap_ = std::move(bitmap);
          return next;
        }
      }
    }
    HashCollector<Space> collector(space_, budget_);
    return with(collector);
  }

  template <class Collector>
  Level<Key> drain(Collector& collector, std::size_t pegs, const Level<Key>* within, std::uint64_t keys) {
    Level<Key> level(pegs, budget_);
    std::atomic<std::size_t> next = 0;
    share(workers_.threads(), keys, [&](std::size_t /*thread*/) {
      std::vector<Key> sorted;
      for (std::size_t shard = next++; shard < kShards; shard = next++) {
        if (within != nullptr) {
          collector.take(shard, within->shard(shard), sorted);
        } else {
          collector.take(shard, sorted);
        }
        level.set(shard, sorted);
        if (sorted.size() > kStretch) budget_.require_time();
      }
    });
    return level;
  }

  const Space& space_;
  const Budget& budget_;
  Workers& workers_;
  std::unique_ptr<BitmapCollector> bitmap_;
  std::atomic<std::uint64_t> visited_ = 0;
};

}  // namespace clearboard::pegs

// Does the work of HashCollector with one bit for every packed key. A shard is a stretch of the bitmap, and
// comes out sorted. It is several times as fast, once a level is large enough to pay for the scan.
#pragma once

#include "pegs/exact/packed_space.hpp"
#include "platform/memory.hpp"

namespace clearboard::pegs {

class BitmapCollector {
 public:
  /// Few enough that the keys stay in the fastest cache.
  static constexpr std::size_t kBatch = 128;

  /// Whether it beats hashing for the children of so many keys.
  static bool pays(const PackedSpace& space, std::uint64_t keys);
  /// None if memory is short. It is empty again when every shard has been taken.
  static std::unique_ptr<BitmapCollector> make(const PackedSpace& space, const Budget& budget);

  /// Overwrites `keys`.
  void add(std::span<PackedKey> keys);
  void take(std::size_t shard, std::vector<PackedKey>& sorted);
  void take(std::size_t shard, std::span<const PackedKey> within, std::vector<PackedKey>& sorted);

 private:
  BitmapCollector(Pages pages, std::size_t bytes, Reservation memory)
      : pages_(std::move(pages)),
        words_(pages_.get(), bytes / sizeof(std::uint64_t)),
        memory_(std::move(memory)) {}

  [[nodiscard]] std::span<std::uint64_t> words_of(std::size_t shard) const {
    return words_.subspan(shard * (words_.size() / kShards), words_.size() / kShards);
  }

  Pages pages_;
  std::span<std::uint64_t> words_;
  Reservation memory_;
};

}  // namespace clearboard::pegs

// Does the work of HashCollector with one bit for every packed key. A shard is a stretch of the bitmap, and
// comes out sorted. It is several times as fast, once a level is large enough to pay for the scan.
#pragma once

#include "pegs/exact/packed_space.hpp"

namespace clearboard::pegs {

class BitmapCollector {
 public:
  /// Few enough that the keys stay in the fastest cache.
  static constexpr std::size_t kBatch = 128;

  /// Whether it beats hashing for the children of so many keys.
  static bool pays(const PackedSpace& space, std::uint64_t keys);
  /// None if memory is short. It is empty again when every shard has been taken.
  static std::unique_ptr<BitmapCollector> make(const PackedSpace& space, const Budget& budget);
  BitmapCollector(const BitmapCollector&) = delete;
  BitmapCollector& operator=(const BitmapCollector&) = delete;
  ~BitmapCollector();

  /// Overwrites `keys`.
  void add(std::span<PackedKey> keys);
  void take(std::size_t shard, std::vector<PackedKey>& sorted);
  void take(std::size_t shard, std::span<const PackedKey> within, std::vector<PackedKey>& sorted);

 private:
  BitmapCollector(std::span<std::uint64_t> words, Reservation memory)
      : words_(words), memory_(std::move(memory)) {}

  [[nodiscard]] std::span<std::uint64_t> words_of(std::size_t shard) const {
    return words_.subspan(shard * (words_.size() / kShards), words_.size() / kShards);
  }

  std::span<std::uint64_t> words_;
  Reservation memory_;
};

}  // namespace clearboard::pegs

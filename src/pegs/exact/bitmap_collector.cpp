#include "pegs/exact/bitmap_collector.hpp"

namespace clearboard::pegs {

bool BitmapCollector::pays(const PackedSpace& space, std::uint64_t keys) {
  // Hashing the children of one key takes as long as scanning about 2^13 bits.
  constexpr std::size_t kFewestBits = kShardBits + 8, kBitsPerKey = 13;
  return space.key_bits() >= kFewestBits && keys >> (space.key_bits() - kBitsPerKey) != 0;
}

std::unique_ptr<BitmapCollector> BitmapCollector::make(const PackedSpace& space, const Budget& budget) {
  const std::size_t bytes = std::size_t{1} << (space.key_bits() - 3);
  // As much again must be left for the levels themselves.
  Reservation memory(budget);
  if (!memory.resize(2 * bytes) || !memory.resize(bytes)) return nullptr;
  Pages pages = zeroed_pages(bytes);
  if (!pages) return nullptr;
  return std::unique_ptr<BitmapCollector>(new BitmapCollector(std::move(pages), bytes, std::move(memory)));
}

void BitmapCollector::add(std::span<PackedKey> keys) {
  // Nine keys in ten are repeats. Finding them without a branch lets the cache misses overlap, and spares
  // them the costly atomic write.
  std::uint64_t* const words = words_.data();
  std::size_t fresh = 0;
  for (const PackedKey key : keys) {
    keys[fresh] = key;
    fresh += ~__atomic_load_n(&words[key.bits / 64], __ATOMIC_RELAXED) >> (key.bits % 64) & 1U;
  }
  for (const PackedKey key : keys.first(fresh)) {
    const std::uint64_t bit = std::uint64_t{1} << (key.bits % 64);
    __atomic_fetch_or(&words[key.bits / 64], bit, __ATOMIC_RELAXED);
  }
}

void BitmapCollector::take(std::size_t shard, std::vector<PackedKey>& sorted) {
  constexpr std::size_t kLine = 4;
  const std::span<std::uint64_t> words = words_of(shard);
  sorted.clear();
  for (std::size_t line = 0; line < words.size(); line += kLine) {
    if ((words[line] | words[line + 1] | words[line + 2] | words[line + 3]) == 0) continue;
    for (std::size_t k = line; k < line + kLine; ++k) {
      const auto first = static_cast<std::uint32_t>(64 * (shard * words.size() + k));
      for (std::uint64_t bits = std::exchange(words[k], 0); bits != 0; bits &= bits - 1)
        sorted.push_back({first + static_cast<std::uint32_t>(std::countr_zero(bits))});
    }
  }
}

void BitmapCollector::take(std::size_t shard, std::span<const PackedKey> within,
                           std::vector<PackedKey>& sorted) {
  sorted.resize(within.size());
  std::size_t count = 0;
  for (const PackedKey key : within) {
    sorted[count] = key;
    count += words_[key.bits / 64] >> (key.bits % 64) & 1U;
  }
  sorted.resize(count);
  std::ranges::fill(words_of(shard), 0);
}

}  // namespace clearboard::pegs

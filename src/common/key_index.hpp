// Numbers 64-bit keys 0, 1, 2, ... in the order they are first seen: the lookup under every sparse board.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace clearboard {

class KeyIndex {
 public:
  static constexpr std::uint32_t kAbsent = ~std::uint32_t{0};

  [[nodiscard]] std::uint32_t find(std::uint64_t key) const { return slots_[slot_of(key)]; }

  /// The number of the key, which is `size()` before the call if the key is new.
  std::uint32_t add(std::uint64_t key) {
    const std::size_t slot = slot_of(key);
    if (slots_[slot] != kAbsent) return slots_[slot];
    slots_[slot] = size();
    keys_.push_back(key);
    if (2 * keys_.size() > slots_.size()) grow();
    return size() - 1;
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size()); }
  [[nodiscard]] std::uint64_t key(std::uint32_t number) const { return keys_[number]; }

 private:
  [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = ((key ^ key >> 29U) * 0x9E3779B97F4A7C15 >> 32U) & mask;
    while (slots_[slot] != kAbsent && keys_[slots_[slot]] != key) slot = (slot + 1) & mask;
    return slot;
  }

  void grow() {
    slots_.assign(2 * slots_.size(), kAbsent);
    for (std::uint32_t number = 0; number < size(); ++number) slots_[slot_of(keys_[number])] = number;
  }

  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(16, kAbsent);
  std::vector<std::uint64_t> keys_;
};

}  // namespace clearboard

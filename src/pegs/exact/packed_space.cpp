#include "pegs/exact/packed_space.hpp"

#ifdef CLEARBOARD_AVX2
#include <immintrin.h>
#endif

namespace clearboard::pegs {
namespace {

std::uint64_t bit(std::size_t hole) { return std::uint64_t{1} << hole; }

std::uint64_t flip_of(const JumpGraph::Line& line) {
  return bit(line.holes[0]) | bit(line.holes[1]) | bit(line.holes[2]);
}

std::uint64_t image_of(const JumpGraph& graph, std::size_t symmetry, std::uint64_t pegs) {
  std::uint64_t image = 0;
  Bits<1>{{pegs}}.for_each([&](std::size_t hole) { image |= bit(graph.image(symmetry, hole)); });
  return image;
}

/// What is left of `pegs` when the members of the basis have cleared their own highest bits from it.
std::uint64_t reduced(std::uint64_t pegs, std::span<const std::uint64_t> basis) {
  for (const std::uint64_t member : basis)
    if ((pegs & std::bit_floor(member)) != 0) pegs ^= member;
  return pegs;
}

/// Gaussian elimination on the sums of two flips.
std::vector<std::uint64_t> find_basis(const JumpGraph& graph) {
  std::vector<std::uint64_t> basis;
  for (const JumpGraph::Line& line : graph.lines()) {
    const std::uint64_t fresh = reduced(flip_of(line) ^ flip_of(graph.lines()[0]), basis);
    if (fresh == 0) continue;
    for (std::uint64_t& member : basis) member = reduced(member, {&fresh, 1});
    basis.push_back(fresh);
  }
  std::sort(basis.begin(), basis.end());
  return basis;
}

}  // namespace

std::unique_ptr<PackedSpace> PackedSpace::make(const JumpGraph& graph,
                                               std::span<const std::vector<Cell>> starts,
                                               Instructions instructions) {
  if (graph.size() > 64 || graph.lines().empty() || graph.lines().size() > 64) return nullptr;
  std::vector<std::uint64_t> basis = find_basis(graph);
  if (basis.size() > 32) return nullptr;
  std::unique_ptr<PackedSpace> space;
  for (const std::vector<Cell>& start : starts) {
    std::uint64_t pegs = 0;
    for (const Cell peg : start) pegs |= bit(graph.number(peg));
    if (!space) space.reset(new PackedSpace(graph, basis, pegs, instructions));
    for (std::size_t s = 0; s < kMaxSymmetries; ++s)
      if (!space->admits({{image_of(graph, s, pegs)}})) return nullptr;
  }
  return space;
}

PackedSpace::PackedSpace(const JumpGraph& graph, std::vector<std::uint64_t> basis, std::uint64_t start,
                         Instructions instructions)
    : graph_(graph),
      instructions_(instructions),
      basis_(std::move(basis)),
      shard_shift_(std::max(basis_.size(), kShardBits) - kShardBits),
      all_bits_(static_cast<std::uint32_t>(bit(basis_.size()) - 1)) {
  for (const std::uint64_t pegs : {start, start ^ flip_of(graph.lines()[0])})
    by_parity_[static_cast<std::size_t>(std::popcount(pegs) % 2)] = facts_of(reduced(pegs, basis_));
  for (std::size_t k = 0; k < basis_.size(); ++k) {
    auto& table = by_byte_[k / 8];
    const Facts member = facts_of(basis_[k]);
    for (std::size_t lower = 0; lower < bit(k % 8); ++lower)
      (table[bit(k % 8) + lower] = table[lower]) ^= member;
  }
  for (std::size_t line = 0; line < graph.lines().size(); ++line)
    flips_[line] = facts_of(flip_of(graph.lines()[line]));
}

std::uint32_t PackedSpace::project(std::uint64_t pegs) const {
  std::uint32_t key = 0;
  for (std::size_t k = 0; k < basis_.size(); ++k)
    key |= ((pegs & std::bit_floor(basis_[k])) != 0 ? 1U : 0U) << k;
  return key;
}

PackedSpace::Facts PackedSpace::facts_of(std::uint64_t pegs) const {
  Facts facts{.pegs = pegs};
  for (std::size_t s = 0; s < kMaxSymmetries; ++s) facts.images[s] = project(image_of(graph_, s, pegs));
  for (std::size_t line = 0; line < graph_.lines().size(); ++line) {
    const auto& holes = graph_.lines()[line].holes;
    facts.middles |= (pegs >> holes[1] & 1U) << line;
    facts.ends |= ((pegs >> holes[0] ^ pegs >> holes[2]) & 1U) << line;
  }
  return facts;
}

bool PackedSpace::admits(Position position) const {
  const std::uint64_t pegs = position.words[0];
  return reduced(pegs, basis_) == by_parity_[static_cast<std::size_t>(std::popcount(pegs) % 2)].pegs;
}

PackedKey PackedSpace::key(Position position) const {
  const std::uint64_t pegs = position.words[0];
  const Facts own = facts({project(pegs)}, static_cast<std::size_t>(std::popcount(pegs)));
  return {*std::min_element(own.images.begin(), own.images.end())};
}

#ifdef CLEARBOARD_AVX2
CLEARBOARD_AVX2 PackedKey* PackedSpace::expand_with_avx2(std::span<const Key> keys, std::size_t pegs,
                                                         std::uint64_t invert, Key* out) const {
  for (const Key key : keys) {
    const Facts& base = by_parity_[pegs % 2];
    __m256i images = _mm256_load_si256(reinterpret_cast<const __m256i*>(&base.images));
    std::uint64_t middles = base.middles ^ invert;
    std::uint64_t ends = base.ends;
    for (std::size_t byte = 0; byte < 4; ++byte) {
      const Facts& part = by_byte_[byte][key.bits >> (8 * byte) & 255U];
      images = _mm256_xor_si256(images, _mm256_load_si256(reinterpret_cast<const __m256i*>(&part.images)));
      middles ^= part.middles;
      ends ^= part.ends;
    }
    for (std::uint64_t lines = middles & ends; lines != 0; lines &= lines - 1) {
      const auto* flip = reinterpret_cast<const __m256i*>(&flips_[_tzcnt_u64(lines)].images);
      const __m256i next = _mm256_xor_si256(images, _mm256_load_si256(flip));
      __m128i least = _mm_min_epu32(_mm256_castsi256_si128(next), _mm256_extracti128_si256(next, 1));
      least = _mm_min_epu32(least, _mm_shuffle_epi32(least, 0x4E));
      least = _mm_min_epu32(least, _mm_srli_epi64(least, 32));
      *out++ = {static_cast<std::uint32_t>(_mm_cvtsi128_si32(least))};
    }
  }
  return out;
}
#endif

std::span<PackedKey> PackedSpace::expand(std::span<const Key> keys, std::size_t pegs, Way way,
                                         std::vector<Key>& scratch) const {
  scratch.resize(std::max(scratch.size(), keys.size() * graph_.lines().size()));
  const std::uint64_t invert = way == Way::forwards ? 0 : ~std::uint64_t{0};
#ifdef CLEARBOARD_AVX2
  if (instructions_ == Instructions::avx2)
    return {scratch.data(), expand_with_avx2(keys, pegs, invert, scratch.data())};
#endif
  Key* out = scratch.data();
  for (const Key key : keys) {
    const Facts own = facts(key, pegs);
    for (std::uint64_t lines = (own.middles ^ invert) & own.ends; lines != 0; lines &= lines - 1) {
      const Facts& flip = flips_[static_cast<std::size_t>(std::countr_zero(lines))];
      std::uint32_t least = ~0U;
      for (std::size_t s = 0; s < kMaxSymmetries; ++s)
        least = std::min(least, own.images[s] ^ flip.images[s]);
      *out++ = {least};
    }
  }
  return {scratch.data(), out};
}

}  // namespace clearboard::pegs

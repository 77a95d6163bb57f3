#include "pegs/methods/pattern_beam/layers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "common/random.hpp"

namespace clearboard::pegs {
namespace {

static_assert(std::endian::native == std::endian::little, "rows of bits are read as words");

/// Holes kept around the pegs, and the blank rim outside them that lets patterns be read unchecked.
constexpr int kRoom = 3, kRim = 5;
constexpr int kPatternUnit = 4;
constexpr int kBackingBits = 24;
constexpr std::int32_t kWholeBacking = 1 << kBackingBits;
/// Only the cheapest one in this many nodes tries jumps far from its last.
constexpr std::size_t kLeapersOneIn = 24;
/// Children dearer than the cheapest by more than this are ranked alike.
constexpr std::int32_t kCostRange = 4095;

struct Box {
  Cell origin;
  std::int64_t rows;
  std::int64_t row_bytes;
  [[nodiscard]] std::size_t bytes() const { return static_cast<std::size_t>(rows * row_bytes + 8); }
};

Box box_around(std::span<const Cell> pegs, Cell finish) {
  Cell low = finish;
  Cell high = finish;
  for (const Cell peg : pegs) {
    low = {std::min(low.row, peg.row), std::min(low.column, peg.column)};
    high = {std::max(high.row, peg.row), std::max(high.column, peg.column)};
  }
  // The rim to the left of a row also serves to the right of the row above.
  constexpr int kPad = kRoom + kRim;
  return {{low.row - kPad - 1, low.column - kPad},
          std::int64_t{high.row} - low.row + 1 + 2 * (kPad + 1),
          (std::int64_t{high.column} - low.column + 1 + kPad + kRoom + 7) / 8};
}

/// At least 57 bits, from bit `first` on.
std::uint64_t bits_at(const std::uint8_t* bytes, std::uint32_t first) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes + first / 8, sizeof word);
  return word >> (first % 8);
}

bool bit_at(const std::uint8_t* bytes, std::uint32_t bit) { return (bytes[bit / 8] >> (bit % 8) & 1) != 0; }
void flip(std::uint8_t* bytes, std::uint32_t bit) { bytes[bit / 8] ^= 1U << (bit % 8); }

/// The pattern in the low four bits of four 16-bit rows. The product slides the nibbles together.
constexpr unsigned pattern_of(std::uint64_t rows) {
  return static_cast<unsigned>((rows & 0x000F000F000F000F) * 0x0001001001001000 >> 48U);
}

/// The change in the 24 patterns that hold one of a jump's cells. `first` is the top or left one.
template <bool kDown>
int pattern_change(const std::int8_t* costs, const std::uint8_t* position, std::uint32_t first,
                   std::uint32_t row_bits) {
  int change = 0;
  std::uint64_t rows = 0;
  std::uint64_t flips = 0;
#pragma GCC unroll 9
  for (std::uint32_t r = 0; r < (kDown ? 9 : 7); ++r) {
    const std::uint64_t flipped = kDown ? (r >= 3 && r < 6 ? 0b1000 : 0) : (r == 3 ? 0b111000 : 0);
    rows = rows >> 16U | bits_at(position, first - 3 - 3 * row_bits + r * row_bits) << 48U;
    flips = flips >> 16U | flipped << 48U;
#pragma GCC unroll 6
    for (unsigned c = 0; c < (kDown ? 4 : 6); ++c) {
      const unsigned pattern = pattern_of(rows >> c);
      if (r >= 3) change += costs[pattern ^ pattern_of(flips >> c)] - costs[pattern];
    }
  }
  return change;
}

/// Four levels for each doubling.
std::size_t level_of(std::int32_t backing) {
  const auto value = static_cast<std::uint32_t>(std::max(backing, kWholeBacking));
  const unsigned top = std::bit_width(value) - 1;
  return std::min<std::size_t>(4 * (top - kBackingBits) + (value >> (top - 2) & 3U), kBackingLevels - 1);
}

}  // namespace

std::size_t Layers::position_bytes(std::span<const Cell> pegs, Cell finish) {
  return box_around(pegs, finish).bytes();
}

Layers::Layers(const TileGrid& grid, const Routes& routes, std::span<const Cell> pegs, Cell finish,
               bool must_hit, const PatternCosts& costs, const BeamStyle& style)
    : costs_(costs), style_(style), must_hit_(must_hit) {
  const Box box = box_around(pegs, finish);
  origin_ = box.origin;
  row_bits_ = static_cast<std::uint32_t>(8 * box.row_bytes);
  bytes_ = box.bytes();
  finish_ = index(finish);
  for (int r = 0; r <= kNear; ++r)
    for (int c = 0; c <= kNear; ++c)
      charges_[r][c] =
          std::clamp(static_cast<int>(style.stray * std::sqrt(r * r + c * c)) - style.stray, 0, style.leap);

  // Rounded up, so that a line that just reaches the finish is kept.
  std::array<std::int32_t, 40> powers{};
  double power = kWholeBacking;
  for (std::int32_t& rounded : powers) {
    rounded = static_cast<std::int32_t>(power) + 1;
    power *= 0.6180339887498949;
  }
  Random random(style.seed);
  cells_.resize(8 * bytes_);
  std::vector<std::uint8_t> holes(bytes_);
  for (int r = kRim + 1; r < box.rows - kRim - 1; ++r) {
    for (int c = kRim; c < static_cast<int>(row_bits_); ++c) {
      const Cell cell{origin_.row + r, origin_.column + c};
      const Spot spot = grid.spot(cell);
      if (!grid.holes()[spot]) continue;
      const auto steps =
          static_cast<std::size_t>(std::abs(cell.row - finish.row)) + std::abs(cell.column - finish.column);
      flip(holes.data(), index(cell));
      cells_[index(cell)] = {random.next(),
                             routes.distance[spot] * style.pull / kStep + random.between(0, style.noise),
                             powers[std::min(steps, powers.size() - 1)]};
    }
  }
  across_ = down_ = start_ = std::vector<std::uint8_t>(bytes_);
  for (std::uint32_t cell = 0; cell < 8 * bytes_; ++cell) {
    if (!bit_at(holes.data(), cell)) continue;
    if (bit_at(holes.data(), cell - 1) && bit_at(holes.data(), cell + 1)) flip(across_.data(), cell);
    if (bit_at(holes.data(), cell - row_bits_) && bit_at(holes.data(), cell + row_bits_))
      flip(down_.data(), cell);
  }
  Node root{random.next(), 0, 0, 0};
  for (const Cell peg : pegs) {
    flip(start_.data(), index(peg));
    root.backing += cells_[index(peg)].backing;
  }
  positions_ = start_;
  nodes_ = {root};
}

std::uint32_t Layers::index(Cell cell) const {
  return static_cast<std::uint32_t>(cell.row - origin_.row) * row_bits_ +
         static_cast<std::uint32_t>(cell.column - origin_.column);
}

std::uint32_t Layers::encode(Jump jump) const {
  return 2 * index(step(jump.from, jump.direction)) + (heading(jump.direction).rows != 0 ? 1 : 0);
}

std::uint64_t Layers::hash(const Child& child) const {
  const std::uint32_t middle = child.jump / 2;
  return nodes_[child.parent].hash ^ cells_[middle - stride(child.jump)].hash ^ cells_[middle].hash ^
         cells_[middle + stride(child.jump)].hash;
}

std::int32_t Layers::backing(std::uint32_t parent, std::uint32_t jump) const {
  const std::uint32_t middle = jump / 2;
  const std::int32_t gain = cells_[middle + stride(jump)].backing - cells_[middle - stride(jump)].backing;
  return nodes_[parent].backing - cells_[middle].backing +
         (bit_at(position(parent), middle - stride(jump)) ? gain : -gain);
}

std::size_t Layers::backing_level(const Child& child) const {
  return level_of(backing(child.parent, child.jump));
}

std::int32_t Layers::backing_cost(std::int32_t backing) const {
  return must_hit_ ? costs_.by_backing[level_of(backing)] : 0;
}

std::int32_t Layers::price(std::uint32_t parent, std::uint32_t jump, std::int32_t backing) const {
  const std::uint32_t middle = jump / 2;
  const std::uint32_t first = middle - stride(jump);
  const std::uint8_t* bytes = position(parent);
  const int patterns = jump % 2 == 0
                           ? pattern_change<false>(costs_.by_pattern.data(), bytes, first, row_bits_)
                           : pattern_change<true>(costs_.by_pattern.data(), bytes, first, row_bits_);
  const std::int32_t shift = cells_[middle + stride(jump)].cost - cells_[first].cost;
  return nodes_[parent].cost - cells_[middle].cost + (bit_at(bytes, first) ? shift : -shift) +
         kPatternUnit * (patterns + backing_cost(backing) - backing_cost(nodes_[parent].backing));
}

std::optional<Layers::Child> Layers::child(std::uint32_t parent, std::uint32_t jump) const {
  const std::int32_t after = backing(parent, jump);
  if (must_hit_ && after < kWholeBacking) return std::nullopt;
  const auto apart = [](std::uint32_t a, std::uint32_t b) { return std::max(a, b) - std::min(a, b); };
  const std::uint32_t rows = apart(jump / 2 / row_bits_, nodes_[parent].last / row_bits_);
  const std::uint32_t columns = apart(jump / 2 % row_bits_, nodes_[parent].last % row_bits_);
  const int charge = std::max(rows, columns) <= kNear ? charges_[rows][columns] : style_.leap;
  return Child{price(parent, jump, after) + charge, parent, jump};
}

// Parents come cheapest first, so of two ways to one position the first is nearly always the better.
inline void Layers::consider(std::uint32_t parent, std::uint32_t jump, int charge) {
  const std::uint64_t key = hash({0, parent, jump});
  std::uint32_t& slot = seen_[key & (seen_.size() - 1)];
  if (slot == key >> 32U) return;
  slot = static_cast<std::uint32_t>(key >> 32U);
  const std::int32_t after = backing(parent, jump);
  if (must_hit_ && after < kWholeBacking) return;
  children_.push_back({price(parent, jump, after) + charge, parent, jump});
}

void Layers::expand_near(std::uint32_t parent) {
  const std::uint8_t* bytes = position(parent);
  const std::uint32_t last = nodes_[parent].last;
  if (last == 0) return;
  // Gathers the jumps of all nine rows first, seven rows to a word, to loop over them with few branches.
  std::array<std::array<std::uint64_t, 2>, 2> jumps{};
  const std::uint32_t corner = last - kNear * row_bits_ - kNear;
  std::uint64_t above = bits_at(bytes, corner - row_bits_ - 1);
  std::uint64_t row = bits_at(bytes, corner - 1);
  for (std::uint32_t r = 0; r <= 2 * kNear; ++r) {
    const std::uint32_t first = corner + r * row_bits_;
    const std::uint64_t below = bits_at(bytes, first + row_bits_ - 1);
    jumps[0][r / 7] |= (row >> 1U & (row ^ row >> 2U) & bits_at(across_.data(), first) & 511U) << (r % 7 * 9);
    jumps[1][r / 7] |= ((row & (above ^ below)) >> 1U & bits_at(down_.data(), first) & 511U) << (r % 7 * 9);
    above = row;
    row = below;
  }
  for (std::uint32_t down = 0; down < 2; ++down) {
    for (int word = 0; word < 2; ++word) {
      for (std::uint64_t bits = jumps[down][word]; bits != 0; bits &= bits - 1) {
        const int r = 7 * word + std::countr_zero(bits) / 9;
        const int c = std::countr_zero(bits) % 9;
        const int charge = charges_[std::abs(r - kNear)][std::abs(c - kNear)];
        if (charge < style_.leap) consider(parent, 2 * (corner + r * row_bits_ + c) + down, charge);
      }
    }
  }
}

void Layers::expand_all(std::uint32_t parent) {
  constexpr std::uint32_t kBits = 56;
  const std::uint8_t* bytes = position(parent);
  for (std::uint32_t first = kRim * row_bits_; first + kRim * row_bits_ + 64 < 8 * bytes_; first += kBits) {
    const std::uint64_t middles = bits_at(bytes, first) & ((std::uint64_t{1} << kBits) - 1);
    if (middles == 0) continue;
    for (std::uint32_t down = 0; down < 2; ++down) {
      std::uint64_t bits = middles & bits_at(down == 0 ? across_.data() : down_.data(), first) &
                           (bits_at(bytes, first - stride(down)) ^ bits_at(bytes, first + stride(down)));
      for (; bits != 0; bits &= bits - 1)
        consider(parent, 2 * (first + std::countr_zero(bits)) + down, style_.leap);
    }
  }
}

std::span<const Layers::Child> Layers::expand(std::size_t width) {
  if (seen_.size() < 32 * width) seen_.resize(std::bit_ceil(32 * width));
  children_.clear();
  for (std::uint32_t parent = 0; parent < nodes_.size(); ++parent) expand_near(parent);
  for (std::uint32_t parent = 0; parent < nodes_.size(); ++parent)
    if (parent <= nodes_.size() / kLeapersOneIn || children_.size() < width) expand_all(parent);
  // In the peeler's units, a position priced, which takes about a third as long.
  work_ += 3 * children_.size() + nodes_.size() * (4 + bytes_ / 128);
  keep_cheapest(width);
  return sorted_;
}

// A counting sort, which costs are narrow enough for.
void Layers::keep_cheapest(std::size_t width) {
  sorted_.resize(std::min(width, children_.size()));
  if (children_.empty()) return;
  const auto [cheapest, dearest] = std::minmax_element(
      children_.begin(), children_.end(), [](const Child& a, const Child& b) { return a.cost < b.cost; });
  const std::int32_t least = cheapest->cost;
  const auto rank = [&](const Child& child) {
    return static_cast<std::size_t>(std::min(child.cost - least, kCostRange) / 4);
  };
  std::vector<std::uint32_t> places(rank(*dearest) + 2);
  for (const Child& child : children_) ++places[rank(child) + 1];
  for (std::size_t k = 1; k < places.size(); ++k) places[k] += places[k - 1];
  for (const Child& child : children_)
    if (const std::uint32_t place = places[rank(child)]++; place < width) sorted_[place] = child;
}

void Layers::write(const Child& child, std::uint8_t* bytes) const {
  std::memcpy(bytes, position(child.parent), bytes_);
  for (const std::uint32_t cell :
       {child.jump / 2 - stride(child.jump), child.jump / 2, child.jump / 2 + stride(child.jump)})
    flip(bytes, cell);
}

void Layers::advance(std::span<const Child> children) {
  if (next_positions_.size() < children.size() * bytes_) next_positions_.resize(children.size() * bytes_);
  next_nodes_.clear();
  links_.emplace_back().reserve(children.size());
  for (const Child& child : children) {
    write(child, &next_positions_[next_nodes_.size() * bytes_]);
    next_nodes_.push_back(
        {hash(child), child.cost - children[0].cost, backing(child.parent, child.jump), child.jump / 2});
    links_.back().push_back({child.parent, child.jump});
  }
  positions_.swap(next_positions_);
  nodes_.swap(next_nodes_);
}

std::vector<Jump> Layers::best_line() const {
  std::uint32_t node = 0;
  while (node < nodes_.size() && !bit_at(position(node), finish_)) ++node;
  if (node == nodes_.size()) node = 0;
  std::vector<std::uint32_t> line(links_.size());
  for (std::size_t depth = links_.size(); depth-- > 0; node = links_[depth][node].parent)
    line[depth] = links_[depth][node].jump;
  std::vector<Jump> jumps;
  std::vector<std::uint8_t> bytes = start_;
  for (const std::uint32_t jump : line) {
    const Direction onwards = jump % 2 == 0 ? Direction::right : Direction::down;
    const Direction direction = bit_at(bytes.data(), jump / 2 - stride(jump)) ? onwards : opposite(onwards);
    const Cell middle{origin_.row + static_cast<int>(jump / 2 / row_bits_),
                      origin_.column + static_cast<int>(jump / 2 % row_bits_)};
    jumps.push_back({step(middle, direction, -1), direction});
    for (const int steps : {-1, 0, 1}) flip(bytes.data(), index(step(middle, direction, steps)));
  }
  return jumps;
}

void Layers::compare(const Child& a, const Child& b,
                     const std::function<void(unsigned, unsigned)>& differ) const {
  std::array<std::vector<std::uint8_t>, 2> bytes{start_, start_};
  write(a, bytes[0].data());
  write(b, bytes[1].data());
  for (std::uint32_t first = 0; first + 3 * row_bits_ + 64 < 8 * bytes_; first += 8) {
    std::array<std::uint64_t, 2> rows{};
    for (std::size_t side = 0; side < 2; ++side)
      for (std::uint32_t r = 0; r < 4; ++r)
        rows[side] |= (bits_at(bytes[side].data(), first + r * row_bits_) & 0x7FFU) << (16 * r);
    for (unsigned c = 0; c < 8 && rows[0] != rows[1]; ++c)
      if (pattern_of(rows[0] >> c) != pattern_of(rows[1] >> c))
        differ(pattern_of(rows[0] >> c), pattern_of(rows[1] >> c));
  }
}

}  // namespace clearboard::pegs

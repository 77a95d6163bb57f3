#include "pegs/exact/hole_map.hpp"

#include <algorithm>

#include "common/geometry.hpp"

namespace clearboard::pegs {

HoleMap::HoleMap(std::vector<Cell> holes, std::span<const Cell> kept) : holes_(std::move(holes)) {
  for (const Direction onwards : {Direction::right, Direction::down}) {
    for (const Cell first : holes_) {
      Line line{{}, onwards};
      for (int k = 0; k < 3; ++k) line.holes[k] = static_cast<std::uint16_t>(number(step(first, onwards, k)));
      if (line.holes[1] < size() && line.holes[2] < size()) lines_.push_back(line);
    }
  }
  find_symmetries(kept);
}

std::size_t HoleMap::number(Cell cell) const {
  const auto found = std::lower_bound(holes_.begin(), holes_.end(), cell);
  return found != holes_.end() && *found == cell ? static_cast<std::size_t>(found - holes_.begin()) : size();
}

Jump HoleMap::jump(std::size_t line, bool from_first) const {
  const auto& [holes, onwards] = lines_[line];
  return from_first ? Jump{holes_[holes[0]], onwards} : Jump{holes_[holes[2]], opposite(onwards)};
}

void HoleMap::find_symmetries(std::span<const Cell> kept) {
  Cell low = holes_.empty() ? Cell{} : holes_.front();
  Cell high = low;
  for (const Cell hole : holes_) {
    low.column = std::min(low.column, hole.column);
    high = {hole.row, std::max(high.column, hole.column)};
  }
  const bool square = high.row - low.row == high.column - low.column;
  for (unsigned symmetry = 0; symmetry < (square ? kMaxSymmetries : kMaxSymmetries / 2); ++symmetry) {
    const auto image = [&](Cell cell) {
      const int down = (symmetry & 1U) != 0 ? high.row - cell.row : cell.row - low.row;
      const int across = (symmetry & 2U) != 0 ? high.column - cell.column : cell.column - low.column;
      return (symmetry & 4U) != 0 ? Cell{low.row + across, low.column + down}
                                  : Cell{low.row + down, low.column + across};
    };
    std::vector<std::uint16_t> images;
    images.reserve(size());
    for (const Cell hole : holes_) images.push_back(static_cast<std::uint16_t>(number(image(hole))));
    const bool keeps = std::all_of(kept.begin(), kept.end(), [&](Cell cell) {
      return number(cell) == size() || std::find(kept.begin(), kept.end(), image(cell)) != kept.end();
    });
    if (keeps && std::find(images.begin(), images.end(), size()) == images.end() &&
        std::find(symmetries_.begin(), symmetries_.end(), images) == symmetries_.end())
      symmetries_.push_back(std::move(images));
  }
}

}  // namespace clearboard::pegs

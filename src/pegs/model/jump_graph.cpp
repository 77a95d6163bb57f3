#include "pegs/model/jump_graph.hpp"

#include <algorithm>

#include "common/geometry.hpp"

namespace clearboard::pegs {

HoleMap::HoleMap(std::vector<Cell> holes, const Symmetries& symmetries)
    : holes_(std::move(holes)), images_(size()) {
  for (const Direction onwards : {Direction::right, Direction::down}) {
    for (const Cell first : holes_) {
      Line line{{}, onwards};
      for (int k = 0; k < 3; ++k) line.holes[k] = static_cast<std::uint16_t>(number(step(first, onwards, k)));
      if (line.holes[1] < size() && line.holes[2] < size()) lines_.push_back(line);
    }
  }
  for (std::size_t hole = 0; hole < size(); ++hole) {
    for (std::size_t s = 0; s < kMaxSymmetries; ++s) {
      const Symmetry& symmetry = symmetries[s % symmetries.size()];
      images_[hole][s] =
          static_cast<std::uint16_t>(symmetry.kind == 0 ? hole : number(symmetry.image(holes_[hole])));
    }
  }
}

std::size_t HoleMap::number(Cell cell) const {
  const auto found = std::lower_bound(holes_.begin(), holes_.end(), cell);
  return found != holes_.end() && *found == cell ? static_cast<std::size_t>(found - holes_.begin()) : size();
}

Jump HoleMap::jump(std::size_t line, bool from_first) const {
  const auto& [holes, onwards] = lines_[line];
  return from_first ? Jump{holes_[holes[0]], onwards} : Jump{holes_[holes[2]], opposite(onwards)};
}

}  // namespace clearboard::pegs

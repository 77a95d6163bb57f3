#include "pegs/generate/shapes.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

#include "pegs/generate/growth.hpp"

namespace clearboard::pegs {
namespace {

constexpr int kRoomPitch = 12;

/// Rows and columns count from 0 here.
bool in_shape(const Recipe& recipe, int row, int column) {
  const std::int64_t size = recipe.size;
  const std::int64_t width = recipe.width;
  // Offsets from the middle, in half cells, so that even sizes are symmetric too.
  const std::int64_t y = std::abs(2 * std::int64_t{row} + 1 - size);
  const std::int64_t x = std::abs(2 * std::int64_t{column} + 1 - size);
  switch (recipe.shape) {
    case Shape::disc:
      return y * y + x * x <= size * size;
    case Shape::diamond:
      return y + x <= size;
    case Shape::cross:
      return 7 * std::min(y, x) < 3 * size;
    case Shape::ring:
      return y * y + x * x <= size * size &&
             (size <= 2 * width || y * y + x * x > (size - 2 * width) * (size - 2 * width));
    case Shape::rooms: {
      // Rooms are centred on the board's centre, with a door in the middle of every wall.
      const std::int64_t down = (y / 2 + kRoomPitch / 2) % kRoomPitch;
      const std::int64_t across = (x / 2 + kRoomPitch / 2) % kRoomPitch;
      const auto at_door = [&](std::int64_t along) {
        return along >= (kRoomPitch + 1 - width) / 2 && along < (kRoomPitch + 1 + width) / 2;
      };
      return (down != 0 || at_door(across)) && (across != 0 || at_door(down));
    }
    case Shape::corridor: {
      // Lanes run across, one through the centre, and join at alternate ends.
      const std::int64_t shifted = row - (size - 1) / 2 + (width - 1) / 2 + 2 * size * (width + 1);
      if (shifted % (width + 1) != width) return true;
      return shifted / (width + 1) % 2 == 0 ? column < width : column >= size - width;
    }
    default:
      return true;
  }
}

struct Traditional {
  std::string_view name;
  Shape shape;
  int size;
  int corner;  ///< The side of the square cut from each corner.
  Cell hole;
};

constexpr std::array<Traditional, 6> kTraditional{{{"english", Shape::square, 7, 2, {4, 4}},
                                                   {"french", Shape::disc, 7, 0, {1, 3}},
                                                   {"wiegleb", Shape::square, 9, 3, {5, 5}},
                                                   {"diamond", Shape::diamond, 9, 0, {2, 4}},
                                                   {"square-6", Shape::square, 6, 0, {3, 3}},
                                                   {"square-9", Shape::square, 9, 0, {5, 5}}}};

}  // namespace

Board empty_board(const Recipe& recipe, Random& random, const Budget& budget) {
  if (is_open(recipe.shape)) {
    const std::int32_t side = 4 * recipe.size + 1;  // Room for the pegs to run straight in any direction.
    return {side, side, {}};
  }
  const std::vector<bool> maze = recipe.shape == Shape::maze
                                     ? maze_walls(recipe.size, recipe.width, 0, random, budget)
                                     : std::vector<bool>();
  std::vector<bool> walls;
  const int middle = (recipe.size - 1) / 2;
  for (int row = 0; row < recipe.size; ++row) {
    budget.require_time();
    for (int column = 0; column < recipe.size; ++column)
      walls.push_back(!in_shape(recipe, row, column) || (!maze.empty() && maze[walls.size()]) ||
                      (random.chance(recipe.walls) && (row != middle || column != middle)));
  }
  return {recipe.size, recipe.size, {}, std::move(walls)};
}

std::vector<std::string> traditional_names() {
  std::vector<std::string> names;
  names.reserve(kTraditional.size());
  for (const Traditional& board : kTraditional) names.emplace_back(board.name);
  return names;
}

Board traditional(std::string_view name) {
  const auto* board = std::find_if(kTraditional.begin(), kTraditional.end(),
                                   [&](const Traditional& candidate) { return candidate.name == name; });
  if (board == kTraditional.end())
    throw std::invalid_argument("there is no traditional board named " + std::string(name));
  const auto at_edge = [&](int index) { return std::min(index, board->size - 1 - index) < board->corner; };
  std::vector<bool> walls;
  std::vector<Cell> pegs;
  for (int row = 0; row < board->size; ++row) {
    for (int column = 0; column < board->size; ++column) {
      walls.push_back(!in_shape({board->shape, board->size}, row, column) ||
                      (at_edge(row) && at_edge(column)));
      if (const Cell cell{row + 1, column + 1}; !walls.back() && cell != board->hole) pegs.push_back(cell);
    }
  }
  return {board->size, board->size, std::move(pegs), std::move(walls)};
}

}  // namespace clearboard::pegs

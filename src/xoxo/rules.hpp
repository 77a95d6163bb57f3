// The rules of XOXO, cell by cell. They use no solver code.
#pragma once

#include <optional>
#include <span>

#include "clearboard/xoxo.hpp"

namespace clearboard::xoxo {

/// The first cell of some line of three equal tiles, among tiles that run row by row.
std::optional<Cell> find_line(std::span<const Tile> tiles, int columns);

}  // namespace clearboard::xoxo

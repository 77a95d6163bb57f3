// One reader for each form of board. Each throws InputError.
#pragma once

#include "clearboard/pegs.hpp"
#include "common/text.hpp"
#include "pegs/formats/symbols.hpp"

namespace clearboard::pegs {

/// Of a matrix, a drawing or a game ID; and the most pegs of a list. Solving that many takes some 10 GB.
constexpr std::int64_t kMostCells = 100'000'000;

/// `lines` is just before N.
Board read_contest(Lines lines, Symbols& symbols);

/// `lines` is just before the first row. With `uneven`, a space may be narrower than a cell.
Board read_drawing(Lines lines, Symbols& symbols, bool uneven, const Warn& warn);

constexpr std::string_view kGameIdSymbols = "P,H,O";
/// Whether the line has `WxH:`, alone or in a link to the game, or is an ID with a slip in that part.
bool is_game_id(std::string_view line);
Board read_game_id(std::string_view line, std::size_t line_number, Symbols& symbols);

}  // namespace clearboard::pegs

// One reader for each form of board. Each throws InputError.
#pragma once

#include "clearboard/pegs.hpp"
#include "common/text.hpp"
#include "pegs/formats/symbols.hpp"

namespace clearboard::pegs {

/// `lines` is just before N.
Board read_contest(Lines lines, const Symbols& symbols);

/// `lines` is just before the first row.
Board read_drawing(Lines lines, const Symbols& symbols);

/// Whether the line starts with `WxH:`.
bool is_game_id(std::string_view line);
Board read_game_id(std::string_view line, std::size_t line_number);

}  // namespace clearboard::pegs

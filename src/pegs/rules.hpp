// The rules of peg solitaire and the contest's scoring table. They use no solver code.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "clearboard/pegs.hpp"

namespace clearboard::pegs {

constexpr int kFullScore = 100;

/// The one cell that scores 100: none for `any`, or for the centre of a board with an even side.
std::optional<Cell> target_cell(const Board& board, const Target& target);

/// `on_target` matters only when one peg is left.
int score_for(std::size_t pegs_left, bool on_target);

/// A move is a run of jumps by one peg.
std::size_t count_moves(std::span<const Jump> jumps);

}  // namespace clearboard::pegs

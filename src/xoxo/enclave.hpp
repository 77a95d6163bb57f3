// Proves that a rectangle of a board cannot be cleared, whatever happens around it.
//
// It searches a game on the rectangle alone, in which the tiles around it are as helpful as they could ever
// be. Each of those may, once, take part in a swap with its neighbour inside, or in a line that runs in, with
// either letter. Every real game is such a game, seen through the rectangle.
#pragma once

#include <functional>
#include <optional>

#include "clearboard/xoxo.hpp"

namespace clearboard::xoxo {

/// With two more cells on each side, as far as the board goes, the rectangle must fit 128 bits.
struct Enclave {
  Cell low;
  Cell high;
};

/// True if it is proved lost, and false if this argument never will prove it. None if it looked at
/// `most_positions`, each of which takes some 140 bytes, or was told to stop.
std::optional<bool> is_lost(const Board& board, Enclave enclave, std::uint64_t most_positions,
                            const std::function<bool()>& stop);

}  // namespace clearboard::xoxo

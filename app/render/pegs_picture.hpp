// Draws positions of one peg board as SVG or as text: cell by cell if that fits the screen, and otherwise
// scaled down.
#pragma once

#include <optional>
#include <string>

#include "app/base/terminal.hpp"
#include "app/render/svg.hpp"
#include "clearboard/pegs.hpp"

namespace clearboard::app {

class PegPicture {
 public:
  /// The view holds the start's pegs and every cell that `jumps` land on.
  PegPicture(const pegs::Puzzle& puzzle, std::span<const pegs::Jump> jumps, const Screen& screen);

  /// `last` is the jump that led to the position.
  [[nodiscard]] std::string draw(const pegs::Board& position, std::optional<pegs::Jump> last) const;
  void draw(const pegs::Board& position, std::optional<pegs::Jump> last, std::string caption,
            Sheet& sheet) const;
  [[nodiscard]] std::int64_t side() const {
    return std::max(high_.row - low_.row, high_.column - low_.column) + 1;
  }
  [[nodiscard]] std::string legend() const;
  [[nodiscard]] bool scaled() const { return scale_ > 1; }

 private:
  [[nodiscard]] std::string draw_scaled(const pegs::Board& position) const;

  Screen screen_;
  std::optional<Cell> target_;
  Cell low_;
  Cell high_;
  std::int64_t scale_ = 1;  ///< The cells across one character. Twice as many run down it.
};

}  // namespace clearboard::app

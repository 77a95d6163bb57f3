#include "app/render/pegs_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/render/grid_picture.hpp"
#include "common/geometry.hpp"
#include "pegs/model/rules.hpp"

namespace clearboard::app {
namespace {

struct Glyphs {
  std::string_view peg, hole, target, moved, left;
  std::array<std::string_view, 5> shades;
};

constexpr Glyphs kUnicode{"●", "·", "◎", "◉", "○", {" ", "░", "▒", "▓", "█"}};
constexpr Glyphs kAscii{"y", ".", "+", "Y", "-", {" ", ".", ":", "*", "#"}};

}  // namespace

PegPicture::PegPicture(const pegs::Puzzle& puzzle, std::span<const pegs::Jump> jumps, const Screen& screen)
    : screen_(screen),
      target_(pegs::target_cell(puzzle.board, puzzle.target)),
      low_{1, 1},
      high_{puzzle.board.rows(), puzzle.board.columns()} {
  constexpr std::int32_t kShownWhole = 33, kMargin = 2, kNear = 12;
  const pegs::Board& board = puzzle.board;
  if (std::max(board.rows(), board.columns()) > kShownWhole && !board.pegs().empty()) {
    low_ = high_ = board.pegs()[0];
    const auto include = [&](Cell cell) {
      low_ = {std::min(low_.row, cell.row), std::min(low_.column, cell.column)};
      high_ = {std::max(high_.row, cell.row), std::max(high_.column, cell.column)};
    };
    for (const Cell peg : board.pegs()) include(peg);
    for (const auto [from, direction] : jumps) include(step(from, direction, 2));
    if (target_ && target_->row >= low_.row - kNear && target_->row <= high_.row + kNear &&
        target_->column >= low_.column - kNear && target_->column <= high_.column + kNear)
      include(*target_);
    low_ = {std::max(low_.row - kMargin, 1), std::max(low_.column - kMargin, 1)};
    high_ = {std::min(high_.row + kMargin, board.rows()), std::min(high_.column + kMargin, board.columns())};
  }
  constexpr std::int64_t kMostRows = 200;
  const std::int64_t height = std::int64_t{high_.row} - low_.row + 1;
  if (grid_width(low_, high_) > screen.columns || height > kMostRows) {
    const std::int64_t rows = std::clamp(screen.rows - 4, 4, 50);
    scale_ = std::max({std::int64_t{2},
                       (high_.column - low_.column) / std::clamp<std::int64_t>(screen.columns, 8, 100) + 1,
                       (height - 1) / (2 * rows) + 1});
  }
}

std::string PegPicture::draw(const pegs::Board& position, std::optional<pegs::Jump> last) const {
  if (scaled()) return draw_scaled(position);
  const Glyphs& glyphs = screen_.unicode ? kUnicode : kAscii;
  return draw_grid(low_, high_, screen_, [&](Cell cell) -> std::string {
    if (!position.playable(cell)) return " ";
    if (last && cell == step(last->from, last->direction, 2)) return screen_.paint(glyphs.moved, "1;32");
    if (last && (cell == last->from || cell == step(last->from, last->direction)))
      return screen_.paint(glyphs.left, "31");
    if (position.has_peg(cell)) return screen_.paint(glyphs.peg, cell == target_ ? "1;36" : "33");
    return cell == target_ ? screen_.paint(glyphs.target, "36") : screen_.paint(glyphs.hole, "2");
  });
}

void PegPicture::draw(const pegs::Board& position, std::optional<pegs::Jump> last, std::string caption,
                      Sheet& sheet) const {
  const auto local = [&](Cell cell) { return Cell{cell.row - low_.row, cell.column - low_.column}; };
  const bool dots = side() <= 64;
  // Cells are strokes along their rows: a dot each while they can be told apart, and otherwise whole runs.
  const auto strokes = [&](const std::vector<Cell>& cells, std::string_view colour, double width,
                           bool round) {
    std::string path;
    for (std::size_t first = 0, end = 1; first < cells.size(); first = end++) {
      while (!round && end < cells.size() && cells[end] == step(cells[end - 1], Direction::right)) ++end;
      path += fmt::format("M{} {}h{}", local(cells[first]).column, local(cells[first]).row,
                          static_cast<double>(end - first - 1) + 0.001);
    }
    return fmt::format(R"(<path d="{}" stroke="{}" stroke-width="{}" stroke-linecap="{}"/>)", path, colour,
                       width, round ? "round" : "square");
  };
  std::vector<Cell> holes;
  for (Cell cell = low_; cell.row <= high_.row && (dots || position.has_walls()); ++cell.row)
    for (cell.column = low_.column; cell.column <= high_.column; ++cell.column)
      if (position.playable(cell)) holes.push_back(cell);
  std::string shapes = position.has_walls()
                           ? strokes(holes, "#f1e6d0", 1.03, false)
                           : fmt::format(R"(<rect x="-.5" y="-.5" width="{}" height="{}" fill="#f1e6d0"/>)",
                                         local(high_).column + 1, local(high_).row + 1);
  if (dots) shapes += strokes(holes, "#b9a582", 0.24, true);
  const double least = static_cast<double>(side()) / 400;
  shapes += strokes(position.pegs(), "#1d4ed8", dots ? 0.68 : std::max(1.03, least), dots);
  if (target_ && target_->row >= low_.row && target_->row <= high_.row && target_->column >= low_.column &&
      target_->column <= high_.column)
    shapes += fmt::format(
        R"(<circle cx="{}" cy="{}" r="{}" fill="none" stroke="#b45309" stroke-width="{}"/>)",
        local(*target_).column, local(*target_).row, std::max(0.43, 3 * least), std::max(0.07, least));
  if (last && dots) shapes += svg_arrow(local(last->from), local(step(last->from, last->direction, 2)));
  sheet.add(std::move(caption), low_, high_, std::move(shapes));
}

std::string PegPicture::draw_scaled(const pegs::Board& position) const {
  const std::int64_t columns = (high_.column - low_.column) / scale_ + 1;
  std::vector<std::int64_t> pegs(
      static_cast<std::size_t>(((high_.row - low_.row) / (2 * scale_) + 1) * columns));
  for (const Cell peg : position.pegs())
    ++pegs[static_cast<std::size_t>((peg.row - low_.row) / (2 * scale_) * columns +
                                    (peg.column - low_.column) / scale_)];
  const std::int64_t full = 2 * scale_ * scale_;
  std::string picture;
  for (std::int64_t k = 0; const std::int64_t count : pegs) {
    picture +=
        (screen_.unicode ? kUnicode : kAscii).shades[static_cast<std::size_t>((4 * count + full - 1) / full)];
    if (++k % columns == 0) picture.erase(picture.find_last_not_of(' ') + 1) += '\n';
  }
  return picture;
}

std::string PegPicture::legend() const {
  if (scaled())
    return fmt::format("{} to {}; a character is {} by {} cells, darker for more pegs", to_text(low_),
                       to_text(high_), 2 * scale_, scale_);
  const Glyphs& glyphs = screen_.unicode ? kUnicode : kAscii;
  return fmt::format("{} peg   {} hole{}", glyphs.peg, glyphs.hole,
                     target_ ? fmt::format("   {} target {}", glyphs.target, to_text(*target_)) : "");
}

}  // namespace clearboard::app

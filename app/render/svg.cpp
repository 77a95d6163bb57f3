#include "app/render/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace clearboard::app {
namespace {

constexpr double kMargin = 16, kCaption = 22, kRuler = 16, kPageWidth = 760, kLargestCell = 40;

/// Row and column numbers, where there is room for them.
std::string rulers(Cell low, Cell high, double scale) {
  std::string text;
  for (int row = low.row; row <= high.row && scale >= 12 && high.row < 1000; ++row)
    text += fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">{}</text>)", kRuler - 3,
                        kCaption + kRuler + scale * (row - low.row + 0.5) + 3, row);
  for (int column = low.column; column <= high.column && scale >= 12 && high.column < 1000; ++column)
    text += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)",
                        kRuler + scale * (column - low.column + 0.5), kCaption + kRuler - 4, column);
  return fmt::format(R"(<g font-size="8" fill="#6b7280">{}</g>)", text);
}

}  // namespace

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const std::size_t special = std::string_view("&<>\"").find(c);
    if (special != std::string_view::npos) {
      escaped += std::array{"&amp;", "&lt;", "&gt;", "&quot;"}[special];
    } else {
      escaped += c >= ' ' && c <= '~' ? c : '?';
    }
  }
  return escaped;
}

std::string svg_arrow(Cell from, Cell to, bool both_ends) {
  const double length = std::hypot(to.row - from.row, to.column - from.column);
  const double inset = both_ends ? 0.26 : 0;
  const std::string path =
      fmt::format("M{0} 0H{1}m-.16 -.16l.16 .16l-.16 .16{2}", inset, length - (both_ends ? inset : 0.3),
                  both_ends ? fmt::format("M{} -.16l-.16 .16l.16 .16", inset + 0.16) : "");
  return fmt::format(
      R"svg(<g transform="translate({} {}) rotate({:.0f})" fill="none" stroke-linecap="round" stroke-linejoin="round">)svg"
      R"(<path d="{path}" stroke="#fff" stroke-width=".2"/><path d="{path}" stroke="#111827" stroke-width=".09"/></g>)",
      from.column, from.row, std::atan2(to.row - from.row, to.column - from.column) * 180 / std::acos(-1.0),
      fmt::arg("path", path));
}

Exit with_sheet(const ShowOptions& options, const std::function<Exit(Sheet*)>& show) {
  if (options.svg.empty()) return show(nullptr);
  require_apart({options.svg}, {options.board, options.answer});
  Sheet sheet;
  const Exit exit = show(&sheet);
  if (sheet.size() > 0)
    write_file(options.svg, sheet.document(options.board == "-" ? "A board" : options.board));
  return exit;
}

void Sheet::add(std::string caption, Cell low, Cell high, std::string shapes) {
  pictures_.push_back({std::move(caption), low, high, std::move(shapes)});
}

std::string Sheet::document(std::string_view title) const {
  std::string body;
  double x = kMargin, y = kMargin, width = 0, height = 0;
  for (const auto& [caption, low, high, shapes] : pictures_) {
    const double rows = high.row - low.row + 1.0, columns = high.column - low.column + 1.0;
    const double side = std::max(rows, columns);
    const double across = pictures_.size() == 1 ? 1 : side <= 10 ? 4 : side <= 16 || side > 40 ? 3 : 2;
    const double room = kPageWidth / across - kMargin;
    const double scale = std::min(kLargestCell, (room - kRuler) / side);
    if (x + room > kPageWidth + kMargin) x = kMargin, y = height;
    body += fmt::format(
        "<g transform=\"translate({:.1f} {:.1f})\"><text x=\"{}\" y=\"16\" font-size=\"{}\">{}</text>{}\n"
        "<g transform=\"translate({} {}) scale({:.6g}) translate(.5 .5)\">{}</g></g>\n",
        x, y, kRuler, across == 1 ? 14 : 10, xml_escaped(caption), rulers(low, high, scale), kRuler,
        kCaption + kRuler, scale, shapes);
    width = std::max(width, x +
                                (across == 1 ? kRuler + std::max(scale * columns,
                                                                 8.0 * static_cast<double>(caption.size()))
                                             : room) +
                                kMargin);
    height = std::max(height, y + kCaption + kRuler + scale * rows + kMargin);
    x += room + kMargin;
  }
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0f}\" height=\"{1:.0f}\" viewBox=\"0 0 {0:.0f} "
      "{1:.0f}\" "
      "font-family=\"sans-serif\" role=\"img\">\n<title>{2}</title>\n<rect width=\"100%\" height=\"100%\" "
      "fill=\"#fff\"/>\n{3}</svg>\n",
      width, height, xml_escaped(title), body);
}

}  // namespace clearboard::app

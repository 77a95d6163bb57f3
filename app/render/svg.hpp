// A sheet of captioned pictures as one SVG document, to look at or to print.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/base/commands.hpp"

namespace clearboard::app {

/// In ASCII, with markup made harmless.
std::string xml_escaped(std::string_view text);

class Sheet {
 public:
  /// Shows the cells from `low` to `high`. In `shapes`, a cell is a unit square, and `low` has its middle at
  /// 0, 0.
  void add(std::string caption, Cell low, Cell high, std::string shapes);
  [[nodiscard]] std::size_t size() const { return pictures_.size(); }
  [[nodiscard]] std::string document(std::string_view title) const;

 private:
  struct Picture {
    std::string caption;
    Cell low;
    Cell high;
    std::string shapes;
  };
  std::vector<Picture> pictures_;
};

/// Runs a `show` command: with a sheet, which is then written, if the options ask for SVG.
Exit with_sheet(const ShowOptions& options, const std::function<Exit(Sheet*)>& show);

/// From the middle of one cell towards that of another, in the units of a picture.
std::string svg_arrow(Cell from, Cell to, bool both_ends = false);

}  // namespace clearboard::app

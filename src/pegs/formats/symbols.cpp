#include "pegs/formats/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "common/text.hpp"

namespace clearboard::pegs {

Symbols::Symbols(std::string_view list) : usual_(list.empty()) {
  if (usual_) {
    add("yYｙＹ", Mark::peg);
    add("oO.ｏＯ．", Mark::hole);
    add("xXｘＸ", Mark::wall);
    legend_ = "y (peg), o or . (hole) and x (wall)";
  } else {
    if (std::count(list.begin(), list.end(), ',') != 2)
      throw std::invalid_argument("the symbols must be PEG,HOLE,WALL, such as 'o,.,#'");
    const std::string_view pegs = list.substr(0, list.find(','));
    const std::string_view holes = list.substr(pegs.size() + 1, list.rfind(',') - pegs.size() - 1);
    const std::string_view walls = trimmed(list.substr(list.rfind(',') + 1));
    if (trimmed(pegs).empty() || trimmed(holes).empty())
      throw std::invalid_argument("the symbols for a peg and for a hole cannot be blank");
    add(trimmed(pegs), Mark::peg);
    add(trimmed(holes), Mark::hole);
    add(walls, Mark::wall);
    legend_ =
        fmt::format("{} (peg), {} (hole) and {} (wall)", pegs, holes, walls.empty() ? "a space" : walls);
  }
  for (std::string_view spaces = " \t\v\f,\u3000\u00A0"; !spaces.empty();) {
    const std::string_view space = take_character(spaces);
    if (std::string_view probe = space; take(probe) == Mark::unknown) add(space, Mark::space);
  }
}

void Symbols::add(std::string_view characters, Mark mark) {
  while (!characters.empty()) {
    const std::string_view character = take_character(characters);
    if (std::string_view probe = character; take(probe) != Mark::unknown)
      throw std::invalid_argument("the symbol " + quote(character) + " is given twice");
    if (const auto byte = static_cast<unsigned char>(character[0]); byte < ascii_.size()) {
      ascii_[byte] = mark;
    } else {
      others_.emplace_back(character, mark);
    }
  }
}

Mark Symbols::take(std::string_view& row) const {
  if (const auto byte = static_cast<unsigned char>(row[0]); byte < ascii_.size()) {
    row.remove_prefix(1);
    return ascii_[byte];
  }
  const std::string_view character = take_character(row);
  for (const auto& [other, mark] : others_)
    if (other == character) return mark;
  return Mark::unknown;
}

void read_marks(std::string_view row, std::size_t line, const Symbols& symbols, std::vector<Mark>& marks) {
  marks.clear();
  while (!row.empty()) {
    std::string_view before = row;
    marks.push_back(symbols.take(row));
    if (marks.back() == Mark::unknown)
      throw InputError(line, fmt::format("unknown character {} in column {}: the cells are {}",
                                         quote(take_character(before)), marks.size(), symbols.legend()));
  }
}

void BoardBuilder::add_row(const std::vector<Mark>& marks) {
  ++rows_;
  columns_ = 0;
  for (const Mark mark : marks) {
    ++columns_;
    if (mark == Mark::peg) pegs_.push_back({rows_, columns_});
    walls_.push_back(mark == Mark::wall || mark == Mark::space);
  }
}

Board BoardBuilder::finish() { return {rows_, columns_, std::move(pegs_), std::move(walls_)}; }

}  // namespace clearboard::pegs

#include "pegs/formats/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "common/board_file.hpp"

namespace clearboard::pegs {

Symbols::Symbols(std::string_view list) : usual_(list.empty()) {
  if (usual_) {
    add("yY", Mark::peg);
    add("oO.", Mark::hole);
    add("xX", Mark::wall);
    legend_ = "y (peg), o or . (hole) and x (wall)";
  } else {
    std::string storage;
    list = plain_text(list, storage);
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
  const auto by_default = [&](char c, Mark mark) {
    Mark& own = ascii_[static_cast<unsigned char>(c)];
    return own == Mark::unknown && (own = mark) != Mark::unknown;
  };
  for (char c = 0; c < 'A'; ++c)
    if (is_separator(c)) by_default(c, Mark::space);
  for (char lower = 'a', upper = 'A'; lower <= 'z'; ++lower, ++upper) {
    by_default(lower, mark_of({&upper, 1}));
    by_default(upper, mark_of({&lower, 1}));
  }
  zero_is_o_ = by_default('0', mark_of("O"));
}

void Symbols::add(std::string_view characters, Mark mark) {
  while (!characters.empty()) {
    const std::string_view character = take_character(characters);
    if (mark_of(character) != Mark::unknown)
      throw std::invalid_argument("the symbol " + quote(character) + " is given twice");
    if (const auto byte = static_cast<unsigned char>(character[0]); byte < ascii_.size()) {
      ascii_[byte] = mark;
    } else {
      others_.emplace_back(character, mark);
    }
  }
}

Mark Symbols::mark_of(std::string_view character) const {
  if (const auto byte = static_cast<unsigned char>(character[0]); byte < ascii_.size()) return ascii_[byte];
  for (const auto& [other, mark] : others_)
    if (other == character) return mark;
  return Mark::unknown;
}

bool Symbols::is_cell(std::string_view character) const {
  return mark_of(character) != Mark::unknown && mark_of(character) != Mark::space;
}

void Symbols::read(std::string_view row, std::size_t line, std::vector<Mark>& marks) {
  if (zero_is_o_ && zero_line_ == 0 && row.find('0') != std::string_view::npos) zero_line_ = line;
  marks.clear();
  while (!row.empty()) {
    std::string_view character = row.substr(0, 1);
    if (static_cast<unsigned char>(row[0]) < ascii_.size()) {
      row.remove_prefix(1);
    } else {
      character = take_character(row);
    }
    marks.push_back(mark_of(character));
    if (marks.back() == Mark::unknown)
      throw InputError(line, fmt::format("unknown character {} in column {}: the cells are {}",
                                         quote(character), marks.size(), legend_));
  }
  const auto pegs = static_cast<std::size_t>(std::ranges::count(marks, Mark::peg));
  if (pegs > pegs_allowed_) throw std::length_error("the board has too many pegs");
  pegs_allowed_ -= pegs;
}

void BoardBuilder::add_row(const std::vector<Mark>& marks) {
  ++rows_;
  columns_ = static_cast<std::int32_t>(marks.size());
  const std::size_t first = walls_.size();
  walls_.resize(first + marks.size());
  // Every cell is written, and only a peg is kept: a branch here would be guessed wrong too often.
  std::size_t pegs = pegs_.size();
  pegs_.resize(pegs + static_cast<std::size_t>(std::ranges::count(marks, Mark::peg)) + 1);
  for (std::size_t k = 0; k < marks.size(); ++k) {
    pegs_[pegs] = {rows_, static_cast<std::int32_t>(k) + 1};
    pegs += marks[k] == Mark::peg ? 1 : 0;
    if (marks[k] == Mark::wall || marks[k] == Mark::space) walls_[first + k] = true;
  }
  pegs_.resize(pegs);
}

Board BoardBuilder::finish() { return {rows_, columns_, std::move(pegs_), std::move(walls_)}; }

}  // namespace clearboard::pegs

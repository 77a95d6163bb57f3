// A board drawn as rows alone. Spaces may stand between the cells, for the corners of a cross, or both, so a
// cell's column comes from its place in the line.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/board_file.hpp"
#include "pegs/formats/readers.hpp"

namespace clearboard::pegs {
namespace {

struct Row {
  std::size_t line;
  std::vector<Mark> marks;  ///< Without trailing spaces.
  std::size_t indent = 0;
  std::size_t cells = 0;
  bool fields = false;
};

InputError too_large(std::size_t line) {
  return {line, "a drawing may have up to 1,000,000 rows and 100,000,000 cells"};
}

/// A row that a spreadsheet wrote has a field for each cell, and an empty one for a wall. It becomes a row
/// with one mark for each field. Any other row stays as it is.
bool join_fields(std::string_view line, std::vector<Mark>& marks) {
  if (std::ranges::none_of(line, ends_field)) return false;
  std::vector<Mark> fields{Mark::space};
  for (const Mark mark : marks) {
    const char first = take_character(line)[0];
    if (mark == Mark::space && ends_field(first)) fields.push_back(Mark::space);
    if (mark != Mark::space && std::exchange(fields.back(), mark) != Mark::space) return false;
  }
  marks = std::move(fields);
  return true;
}

std::vector<Row> read_rows(Lines& lines, Symbols& symbols) {
  constexpr std::size_t kMostRows = 1'000'000;
  std::vector<Row> rows;
  BlankLines blanks;
  std::int64_t cells = 0;
  while (const auto line = lines.next()) {
    if (!symbols.is_cell("#") && trimmed(*line).starts_with('#')) continue;
    Row row{lines.number()};
    try {
      symbols.read(*line, row.line, row.marks);
    } catch (const InputError& error) {
      throw InputError(error.line(),
                       fmt::format("{}; for other symbols, pass --symbols PEG,HOLE,WALL{}", error.what(),
                                   rows.empty() ? ", and for a title, start it with #" : ""));
    }
    row.fields = join_fields(*line, row.marks);
    while (!row.marks.empty() && row.marks.back() == Mark::space) row.marks.pop_back();
    if (blanks.splits(row.marks.empty()))
      throw InputError(row.line,
                       "a blank line splits the drawing: a file holds one, with x for a row of walls");
    if (row.marks.empty()) continue;
    while (row.marks[row.indent] == Mark::space) ++row.indent;
    row.cells = row.marks.size() -
                static_cast<std::size_t>(std::count(row.marks.begin(), row.marks.end(), Mark::space));
    if ((cells += static_cast<std::int64_t>(row.cells)) > kMostCells || rows.size() == kMostRows)
      throw too_large(row.line);
    rows.push_back(std::move(row));
  }
  return rows;
}

bool is_triangle(const std::vector<Row>& rows) {
  const auto steps_by_one = [&](auto begin) {
    for (std::size_t k = 0; k < rows.size(); ++k)
      if (begin[static_cast<std::ptrdiff_t>(k)].cells != k + 1) return false;
    return true;
  };
  return rows.size() >= 3 && (steps_by_one(rows.begin()) || steps_by_one(rows.rbegin()));
}

/// The distance between neighbouring cells of a row: 1, or more if spaces stand between them.
std::size_t pitch_of(const std::vector<Row>& rows) {
  if (std::ranges::all_of(rows, &Row::fields)) return 1;
  std::size_t pitch = 0;
  for (const Row& row : rows)
    for (std::size_t place = row.indent; place < row.marks.size() && pitch != 1; ++place)
      if (row.marks[place] != Mark::space) pitch = std::gcd(pitch, place - row.indent);
  return std::max<std::size_t>(pitch, 1);
}

/// Rows of equal length are a rectangle however they are spaced, unless spaces might be its only walls.
void close_up_rectangle(std::vector<Row>& rows) {
  if (std::ranges::all_of(rows, &Row::fields) ||
      std::ranges::any_of(rows, [&](const Row& row) { return row.cells != rows[0].cells; }))
    return;
  const auto spaced_alike = [](Mark a, Mark b) { return (a == Mark::space) == (b == Mark::space); };
  if (std::ranges::none_of(rows,
                           [](const Row& row) { return std::ranges::count(row.marks, Mark::wall) > 0; }))
    for (const Row& row : rows)
      if (!std::ranges::equal(row.marks, rows[0].marks, spaced_alike))
        throw InputError(row.line,
                         "this row is spaced unlike the first: line them up, or write x for each wall");
  for (Row& row : rows) {
    std::erase(row.marks, Mark::space);
    row.indent = 0;
  }
}

/// Puts each cell in the column where it was drawn.
void align(std::vector<Row>& rows) {
  const std::size_t pitch = pitch_of(rows);
  std::size_t margin = rows[0].indent;
  for (const Row& row : rows) margin = std::min(margin, row.indent);
  std::size_t width = 0;
  for (Row& row : rows) {
    if ((row.indent - margin) % pitch != 0)
      throw InputError(row.line,
                       "this row's cells are not under those of the others; triangular and hexagonal boards "
                       "are not supported");
    std::vector<Mark> cells;
    for (std::size_t place = margin; place < row.marks.size(); place += pitch)
      cells.push_back(row.marks[place]);
    row.marks = std::move(cells);
    row.indent = (row.indent - margin) / pitch;
    width = std::max(width, row.marks.size());
  }
  // A short row is a slip, unless the drawing uses spaces for walls, and so may have lost trailing ones.
  const bool spaces_are_walls =
      std::any_of(rows.begin(), rows.end(), [](const Row& row) { return row.cells != row.marks.size(); });
  if (spaces_are_walls && rows.size() * width > kMostCells) throw too_large(rows[0].line);
  for (Row& row : rows) {
    if (!spaces_are_walls && row.cells != rows[0].cells) {
      const bool first_is_odd =
          rows.size() > 2 && rows[1].cells != rows[0].cells && rows[1].cells == rows[2].cells;
      const Row& odd = first_is_odd ? rows[0] : row;
      throw InputError(
          odd.line,
          fmt::format("this row has {}, but the others have {}; use x for a cell that is not a hole",
                      counted(odd.cells, "cell"), (first_is_odd ? row : rows[0]).cells));
    }
    if (spaces_are_walls) row.marks.resize(width, Mark::wall);
  }
}

/// Where spaces stand for walls, a slip changes the board. An outline that is the same from the left and from
/// the right has none.
void look_over_outline(const std::vector<Row>& rows, bool uneven, const Warn& warn) {
  if (std::ranges::all_of(rows, &Row::fields) ||
      std::ranges::all_of(rows, [](const Row& row) { return row.cells == row.marks.size(); }))
    return;
  const auto alike = [](Mark a, Mark b) {
    return (a == Mark::peg || a == Mark::hole) == (b == Mark::peg || b == Mark::hole);
  };
  const auto lopsided = std::ranges::find_if(rows, [&](const Row& row) {
    return !std::equal(row.marks.begin(), row.marks.end(), row.marks.rbegin(), alike);
  });
  if (lopsided == rows.end()) return;
  if (uneven)
    throw InputError(lopsided->line,
                     "tabs, or narrow spaces before full-width cells, leave it unclear how the rows line up: "
                     "write x for each wall");
  for (std::size_t k = 1; k + 1 < rows.size(); ++k) {
    const auto longer = [&](const Row& other) {
      return other.indent == rows[k].indent && other.cells == rows[k].cells + 1;
    };
    if (longer(rows[k - 1]) && longer(rows[k + 1]))
      throw InputError(
          rows[k].line,
          "this row has one cell fewer than those around it; use x for a cell that is not a hole");
  }
  if (warn)
    warn(lopsided->line,
         "spaces are read as walls, which makes the board lopsided; write x for each wall to be sure");
}

}  // namespace

Board read_drawing(Lines lines, Symbols& symbols, bool uneven, const Warn& warn) {
  std::vector<Row> rows = read_rows(lines, symbols);
  if (rows.empty()) throw InputError(lines.number() + 1, "the file holds no board");
  if (is_triangle(rows))
    throw InputError(
        rows[0].line,
        "this is a triangular board, which is not supported: jumps here go along rows and columns");
  close_up_rectangle(rows);
  align(rows);
  look_over_outline(rows, uneven, warn);
  BoardBuilder builder;
  for (const Row& row : rows) builder.add_row(row.marks);
  if (symbols.usual() && !builder.has_pegs())
    throw InputError(rows[0].line,
                     "the drawing has no y, so no pegs. If o means a peg, pass --symbols 'o,.,x' "
                     "(PEG,HOLE,WALL); if it is an XOXO board, use the xoxo commands",
                     InputError::Kind::other_puzzle);
  return builder.finish();
}

}  // namespace clearboard::pegs

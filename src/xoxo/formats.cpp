// Contest files and bare drawings. Each `R C` line starts a case, so reading picks up again after a bad one.

#include <algorithm>
#include <string>

#include "clearboard/xoxo.hpp"
#include "common/geometry.hpp"
#include "common/text.hpp"
#include "xoxo/rules.hpp"

namespace clearboard::xoxo {
namespace {

constexpr std::size_t kBoardsInCase = 5;

struct Row {
  std::string_view text;
  std::size_t line;
};

struct Size {
  std::int64_t rows;
  std::int64_t columns;
};

std::optional<Size> size_on(std::string_view line) {
  const auto rows = to_integer(take_word(line, true));
  const auto columns = rows ? to_integer(take_word(line, true)) : std::nullopt;
  if (!columns || !take_word(line, true).empty()) return std::nullopt;
  return Size{*rows, *columns};
}

/// Adds the row's tiles, and returns how many.
std::size_t read_row(const Row& row, const std::string& place, std::vector<Tile>& tiles) {
  const std::size_t before = tiles.size();
  for (std::size_t k = 0; k < row.text.size(); ++k) {
    const char c = row.text[k];
    const bool x = (c | 0x20) == 'x';
    if (x || (c | 0x20) == 'o' || c == '.') {
      tiles.push_back(c == '.' ? Tile::blank : x ? Tile::x : Tile::o);
    } else if (!is_blank(c) && c != ',') {
      std::string_view rest = row.text.substr(k);
      const bool pegs = (c | 0x20) == 'y' || (place.empty() && to_integer(trimmed(row.text)));
      throw InputError(row.line, place + "unknown character " + quote(take_character(rest)) +
                                     ": the cells are X, O and . (blank)" +
                                     (pegs ? "; for a peg board, use the pegs commands" : ""));
    }
  }
  return tiles.size() - before;
}

/// With `columns` 0, the first row sets the width.
Board read_board(std::span<const Row> rows, std::size_t columns, const std::string& place) {
  std::vector<Tile> tiles;
  tiles.reserve(std::min(columns, rows[0].text.size()) * rows.size());
  for (const Row& row : rows) {
    const std::size_t width = read_row(row, place, tiles);
    if (columns == 0) columns = std::max<std::size_t>(width, 1);
    if (width != columns)
      throw InputError(row.line, place + "this row has " + counted(width, "cell") + ", and should have " +
                                     std::to_string(columns));
  }
  if (const auto line = find_line(tiles, static_cast<int>(columns)))
    throw InputError(rows[static_cast<std::size_t>(line->row) - 1].line,
                     place + "the board already holds a line of three, from " + to_text(*line));
  return {static_cast<std::int32_t>(rows.size()), static_cast<std::int32_t>(columns), std::move(tiles)};
}

std::string place_of(std::size_t case_number, std::size_t board) {
  return std::string("case ")
      .append(std::to_string(case_number))
      .append(", board ")
      .append(std::to_string(board))
      .append(": ");
}

/// `end` is the line after the case's last row.
Case read_case(std::size_t number, std::size_t line, Size size, std::span<const Row> rows, std::size_t end) {
  if (size.rows < 1 || size.columns < 1)
    return {kBoardsInCase,
            InputError(line, place_of(number, 1) + "the rows and the columns must each be at least 1")};
  const auto height = static_cast<std::size_t>(size.rows);
  if (rows.size() != kBoardsInCase * height) {
    // One row more or less shifts every later board, so none of the five can be trusted.
    const bool few = rows.size() < kBoardsInCase * height;
    return {kBoardsInCase,
            InputError(few ? end : rows[kBoardsInCase * height].line,
                       place_of(number, std::min(rows.size() / height + 1, kBoardsInCase)) +
                           (few ? "a row is missing" : "there is a surplus line") + ": five boards of " +
                           counted(height, "row") + " need " + std::to_string(kBoardsInCase * height) +
                           ", and the case has " + std::to_string(rows.size()))};
  }
  Case boards;
  boards.reserve(kBoardsInCase);
  for (std::size_t board = 0; board < kBoardsInCase; ++board) {
    try {
      boards.emplace_back(read_board(rows.subspan(board * height, height),
                                     static_cast<std::size_t>(size.columns), place_of(number, board + 1)));
    } catch (const InputError& error) {
      boards.emplace_back(error);
    }
  }
  return boards;
}

/// Words, rather than a row or a size with a slip in it.
bool is_title(std::string_view line) {
  const auto count = [&](auto is) { return std::count_if(line.begin(), line.end(), is); };
  const auto cells =
      count([](char c) { return std::string_view("XOxoYy.").find(c) != std::string_view::npos; });
  const auto letters = count([](char c) { return static_cast<unsigned char>(c) >= 'A'; }) - cells;
  return letters >= 2 && letters > cells && 2 * letters > count(is_digit);
}

}  // namespace

void read_cases(std::string_view text, const std::function<void(Case)>& use) {
  std::string storage;
  Lines lines(as_utf8(text, storage));
  auto line = lines.next_filled();
  if (line && is_title(*line) && Lines(lines).next_filled()) line = lines.next_filled();
  if (!line) return use({InputError(lines.number() + 1, "the file holds no board")});
  std::vector<Row> rows;
  if (!size_on(*line)) {
    for (; line; line = lines.next_filled()) rows.push_back({*line, lines.number()});
    Case drawing;
    try {
      drawing.emplace_back(read_board(rows, 0, ""));
    } catch (const InputError& error) {
      drawing.emplace_back(error);
    }
    return use(std::move(drawing));
  }
  std::optional<Size> size = size_on(*line);
  for (std::size_t number = 1; size; ++number) {
    const std::size_t header = lines.number();
    std::optional<Size> next;
    rows.clear();
    while ((line = lines.next_filled()) && !(next = size_on(*line))) rows.push_back({*line, lines.number()});
    use(read_case(number, header, *size, rows, lines.number() + (line ? 0 : 1)));
    size = next;
  }
}

std::string write_board(const Board& board) {
  std::string text;
  for (Cell cell{1, 1}; cell.row <= board.rows(); ++cell.row, text += '\n')
    for (cell.column = 1; cell.column <= board.columns(); ++cell.column)
      text += ".XO"[static_cast<std::size_t>(board.at(cell))];
  return text;
}

}  // namespace clearboard::xoxo

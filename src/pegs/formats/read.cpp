// Finds where a board starts in a file, and which form it has.

#include "pegs/formats/readers.hpp"

namespace clearboard::pegs {
namespace {

bool is_integers(std::string_view line) {
  std::string_view word = take_word(line, true);
  while (to_integer(word)) word = take_word(line, true);
  return word.empty();
}

/// Whether the line is words, rather than a row or a number with a slip in it.
bool is_title(std::string_view line, const Symbols& symbols) {
  std::size_t cells = 0;
  std::size_t digits = 0;
  std::size_t letters = 0;
  while (!line.empty()) {
    const auto byte = static_cast<unsigned char>(line[0]);
    const Mark mark = symbols.take(line);
    if (mark == Mark::space) continue;
    if (mark != Mark::unknown) {
      ++cells;
    } else if (is_digit(static_cast<char>(byte))) {
      ++digits;
    } else if (byte >= 'A') {
      ++letters;
    }
  }
  return letters >= 2 && letters > cells && 2 * letters > digits;
}

/// Moves `lines` to just before the board, past comments and one title, and returns the board's first line.
std::string_view find_start(Lines& lines, const Symbols& symbols) {
  std::string_view hash = "#";
  const bool comments = symbols.take(hash) == Mark::unknown;
  std::optional<Lines> title;
  for (Lines before = lines; const auto line = lines.next(); before = lines) {
    const std::string_view words = trimmed(*line);
    if (words.empty() || (words.starts_with('#') && (comments || is_title(words, symbols)))) continue;
    if (is_game_id(words) || !is_title(words, symbols)) {
      lines = before;
      return words;
    }
    if (title) break;
    title = before;
  }
  // Words alone are no title: let the reader say what is wrong with them.
  if (title) lines = *title;
  return {};
}

}  // namespace

std::vector<std::variant<Puzzle, InputError>> read_puzzles(std::string_view text,
                                                           const ReadOptions& options) {
  const Symbols symbols(options.symbols);
  std::string storage;
  Lines lines(as_utf8(text, storage));
  const std::string_view first = find_start(lines, symbols);
  Format format = options.format;
  if (format == Format::detect) {
    // With digits for symbols, a row of cells looks like a number.
    std::string_view probe = first;
    const bool numbers =
        !first.empty() && is_integers(first) && (symbols.usual() || symbols.take(probe) == Mark::unknown);
    format = is_game_id(first) ? Format::game_id : numbers ? Format::contest : Format::drawing;
  }
  std::vector<std::variant<Puzzle, InputError>> puzzles;
  const auto add = [&](Target::Kind kind, auto read) {
    try {
      puzzles.emplace_back(Puzzle{read(), {kind, {}}});
    } catch (const InputError& error) {
      puzzles.emplace_back(error);
    }
  };
  if (format == Format::contest) add(Target::Kind::centre, [&] { return read_contest(lines, symbols); });
  if (format == Format::drawing) add(Target::Kind::centre, [&] { return read_drawing(lines, symbols); });
  if (format == Format::game_id)
    while (const auto line = lines.next_filled())
      add(Target::Kind::any, [&] { return read_game_id(*line, lines.number()); });
  if (puzzles.empty()) puzzles.emplace_back(InputError(lines.number() + 1, "the file holds no board"));
  return puzzles;
}

Puzzle read_puzzle(std::string_view text, const ReadOptions& options) {
  auto puzzles = read_puzzles(text, options);
  if (const auto* error = std::get_if<InputError>(puzzles.data())) throw *error;
  if (puzzles.size() > 1)
    throw InputError(
        1, "the file holds " + counted(puzzles.size(), "game ID") + ", and one board is needed here");
  return std::get<Puzzle>(std::move(puzzles[0]));
}

}  // namespace clearboard::pegs

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "app/commands.hpp"
#include "app/grid_picture.hpp"
#include "app/xoxo_input.hpp"
#include "common/geometry.hpp"
#include "common/steps.hpp"
#include "common/text.hpp"

namespace clearboard::app {
namespace {

struct Moves {
  std::vector<xoxo::Swap> swaps;
  std::vector<std::size_t> lines;
};

/// What `xoxo solve --moves` printed, by the label of each board. Swaps under no label have an empty one.
std::map<std::string, Moves> read_moves(const std::string& path) {
  std::map<std::string, Moves> moves;
  if (path.empty()) return moves;
  const std::string text = read_file(path);
  std::string storage;
  std::string label;
  Lines lines(as_utf8(text, storage));
  try {
    while (const auto line = lines.next()) {
      const std::string_view words = trimmed(*line);
      if (words.starts_with("# case ")) moves.try_emplace(label = words.substr(2));
      if (words.starts_with('#') || words.find_first_not_of("SN?") == std::string_view::npos) continue;
      const auto [cell, direction] = read_step(words, lines.number(), true);
      moves[label].swaps.push_back({cell, direction});
      moves[label].lines.push_back(lines.number());
    }
  } catch (const InputError& error) {
    throw Failure(Exit::bad_input, located(path, error));
  }
  return moves;
}

std::size_t count_tiles(const xoxo::Board& board) {
  return board.tiles().size() -
         static_cast<std::size_t>(std::count(board.tiles().begin(), board.tiles().end(), xoxo::Tile::blank));
}

/// The two tiles of the coming swap are marked: in reverse video, or without colour in lower case.
std::string draw(const xoxo::Board& board, std::optional<xoxo::Swap> coming, const Screen& screen) {
  return draw_grid({1, 1}, {board.rows(), board.columns()}, screen, [&](Cell cell) {
    if (board.at(cell) == xoxo::Tile::blank) return screen.paint(".", "2");
    const bool x = board.at(cell) == xoxo::Tile::x;
    const bool marked = coming && (cell == coming->cell || cell == step(coming->cell, coming->direction));
    if (marked && !screen.colour) return std::string(x ? "x" : "o");
    return screen.paint(x ? "X" : "O", fmt::format("{};{}", marked ? 7 : 1, x ? 33 : 36));
  });
}

void play_back(const CommonOptions& common, const ShowOptions& options, const std::string& title,
               xoxo::Board board, std::span<const xoxo::Swap> swaps, std::size_t last) {
  const Screen screen = Screen::detect();
  constexpr double kSecondsInAll = 20;
  Playback playback(screen,
                    options.delay.value_or(std::min(0.8, kSecondsInAll / static_cast<double>(last + 1))),
                    *common.limits.cancel);
  for (std::size_t played = 0;; ++played) {
    const std::size_t tiles = count_tiles(board);
    std::string caption =
        title + (tiles == 0 && played > 0 ? "cleared in " + counted(played, "swap") : counted(tiles, "tile"));
    std::optional<xoxo::Swap> coming;
    if (played < last) {
      coming = swaps[played];
      caption += fmt::format("; swap {} of {} is {} {} {}", played + 1, swaps.size(), coming->cell.row,
                             coming->cell.column, letter(coming->direction));
    }
    if (!options.step || played == last)
      playback.show(fmt::format("{}\n{}", caption, draw(board, coming, screen)));
    if (played == last) return;
    board = xoxo::replay(board, swaps.subspan(played, 1)).board;
  }
}

Exit show(const CommonOptions& common, const ShowOptions& options, const XoxoInput& input,
          const Moves& moves) {
  if (report_if_bad(options.board, input)) {
    if (common.json) print(input.json(options.board).line());
    return Exit::bad_input;
  }
  const auto& board = std::get<xoxo::Board>(input.board);
  const auto wanted =
      std::span(moves.swaps).first(std::min(options.step.value_or(moves.swaps.size()), moves.swaps.size()));
  const xoxo::Replay end = xoxo::replay(board, wanted);
  if (common.json) {
    print(input.json(options.board)
              .text("drawing", xoxo::write_board(end.board))
              .count("played", end.played)
              .count("tiles_left", count_tiles(end.board))
              .line());
  } else {
    const bool bare = input.ends_case && input.board_number == 1;
    play_back(common, options, bare ? "" : input.label() + ": ", board, moves.swaps, end.played);
    if (!bare && !options.index) print("\n");
  }
  if (end.fault.empty()) return Exit::done;
  say(located(options.answer, InputError(moves.lines[end.played], "illegal swap: " + end.fault)));
  return Exit::bad_input;
}

}  // namespace

Exit xoxo_show(const CommonOptions& common, const ShowOptions& options) {
  std::map<std::string, Moves> moves = read_moves(options.answer);
  Exit exit = Exit::done;
  std::size_t boards = 0;
  read_xoxo_inputs(options.board, [&](std::span<const XoxoInput> inputs) {
    if (inputs.size() > 1 && !options.index && moves.contains(""))
      throw Failure(Exit::bad_input,
                    fmt::format("clearboard: {} does not say which board its swaps are for; pass --index",
                                options.answer));
    for (const XoxoInput& input : inputs)
      if (options.index.value_or(input.index) == input.index)
        exit = worse(exit, show(common, options, input, moves[moves.contains("") ? "" : input.label()]));
    boards += inputs.size();
  });
  if (options.index > boards)
    throw Failure(Exit::bad_input, fmt::format("{}:1: there is no board {}; the last is {}", options.board,
                                               *options.index, boards));
  return exit;
}

}  // namespace clearboard::app

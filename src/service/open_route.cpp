// Works out what a pasted or dropped file is, by trying the library's readers in turn.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "service/handlers.hpp"
#include "service/sizes.hpp"

namespace clearboard::service {
namespace {

/// Each reader gives nothing if the file is not of its kind at all, and throws InputError if it has a fault.
class Readers {
 public:
  Readers(const Fields& query, std::string_view file)
      : file_(file),
        index_(
            static_cast<std::size_t>(query.whole("index", 1, std::numeric_limits<std::int32_t>::max(), 1))),
        symbols_(query.text("symbols")) {}

  [[nodiscard]] std::optional<JsonObject> steps() const {
    std::optional<InputError> as_jumps;
    try {
      const auto jumps = pegs::read_answer(file_);
      return jumps.empty() ? std::nullopt : std::optional(steps_json(pegs::write_answer(jumps)));
    } catch (const InputError& error) {
      as_jumps = error;
    }
    try {
      for (const xoxo::SwapList& list : xoxo::read_swaps(file_))
        if (list.board == 0 || list.board == index_) return steps_json(xoxo::write_swaps(list.swaps));
    } catch (const InputError& error) {
      throw error.line() > as_jumps->line() ? error : *as_jumps;
    }
    throw Refusal(
        fmt::format("this answer holds no swaps for board {}; write it with xoxo solve --moves", index_));
  }

  [[nodiscard]] std::optional<JsonObject> pegs() const {
    std::string warning;
    const auto [puzzle, count] = pick_puzzle(file_, index_, {.symbols = symbols_, .warn = into(warning)});
    const auto* error = std::get_if<InputError>(&puzzle);
    if (count == 1 && error != nullptr) throw *error;
    JsonObject json = boards_json("pegs", count, warning);
    if (error != nullptr) return json.error(error->line(), error->what());
    const auto& [board, target] = std::get<pegs::Puzzle>(puzzle);
    return std::move(json.text("board", pegs::write_board(board))
                         .text("target", target.kind == pegs::Target::Kind::any ? "any" : "centre"));
  }

  /// Unless XOXO is `expected`, a drawing of `o` and `.` alone is more likely pegs in other symbols.
  [[nodiscard]] std::optional<JsonObject> xoxo(bool expected) const {
    std::size_t count = 0;
    bool any_good = false;
    std::string warning;
    xoxo::Case kept;  // The first board, and the one that is asked for.
    xoxo::read_cases(
        file_,
        [&](xoxo::Case boards) {
          for (auto& board : boards) {
            any_good = any_good || board.index() == 0;
            if (++count == 1 || count == index_) kept.push_back(std::move(board));
          }
        },
        into(warning));
    if (!any_good) throw std::get<InputError>(kept[0]);
    JsonObject json = boards_json("xoxo", count, warning);
    if (const auto* error = std::get_if<InputError>(&kept.back()))
      return json.error(error->line(), error->what());
    const auto& board = std::get<xoxo::Board>(kept.back());
    if (!expected && count == 1 && std::ranges::count(board.tiles(), xoxo::Tile::x) == 0) return std::nullopt;
    require_size(board);
    return json.text("board", xoxo::write_board(board));
  }

 private:
  static Warn into(std::string& text) {
    return [&text](std::size_t line, const std::string& warning) {
      text += fmt::format("{}Line {}: {}.", text.empty() ? "" : " ", line, warning);
    };
  }

  static JsonObject steps_json(std::string_view steps) {
    return std::move(JsonObject().text("kind", "steps").text("steps", steps));
  }

  [[nodiscard]] JsonObject boards_json(std::string_view game, std::size_t count,
                                       const std::string& warning) const {
    if (index_ > count) throw Refusal(fmt::format("there is no board {}; the last is {}", index_, count));
    JsonObject json = JsonObject().text("kind", game).count("count", count);
    return warning.empty() ? json : json.text("warning", warning);
  }

  std::string_view file_;
  std::size_t index_;
  std::string symbols_;
};

}  // namespace

Outcome open_file(const Fields& query, std::string_view file) {
  const Readers readers(query, of_few_lines(file));
  const bool xoxo_first = query.choice<bool>("game", {{"pegs", false}, {"xoxo", true}}, false);
  std::array<std::function<std::optional<JsonObject>()>, 3> attempts{[&] { return readers.pegs(); },
                                                                     [&] { return readers.xoxo(xoxo_first); },
                                                                     [&] { return readers.steps(); }};
  if (xoxo_first) std::swap(attempts[0], attempts[1]);
  std::array<std::optional<InputError>, 3> errors;
  for (std::size_t k = 0; k < attempts.size(); ++k) {
    try {
      if (auto json = attempts[k]()) return std::move(*json);
    } catch (const InputError& error) {
      errors[k] = error;
    } catch (const std::exception& error) {
      return JsonObject().error(0, error.what());
    }
  }
  // The real fault is the one that the game in hand met, unless that reader points to the other game, or the
  // reader of answers came farther. A drawing with no capital X is more likely pegs in other symbols.
  InputError fault = errors[0].value();
  if (errors[1] && fault.kind() == InputError::Kind::other_puzzle &&
      (xoxo_first || file.find('X') != std::string_view::npos))
    fault = *errors[1];
  if (errors[2] && errors[2]->line() > fault.line()) fault = *errors[2];
  return JsonObject().error(fault.line(), fault.what());
}

}  // namespace clearboard::service

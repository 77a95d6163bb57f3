#include <fmt/format.h>

#include "service/handlers.hpp"
#include "service/names.hpp"
#include "service/result_json.hpp"
#include "service/review.hpp"
#include "service/sizes.hpp"

namespace clearboard::service {
namespace {

using Kind = pegs::Target::Kind;

pegs::Puzzle one_puzzle(std::string_view text) {
  auto [puzzle, count] = pick_puzzle(text, 1);
  if (const auto* error = std::get_if<InputError>(&puzzle)) throw *error;
  if (count > 1)
    throw InputError(1, fmt::format("the file holds {} game IDs, and one board is needed here", count));
  return std::get<pegs::Puzzle>(std::move(puzzle));
}

struct PegGame {
  explicit PegGame(const Fields& fields)
      : puzzle(one_puzzle(of_few_lines(fields.text("board")))),
        jumps(pegs::read_answer(of_few_lines(fields.text("steps")))) {
    if (!fields.has("target")) return;
    const auto target = named_target(fields.text("target"));
    if (!target || target->cell.row > puzzle.board.rows() || target->cell.column > puzzle.board.columns())
      throw Refusal("target must be centre, any, or the ROW,COLUMN of a cell");
    puzzle.target = *target;
  }

  /// What counts as a win: the target, or any last peg where the centre is hopeless.
  [[nodiscard]] pegs::Target aim() const {
    return puzzle.target.kind == Kind::centre ? pegs::practical_target(puzzle.board) : puzzle.target;
  }

  [[nodiscard]] pegs::Board after(std::size_t count) const {
    pegs::Replay end = pegs::replay(puzzle.board, std::span(jumps).first(count));
    if (!end.fault.empty()) throw Refusal(fmt::format("jump {} is illegal: {}", end.played + 1, end.fault));
    return puzzle.board.with_pegs(std::move(end.pegs));
  }

  [[nodiscard]] pegs::Board now() const { return after(jumps.size()); }

  pegs::Puzzle puzzle;
  std::vector<pegs::Jump> jumps;
};

bool is_won(const pegs::Board& board, const pegs::Target& aim) {
  return board.pegs().size() == 1 &&
         (aim.kind == Kind::any || pegs::target_cell(board, aim) == board.pegs()[0]);
}

Outlook<pegs::Jump> judge(const pegs::Board& board, const pegs::Target& aim, const Limits& limits) {
  if (is_won(board, aim)) return {true};
  // Hints decide a small board soonest. On a large one they would spread the time over every jump.
  constexpr std::size_t kMostPegsForHints = 36;
  if (board.pegs().size() <= kMostPegsForHints)
    return outlook_of(pegs::hints(board, aim, limits), &pegs::Hint::jump);
  const pegs::Solution best = pegs::solve(board, aim, limits);
  if (best.pegs_left == 1 && is_won(board.with_pegs(pegs::replay(board, best.jumps).pegs), aim))
    return {true, best.jumps[0]};
  return {best.optimal || best.pegs_left_bound > 1 ? std::optional(false) : std::nullopt};
}

}  // namespace

Outcome pegs_replay(const Fields& fields) {
  const PegGame game(fields);
  const auto& [start, target] = game.puzzle;
  pegs::Replay end = pegs::replay(start, game.jumps, target);
  const pegs::Board board = start.with_pegs(std::move(end.pegs));
  JsonObject json;
  add_target(json, board, game.aim());
  json.count("played", end.played)
      .text("fault", end.fault.empty() ? std::nullopt : std::optional<std::string_view>(end.fault))
      .count("left", board.pegs().size())
      .count("score", end.score)
      .flag("won", is_won(board, game.aim()))
      .steps("legal", pegs::legal_jumps(board));
  return json;
}

Outcome pegs_solve(const Fields& fields) {
  const PegGame game(fields);
  const pegs::SolveOptions options{.shortest = fields.flag("shortest")};
  return [board = game.now(), target = game.puzzle.target, options](const Limits& limits) {
    JsonObject json;
    add_target(json, board, target);
    add_solution(json, pegs::solve(board, target, limits, options), options);
    return json;
  };
}

Outcome pegs_hint(const Fields& fields) {
  const PegGame game(fields);
  return [board = game.now(), aim = game.aim()](const Limits& limits) {
    JsonObject json;
    add_target(json, board, aim);
    add_hints(json, pegs::hints(board, aim, limits));
    return json;
  };
}

Outcome pegs_review(const Fields& fields) {
  const PegGame game(fields);
  return [game, last = game.now(), aim = game.aim()](const Limits& limits) {
    return review<pegs::Jump>(game.jumps, limits, [&](std::size_t count, const Limits& share) {
      return judge(count == game.jumps.size() ? last : game.after(count), aim, share);
    });
  };
}

Outcome pegs_generate(const Fields& fields) {
  // These take about a second.
  constexpr std::int32_t kLongestSide = 1001, kMostOpenPegs = 100'000;
  pegs::Recipe recipe;
  recipe.shape = fields.choice("shape", shape_names(), recipe.shape);
  const bool open = recipe.shape >= pegs::Shape::blob && recipe.shape <= pegs::Shape::cast;
  recipe.size = fields.whole("size", 1, open ? kMostOpenPegs : kLongestSide, recipe.size);
  recipe.density = fields.number("density", 0.01, 1, recipe.density);
  recipe.walls = fields.number("walls", 0, 0.5, recipe.walls);
  recipe.width = fields.whole("width", 1, kLongestSide, recipe.width);
  recipe.seed = fields.seed();
  return [recipe](const Limits& limits) {
    const auto puzzle = pegs::generate(recipe, limits);
    if (!puzzle) throw Refusal("the board was not finished in time");
    return JsonObject().text("board", pegs::write_board(puzzle->board));
  };
}

}  // namespace clearboard::service

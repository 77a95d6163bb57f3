#include <fmt/format.h>

#include "service/handlers.hpp"
#include "service/names.hpp"
#include "service/result_json.hpp"
#include "service/review.hpp"

namespace clearboard::app::server {
namespace {

using Kind = pegs::Target::Kind;

struct PegGame {
  explicit PegGame(const Fields& fields)
      : puzzle(pegs::read_puzzle(fields.text("board"))), jumps(pegs::read_answer(fields.text("steps"))) {
    require_size(puzzle.board);
    if (!fields.has("target")) return;
    const auto target = named_target(fields.text("target"));
    if (!target || target->cell.row > puzzle.board.rows() || target->cell.column > puzzle.board.columns())
      throw Refusal(400, "target must be centre, any, or the ROW,COLUMN of a cell");
    puzzle.target = *target;
  }

  /// What counts as a win: the target, or any last peg where the centre is hopeless.
  [[nodiscard]] pegs::Target aim() const {
    return puzzle.target.kind == Kind::centre ? pegs::practical_target(puzzle.board) : puzzle.target;
  }

  [[nodiscard]] pegs::Board after(std::size_t count) const {
    pegs::Replay end = pegs::replay(puzzle.board, std::span(jumps).first(count));
    if (!end.fault.empty())
      throw Refusal(400, fmt::format("jump {} is illegal: {}", end.played + 1, end.fault));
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

void require_size(const pegs::Board& board) {
  if (board.pegs().size() > kMostPegs)
    throw Refusal(413, fmt::format("the page takes up to {} pegs; use the command line for more", kMostPegs));
}

Response pegs_replay(const Fields& fields, Searches& /*searches*/) {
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
  return {.body = json.line()};
}

Response pegs_solve(const Fields& fields, Searches& searches) {
  const PegGame game(fields);
  const pegs::SolveOptions options{.shortest = fields.flag("shortest")};
  return searches.start(fields,
                        [board = game.now(), target = game.puzzle.target, options](const Limits& limits) {
                          JsonObject json;
                          add_target(json, board, target);
                          add_solution(json, pegs::solve(board, target, limits, options), options);
                          return json;
                        });
}

Response pegs_hint(const Fields& fields, Searches& searches) {
  const PegGame game(fields);
  return searches.start(fields, [board = game.now(), aim = game.aim()](const Limits& limits) {
    JsonObject json;
    add_target(json, board, aim);
    add_hints(json, pegs::hints(board, aim, limits));
    return json;
  });
}

Response pegs_review(const Fields& fields, Searches& searches) {
  const PegGame game(fields);
  return searches.start(fields, [game, last = game.now(), aim = game.aim()](const Limits& limits) {
    return review<pegs::Jump>(game.jumps, limits, [&](std::size_t count, const Limits& share) {
      return judge(count == game.jumps.size() ? last : game.after(count), aim, share);
    });
  });
}

Response pegs_generate(const Fields& fields, Searches& searches) {
  // The generator cannot be cancelled, so its sizes are those that take about a second at most.
  constexpr std::int32_t kLongestSide = 1001, kMostOpenPegs = 100'000;
  pegs::Recipe recipe;
  recipe.shape = fields.choice("shape", shape_names(), recipe.shape);
  const bool open = recipe.shape == pegs::Shape::blob || recipe.shape == pegs::Shape::snake;
  recipe.size = fields.whole("size", 1, open ? kMostOpenPegs : kLongestSide, recipe.size);
  recipe.density = fields.number("density", 0.01, 1, recipe.density);
  recipe.walls = fields.number("walls", 0, 0.5, recipe.walls);
  recipe.width = fields.whole("width", 1, kLongestSide, recipe.width);
  recipe.seed = fields.seed();
  return searches.start(fields, [recipe](const Limits& /*limits*/) {
    return JsonObject().text("board", pegs::write_board(pegs::generate(recipe).board));
  });
}

}  // namespace clearboard::app::server

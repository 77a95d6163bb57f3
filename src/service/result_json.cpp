#include "service/result_json.hpp"

namespace clearboard::app {

void add_target(JsonObject& json, const pegs::Board& board, const pegs::Target& target) {
  if (target.kind == pegs::Target::Kind::any) {
    json.text("target", "any");
  } else {
    json.cell("target", pegs::target_cell(board, target));
  }
}

void add_solution(JsonObject& json, const pegs::Solution& solution, const pegs::SolveOptions& options) {
  const auto if_any = [](std::string_view text) { return text.empty() ? std::nullopt : std::optional(text); };
  json.count("score", solution.score)
      .count("pegs_left", solution.pegs_left)
      .count("pegs_left_bound", solution.pegs_left_bound)
      .flag("optimal", solution.optimal);
  if (options.goal) json.flag("reached", solution.reached);
  if (options.shortest) json.flag("shortest", solution.shortest);
  json.text("proof_kind", if_any(solution.proof_kind))
      .text("proof", if_any(solution.proof))
      .count("moves", solution.moves)
      .steps("jumps", solution.jumps)
      .number("seconds", solution.seconds);
}

void add_hints(JsonObject& json, std::span<const pegs::Hint> hints) {
  std::vector<JsonObject> objects(hints.size());
  for (std::size_t k = 0; k < hints.size(); ++k)
    objects[k]
        .step("jump", hints[k].jump.from, hints[k].jump.direction)
        .flag("wins", hints[k].wins)
        .count("best_pegs_left", hints[k].best_pegs_left);
  json.objects("hints", objects);
}

void add_solution(JsonObject& json, const xoxo::Solution& solution) {
  json.flag("solvable", solution.solvable).steps("swaps", solution.swaps).number("seconds", solution.seconds);
}

void add_hints(JsonObject& json, std::span<const xoxo::Hint> hints) {
  std::vector<JsonObject> objects(hints.size());
  for (std::size_t k = 0; k < hints.size(); ++k)
    objects[k].step("swap", hints[k].swap.cell, hints[k].swap.direction).flag("wins", hints[k].wins);
  json.objects("hints", objects);
}

}  // namespace clearboard::app

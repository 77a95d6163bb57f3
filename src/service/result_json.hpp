// The JSON forms of results, which the command line and the server share.
#pragma once

#include <span>

#include "clearboard/pegs.hpp"
#include "clearboard/xoxo.hpp"
#include "service/json.hpp"

namespace clearboard {

void add_target(JsonObject& json, const pegs::Board& board, const pegs::Target& target);
void add_solution(JsonObject& json, const pegs::Solution& solution, const pegs::SolveOptions& options);
void add_hints(JsonObject& json, std::span<const pegs::Hint> hints);

void add_solution(JsonObject& json, const xoxo::Solution& solution);
void add_hints(JsonObject& json, std::span<const xoxo::Hint> hints);

}  // namespace clearboard

// What `pegs solve --stats` says of each search method.
#pragma once

#include <span>
#include <string>

#include "clearboard/pegs.hpp"
#include "service/json.hpp"

namespace clearboard::app {

void add_stats(JsonObject& json, std::span<const pegs::MethodStats> stats);
/// With no line break at the end.
std::string stats_table(std::span<const pegs::MethodStats> stats);

}  // namespace clearboard::app

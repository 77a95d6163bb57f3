#include "app/pegs/stats.hpp"

#include <fmt/format.h>

#include "app/base/terminal.hpp"

namespace clearboard::app {

void add_stats(JsonObject& json, std::span<const pegs::MethodStats> stats) {
  json.objects("stats", stats, [&](const pegs::MethodStats& method) {
    json.text("method", method.name)
        .count("work", method.work)
        .number("seconds", method.seconds)
        .count("improvements", method.improvements)
        .count("answers", method.answers)
        .count("proofs", method.proofs);
  });
}

std::string stats_table(std::span<const pegs::MethodStats> stats) {
  if (stats.empty()) return "  No search was needed, or there was no time for one.";
  constexpr std::string_view kRow = "  {:<14}  {:>12}  {:>9}  {:>12}  {:>7}  {:>6}";
  std::string table = fmt::format(kRow, "method", "work", "time", "improvements", "answers", "proofs");
  for (const pegs::MethodStats& method : stats)
    table += '\n' + fmt::format(kRow, method.name, method.work, duration_text(method.seconds),
                                method.improvements, method.answers, method.proofs);
  return table;
}

}  // namespace clearboard::app

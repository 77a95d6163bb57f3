// Finds the step that lost a game. Once lost, a game stays lost, so a binary search will do.
#pragma once

#include <bit>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "service/json.hpp"

namespace clearboard::service {

/// Whether a position can be won, and if so a step that wins.
template <class Step>
struct Outlook {
  std::optional<bool> wins;
  std::optional<Step> step;
};

/// Of a game that has not been won yet.
template <class Step, class Hint>
Outlook<Step> outlook_of(const std::vector<Hint>& hints, Step Hint::*step) {
  Outlook<Step> outlook{false};
  for (const Hint& hint : hints) {
    if (hint.wins.value_or(false)) return {true, hint.*step};
    if (!hint.wins) outlook.wins.reset();
  }
  return outlook;
}

/// `judge(k, limits)` gives the outlook after k steps.
template <class Step, class Judge>
JsonObject review(std::span<const Step> steps, Limits limits, Judge judge) {
  limits.seconds = limits.seconds.value() / (static_cast<double>(std::bit_width(steps.size())) + 1);
  JsonObject json;
  const std::optional<bool> wins = judge(steps.size(), limits).wins;
  if (wins != false) return json.flag("lost", wins ? std::optional(false) : std::nullopt);
  // The game is lost after `lost` steps. With fewer than `open` it is won or undecided.
  std::size_t open = 0, lost = steps.size();
  std::optional<Step> better;
  while (open < lost) {
    const std::size_t middle = (open + lost) / 2;
    if (const Outlook<Step> outlook = judge(middle, limits); !outlook.wins.value_or(true)) {
      lost = middle;
    } else {
      open = middle + 1;
      better = outlook.step;
    }
  }
  json.flag("lost", true).count("lost_by", lost).flag("exact", lost == 0 || better);
  if (better) {
    const auto& [cell, direction] = *better;
    json.step("better", cell, direction);
  }
  return json;
}

}  // namespace clearboard::service

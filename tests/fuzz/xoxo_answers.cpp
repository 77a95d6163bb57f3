// Both kinds: lines of S and N, and lists of swaps.
#include "clearboard/xoxo.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace clearboard;
  using enum xoxo::Tile;
  const std::vector<std::string> right{"SNSSN", "NNNNN"};
  std::optional<double> strict;
  try {
    strict = xoxo::check(right, input).points;
    require(xoxo::check(right, input, true).points == strict, "leniency changes no score");
  } catch (const InputError&) {
    require(!strict, "what is read strictly is read leniently");
  }
  try {
    for (const xoxo::SwapList& list : xoxo::read_swaps(input)) {
      require(list.lines.size() == list.swaps.size(), "each swap has a line");
      const xoxo::Replay end = xoxo::replay({2, 3, {x, x, o, o, o, x}}, list.swaps);
      require(end.played <= 1 && end.fault.empty() == (end.played == list.swaps.size()),
              "one swap clears this board");
    }
    xoxo::check(right, input, true);
  } catch (const InputError& error) {
    require(error.line() >= 1, "an error names a line");
  }
}

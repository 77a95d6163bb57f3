// The inner loops, timed alone. `work` counts positions priced: if it moves, a change has altered the search.

#include <benchmark/benchmark.h>

#include "clearboard/pegs.hpp"
#include "common/random.hpp"
#include "pegs/methods/peel/tuning.hpp"

namespace clearboard::pegs {
namespace {

void window_search(benchmark::State& state, Instructions instructions) {
  Random random(1);
  Window window;
  window.holes.fill(0xFFFF);
  for (int row = 1; row + 1 < kWindowSide; ++row) {
    window.active[row] = 0x7FFE;
    window.pegs[row] = static_cast<std::uint16_t>(random.next() | random.next());
    for (int column = 1; column + 1 < kWindowSide; ++column)
      window.weights[kWindowSide * row + column] = static_cast<std::uint8_t>(5 * (row + column));
  }
  Beam beam(Tuning::fitted().prices(), instructions);
  while (state.KeepRunning())
    benchmark::DoNotOptimize(beam.search(window, {BeamGoal::Kind::vacate, 119, 12, 32, false}));
  state.SetItemsProcessed(static_cast<std::int64_t>(beam.work()));
  state.counters["work"] = {static_cast<double>(beam.work()), benchmark::Counter::kAvgIterations};
}
BENCHMARK_CAPTURE(window_search, portable, Instructions::portable);
BENCHMARK_CAPTURE(window_search, fastest, best_instructions());

void english_game(benchmark::State& state) {
  const Board board = traditional("english");
  for (Limits limits{.threads = 1}; state.KeepRunning(); ++limits.seed)
    benchmark::DoNotOptimize(solve(board, {}, limits));
}
BENCHMARK(english_game);

void replay_answer(benchmark::State& state) {
  const auto [board, solution] = generate({.size = 301});
  while (state.KeepRunning()) benchmark::DoNotOptimize(replay(board, solution));
  state.SetItemsProcessed(state.iterations() * std::ssize(solution));
}
BENCHMARK(replay_answer);

}  // namespace
}  // namespace clearboard::pegs

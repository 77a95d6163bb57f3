// The search through space. tests/pegs_methods_test.cpp checks it against a plain search too.
#include <gtest/gtest.h>

#include <numeric>

#include "pegs/methods/frontier/builder.hpp"
#include "pegs/methods/frontier/prior.hpp"
#include "tests/peg_reference.hpp"

namespace clearboard::pegs::frontier {
namespace {

using reference::patient;

Chart chart_of(const Generated& game) {
  Chart chart(game.board, game.board.pegs(), replay(game.board, game.solution).pegs);
  chart.keep_thrifty();
  set_costs(predict(fitted_layers(), find_taps(chart), input_plane(chart), [](const Plane&) { return true; }),
            chart);
  return chart;
}

TEST(Frontier, WinsTightBoardsOfEveryShape) {
  for (const Recipe& recipe : std::vector<Recipe>{{.shape = Shape::corridor, .size = 41, .width = 2},
                                                  {.shape = Shape::corridor, .size = 21, .width = 3},
                                                  {.shape = Shape::maze, .size = 31, .width = 2},
                                                  {Shape::tree, 200},
                                                  {Shape::cast, 150},
                                                  {Shape::fan, 100}}) {
    const Generated game = generate(recipe);
    ASSERT_GT(game.solution.size(), 50);
    EXPECT_EQ(solve(game.board, {}, patient(), {.methods = {"frontier"}}).score, 100)
        << static_cast<int>(recipe.shape);
  }
}

TEST(Frontier, ReachesAGoalOfManyPegs) {
  // The larger takes several regions, and the pegs that the first leave on the goal are not given up.
  for (const int size : {15, 25}) {
    const Generated game = generate({.shape = Shape::corridor, .size = size, .width = 2});
    const Board goal = game.board.with_pegs(
        replay(game.board, std::span(game.solution).first(game.solution.size() / 2)).pegs);
    EXPECT_EQ(solve(game.board, {}, patient(), {.goal = goal, .methods = {"frontier"}}).reached, true)
        << size;
  }
}

TEST(Frontier, MendsAnAnswerAndNeverMakesItWorse) {
  const Generated game = generate({.shape = Shape::corridor, .size = 15, .width = 2, .seed = 3});
  const Chart chart = chart_of(game);
  const Limits limits = patient();
  const Budget budget(limits, 0);
  Ledger ledger(chart);
  ASSERT_TRUE(ledger.load(std::span(game.solution).first(game.solution.size() - 12)));
  Builder builder(chart, chart, ledger, Builder::kEndless, budget, 1);
  for (std::size_t left = 13; left > 1;) {
    builder.mend();
    if (builder.busy()) continue;
    const Replay end = replay(game.board, builder.ledger().jumps());
    ASSERT_EQ(std::tuple(end.fault, end.pegs.size()), std::tuple("", builder.pegs_left()));
    ASSERT_LE(end.pegs.size(), std::exchange(left, end.pegs.size()));
  }
}

TEST(Frontier, AnyPatchOfAGameCanBeClosedAgainOrPutBack) {
  Random random(51);
  const Limits limits = patient();
  const Budget budget(limits, 0);
  int closed = 0;
  for (const Recipe& recipe :
       {Recipe{.size = 21, .walls = 0.2}, Recipe{Shape::snake, 200}, Recipe{Shape::trail, 300}}) {
    const Generated game = generate(recipe);
    const Chart chart = chart_of(game);
    Ledger ledger(chart);
    ASSERT_TRUE(ledger.load(game.solution));
    Planner planner(chart, ledger);
    RegionSearch search(chart, ledger, budget, 1);
    for (int round = 0; round < 60; ++round) {
      const std::uint32_t seed = random.below(chart.size());
      const auto patch = planner.around(
          {&seed, 1}, [](std::uint32_t) { return true; }, random.between(1, 50));
      const Ledger::Record record = ledger.reopen(patch);
      search.start(planner.order(patch, 12 * kBit, 2, round % 2 == 0, random), {.states = 100});
      search.advance(1ULL << 60U) == RegionSearch::Outcome::closed ? void(++closed) : ledger.restore(record);
      ASSERT_EQ(replay(game.board, ledger.jumps()).score, 100);
    }
  }
  EXPECT_GT(closed, 90);
}

TEST(Frontier, VectorAndPortableCodeAgree) {
  if (best_instructions() == Instructions::portable) GTEST_SKIP() << "this machine has no AVX2";
  const Generated game = generate({.shape = Shape::maze, .size = 15, .width = 2});
  const Chart chart = chart_of(game);
  const Limits limits = patient();
  const Budget budget(limits, 0);
  const auto results = [&](Instructions instructions) {
    Plane plane(chart.size() + 1);
    convolve(fitted_layers()[0], find_taps(chart)[0], input_plane(chart), plane, instructions);
    Ledger ledger(chart);
    Random random(1);
    std::vector<std::uint32_t> holes(chart.size());
    std::iota(holes.begin(), holes.end(), 0);
    RegionSearch search(chart, ledger, budget, 1, instructions);
    search.start(Planner(chart, ledger).order(holes, 16 * kBit, 4, true, random),
                 {.states = 2000, .rarest = 16 * kBit, .spare = 9});
    EXPECT_EQ(search.advance(1ULL << 60U), RegionSearch::Outcome::closed);
    return std::tuple(plane, ledger.jumps(), search.work());
  };
  EXPECT_TRUE(results(Instructions::portable) == results(Instructions::avx2));
}

TEST(FrontierProof, AgreesWithASearchOfEveryPositionOnNarrowBoards) {
  Random random(52);
  int proved = 0;
  for (int round = 0; round < 150; ++round) {
    // Passages one wide that cross and turn.
    const int rows = 1 + 2 * (round % 3), columns = 2 * random.between(5, 12 / (1 + round % 3) + 2) + 1;
    std::vector<bool> walls;
    std::vector<Cell> pegs;
    for (int k = 0; k < rows * columns; ++k) {
      walls.push_back(k / columns != rows / 2 && k % columns % 4 != 1);
      if (!walls.back() && random.chance(0.7)) pegs.push_back({k / columns + 1, k % columns + 1});
    }
    const Board board(rows, columns, pegs, walls);
    const Target target{round % 2 == 0 ? Target::Kind::any : Target::Kind::centre};
    const Solution truth = solve(board, target, patient(), {.methods = {"depth-first"}});
    const Solution found = solve(board, target, patient(), {.methods = {"frontier-proof"}});
    ASSERT_TRUE(truth.optimal);
    ASSERT_LE(found.pegs_left_bound, truth.pegs_left) << write_board(board);
    ASSERT_TRUE(!found.optimal || (found.score == truth.score && found.pegs_left == truth.pegs_left))
        << write_board(board);
    proved += found.optimal ? 1 : 0;
  }
  EXPECT_GT(proved, 120);
}

}  // namespace
}  // namespace clearboard::pegs::frontier

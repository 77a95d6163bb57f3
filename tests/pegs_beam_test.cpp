#include <gtest/gtest.h>

#include "common/geometry.hpp"
#include "common/random.hpp"
#include "pegs/methods/pattern_beam/patterns.hpp"
#include "pegs/methods/peel/beam.hpp"
#include "pegs/methods/peel/tuning.hpp"

namespace clearboard::pegs {
namespace {

bool has(const WindowBits& bits, int cell) {
  return cell >= 0 && cell < kWindowCells && (bits[cell / 16] >> cell % 16 & 1) != 0;
}
void flip(WindowBits& bits, int cell) { bits[cell / 16] ^= 1 << cell % 16; }

Window random_window(Random& random, bool walls) {
  Window window;
  for (int cell = 0; cell < kWindowCells; ++cell) {
    if (walls && random.chance(0.1)) continue;
    flip(window.holes, cell);
    if (random.chance(0.6)) flip(window.pegs, cell);
    if (cell / 16 % 15 == 0 || cell % 16 % 15 == 0) continue;
    flip(window.active, cell);
    window.weights[cell] = static_cast<std::uint8_t>(random.between(0, kMaxWeight));
  }
  return window;
}

/// Plays the jump if it is legal.
bool play(Window& window, WindowJump jump) {
  const int stride = 16 * heading(jump.direction).rows + heading(jump.direction).columns;
  for (int k = 0; k < 3; ++k)
    if (!has(window.active, jump.from + k * stride) || has(window.pegs, jump.from + k * stride) != (k < 2))
      return false;
  for (int k = 0; k < 3; ++k) flip(window.pegs, jump.from + k * stride);
  return true;
}

/// For a window without walls.
int plain_cost(const Window& window, const PegPrices& prices) {
  int cost = 0;
  for (int cell = 0; cell < kWindowCells; ++cell) {
    if (!has(window.pegs, cell)) continue;
    const auto peg = [&](int offset) { return has(window.pegs, cell + offset) ? 1 : 0; };
    const int sides = peg(-16) + 2 * peg(16) + 4 * peg(-1) + 8 * peg(1);
    const int corners = peg(-17) + peg(-15) + peg(15) + peg(17);
    cost += window.weights[cell] *
            (prices.by_sides[sides] + prices.by_corners[prices.corner_row[sides] + corners]);
  }
  return cost;
}

TEST(Beam, VectorAndPortablePathsGiveTheSameLegalJumps) {
  if (best_instructions() == Instructions::portable) GTEST_SKIP() << "this machine has no AVX2";
  Random random(5);
  Beam portable(Tuning::fitted().prices(), Instructions::portable);
  Beam fastest(Tuning::fitted().prices());
  std::size_t played = 0;
  for (int round = 0; round < 300; ++round) {
    Window window = random_window(random, round % 2 == 0);
    const BeamGoal goal{static_cast<BeamGoal::Kind>(round / 2 % 2), 16 * 7 + 7, random.between(1, 12),
                        random.between(1, 20), round % 3 == 0};
    const auto& expected = portable.search(window, goal);
    const auto& actual = fastest.search(window, goal);
    ASSERT_EQ(actual.size(), expected.size());
    for (std::size_t k = 0; k < actual.size(); ++k, ++played) {
      ASSERT_EQ(std::pair(actual[k].from, actual[k].direction),
                std::pair(expected[k].from, expected[k].direction));
      ASSERT_TRUE(play(window, actual[k]));
    }
    ASSERT_TRUE(goal.kind != BeamGoal::Kind::vacate || actual.empty() || !has(window.pegs, goal.cell));
  }
  EXPECT_GT(played, 1000);
  EXPECT_EQ(portable.work(), fastest.work());
}

TEST(Beam, OneStepFindsTheCheapestJumpByThePlainCost) {
  Random random(6);
  const PegPrices prices = Tuning::fitted().prices();
  Beam beam(prices);
  for (int round = 0; round < 200; ++round) {
    Window window = random_window(random, false);
    int cheapest = std::numeric_limits<int>::max();
    for (int k = 0; k < 4 * kWindowCells; ++k)
      if (Window next = window; play(next, {k / 4, static_cast<Direction>(k % 4)}))
        cheapest = std::min(cheapest, plain_cost(next, prices));
    ASSERT_TRUE(play(window, beam.search(window, {BeamGoal::Kind::finish, 0, 1, 3, false}).at(0)));
    ASSERT_EQ(plain_cost(window, prices), cheapest);
  }
}

TEST(Patterns, TurnsAndMirrorsShareAClass) {
  const auto classes = pattern_classes();
  EXPECT_EQ(*std::max_element(classes.begin(), classes.end()) + 1, kPatternClasses);
  for (unsigned pattern = 0; pattern < kPatterns; ++pattern) {
    unsigned turned = 0;
    for (unsigned cell = 0; cell < 16; ++cell)
      turned |= (pattern >> cell & 1U) << (cell % 4 * 4 + 3 - cell / 4);
    ASSERT_EQ(classes[turned], classes[pattern]);
  }
}

}  // namespace
}  // namespace clearboard::pegs

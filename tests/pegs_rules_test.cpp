#include <gtest/gtest.h>

#include "pegs/model/rules.hpp"
#include "tests/peg_reference.hpp"

namespace clearboard::pegs {
namespace {

using reference::board;

TEST(PegRules, ScoresFollowTheContestTable) {
  const std::vector<int> off_target{0, 90, 80, 60, 40, 40, 0, 0};
  for (std::size_t pegs = 0; pegs < off_target.size(); ++pegs) {
    EXPECT_EQ(score_for(pegs, false), off_target[pegs]);
    EXPECT_EQ(score_for(pegs, true), pegs == 1 ? 100 : off_target[pegs]);
  }
}

TEST(PegRules, AnEvenBoardHasNoCentre) {
  EXPECT_EQ(replay(board("4/1/2 2"), {}).score, 90);
  EXPECT_EQ(replay(board("4/1/2 2"), {}, {Target::Kind::cell, {2, 2}}).score, 100);
  EXPECT_EQ(replay(board("4/1/1 2"), {}, {Target::Kind::any, {}}).score, 100);
}

TEST(PegRules, AnIllegalJumpIsExplainedAndScoresNothing) {
  const auto fault = [](const char* answer) {
    const Replay result = replay(board("yyx/yoo/yoo"), read_answer(answer));
    EXPECT_EQ(result.score, 0);
    return result.fault;
  };
  EXPECT_EQ(fault("2 2 U"), "there is no peg at (2, 2)");
  EXPECT_EQ(fault("1 2 D"), "there is no peg to jump over at (2, 2)");
  EXPECT_EQ(fault("1 1 R"), "the landing cell (1, 3) is unplayable");
  EXPECT_EQ(fault("1 2 L"), "the landing cell (1, 0) is off the board");
  EXPECT_EQ(fault("1 1 D"), "the landing cell (3, 1) holds a peg");
  EXPECT_EQ(fault("0 1 D"), "(0, 1) is off the board");
  EXPECT_EQ(fault("4294967297 1 D"), "(2147483647, 1) is off the board");
}

TEST(PegRules, ReplayAgreesWithTheReferenceOnEveryJump) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = reference::random_puzzle(random, 20);
    const auto legal = reference::successors(puzzle.board, reference::pegs_of(puzzle.board));
    std::size_t accepted = 0;
    for (int k = 0; k < 8 * 9 * 4; ++k) {
      const Jump jump{{k / 36, k / 4 % 9}, static_cast<Direction>(k % 4)};
      const Replay result = replay(puzzle.board, {&jump, 1}, puzzle.target);
      if (!result.fault.empty()) continue;
      ++accepted;
      const reference::Pegs pegs(result.pegs.begin(), result.pegs.end());
      ASSERT_NE(std::find(legal.begin(), legal.end(), std::pair(jump, pegs)), legal.end());
      ASSERT_EQ(result.score, reference::score(puzzle, pegs));
    }
    ASSERT_EQ(accepted, legal.size());
  }
}

TEST(PegRules, AMoveIsARunOfJumpsByOnePeg) {
  EXPECT_EQ(count_moves({}), 0);
  EXPECT_EQ(count_moves(read_answer("1 1 R\n1 3 D\n1 1 D\n")), 2);
}

TEST(PegBoard, RefusesWhatIsNotABoard) {
  EXPECT_THROW(Board(0, 1, {}), std::invalid_argument);
  EXPECT_THROW(Board(2, 2, {{3, 1}}), std::invalid_argument);
  EXPECT_THROW(Board(2, 2, {{1, 1}, {2, 2}, {1, 1}}), std::invalid_argument);
  EXPECT_THROW(Board(1, 2, {{1, 1}}, {true, false}), std::invalid_argument);
  EXPECT_THROW(Board(1, 2, {}, {true}), std::invalid_argument);
}

}  // namespace
}  // namespace clearboard::pegs

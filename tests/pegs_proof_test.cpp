#include <gtest/gtest.h>

#include "pegs/formats/proof.hpp"
#include "pegs/proofs/groups.hpp"
#include "pegs/proofs/pagoda.hpp"
#include "pegs/proofs/position_class.hpp"
#include "tests/peg_reference.hpp"

namespace clearboard::pegs {
namespace {

using reference::block;
using reference::board;
using reference::patient;

Solution proved(const Board& start, const Target& target = {}) {
  Solution solution = solve(start, target, patient(), {.save_proof = true});
  EXPECT_TRUE(solution.optimal);
  EXPECT_EQ(verify(start, solution.saved_proof).points, 1);
  return solution;
}

TEST(PegProof, APagodaKeepsABlockFromATargetThatClassAllows) {
  // The last peg of this block has the class of its middle, and the target is five rows above its edge.
  const Solution far =
      proved(block(9 + 2, 12, 9, 27).with_pegs(block(5, 12, 12, 27).pegs()), {Target::Kind::cell, {8, 14}});
  EXPECT_EQ(std::tuple(far.score, far.proof_kind), std::tuple(90, "pagoda"));
  const Solution wide = proved(block(11, 12, 9, 27), {Target::Kind::cell, {5, 14}});
  EXPECT_EQ(std::tuple(wide.score, wide.proof_kind), std::tuple(90, "pagoda"));
}

TEST(PegProof, APagodaKeepsAPegDownADeadEnd) {
  const Board start = board(
      "yyyyyyyyyxxxxx/yyyyyyyyyxxxxx/yyyyyyyyyxxxxx/yyyyyyyyyxxxxx/yyyyoyyyyooooy/"
      "yyyyyyyyyxxxxx/yyyyyyyyyxxxxx/yyyyyyyyyxxxxx/yyyyyyyyoxxxxx");
  ASSERT_TRUE(class_of(start.pegs()).allows_one_peg());
  const Solution solution = proved(start, {Target::Kind::any, {}});
  EXPECT_EQ(std::tuple(solution.pegs_left, solution.proof_kind), std::tuple(2, "pagoda"));
}

TEST(PegProof, ClassAloneMakesAShortProof) {
  const Board start = block(12, 5, 5, 21);
  EXPECT_EQ(proved(start).saved_proof,
            "clearboard proof 1\nboard " + signature(start) + "\nclaim at-least 2\nend\n");
}

TEST(PegProof, Version1StaysReadable) {
  const std::string saved = "clearboard proof 1\nboard 1 5 4 SUM\nclaim at-least 2\nhole 1 1 0\nend\n";
  EXPECT_EQ(solve(board("yyoooooyy"), {}, patient(), {.save_proof = true}).saved_proof, saved);
}

TEST(PegProof, PagodasNeverRuleOutWhatCanBeReached) {
  Random random(21);
  const Limits limits = patient();
  const Budget budget(limits, 0);
  for (int round = 0; round < 300; ++round) {
    const Board start = reference::random_puzzle(random, 8).board;
    if (start.pegs().empty()) continue;
    const auto positions = reference::reachable(start);
    PagodaFinder finder(holes_in_reach(start, budget, 100).value(), start.pegs(), budget, 1ULL << 60U);
    const auto& fewest = *std::ranges::min_element(positions, {}, &reference::Pegs::size);
    ASSERT_LE(finder.fewest_pegs(), fewest.size());
    ASSERT_FALSE(finder.rules_out(std::vector(fewest.begin(), fewest.end())));
  }
}

TEST(PegProof, NoTamperingProvesAFalsehood) {
  Random random(22);
  int saved = 0;
  for (int round = 0; round < 500; ++round) {
    const Puzzle puzzle = reference::random_puzzle(random, 8);
    const Solution solution = solve(puzzle.board, puzzle.target, patient(), {.save_proof = true});
    if (solution.saved_proof.empty() || puzzle.board.pegs().empty()) continue;
    ++saved;
    for (int change = 0; change < 20; ++change) {
      Proof proof = read_proof(solution.saved_proof);
      proof.fewest_pegs = change % 2 == 0 ? std::optional(solution.pegs_left + 1) : std::nullopt;
      proof.goal = change % 2 == 0 ? std::vector<Cell>() : replay(puzzle.board, solution.jumps).pegs;
      for (Proof::Hole& hole : proof.holes) hole.weights.push_back(random.between(-1, change / 4));
      std::erase_if(proof.holes, [&](const Proof::Hole&) { return change > 10 && random.chance(0.2); });
      ASSERT_EQ(verify(puzzle.board, write_proof(proof)).points, 0) << write_board(puzzle.board);
    }
  }
  EXPECT_GT(saved, 200);
}

TEST(PegProof, AnotherBoardOrABrokenFileIsRefused) {
  const std::string proof = proved(traditional("french")).saved_proof;
  EXPECT_EQ(verify(traditional("english"), proof).reason, "it is for another board");
  for (const std::string& text :
       {std::string(), proof.substr(0, proof.size() - 4), proof + "end", std::string("clearboard proof 2")})
    EXPECT_THROW(verify(traditional("french"), text), InputError) << text;
}

}  // namespace
}  // namespace clearboard::pegs

#include <gtest/gtest.h>

#include "tests/peg_reference.hpp"

namespace clearboard::pegs {
namespace {

using reference::board;

std::string error_of(const std::string& text) {
  try {
    board(text);
  } catch (const InputError& error) {
    return std::to_string(error.line()).append(": ").append(error.what());
  }
  return "accepted";
}

TEST(PegFormats, BothContestFormsGiveTheSameBoard) {
  EXPECT_EQ(board("3/0/yyo/ooo/ooy"), Board(3, 3, {{1, 1}, {1, 2}, {3, 3}}));
  EXPECT_EQ(board("3/3/3 3/1 1/1 2"), board("3/0/yyo/ooo/ooy"));
}

TEST(PegFormats, BadInputNamesItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "1: the file holds no board"},
      {"3", "2: the file ends before M"},
      {"0/0", "1: N must be from 1"},
      {"3/-1", "2: M cannot be negative"},
      {"3/two", "2: expected M"},
      {"3/0/yyo/yo/ooo", "4: row 2 has 2 cells, but N is 3"},
      {"3/0/yyo/yzo/ooo", "4: unknown character 'z' in column 2"},
      {"3/0/yyo/ooo", "5: the file ends after 2 of the 3 rows"},
      {"3/0/yyo/ooo/ooo/ooo", "6: surplus line 'ooo'"},
      {"3/2/1 1/4 1", "4: the peg '4 1' is off the board"},
      {"3/3/1 1/2 2/1 1", "5: the peg (1, 1) is listed twice, first on line 3"},
      {"3/2/1 1", "4: the file ends after 1 of the 2 pegs"},
      {"3/1/1 1/2 2", "4: surplus line"},
      {"3/1/1", "3: expected a peg as 'row column'"},
      {"2000000000/1000000000000/1 1", "4: the file ends after 1 of"},
      {"2000000000/0/yy", "3: row 1 has 2 cells"},
      {"yyo/yo/ooo", "2: this row has 2 cells, but the others have 3"},
      {"yy/yyo/ooo", "1: this row has 2 cells, but the others have 3"},
      {"yzo/yyo/ooo", "1: unknown character 'z'"},
      {"oo./o../ooo", "1: the drawing has no y"},
      {"  o/ y y/y y y", "1: this is a triangular board"},
      {"yyo/ooo//yyo/ooo", "4: a blank line splits the drawing"},
      {"3x1:PP", "1: the game ID has 2 cells, but 3x1 needs 3"},
      {"3x1:PPX", "1: unknown character 'X'"},
      {"2 2/XO/OX", "1: this looks like an XOXO file"}};
  for (const auto& [text, start] : cases) EXPECT_EQ(error_of(text).substr(0, start.size()), start) << text;
}

TEST(PegFormats, ADrawingMayBeTypedInManyWays) {
  const Board cross = board("xyx/yoy/xyx");
  for (const char* text :
       {"XYX/Y.Y/XYX", " y/yoy/ y", "  y/y o y/  y/", "x y x/y . y/x y x", "ｘＹｘ/Ｙ．Ｙ/ｘＹｘ",
        "# note/A small cross//xyx/yoy/xyx//", "\xEF\xBB\xBFxyx\r\nyoy\r\nxyx", "xyx\ryoy\rxyx\r",
        "A small cross/3 0/xyx/yoy/xyx", "3x3:OPOPHPOPO"})
    EXPECT_EQ(board(text), cross) << text;
  EXPECT_EQ(read_puzzle("#o#\no.o\n#o#\n", {.symbols = "o,.,#"}).board, cross);
  EXPECT_EQ(read_puzzle("212\n101\n212\n", {.symbols = "1,0,2"}).board, cross);
  EXPECT_THROW(read_puzzle("o", {.symbols = "o,o,x"}), std::invalid_argument);
}

TEST(PegFormats, ABadGameIdSparesTheOthers) {
  const auto puzzles = read_puzzles("3x1:PPH\n3x1:PP\n\n1x3:HPP\n");
  ASSERT_EQ(puzzles.size(), 3);
  EXPECT_EQ(std::get<Puzzle>(puzzles[0]).target.kind, Target::Kind::any);
  EXPECT_EQ(std::get<InputError>(puzzles[1]).line(), 2);
  EXPECT_EQ(std::get<Puzzle>(puzzles[2]).board, board("o/y/y"));
}

TEST(PegFormats, WrittenBoardsReadBack) {
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    const Board original = reference::random_puzzle(random, 20).board;
    if (original.pegs().empty() && original.rows() != original.columns()) continue;
    ASSERT_EQ(read_puzzle(write_board(original)).board, original) << write_board(original);
  }
  EXPECT_EQ(write_board(Board(1000, 1000, {{5, 6}})), "1000\n1\n5 6\n");
}

TEST(PegFormats, AnAnswerEndsInOneNewlineOrIsEmpty) {
  EXPECT_EQ(write_answer({}), "");
  EXPECT_EQ(write_answer(read_answer("2, 4, down")), "2 4 D\n");
}

}  // namespace
}  // namespace clearboard::pegs

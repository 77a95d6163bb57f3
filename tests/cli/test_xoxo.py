import unittest

from harness import ROOT, XOXO_SAMPLE, CommandTest


class Solve(CommandTest):
    def test_the_sample(self):
        result = self.clearboard("xoxo", "solve", stdin=XOXO_SAMPLE)
        self.assertEqual((result.stdout, result.stderr), ("NSSSS\n", ""))

    def test_the_example(self):
        result = self.clearboard("xoxo", "solve", ROOT / "examples/xoxo.txt")
        self.assertEqual(result.stdout, (ROOT / "examples/xoxo.out").read_text())

    def test_a_long_file_keeps_its_order(self):
        lost = "1 3/" + "XOX/" * 5
        self.assertEqual(
            self.clearboard("xoxo", "solve", stdin=(XOXO_SAMPLE + lost + lost) * 400).stdout,
            "NSSSS\nNNNNN\nNNNNN\n" * 400,
        )

    def test_json(self):
        found = self.objects("xoxo", "solve", stdin=XOXO_SAMPLE * 2)
        self.assertEqual([one["solvable"] for one in found], [False, True, True, True, True] * 2)
        self.assertEqual(list(found[6]), ["file", "index", "case", "board", "solvable", "swaps", "seconds"])
        self.assertEqual([found[6][key] for key in ("file", "index", "case", "board")], ["-", 7, 2, 2])

    def test_a_drawing_with_blanks(self):
        self.assertEqual(
            self.clearboard("xoxo", "solve", "--moves", stdin="XXOXOO/......").stdout, "S\n1 3 R\n"
        )

    def test_a_bad_board_spares_the_others(self):
        self.write("a.txt", XOXO_SAMPLE + XOXO_SAMPLE.replace("XXOX", "XXXO", 1) + "1 1/X/" + XOXO_SAMPLE)
        result = self.clearboard("xoxo", "solve", "a.txt", exit=2)
        self.assertEqual(result.stdout, "NSSSS\n?SSSS\n?????\nNSSSS\n")
        self.assertRegex(
            result.stderr,
            r"^a.txt:23: case 2, board 1: .* line of three.*\na.txt:45: case 3, board 2: a row is missing.*\n$",
        )
        self.assertEqual(self.objects("xoxo", "solve", "a.txt", exit=2)[5]["error"]["line"], 23)


class Show(CommandTest):
    def test_the_moves_play_back(self):
        moves = self.clearboard("xoxo", "solve", self.write("a.txt", XOXO_SAMPLE), "--moves").stdout
        self.assertEqual(
            self.clearboard("xoxo", "show", "a.txt", "-", stdin=moves).stdout.count("cleared in"), 4
        )

    def test_the_coming_swap_is_marked(self):
        result = self.clearboard("xoxo", "show", self.write("a.txt", "XXOXOO"), "-", stdin="1 3 R")
        self.assertIn("1 X X o x O O\n", result.stdout)
        self.assertIn(
            "-:1: illegal swap", self.clearboard("xoxo", "show", "a.txt", "-", stdin="1 1 R", exit=2).stderr
        )


if __name__ == "__main__":
    unittest.main()

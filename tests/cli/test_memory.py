"""Output that is far larger than the memory allowed is printed in pieces."""

import os
import subprocess
import unittest

from harness import CLEARBOARD, CommandTest


class MemoryTest(CommandTest):
    def test_millions_of_hints(self):
        self.skip_if_sanitized()
        board = self.write("board.txt", ("XO" * 750 + "/" + "OX" * 750 + "/") * 750)
        for options in ([], ["--json"]):
            command = [CLEARBOARD, "xoxo", "hint", board, "--memory", "50", "--time", "1", *options]
            with open(self.folder / "hints", "w+b") as hints:
                with subprocess.Popen(command, cwd=self.folder, stdout=hints) as hinting:
                    _, status, usage = os.wait4(hinting.pid, 0)
            self.assertEqual(os.waitstatus_to_exitcode(status), 3)
            # The list of hints is 69 MB.
            self.assertLess(usage.ru_maxrss, 100 << 10)
            self.assertGreater(os.path.getsize(hints.name), 4_000_000 * len("1000 1000 D  wins"))


if __name__ == "__main__":
    unittest.main()

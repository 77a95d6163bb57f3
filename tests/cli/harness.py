"""Runs the built programs in a scratch folder, as a user would."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
BUILD = pathlib.Path(os.environ.get("CLEARBOARD_BUILD", ROOT / "build"))
CLEARBOARD = BUILD / "clearboard"

MATRIX_SAMPLE = "7/0/xxoooxx/xxoyoxx/oooyooo/ooooooo/ooooooo/xxoooxx/xxoooxx/"
LIST_SAMPLE = "7/2/2 4/3 4/"
XOXO_SAMPLE = (
    "4 4/XXOX/OOXX/XXOO/XOXO/OOXO/OXXO/XOOX/OOXX/OOXO/XXOX/OXOO/OOXO/OOXX/XXOX/OXXO/XOXX/XOOX/OXOO/OOXO/XXOX/"
)


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def write(self, name, text):
        """`/` stands for a line break."""
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.replace("/", "\n").encode())
        return name

    def read(self, name):
        return (self.folder / name).read_text()

    def call(self, program, *arguments, stdin="", **options):
        command = [str(word) for word in (program, *arguments)]
        text = stdin.replace("/", "\n")
        return subprocess.run(
            command, cwd=self.folder, input=text, capture_output=True, text=True, errors="replace", **options
        )

    def clearboard(self, *arguments, exit=0, **options):
        result = self.call(CLEARBOARD, *arguments, **options)
        self.assertEqual(result.returncode, exit, result.stderr)
        return result

    def skip_if_sanitized(self):
        if "CLEARBOARD_SANITIZE:STRING=\n" not in (BUILD / "CMakeCache.txt").read_text():
            self.skipTest("a sanitizer takes memory of its own")

    def objects(self, *arguments, **options):
        return [
            json.loads(line) for line in self.clearboard(*arguments, "--json", **options).stdout.splitlines()
        ]

    def judged_score(self, board, answer):
        """The score by the stand-alone checker, which `pegs check` must agree with."""
        ours = self.call(CLEARBOARD, "pegs", "check", board, answer, answer)
        theirs = self.call(BUILD / "pegs_checker", board, answer, answer)
        self.assertEqual(ours.returncode, theirs.returncode, ours.stderr + theirs.stderr)
        if ours.returncode == 7:
            self.assertEqual(ours.stderr.splitlines()[0], theirs.stderr.splitlines()[0])
            return round(100 * float(ours.stderr.split()[1]))
        return {0: 100, 1: 0, 2: "format", 3: "fail"}[ours.returncode]

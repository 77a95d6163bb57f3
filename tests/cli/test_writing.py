"""A full disk, a closed pipe and an unwritable folder give a message, and lose no earlier answer."""

import os
import shutil
import subprocess
import unittest

from harness import CLEARBOARD, LIST_SAMPLE, XOXO_SAMPLE, CommandTest


class Writing(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.in", LIST_SAMPLE)
        self.write("cases.txt", XOXO_SAMPLE)

    def fails(self, words, cause, program=CLEARBOARD, **options):
        done = subprocess.run(
            [program, *words.split()], cwd=self.folder, stderr=subprocess.PIPE, text=True, **options
        )
        self.assertEqual(done.returncode, 1, f"{words}: {done.stderr}")
        self.assertIn(cause, done.stderr, words)

    def test_every_command_reports_a_full_disk_and_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        commands = [f"pegs {name} a.in" for name in ("solve", "hint", "count", "show")]
        commands += [f"xoxo {name} cases.txt" for name in ("solve", "hint", "show")]
        commands += [
            "pegs generate",
            "xoxo generate",
            "xoxo census 3 3",
            "serve --port 0 --no-open",
            "--help",
            "--version",
        ]
        with open("/dev/full", "w") as full, open(writer, "w") as pipe:
            for words in commands:
                self.fails(words, "No space left", stdout=full)
                self.fails(words, "Broken pipe", stdout=pipe)
            self.fails("pegs solve a.in --json --out-dir answers", "Broken pipe", stdout=pipe)
        self.assertEqual(self.read("answers/a.out"), "2 4 D\n")

    def test_a_full_disk_spares_the_rest_of_a_batch(self):
        self.write("b.in", LIST_SAMPLE)
        (self.folder / "answers").mkdir()
        (self.folder / "answers/a.out").symlink_to("/dev/full")
        self.fails("pegs solve a.in b.in --out-dir answers", "No space left")
        self.assertEqual(self.read("answers/b.out"), "2 4 D\n")

    def test_an_unwritable_folder_keeps_its_answer(self):
        self.write("answers/a.out", "3 4 U/")
        self.folder.chmod(0o755)
        (self.folder / "answers").chmod(0o555)
        # Root may write anywhere, so it runs a copy as nobody.
        options = (
            {"program": shutil.copy(CLEARBOARD, self.folder), "user": 65534} if os.geteuid() == 0 else {}
        )
        for words in (
            "-o answers/a.out",
            "--out-dir answers",
            "--out-dir answers/new",
            "--proof answers/a.proof",
        ):
            self.fails(f"pegs solve a.in {words}", "Permission denied", **options)
        self.assertEqual(os.listdir(self.folder / "answers"), ["a.out"])
        self.assertEqual(self.read("answers/a.out"), "3 4 U\n")

    def test_a_file_past_the_limit_is_refused_unread(self):
        with open(self.folder / "huge", "w") as file:
            file.truncate(3 << 30)
        for puzzle in ("pegs", "xoxo"):
            self.assertIn(
                "huge:1: a file may have up to 2 GB", self.clearboard(puzzle, "solve", "huge", exit=2).stderr
            )


if __name__ == "__main__":
    unittest.main()

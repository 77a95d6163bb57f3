"""What release 0.1 did, and every later one must do. The expected values came from 0.1: never edit them."""

import hashlib
import json
import os
import pathlib
import re
import subprocess
import sys
import unittest

HERE = pathlib.Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "cli"))
from harness import BUILD, CLEARBOARD, LIST_SAMPLE, XOXO_SAMPLE, CommandTest  # noqa: E402


def lines_of(name):
    return [line for line in (HERE / name).read_text().splitlines() if line and not line.startswith("#")]


def pinned_part(found, expected):
    """`found` without the keys that it has gained, and with "…" wherever any value but null will do."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: pinned_part(value, expected[key]) for key, value in found.items() if key in expected}
    if isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        return [pinned_part(*pair) for pair in zip(found, expected)]
    return "…" if expected == "…" and found is not None else found


class Release(CommandTest):
    def play(self, name, **variables):
        """Each `$ COMMAND` is followed by what it prints, and `[exit N]` unless that is 0."""
        self.write("a.in", LIST_SAMPLE)
        self.write("cases.txt", XOXO_SAMPLE)
        environment = os.environ | variables | {"PATH": f"{BUILD}:{os.environ['PATH']}"}
        entries = ("\n" + "\n".join(lines_of(name))).split("\n$ ")[1:]
        self.assertGreater(len(entries), 10)
        for command, *expected in (entry.splitlines() for entry in entries):
            with self.subTest(command):
                done = self.call("bash", "-o", "pipefail", "-c", HELPERS + command, env=environment)
                found = [line.strip() for line in done.stdout.splitlines() if line.strip()[:1] not in "#"]
                found += [f"[exit {done.returncode}]"] if done.returncode else []
                found, expected = (
                    [json.loads(line) if line.startswith("{") else line for line in lines]
                    for lines in (found, expected)
                )
                # As text, since Python takes true for 1.
                self.assertEqual(
                    *(json.dumps(one, sort_keys=True) for one in (pinned_part(found, expected), expected)),
                    done.stderr,
                )

    def test_commands(self):
        self.play("commands.txt")

    def test_routes(self):
        words = "serve --port 0 --no-open --time 30 --memory 512 --threads 1 --seed 1".split()
        server = subprocess.Popen([CLEARBOARD, *words], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.communicate)
        self.addCleanup(server.kill)
        self.play("routes.txt", URL=server.stdout.readline().decode().strip())

    def test_every_command_keeps_its_flags(self):
        for command, flags in (line.split(":") for line in lines_of("flags.txt")):
            offered = re.findall(r"(?<!\w)--?[a-z][a-z-]*", self.clearboard(*command.split(), "-h").stdout)
            self.assertEqual(set(flags.split()) - set(offered), set(), command)

    def test_saved_proofs_hold_for_their_own_boards(self):
        blocks = (HERE / "proofs.txt").read_text().split("\n\n")
        self.assertEqual(len(blocks), 8)
        self.write("other.in", LIST_SAMPLE)
        for block in blocks:
            board, start, rest = block.partition("clearboard proof")
            self.write("proof", start + rest)
            self.clearboard("pegs", "verify", self.write("a.in", board), "proof")
            self.clearboard("pegs", "verify", "other.in", "proof", exit=4)

    def test_recipes_give_the_same_boards(self):
        for checksum, recipe in (line.split(" ", 1) for line in lines_of("recipes.txt")):
            self.assertEqual(self.checksum(recipe.split()), checksum, recipe)

    def checksum(self, recipe):
        """Of a traditional board, or of a shape's boards and solutions under every option."""
        variants = [""]
        if "--shape" in recipe:
            variants += ["--size 1", "--size 24 --seed 18446744073709551615", "--size 61 --seed 7 --width 2"]
        if "--shape" in recipe and not {"blob", "snake"} & set(recipe):
            variants += ["--density 0.4", "--walls 0.3", "--size 32 --density 0.7 --walls 0.1 --width 3"]
        solution = ["--solution", "/dev/stdout"] if "--shape" in recipe else []
        made = [self.clearboard("pegs", "generate", *recipe, *more.split(), *solution) for more in variants]
        return hashlib.sha256("".join(one.stdout for one in made).encode()).hexdigest()[:16]


HELPERS = """
get() { curl -sS --noproxy '*' -w '\\n%{http_code}\\n' "$URL$1" "${@:2}"; }
post() { get "api/$1" -H 'Content-Type: application/json' -d "$2"; }
send() { get "api/$1" -H 'Content-Type: application/octet-stream' --data-binary @-; }
"""

if __name__ == "__main__":
    unittest.main()

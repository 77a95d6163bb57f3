"""Runs the programs under test, and prints tables."""

import json
import os
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from boards import PegBoards

Word = str | int | float | Path


@dataclass
class Bench:
    build: Path
    folder: Path
    boards: PegBoards
    seed: int
    quick: bool

    @property
    def clearboard(self) -> Path:
        return self.build / "clearboard"

    @property
    def output(self) -> Path:
        """What the last program printed."""
        return self.folder / "output"

    def seconds(self, *command: Word, stdin: Path | None = None, runs: int = 1) -> float:
        """The median time of the whole process."""
        times = []
        for _ in range(runs):
            with open(stdin or os.devnull) as source, open(self.output, "w") as sink:
                start = time.perf_counter()
                done = subprocess.run(
                    [str(word) for word in command], stdin=source, stdout=sink, stderr=subprocess.PIPE
                )
                times.append(time.perf_counter() - start)
            if done.returncode not in (0, 3):
                raise SystemExit(f"{command} failed: {done.stderr.decode()}")
        return statistics.median(times)

    def seconds_for_two(self, *command: Word) -> float:
        """Two copies at once. Where cores are shared with other machines, this shows what threads can gain."""
        start = time.perf_counter()
        words = [str(word) for word in command]
        for copy in [
            subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for _ in range(2)
        ]:
            copy.wait()
        return time.perf_counter() - start

    def cost(self, *command: Word) -> tuple[float, float]:
        """Seconds, and peak resident megabytes. A child of this process would start with Python's peak."""
        seconds = self.seconds("/usr/bin/time", "-f", "%M", "-o", self.folder / "peak", *command)
        return seconds, int((self.folder / "peak").read_text().split()[-1]) / 1024

    def megabytes(self, *command: Word) -> float:
        return self.cost(*command)[1]

    def objects(self, *arguments: Word) -> list[dict[str, Any]]:
        self.seconds(self.clearboard, *arguments, "--json")
        return self.printed()

    def printed(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.read_text().splitlines()]

    def score(self, board: Path) -> int:
        """Of the answer that the last program printed."""
        done = subprocess.run(
            [self.clearboard, "pegs", "check", board, self.output, "--json"], capture_output=True
        )
        return round(100 * float(json.loads(done.stdout)["points"]))


def duration(seconds: float) -> str:
    return f"{1000 * seconds:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def row(*cells: Word) -> None:
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")

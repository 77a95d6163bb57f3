"""Inputs at the stated limits, and at a tenth of them, under a cap on memory and time."""

import json
import random
from collections.abc import Callable, Iterable

from boards import xoxo_file
from measure import Bench

HUGE = 10**9
CAP_BYTES = 6 << 30
CAP_SECONDS = 300

Cells = Iterable[tuple[int, int]]


def listed(cells: Cells) -> str:
    lines = [f"{row} {column}\n" for row, column in cells]
    return f"{HUGE}\n{len(lines)}\n" + "".join(lines)


def matrix(cells: int) -> str:
    side = round(cells**0.5)
    rows = ["y" * side] * side
    rows[side // 2] = "y" * (side // 2) + "o" + "y" * (side - side // 2 - 1)
    return f"{side}\n0\n" + "\n".join(rows)


def spread(pegs: int, side: int) -> str:
    places = random.Random(1).sample(range(side * side), pegs)
    return listed((place // side + 1, place % side + 1) for place in places)


def staircase(pegs: int) -> str:
    """One peg can run down it, taking all the others."""
    return listed([(1, 1), *((k + 1, k + 2) for k in range(pegs - 1))])


FILES: list[tuple[str, int, Callable[[int], str]]] = [
    ("Full matrix, cells", 4096**2, matrix),
    ("Pegs anywhere on N = 10⁹", 10**7, lambda pegs: spread(pegs, HUGE)),
    ("Pegs on one cell in 100", 10**6, lambda pegs: spread(pegs, int((100 * pegs) ** 0.5))),
    ("Pegs on one cell in 10", 10**6, lambda pegs: spread(pegs, int((10 * pegs) ** 0.5))),
    (
        "Pegs in far-flung pairs",
        10**6,
        lambda pegs: listed((100 * (k // 2) + 9, 9 + k % 2) for k in range(pegs)),
    ),
    ("Pegs on a diagonal", 10**6, lambda pegs: listed((k, k) for k in range(1, pegs + 1))),
    ("Pegs in a staircase of jumps", 10**6, staircase),
    (
        "Pegs in a solid staircase",
        10**6,
        lambda pegs: listed((k // 2 + 9, (k + 1) // 2 + 9) for k in range(pegs)),
    ),
    ("XOXO cases", 10**6, lambda cases: xoxo_file(1000, 1) * (cases // 1000)),
]


def limits(bench: Bench) -> None:
    """Whole processes at the stated limits, and at a tenth of them."""
    bench.heading("Input", "Size", "Time", "Memory", "Result")
    path = bench.folder / "large"
    for name, most, make in FILES:
        for size in (most // 100,) if bench.quick else (most // 10, most):
            path.write_text(make(size))
            pegs = not name.startswith("XOXO")
            cap = ("prlimit", f"--as={CAP_BYTES}", "timeout", str(CAP_SECONDS))
            words = (
                ("pegs", "solve", "--json", "-o", "/dev/null", "--time", str(max(size // 50_000, 1)))
                if pegs
                else ("xoxo", "solve")
            )
            time = bench.timed(*bench.measured(*cap, bench.clearboard, *words, path))
            result = "all decided" if not pegs and "?" not in bench.output.read_text() else ""
            if pegs:
                found = json.loads(bench.output.read_text().partition(',"jumps"')[0] + "}")
                proof = "proved best" if found["optimal"] else f"at least {found['pegs_left_bound']:,}"
                result = f"{found['pegs_left']:,} left, {proof}"
            bench.row(name, f"{size:,}", time, bench.peak(), result)

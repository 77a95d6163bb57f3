"""The XOXO benchmarks."""

import random
import statistics

from boards import stirred_board, xoxo_file
from measure import Bench, duration, heading, row


def contest(bench: Bench) -> None:
    """Whole processes on files of the contest's sizes, beside the baseline."""
    heading("File", "Baseline", "1 thread", "All threads", "Against baseline", "Memory")
    for cases, runs in ((10, 101), (1000, 7)):
        path = bench.folder / "cases.txt"
        path.write_text(xoxo_file(cases, bench.seed))
        baseline = bench.seconds(bench.build / "baseline_xoxo", stdin=path, runs=runs)
        expected = bench.output.read_text()
        one = bench.seconds(bench.clearboard, "xoxo", "solve", "--threads", 1, stdin=path, runs=runs)
        every = bench.seconds(bench.clearboard, "xoxo", "solve", stdin=path, runs=runs)
        name = f"{cases:,} cases" + ("" if bench.output.read_text() == expected else " (ANSWERS DIFFER)")
        memory = bench.megabytes(bench.clearboard, "xoxo", "solve", path)
        row(
            name,
            duration(baseline),
            duration(one),
            duration(every),
            f"{baseline / every:.1f}×",
            f"{memory:.0f} MB",
        )


def census(bench: Bench) -> None:
    """Every size of up to 30 cells, and the board that takes longest."""
    sizes = [
        (rows, columns)
        for rows in range(1, 6)
        for columns in range(rows, (20 if bench.quick else 30) // rows + 1)
    ]
    ours = {size: bench.seconds(bench.clearboard, "xoxo", "census", *size) for size in sizes}
    path = bench.folder / "hardest.txt"
    slowest = []
    for rows, columns in sizes:
        board = bench.objects("xoxo", "census", rows, columns)[0]["hardest"]
        path.write_text(f"{rows} {columns}\n{5 * board}" * 10)
        seconds = statistics.median(one["seconds"] for one in bench.objects("xoxo", "solve", path))
        slowest.append(
            (seconds, bench.megabytes(bench.clearboard, "xoxo", "solve", path), "/".join(board.split()))
        )
    seconds, memory, board = max(slowest)
    print(
        f"\nThe slowest board, `{board}`, takes {duration(seconds)}; a contest file of it takes {memory:.0f} MB."
    )
    print(f"The census of {len(sizes)} sizes takes {duration(sum(ours.values()))}.", flush=True)
    # The five largest sizes would take the baseline another ten minutes.
    shared = [(rows, columns) for rows, columns in sizes if rows * columns <= 28]
    baseline = sum(bench.seconds(bench.build / "baseline_xoxo", "census", *size) for size in shared)
    own = sum(ours[size] for size in shared)
    print(f"The {len(shared)} of up to 28 cells take {duration(own)}, and the baseline {duration(baseline)}.")


def large(bench: Bench) -> None:
    """A hundred random boards of each size, each with a time limit."""
    heading("Size", "Limit", "S", "N", "Undecided", "Median", "Whole file", "Baseline")
    chance = random.Random(bench.seed)
    path = bench.folder / "large.txt"
    for rows, columns, limit in ((7, 7, 1), (8, 8, 1), (10, 10, 1), (20, 20, 5), (64, 64, 5), (5, 30, 1)):
        cases = range(2 if bench.quick or rows == 64 else 20)
        path.write_text(
            "".join(
                f"{rows} {columns}\n" + "".join(stirred_board(rows, columns, chance) for _ in range(5))
                for _ in cases
            )
        )
        baseline = duration(bench.seconds(bench.build / "baseline_xoxo", stdin=path)) if rows == 7 else ""
        whole = bench.seconds(bench.clearboard, "xoxo", "solve", path, "--time", limit, "--json")
        found = bench.printed()
        counts = [sum(one["solvable"] is verdict for one in found) for verdict in (True, False, None)]
        median = statistics.median(one["seconds"] for one in found)
        row(f"{rows}×{columns}", f"{limit} s", *counts, duration(median), duration(whole), baseline)

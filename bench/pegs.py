"""The peg benchmarks."""

import json
import random
import statistics
from pathlib import Path

from measure import Bench, Word, duration, heading, row
from plot import Series, plot

ONE_THREAD: list[Word] = ["--threads", "1"]
ALL_THREADS: list[Word] = []


def speed(bench: Bench) -> None:
    """Whole processes on large boards, beside the baseline."""
    heading(
        "Board",
        "Pegs",
        "Baseline",
        "1 thread",
        "All threads",
        "Against baseline",
        "Threads gain",
        "Two copies gain",
        "Per peg",
        "Memory",
    )
    cases = [
        ("dense", 101),
        ("sparse", 10_000),
        ("full", 99),
        ("dense", 301),
        ("sparse", 100_000),
        ("full", 303),
        ("dense", 1101),
    ]
    for family, size in cases[:3] if bench.quick else cases:
        board = bench.boards.path(family, size, bench.seed)
        baseline = bench.seconds(bench.build / "baseline_peel", board, 1000)
        scores = {bench.score(board)}
        # In turn, so that a slow spell of the machine falls on both.
        command: list[Word] = [bench.clearboard, "pegs", "solve", board]
        times: list[list[float]] = [[], [], []]
        for _ in range(5 if size == 1101 else 21):
            times[0].append(bench.seconds_for_two(*command, *ONE_THREAD))
            for k, options in ((1, ONE_THREAD), (2, ALL_THREADS)):
                times[k].append(bench.seconds(*command, *options))
                scores.add(bench.score(board))
        two, one, every = (statistics.median(own) for own in times)
        pegs = bench.output.read_text().count("\n") + 1
        memory = bench.megabytes(*command)
        name = f"{family} {size}" + ("" if scores == {100} else f" (SCORES {scores})")
        ratios = (
            f"{baseline / every:.0f}×",
            f"{one / every:.2f}×",
            f"{2 * one / two:.2f}×",
            f"{1e6 * every / pegs:.2f} µs",
        )
        row(
            name, f"{pegs:,}", duration(baseline), duration(one), duration(every), *ratios, f"{memory:.0f} MB"
        )
    answer = bench.output.rename(bench.folder / "answer")
    print(
        f"\nChecking the last answer: {duration(bench.seconds(bench.clearboard, 'pegs', 'check', board, answer, runs=5))}."
    )


def english(bench: Bench) -> None:
    """The search alone, on the English central game."""
    board = bench.folder / "english.in"
    board.write_text(bench.boards.generated("english"))
    found = [bench.objects("pegs", "solve", board, "--seed", seed)[0] for seed in range(20)]
    times = [one["seconds"] for one in found]
    won = sum(one["score"] == 100 for one in found)
    print(
        f"\nEnglish game, 20 seeds: {won} won, median {duration(statistics.median(times))}, slowest {duration(max(times))}."
    )


def exact(bench: Bench) -> None:
    """Counts, the shortest solution and hints for the English game, as whole processes."""
    board = bench.folder / "english.in"
    board.write_text(bench.boards.generated("english"))
    heading("English game", "Time", "Memory")
    for words in ("count --only winning", "count --only reachable", "count", "solve --shortest"):
        command: list[Word] = [bench.clearboard, "pegs", *words.split(), board]
        row(f"`{words}`", duration(bench.seconds(*command, runs=7)), f"{bench.megabytes(*command):.0f} MB")
    # Every other game is played well, and the rest at random.
    chance = random.Random(bench.seed)
    times = []
    for game in range(2 if bench.quick else 20):
        board.write_text(bench.boards.generated("english"))
        while True:
            times.append(bench.seconds(bench.clearboard, "pegs", "hint", board, "--json"))
            hints = json.loads(bench.output.read_text())["hints"]
            if not hints:
                break
            jump = chance.choice([hint for hint in hints if hint["wins"] and game % 2] or hints)["jump"]
            (bench.folder / "jump").write_text("{} {} {}".format(*jump))
            board.write_text(bench.objects("pegs", "show", board, bench.folder / "jump")[0]["board"])
    print(
        f"\nHints in {len(times)} positions: median {duration(statistics.median(times))}, slowest {duration(max(times))}."
    )


def tally(bench: Bench, name: str, boards: list[Path]) -> None:
    found = [bench.objects("pegs", "solve", board)[0] for board in boards]
    times = [one["seconds"] for one in found]
    results = [
        f"{one['score']}" + (f" ({one['pegs_left']} pegs)" if one["pegs_left"] > 2 else "") for one in found
    ]
    scores = ", ".join(
        f"{results.count(result)} × {result}"
        for result in sorted(set(results), key=lambda text: -int(text.split()[0]))
    )
    row(
        name,
        f"{sum(one['optimal'] for one in found)} of {len(found)}",
        scores,
        duration(statistics.median(times)),
        duration(max(times)),
    )


def families(bench: Bench, cases: list[tuple[str, int, int]]) -> None:
    heading("Boards", "Proved best", "Scores", "Median", "Slowest")
    for family, size, count in cases:
        seeds = range(bench.seed, bench.seed + (min(count, 3) if bench.quick else count))
        tally(bench, f"{family} {size}", [bench.boards.path(family, size, seed) for seed in seeds])


def awkward(bench: Bench) -> None:
    """How often the best result is reached in the default ten seconds."""
    cases = [("walled", 31), ("walled", 101), ("snake", 100), ("snake", 300), ("scatter", 101)]
    families(
        bench, [*((family, size, 20) for family, size in cases), ("adrift", 1000, 5), ("islands", 1000, 5)]
    )
    tally(
        bench,
        "block 2 to 40, 99, 100",
        [bench.boards.path("block", size, bench.seed) for size in (*range(2, 41), 99, 100)],
    )


def shapes(bench: Bench) -> None:
    """The same for shapes that are chosen to be hard."""
    cases = [("corner", 101), ("ring", 61), *((f"rooms-{width}", 49) for width in (3, 2, 1))]
    cases += [
        *((f"corridor-{width}", 31) for width in (5, 3, 2, 1)),
        ("thin-50", 61),
        ("thin-40", 31),
        ("walled-20", 31),
    ]
    families(bench, [(family, size, 4) for family, size in cases])


def scaling(bench: Bench) -> None:
    """Writes the plot of time against pegs to scaling.svg in the build folder."""
    series: Series = {"baseline": [], "clearboard, 1 thread": [], "clearboard, all threads": []}
    for size in (15, 31, 61, 101, 201, 401, 701, 1101)[: 4 if bench.quick else None]:
        board = bench.boards.path("dense", size, bench.seed)
        pegs = board.read_text().count("y")
        if size <= 201:
            series["baseline"].append((pegs, bench.seconds(bench.build / "baseline_peel", board, 1000)))
        for name, options in {
            "clearboard, 1 thread": ONE_THREAD,
            "clearboard, all threads": ALL_THREADS,
        }.items():
            series[name].append(
                (pegs, bench.seconds(bench.clearboard, "pegs", "solve", board, *options, runs=3))
            )
    (bench.build / "scaling.svg").write_text(plot(series))
    print(f"\nWrote {bench.build / 'scaling.svg'}.")

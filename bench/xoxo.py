"""The XOXO benchmarks."""

from boards import xoxo_file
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

"""Measures clearboard beside the baselines, in one run, and prints Markdown tables."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import pegs
import xoxo
from boards import PegBoards
from limits import limits
from measure import Bench


def micro(bench: Bench) -> None:
    """The inner loops, by Google Benchmark."""
    print(flush=True)
    subprocess.run([bench.build / "micro_benchmarks"], check=True)


PARTS: dict[str, Callable[[Bench], None]] = {
    part.__name__: part
    for part in (
        pegs.speed,
        pegs.english,
        pegs.exact,
        pegs.awkward,
        pegs.shapes,
        pegs.scaling,
        xoxo.contest,
        xoxo.large,
        xoxo.census,
        limits,
        micro,
    )
}


def main() -> None:
    parts = "\n".join(f"  {name:10}{part.__doc__}" for name, part in PARTS.items())
    parser = argparse.ArgumentParser(
        "scripts/bench",
        description=__doc__,
        epilog=f"parts:\n{parts}",
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help="default: all, which takes about half an hour"
    )
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--seed", type=int, default=5000, help="the first seed of each family")
    parser.add_argument("--quick", action="store_true", help="fewer and smaller boards")
    parser.add_argument(
        "--peg-boards", type=Path, metavar="SCRIPT", help="take boards from SCRIPT FAMILY SIZE SEED"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as name:
        boards = PegBoards(options.build / "clearboard", Path(name), options.peg_boards)
        bench = Bench(options.build, Path(name), boards, options.seed, options.quick)
        for part in options.parts or PARTS:
            PARTS[part](bench)


if __name__ == "__main__":
    main()

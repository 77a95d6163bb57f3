"""The boards that the benchmarks run on."""

import random
import subprocess
import sys
from pathlib import Path

import families

Cell = tuple[int, int]

RECIPES = {
    "dense": ["--shape", "square"],
    "walled": ["--shape", "square", "--walls", "0.125"],
    "sparse": ["--shape", "blob"],
    "snake": ["--shape", "snake"],
}
# With the size that `pegs generate` needs for a board like the one of that name and size.
TIGHT_RECIPES = {
    **{shape: (["--shape", shape], 1) for shape in ("trail", "tree", "cast")},
    **{f"corridor{width}": (["--shape", "corridor", "--width", width], 1) for width in "23"},
    **{f"maze{width}": (["--shape", "maze", "--width", str(width)], width + 1) for width in (2, 3)},
    "quadrant": (["--shape", "fan"], 1),
    "rubble": (["--walls", "0.25"], 1),
}
ONLY_BY_SCRIPT = ("lattice", "army")
OWN_RECIPES = {
    "ring": ["--shape", "ring", "--width", "4"],
    "disc": ["--shape", "disc"],
    "thin-40": ["--density", "0.4"],
    "thin-50": ["--density", "0.5"],
    "walled-20": ["--walls", "0.2"],
    **{
        f"{shape}-{width}": ["--shape", shape, "--width", width]
        for shape in ("rooms", "corridor")
        for width in "1235"
    },
}


def as_list(side: int, pegs: list[Cell]) -> str:
    return f"{side}\n{len(pegs)}\n" + "".join(f"{row} {column}\n" for row, column in sorted(pegs))


def listed_pegs(text: str) -> list[Cell]:
    numbers = [int(word) for word in text.split()[2:]]
    return list(zip(numbers[::2], numbers[1::2]))


def turned(text: str, symmetry: int) -> str:
    """One of the eight turns and mirrors of a contest file, so that no order of jumps is lucky."""
    side, count, *rows = text.split()
    if count == "0":
        rows = [row[:: -1 if symmetry & 1 else 1] for row in rows[:: -1 if symmetry & 2 else 1]]
        rows = ["".join(column) for column in zip(*rows)] if symmetry & 4 else rows
        return "\n".join([side, count, *rows, ""])
    last = int(side) + 1
    pegs = [
        (last - row if symmetry & 2 else row, last - column if symmetry & 1 else column)
        for row, column in listed_pegs(text)
    ]
    return as_list(int(side), [(column, row) for row, column in pegs] if symmetry & 4 else pegs)


class PegBoards:
    """Makes boards by family, size and seed: with `pegs generate`, or with another script that takes those three."""

    def __init__(
        self, clearboard: Path, folder: Path, script: Path | None, tight_script: Path | None
    ) -> None:
        self.clearboard = clearboard
        self.folder = folder
        self.script = script
        self.tight_script = tight_script

    def path(self, family: str, size: int, seed: int) -> Path:
        path = self.folder / f"{family}-{size}-{seed}.in"
        if not path.exists():
            path.write_text(turned(self.text(family, size, seed), seed % 8))
        return path

    def text(self, family: str, size: int, seed: int) -> str:
        if family in OWN_RECIPES:
            return self.generated(*OWN_RECIPES[family], "--size", str(size), "--seed", str(seed))
        if family in families.FAMILIES:
            return families.board(family, size, seed)
        script = self.tight_script if family in (*TIGHT_RECIPES, *ONLY_BY_SCRIPT) else self.script
        if script and family not in ("corner", "passage", "dust", "inlet"):
            return subprocess.check_output(
                [sys.executable, "-B", script, family, str(size), str(seed)], text=True
            )
        if family in TIGHT_RECIPES:
            recipe, scale = TIGHT_RECIPES[family]
            return self.generated(*recipe, "--size", str(scale * size | (scale > 1)), "--seed", str(seed))
        if family in RECIPES:
            return self.generated(*RECIPES[family], "--size", str(size), "--seed", str(seed))
        if family in ("adrift", "islands"):
            clusters = [
                listed_pegs(self.text("sparse", size, 3 * seed + k))
                for k in range(1 if family == "adrift" else 3)
            ]
            return as_list(
                10**6 + 1,
                [(row + 400_000 * k, column) for k, pegs in enumerate(clusters) for row, column in pegs],
            )
        if family == "block":
            margin = 12
            return as_list(
                size + 2 * margin + 1 - size % 2,
                [(margin + 1 + k // size, margin + 1 + k % size) for k in range(size * size)],
            )
        chance = random.Random(seed)
        if family == "dust":
            return as_list(
                size, [(k // size + 1, k % size + 1) for k in range(size * size) if chance.random() < 0.08]
            )
        if family == "inlet":
            rows = [["y"] * (size - 4) + ["o" if row == 1 else "x"] * 4 for row in range(size - 5)]
            rows[4][6] = "o"
            return f"{size}\n0\n" + "".join("".join(row) + "\n" for row in rows + [["x"] * size] * 5)
        if family == "passage":
            passage = "".join(chance.choices("yo", (3, 1), k=size))
            return f"{size}\n0\n" + "".join(
                (passage if row == size // 2 else "x" * size) + "\n" for row in range(size)
            )
        cells = ["o" if family == "scatter" and chance.random() < 1 / 3 else "y" for _ in range(size * size)]
        if family != "scatter":
            cells[{"full": size * size // 2, "corner": 0}[family]] = "o"
        return f"{size}\n0\n" + "".join(
            "".join(cells[k : k + size]) + "\n" for k in range(0, size * size, size)
        )

    def generated(self, *arguments: str) -> str:
        return subprocess.check_output(
            [self.clearboard, "pegs", "generate", *arguments], text=True, stderr=subprocess.DEVNULL
        )


def xoxo_board(rows: int, columns: int, chance: random.Random) -> str:
    """Fills the cells in order, and starts again when neither letter fits."""
    cells: list[str] = []
    while len(cells) < rows * columns:
        banned = set()
        if len(cells) % columns >= 2 and cells[-1] == cells[-2]:
            banned.add(cells[-1])
        if len(cells) >= 2 * columns and cells[-columns] == cells[-2 * columns]:
            banned.add(cells[-columns])
        cells = [*cells, chance.choice(sorted({"X", "O"} - banned))] if len(banned) < 2 else []
    return "".join("".join(cells[k : k + columns]) + "\n" for k in range(0, len(cells), columns))


def stirred_board(rows: int, columns: int, chance: random.Random) -> str:
    """For sizes too large to fill in order: a chequerboard, with tiles turned over wherever that makes no line."""
    tiles = {(row, column): "XO"[(row + column) % 2] for row in range(rows) for column in range(columns)}
    for row, column in chance.choices(list(tiles), k=100 * len(tiles)):
        other = "X" if tiles[row, column] == "O" else "O"
        for line in ([(row + k, column) for k in range(-2, 3)], [(row, column + k) for k in range(-2, 3)]):
            if 3 * other in "".join(
                other if cell == (row, column) else tiles.get(cell, ".") for cell in line
            ):
                break
        else:
            tiles[row, column] = other
    return "".join("".join(tiles[row, column] for column in range(columns)) + "\n" for row in range(rows))


def xoxo_file(cases: int, seed: int) -> str:
    """Cases in the contest's range of sizes."""
    sizes = [(2, 6), (3, 4), (4, 4), (3, 6), (4, 5), (5, 5), (2, 15), (4, 7), (3, 10), (5, 6)]
    chance = random.Random(seed)
    text = []
    for case in range(cases):
        rows, columns = sizes[case % len(sizes)]
        text += [f"{rows} {columns}\n", *(xoxo_board(rows, columns, chance) for _ in range(5))]
    return "".join(text)

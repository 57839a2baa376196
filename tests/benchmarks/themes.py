"""Prints one spreadsheet in each theme, from a cold cache: the time, and the size of the PDF."""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cardgen.themes.catalogue import THEMES

COUNT = 54
_WORDS = "add any card choose damage discard draw each enemy gain heal may move of pay the to turn"
_NAMES = (
    "Marsh Frost Ember Old Drowned Golden",
    "Wolf Knight Tower Spider Chapel Mage Ship Oak Imp",
)


def write_sheet(path: Path) -> None:
    rng = random.Random(1)
    names = [f"{first} {last}" for first in _NAMES[0].split() for last in _NAMES[1].split()]
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["Name", "Type", "Cost", "Attack", "Health", "Text"])
        for name in names[:COUNT]:
            text = " ".join(rng.choices(_WORDS.split(), k=rng.randint(5, 45))).capitalize()
            kind = rng.choice(["Creature", "Ally", "Place"])
            writer.writerow([name, kind, *rng.choices(range(1, 9), k=3), f"{text}."])


def main() -> None:
    print(f"| `print` of {COUNT} cards | Seconds | MB |\n|---|---|---|")
    for theme in THEMES:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_sheet(folder / "cards.csv")
            command = [sys.executable, "-m", "cardgen", "print", "cards.csv", "--theme", theme]
            cold = os.environ | {"CARDGEN_CACHE": str(folder / "cache")}
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, env=cold, check=True, capture_output=True)
            seconds = time.perf_counter() - start
            size = sum(file.stat().st_size for file in folder.glob("output/*/*.pdf"))
            print(f"| `--theme {theme}` | {seconds:.1f} | {size / 1e6:.1f} |")


if __name__ == "__main__":
    main()

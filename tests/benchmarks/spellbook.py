"""Times `print` on a bare spreadsheet of 1,000 spells of 300 words each, with an empty cache.

It times the earlier release too, and fails if this one is slower.
"""

import argparse
import csv
import random
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.earlier import earlier_python
from tests.benchmarks.timing import Bench

WORDS = 300
COMMON = "a an the of to in on and or that you it its is can must each if with for by"
SYLLABLES = "an ar bel cor dra el fen gal ith lo mar nor or ra sil tha um ver wyn zo"
SCHOOLS = ["Weather", "Hearth", "Stone", "Tide", "Dream", "Root"]


def write_spells(path: Path, count: int) -> None:
    """Half of the words are short and common, and the rest come from about 3,000 invented ones."""
    rng, common, syllables = random.Random(1), COMMON.split(), SYLLABLES.split()
    rare = ["".join(rng.choices(syllables, k=rng.randint(1, 3))) for _ in range(6000)]

    def paragraph() -> str:
        words = [rng.choice(rng.choice([common, rare])) for _ in range(WORDS // 3)]
        sentences = (" ".join(words[start : start + 20]) for start in range(0, len(words), 20))
        return " ".join(f"{sentence.capitalize()}." for sentence in sentences)

    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["Name", "School", "Range", "Duration", "Description"])
        for number in range(count):
            name = f"{rng.choice(rare).title()} {rng.choice(rare).title()} {number}"
            text = f"{paragraph()}\n{paragraph()}\n**Stronger.** {paragraph()}"
            reach, lasts = f"{rng.randint(1, 12) * 10} feet", f"{rng.randint(2, 9)} minutes"
            writer.writerow([name, rng.choice(SCHOOLS), reach, lasts, text])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=1000)
    arguments = parser.parse_args()
    pythons = {"This release": sys.executable, "The earlier release": earlier_python()}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_spells(folder / "spells.csv", arguments.cards)
        write_spells(folder / "one.csv", 1)
        runs = {}
        for label, python in pythons.items():
            # The first run compiles the bytecode.
            for sheet in ("one.csv", "spells.csv"):
                runs[label] = Bench(folder, python).cardgen(f"print {sheet}", "*.pdf", 1)
    print(f"| {arguments.cards:,} spells of {WORDS} words | Seconds | MiB |\n|---|---|---|")
    for label, run in runs.items():
        print(f"| {label} | {run.seconds:.1f} | {run.mebibytes:.0f} |")
    now, earlier = runs.values()
    if now.seconds > earlier.seconds:
        sys.exit("That is slower than the earlier release.")


if __name__ == "__main__":
    main()

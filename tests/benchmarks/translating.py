"""Times `cardgen translate` on 6,000 cards whose texts have all been edited since it last ran."""

import csv
import os
import random
import sys
import tempfile
import time
from pathlib import Path

import cardgen

CARDS, MOST_SECONDS = 6_000, 20
VERBS = ("Draw", "Discard", "Reveal", "Return", "Exile", "Copy", "Tap", "Heal")
THINGS = ("cards", "birds", "spells", "lands", "tokens", "relics", "foes", "allies")


def write(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def main():
    rng = random.Random(1)
    texts = {}
    while len(texts) < CARDS:
        one, other = (
            f"{rng.choice(VERBS)} {rng.randint(2, 9)} {rng.choice(THINGS)}." for _ in "ab"
        )
        texts[f"When this enters play: {one} {other}"] = None
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["CARDGEN_CACHE"] = str(folder / "cache")
        (folder / "lang").mkdir()
        write(folder / "lang/de.csv", [["source", "text"], *([t, f"DE {t}"] for t in texts)])
        edited = ([f"Card {n}", t.replace("enters", "comes into")] for n, t in enumerate(texts))
        write(folder / "cards.csv", [["Name", "Text"], *edited])
        start, processor = time.perf_counter(), time.process_time()
        result = cardgen.translate_deck(folder / "cards.csv", lang="de")
        seconds, processor = time.perf_counter() - start, time.process_time() - processor
        with (folder / "lang/de.csv").open(encoding="utf-8", newline="") as file:
            rows = [row for row in csv.DictReader(file) if row["status"] == "changed"]
    right = sum(row["was"].replace("enters", "comes into") == row["source"] for row in rows)
    print(f"{CARDS:,} edited cards: {seconds:.1f} s, {processor:.1f} s of it in this process.")
    print(f"{right:,} found their own translation. The target is {MOST_SECONDS} s.")
    return not (result.ok and right == CARDS and seconds < MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())

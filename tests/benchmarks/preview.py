"""Edits one card of a 54-card deck, and times how soon headless Chromium shows it.

The clock runs from just before the save to the frame after the card's new picture is decoded.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cardgen
from tests.benchmarks.earlier import RELEASE, earlier_python
from tests.studio.driving import chromium, preview_command

MOST_MILLISECONDS, CARDS, EDITS = 500, 54, 9
# Run before the save. `shown` resolves to the time at which a new picture is on the screen.
_WATCH = """index => {
  const image = document.querySelectorAll("figure")[index].querySelector("img");
  image.scrollIntoView();
  const before = image.src;
  window.shown = new Promise((resolve) => {
    image.onload = async () => {
      if (image.src === before) return;
      await image.decode();
      requestAnimationFrame(() => resolve(Date.now()));
    };
  });
}"""
_SETTLED = """count => {
  const figures = [...document.querySelectorAll("figure:not(.wide, .box)")];
  const inView = (image) => image.getBoundingClientRect().top < innerHeight;
  const images = figures.map((figure) => figure.querySelector("img")).filter(inView);
  const status = document.querySelector("#status").textContent;
  return figures.length === count && status !== "Checking…" && images.every((i) => i.complete);
}"""


def spreadsheet(folder, python):
    """The deck, the file to edit, the card's place, and its text before and after an edit."""
    dice, words = random.Random(1), ["draw", "a", "card", "deal", "damage", "then", "discard"]
    rows = (
        f"Card {n},{dice.choice(['Unit', 'Spell', 'Place'])},{n % 7},"
        f"Rule {n}: {' '.join(dice.choices(words, k=30))}.\n"
        for n in range(CARDS)
    )
    (file := folder / "cards.csv").write_text("Name,Type,Cost,Text\n" + "".join(rows))
    return file, file, 2, "Rule 2:", "Rule 2, take {}:"


def shipped_copy(folder, python):
    """A new seed for a card's scene, so that its whole picture is painted again."""
    command = [python, "-m", "cardgen", "new", "wilds", "--from", "elven-wilds"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    file = folder / "wilds/deck.yaml"
    recipe = cardgen.list_cards(file).data["records"][2]["art"]
    return file, file, 2, recipe, recipe + "{}"


def measure(browser, python, deck, file, index, old, new):
    text, times = file.read_text("utf-8"), []
    assert text.count(old) == 1
    with preview_command(deck, python=python) as (address, _), browser.new_page() as page:
        page.goto(address)
        for edit in range(EDITS):
            page.wait_for_function(_SETTLED, arg=CARDS, timeout=120_000)
            page.evaluate(_WATCH, index)
            start = time.time()
            file.write_text(text.replace(old, new.format(edit)), "utf-8")
            times.append(page.evaluate("shown") - start * 1000)
    return times


def main():
    print(f"| Deck of {CARDS} | Median of {EDITS} edits, ms | Slowest | Median at {RELEASE} |")
    print("|---|---|---|---|")
    missed = []
    cases = {"A bare spreadsheet": spreadsheet, "A copy of elven-wilds": shipped_copy}
    with chromium() as browser:
        for label, make in cases.items():
            runs = []
            for python in (sys.executable, earlier_python()):
                with (
                    tempfile.TemporaryDirectory() as folder,
                    tempfile.TemporaryDirectory() as cache,
                ):
                    os.environ["CARDGEN_CACHE"] = cache
                    runs.append(measure(browser, python, *make(Path(folder), python)))
            now, earlier = map(statistics.median, runs)
            print(f"| {label} | {now:.0f} | {max(runs[0]):.0f} | {earlier:.0f} |", flush=True)
            if now > min(MOST_MILLISECONDS, 1.1 * earlier):
                missed.append(label)
    if missed:
        sys.exit(f"Over {MOST_MILLISECONDS} ms, or slower than it was: {'; '.join(missed)}")


if __name__ == "__main__":
    main()

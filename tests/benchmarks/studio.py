"""Times the studio in headless Chromium: its first card, the picture after an edit, and its grid.

A picture's clock stops at the frame after it is decoded.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.studio.driving import chromium, preview_command

CARDS, LONG, STARTS, EDITS = 300, 5000, 5, 21
DECK = "cards: cards.csv\ntheme: plain\n"
_FIRST_CARD = """() => new Promise((resolve) => {
  const look = () => {
    const image = document.querySelector("figure img");
    if (image?.complete && image.naturalWidth) resolve(Date.now());
    else requestAnimationFrame(look);
  };
  look();
})"""
# Run before an edit. `shown` resolves to the milliseconds from `started` to the new picture.
_WATCH = """() => {
  const image = document.querySelector(".beside img");
  const start = () => (window.started = performance.now());
  addEventListener("keydown", start, { capture: true, once: true });
  window.shown = new Promise((resolve) => {
    image.onload = async () => {
      await image.decode();
      requestAnimationFrame(() => resolve(performance.now() - window.started));
    };
  });
}"""
_CHANGE_DESIGN = """async (size) => {
  const { setKeys } = await import("/page/lib/edits.js");
  window.started = performance.now();
  setKeys("Resize", null, [[["changes", "title", "size"], size]]);
}"""
_SCROLL = """async () => {
  const [grid, times] = [document.querySelector(".grid"), []];
  for (let step = 1; step <= 60; step += 1) {
    const start = await new Promise(requestAnimationFrame);
    grid.scrollTop = 2000 * step;
    times.push((await new Promise(requestAnimationFrame)) - start);
  }
  return times;
}"""
_SETTLED = """() => document.querySelector("#status").textContent !== "Checking…"
  && document.querySelector(".beside img")?.complete"""


def write_deck(folder, rows, title="Deck"):
    dice, words = random.Random(1), ["draw", "a", "card", "deal", "damage", "then", "discard"]
    lines = (
        f"Card {n},{dice.choice(['Unit', 'Spell', 'Place'])},{n % 7},"
        f"Rule {n}: {' '.join(dice.choices(words, k=30))}.\n"
        for n in range(rows)
    )
    (folder / "cards.csv").write_text("Name,Type,Cost,Text\n" + "".join(lines))
    (folder / "deck.yaml").write_text(f"{DECK}title: {title}\n")


def cell_edit(page, turn):
    page.get_by_role("gridcell").nth(11).click()
    page.keyboard.type(f"Take {turn}.")
    page.evaluate(_WATCH)
    page.keyboard.press("Shift+Tab")
    return page.evaluate("shown")


def design_edit(page, turn):
    page.evaluate(_WATCH)
    page.evaluate(_CHANGE_DESIGN, f"{8 + turn / 8}pt")
    return page.evaluate("shown")


@contextmanager
def studio_on(browser, rows, cache, title="Deck"):
    """The page, its address, and when the command was given. The deck is a new one each time."""
    os.environ["CARDGEN_CACHE"] = cache
    with tempfile.TemporaryDirectory() as folder, browser.new_page() as page:
        write_deck(Path(folder), rows, title)
        started = time.time()
        with preview_command(folder, name="studio") as (address, _):
            yield page, address, started


def first_card(browser, cache, title):
    with studio_on(browser, CARDS, cache, title) as (page, address, started):
        page.goto(address, wait_until="commit")
        return page.evaluate(_FIRST_CARD) - 1000 * started


def starts(browser):
    """The first is not counted, as it brings the libraries and the browser from the disk."""
    times = []
    for _ in range(1 + STARTS):
        with tempfile.TemporaryDirectory() as cache:
            times.append([first_card(browser, cache, title) for title in ("One", "Another")])
    first, later = zip(*times[1:])
    yield CARDS, "First card, in cardgen's first run", first, 2000
    yield CARDS, "First card of a new deck, in a later run", later, 2000


def edits(browser):
    """Each edit follows the last after half a second, while the other cards are still laid out."""
    with tempfile.TemporaryDirectory() as cache, studio_on(browser, CARDS, cache) as (page, at, _):
        page.goto(at + "#view=data")
        page.get_by_role("gridcell").first.wait_for(timeout=120_000)
        page.wait_for_function(_SETTLED, timeout=120_000)
        for name, make in (("a cell", cell_edit), ("the design", design_edit)):
            times = []
            for turn in range(EDITS):
                page.wait_for_timeout(500)
                times.append(make(page, turn))
            yield CARDS, f"Picture after an edit of {name}", times, 150


def scrolling(browser):
    with tempfile.TemporaryDirectory() as cache, studio_on(browser, LONG, cache) as (page, at, _):
        page.goto(at + "#view=data")
        page.get_by_role("gridcell").first.wait_for(timeout=120_000)
        yield LONG, "A frame while the grid scrolls", page.evaluate(_SCROLL), 50


def main():
    print("| Cards | Measure | Median, ms | Target |\n|--:|---|--:|--:|")
    missed = []
    with chromium() as browser:
        for measure in (starts, edits, scrolling):
            for rows, name, times, most in measure(browser):
                taken = statistics.median(times)
                print(f"| {rows:,} | {name} | {taken:,.0f} | {most:,} |", flush=True)
                missed += [name] * (taken > most)
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()

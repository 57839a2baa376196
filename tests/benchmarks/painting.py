"""Times the painter on every fifth picture of the shipped terrain decks, in CPU time."""

import csv
import gc
import time

from cardgen.basics.folders import Folders
from cardgen.drawing import Page
from cardgen.render.raster import pdf_to_rasterise, rasterise_pdf
from cardgen.scenery import paint, read_recipe
from tests.support import ROOT

DECKS = ("cave", "cliff-climb", "desert", "passageway", "weird-wood")
WIDTH, HEIGHT, EVERY = 198, 180, 5


def main() -> None:
    gc.set_threshold(200_000)  # As the command line does.
    print(
        "| Milliseconds a picture | Painting | To PDF | To pixels at 300 ppi |\n|---|---|---|---|"
    )
    for deck in DECKS:
        folder = ROOT / "decks" / deck
        cards = list(csv.DictReader((folder / "cards.csv").read_text("utf-8").splitlines()))
        recipes = [read_recipe(card["art"], Folders(folder)) for card in cards[::EVERY]]
        started = time.process_time()
        pages = [Page(WIDTH, HEIGHT, paint(recipe, WIDTH, HEIGHT)) for recipe in recipes]
        painted = time.process_time()
        pdf = pdf_to_rasterise(pages)
        written = time.process_time()
        list(rasterise_pdf(pdf, 300))
        steps = painted - started, written - painted, time.process_time() - written
        print(f"| {deck} |", " | ".join(f"{1000 * step / len(pages):.0f}" for step in steps), "|")


if __name__ == "__main__":
    main()

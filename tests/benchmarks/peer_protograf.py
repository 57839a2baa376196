"""The workload drawn by protograf. Run it in the workload's folder, with COUNT png|pdf OUT."""

import csv
import sys
from pathlib import Path


def pixels(**lengths):
    return {name: length * 72 / 300 for name, length in lengths.items()}


def draw(count, kind, out):
    # protograf reads the command line as it is imported.
    import protograf as pg

    cards, here = f"cards_{count}.csv", Path.cwd()
    Path(out).mkdir(exist_ok=True)
    pg.Create(filename="cards.pdf", paper="A4", units="points", margin=0)
    pg.Data(filename=cards)
    pg.Deck(**pixels(width=825, height=1125), rows=3, cols=3, stroke=None)
    # A templated fill takes the first card's colour in 0.6.0, so each card gets its own.
    for number, row in enumerate(csv.DictReader(Path(cards).read_text().splitlines()), 1):
        whole = pixels(x=0, y=0, width=825, height=1125)
        pg.Card(number, pg.rectangle(**whole, fill=row["colour"], stroke=None))
    panel = pixels(x=75, y=630, width=675, height=420, rounding=30)
    title = {**pixels(x=100, y=690), "font_name": "DejaVu Sans Bold", "font_size": 11}
    body = {**pixels(x=100, y=720, width=625, height=320), "font_name": "DejaVu Sans"}
    pg.Card(
        "*",
        pg.image(pg.T(f"{here}/{{{{art}}}}"), **pixels(x=0, y=0, width=825, height=600)),
        pg.rectangle(**panel, fill="#f5f0e1", stroke=None),
        pg.text(pg.T("{{title}}"), **title, align="left"),
        pg.text(pg.T("{{body}}"), **body, font_size=7, wrap=True, align="left"),
        pg.image(str(here / "icon.svg"), **pixels(x=75, y=75, width=90, height=90)),
    )
    pg.Save(directory=out, cards=kind == "png", dpi=300)


if __name__ == "__main__":
    arguments, sys.argv = sys.argv[1:], sys.argv[:1]
    draw(*arguments)

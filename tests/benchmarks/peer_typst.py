"""The workload set by Typst. Run it in the workload's folder, with COUNT png|pdf OUT.

It sets the same font, and shares the PNGs among all cores, as cardgen does. It does not fit or
check text, draw crop marks, compress photographs or keep a cache.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import typst

FONTS = Path(__file__).parents[2] / "fonts/alegreya-sans"
BATCH = 45  # Cards to a call, which holds all their PNGs in memory.
# Lengths are from the top left of the trim, as in the workload's layout.
CARDS = """
#let dots(number) = number * 0.24pt
#let put(x, y, thing) = place(dx: dots(x), dy: dots(y), thing)
#let words(y, size, cell) = put(62.5, y, box(width: dots(625), text(size: size, cell)))
#let face(card) = {
  put(-37.5, -37.5, rect(width: dots(825), height: dots(1125), fill: rgb(card.colour)))
  put(-37.5, -37.5, image(card.art, width: dots(825), height: dots(600)))
  let panel = (width: dots(675), height: dots(420), radius: dots(30), fill: rgb("f5f0e1"))
  put(37.5, 592.5, rect(..panel))
  words(607.5, 11pt, card.title)
  words(682.5, 7pt, card.body)
  put(37.5, 37.5, image("icon.svg", width: dots(90)))
}
#set text(font: "Alegreya Sans", number-type: "lining")
#set par(leading: 0.55em)
#let (file, first, last) = sys.inputs
#let cards = csv(file, row-type: dictionary).slice(int(first), int(last))
"""
PAGES = {
    "pdf": """
#set page("us-letter", margin: (x: 0.5in, y: 0.25in))
#let cut(card) = block(width: 2.5in, height: 3.5in, clip: true, face(card))
#for sheet in cards.chunks(9) { page(grid(columns: 3, ..sheet.map(cut))) }
""",
    "png": """
#set page(width: dots(825), height: dots(1125), margin: dots(37.5))
#for card in cards { page(face(card)) }
""",
}


@cache
def compiler():
    only_ours = {"include_system_fonts": False, "include_embedded_fonts": False}
    return typst.Compiler(root=".", font_paths=typst.Fonts(font_paths=[str(FONTS)], **only_ours))


def compiled(kind, count, first, last, **options):
    inputs = {"file": f"cards_{count}.csv", "first": str(first), "last": str(last)}
    source = (CARDS + PAGES[kind]).encode()
    return compiler().compile(source, format=kind, sys_inputs=inputs, **options)


def write_pngs(count, out, first):
    pages = compiled("png", count, first, min(first + BATCH, count), ppi=300)
    for number, png in enumerate(pages if isinstance(pages, list) else [pages], first):
        (out / f"{number}.png").write_bytes(png)


def draw(count, kind, out):
    out.mkdir(parents=True, exist_ok=True)
    if kind == "pdf":
        (out / "cards.pdf").write_bytes(compiled("pdf", count, 0, count, pdf_tags=False))
        return
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    with ProcessPoolExecutor(cores) as pool:
        list(pool.map(partial(write_pngs, count, out), range(0, count, BATCH)))


if __name__ == "__main__":
    draw(int(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))

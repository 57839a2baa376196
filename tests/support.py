"""Small decks, and ways to read back what cardgen makes of them."""

import io
import subprocess
import sys
from pathlib import Path

import numpy as np
import yaml

from cardgen.basics.findings import Findings
from cardgen.deck.load import load_deck
from cardgen.layout.composer import lay_out
from cardgen.pipeline.looks import with_layouts
from cardgen.render.pdf import write_pdf
from cardgen.render.raster import rasterise, rasterise_pdf
from cardgen.render.read_pdf import OpenPdf

ROOT = Path(__file__).parent.parent


def write_deck(folder, elements=(), cards=({"name": "One"},), back=None, **keys):
    """A deck whose layout `card` holds `elements`, and whose layout `rear` holds `back`."""
    layouts = {"card": {"elements": list(elements)}, **keys.pop("layouts", {})}
    if back is not None:
        layouts["rear"] = {"elements": back}
        keys.setdefault("back", "rear")
    deck = {"format": 1, "cards": list(cards), "layout": "card", "layouts": layouts, **keys}
    path = folder / "test.yaml"
    path.write_text(yaml.safe_dump(deck, allow_unicode=True, sort_keys=False), "utf-8")
    return path


def designs_of(path, ink="full"):
    findings, designs = Findings(), []
    with findings.catching():
        designs = lay_out(with_layouts(load_deck(path, findings), findings), findings, ink)
    return designs, problems(findings)


def face_of(folder, *elements, card=None, **keys):
    designs, found = designs_of(
        write_deck(folder, elements, [{"name": "One", **(card or {})}], **keys)
    )
    assert not found
    return designs[0].front


def error_of(folder, *elements, card=None, **keys):
    _, found = designs_of(write_deck(folder, elements, [{"name": "One", **(card or {})}], **keys))
    assert len(found) == 1, found
    return found[0]


def problems(findings):
    return [finding for finding in findings if finding.level != "note"]


def pixels(face, ppi=72):
    """The trimmed face; at the default, a pixel is a point."""
    return next(rasterise([face.page(bleed=False)], ppi))


def pdf_of(pages, title="", **options):
    write_pdf(file := io.BytesIO(), pages, title, **options)
    return file.getvalue()


def pages_of(pdf, ppi=36):
    return list(rasterise_pdf(Path(pdf).read_bytes(), ppi))


def texts_of(pdf):
    def text_of(index):
        with document.page(index) as page:
            return page.get_textpage().get_text_range()

    with OpenPdf(Path(pdf).read_bytes()) as document:
        return [text_of(index) for index in range(document.length)]


def run_cardgen(*arguments, cwd):
    command = [sys.executable, "-m", "cardgen", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def ink_of(image):
    """How far the raster is from white paper: the mean of its cyan, magenta and yellow, 0 to 1."""
    return 1 - np.asarray(image).mean() / 255

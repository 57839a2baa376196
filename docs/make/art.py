"""Writes the pictures of docs/guides/art.md and docs/guides/presses.md."""

import re
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

import cardgen
from cardgen.drawing import Color, Page, Rect, Shape, paths
from cardgen.render.colours import SRGB
from cardgen.render.press.inks import SoftProof, open_press
from cardgen.render.raster import rasterise, rasterise_pdf

DOCS = Path(__file__).parent.parent
GAP, GROUND, PPI, BLEED = 10, "#e9e4d8", 112, 14
SHOWN_FILE = re.compile(r"^```\w+\n(?:#|<!--) (\S+)(?: -->)?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
BRIGHT = ("#00ff00", "#00ffff", "#0000ff", "#ff00ff", "#ff0000", "#ffd700")


def save(pictures: list[Image.Image], across: int, name: str) -> None:
    width, height = (side + GAP for side in pictures[0].size)
    sheet = Image.new("RGB", (across * width + GAP, len(pictures) // across * height + GAP), GROUND)
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (GAP + index % across * width, GAP + index // across * height))
    sheet.save(DOCS / "images" / name, quality=88, subsampling=0)


def focus_and_zoom(folder: Path) -> None:
    for name, text in SHOWN_FILE.findall((DOCS / "guides/art.md").read_text("utf-8")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    pdf = (
        cardgen.export_deck(folder / "harbour", to="pdf", out=folder / "out").files[0].read_bytes()
    )
    faces = [ImageOps.crop(page, BLEED) for page in rasterise_pdf(pdf, PPI)][::2]
    save(faces, 3, "art-focus.jpg")


def press_colours() -> None:
    patch = paths.rectangle(Rect(0, 0, 100, 60))
    pages = [Page(100, 60, [Shape(patch, Color.parse(colour))]) for colour in BRIGHT]
    rows = (rasterise(pages, 72, colours) for colours in (SRGB, SoftProof(open_press())))
    save([picture for row in rows for picture in row], len(BRIGHT), "press-colours.jpg")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        focus_and_zoom(Path(temporary))
    press_colours()

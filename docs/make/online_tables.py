"""Draws the picture of docs/guides/online-tables.md, from the room that its game exports."""

import json
import re
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from PIL import Image

import cardgen

DOCS = Path(__file__).parent.parent
NAMED_BLOCK = re.compile(r"^```\w+\n(?:#|<!--) (\S+\.\w+)(?: -->)?\n(.*?)^```$", re.M | re.S)
FELT, MARGIN, ZOOM = "#35594a", 30, 1.4


def picture_of(room: Path) -> Image.Image:
    table = Image.new("RGBA", (round(1600 * ZOOM), round(1000 * ZOOM)))
    with ZipFile(room) as archive:
        widgets = {each["id"]: each for each in json.loads(archive.read("widgets.json"))}
        for widget in sorted(widgets.values(), key=lambda each: each["z"]):
            if widget["type"] == "board":
                address, sides = widget["boardImage"], (widget["width"], widget["height"])
            elif widget["type"] == "card":
                deck = widgets[widget["deck"]]
                address = deck["cardTypes"][widget["cardType"]]["face"]
                sides = deck["cardWidth"], deck["cardHeight"]
            else:
                continue
            picture = Image.open(archive.open(address.removeprefix("package://"))).convert("RGBA")
            size = round(sides[0] * ZOOM), round(sides[1] * ZOOM)
            corner = round(widget["x"] * ZOOM), round(widget["y"] * ZOOM)
            table.alpha_composite(picture.resize(size, Image.Resampling.LANCZOS), corner)
    table = table.crop(table.getbbox())
    felt = Image.new("RGB", (table.width + 2 * MARGIN, table.height + 2 * MARGIN), FELT)
    felt.paste(table, (MARGIN, MARGIN), table)
    return felt


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, text in NAMED_BLOCK.findall(
            (DOCS / "guides/online-tables.md").read_text("utf-8")
        ):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, "utf-8")
        result = cardgen.export_deck(folder / "ford", to="playingcards", out=folder / "out")
        if not result.ok:
            sys.exit("\n".join(map(str, result.findings)))
        picture_of(result.files[0]).save(DOCS / "images" / "online-table.jpg", quality=85)


if __name__ == "__main__":
    main()

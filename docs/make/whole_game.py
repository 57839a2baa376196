"""Writes the workbook of docs/guides/whole-game.md, and the pictures of that page and its kin."""

import re
import sys
import tempfile
from datetime import datetime
from pathlib import Path
from shutil import copy

import pypdfium2 as pdfium
from openpyxl import Workbook
from PIL import Image

import cardgen

DOCS = Path(__file__).parent.parent
WORKBOOK = DOCS / "examples" / "saltmarsh.xlsx"
WIDTH, GAP, GROUND = 1500, 10, "#e9e4d8"
NAMED_BLOCK = re.compile(r"^```\w+\n(?:#|<!--) (\S+\.\w+)(?: -->)?\n(.*?)^```$", re.M | re.S)
SHEETS = {
    "Smugglers": [
        ["Name", "Speed", "Text", "Art", "Count"],
        ["Ferryman", 2, "You may cross deep water.", "swamp flood boat", 5],
        ["Lookout", 1, "Look at the top tide card before you move.", "shore birds", 5],
        ["Lantern Bearer", 3, "Fog does not stop you this turn.", "swamp fireflies", 4],
        ["Reed Cutter", 2, "Take 1 coin if you end among reeds.", "swamp reeds", 4],
    ],
    "Tides": [
        ["Name", "Text", "Count"],
        ["Slack Water", "Nothing stirs. Play on.", 2],
        ["Spring Tide", "Everyone in the water loses 1 coin.", 1],
        ["Sea Fog", "Nobody moves more than one space this round.", 1],
    ],
    "Coins": [["Name", "Metal", "Count"], [1, "#d9a066", 8], [5, "#f2cf5b", 4]],
}
TAROT = """title: The Drowned Arcana
size: tarot
include: tuck-box
vars: {box_art: shore moon, box_kicker: Omens of the coast, box_blurb: Ask the tide a question.}
cards: [{name: The Boat, art: shore boat}, {name: The Moon, art: swamp moon}]
"""


def write_workbook() -> None:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.created = datetime(2024, 1, 1)
    for name, rows in SHEETS.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for column in sheet.columns:
            longest = max(len(str(cell.value)) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = longest + 3
    WORKBOOK.parent.mkdir(exist_ok=True)
    book.save(WORKBOOK)


def save_files_of(page: str, folder: Path) -> None:
    for name, text in NAMED_BLOCK.findall((DOCS / page).read_text("utf-8")):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def files_of(result: cardgen.Result) -> dict[str, Path]:
    if not result.ok:
        sys.exit("\n".join(map(str, result.findings)))
    return {file.name: file for file in result.files}


def save_row(pictures: list[Image.Image], name: str, across: int) -> None:
    """Each row is as tall as fills the width."""
    rows = [pictures[start : start + across] for start in range(0, len(pictures), across)]
    heights = [
        int((WIDTH - GAP * (len(row) + 1)) / sum(each.width / each.height for each in row))
        for row in rows
    ]
    sheet, y = Image.new("RGB", (WIDTH, sum(heights) + GAP * (len(rows) + 1)), GROUND), GAP
    for row, height in zip(rows, heights):
        x = GAP
        for picture in row:
            width = picture.width * height // picture.height
            sheet.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (x, y))
            x += width + GAP
        y += height + GAP
    sheet.save(DOCS / "images" / name, quality=82)


def pages_of(pdf: Path, numbers: list[int]) -> list[Image.Image]:
    with pdfium.PdfDocument(pdf) as document:
        return [document[number - 1].render(1.6).to_pil() for number in numbers]


def picture_pieces() -> None:
    """For pieces.md: the last front of each part as it is cut, and then with its die line."""
    with tempfile.TemporaryDirectory() as name:
        save_files_of("reference/pieces.md", folder := Path(name))
        game, out = folder / "siege", folder / "out"
        cut, pictures = files_of(cardgen.export_deck(game, to="png", out=out)), []
        for stem in ("Scouts", "The Watchtower", "Guard", "Rally"):
            piece = Image.open(cut[f"{stem}.png"])
            pictures.append(Image.alpha_composite(Image.new("RGBA", piece.size, GROUND), piece))
        for pdf in cardgen.export_deck(game, to="pdf", die_lines=True, out=out).files:
            with pdfium.PdfDocument(pdf) as document:
                sides = range(len(document) - 2, len(document))
                pictures += [document[side].render(4).to_pil() for side in sides]
        save_row([*pictures[:5], pictures[6], *pictures[8:]], "pieces.jpg", 4)


def main() -> None:
    picture_pieces()
    write_workbook()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for page in ("guides/whole-game.md", "reference/products.md"):
            save_files_of(page, folder)
        game, out = folder / "saltmarsh", folder / "out"
        copy(WORKBOOK, game)
        exported = files_of(cardgen.export_deck(game, to="pdf", proof=True, out=out))
        save_row([Image.open(exported["saltmarsh-pdf-shop.png"])], "whole-game.jpg", 1)
        printed = files_of(cardgen.print_deck(game, out=out, offset="0,0"))
        save_row(
            pages_of(printed["saltmarsh-letter.pdf"], [1, 2, 3, 7, 9, 19]), "print-and-play.jpg", 3
        )
        (tarot := folder / "arcana.yaml").write_text(TAROT, "utf-8")
        boxes = []
        for source, file, numbers in (
            (folder / "ferry", "ferry-a3.pdf", [-1, 0]),
            (tarot, "arcana-a3-box.pdf", [1]),
        ):
            result = cardgen.print_deck(source, out=out, paper="a3", backs="none")
            with pdfium.PdfDocument(files_of(result)[file]) as document:
                for number in numbers:
                    page = document[(number - 1) % len(document)]
                    boxes.append(page.render(1.2, crop=(200, 100, 200, 100)).to_pil())
        save_row(boxes, "boxes.jpg", 3)


if __name__ == "__main__":
    main()

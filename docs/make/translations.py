"""Writes the picture of docs/guides/translations.md."""

import tempfile
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image

import cardgen

CARDS, GAP, GROUND = (1, 3), 12, "#e9e4d8"


def fronts(folder: str, lang: str | None) -> list[Image.Image]:
    reading = cardgen.ReadOptions(lang=lang)
    result = cardgen.export_deck("elven-wilds-reference", to="pdf", out=folder, reading=reading)
    pages = pdfium.PdfDocument(result.files[0].read_bytes())
    return [pages[2 * card].render(2, crop=(9, 9, 9, 9)).to_pil() for card in CARDS]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        cards = [*fronts(scratch, None), *fronts(scratch, "de")]
    width, height = cards[0].width + GAP, cards[0].height + 2 * GAP
    sheet = Image.new("RGB", (len(cards) * width + GAP, height), GROUND)
    for index, card in enumerate(cards):
        sheet.paste(card, (GAP + index * width, GAP))
    sheet.save(Path(__file__).parents[1] / "images/translated.jpg", quality=82, optimize=True)

"""Writes the cookbook's pictures, from the decks that its pages show."""

import re
import sys
import tempfile
from pathlib import Path

from gallery import DOCS, exported, save_sheet, sides_of

FILE = re.compile(r"```\w+\n# (\S+)\n(.*?)```", re.DOTALL)
# How many pieces would fill the width of a picture, where that is not simply all of them.
ACROSS = {"score": 2, "hex-map": 2, "dial": 3, "wrapping": 3, "effects": 4}


def main(wanted: list[str]) -> None:
    pages = "".join(page.read_text("utf-8") for page in sorted(DOCS.glob("recipes/*.md")))
    with tempfile.TemporaryDirectory() as folder:
        for name, text in FILE.findall(pages):
            Path(folder, name).write_text(text, "utf-8")
        for deck in Path(folder).glob("*.yaml"):
            if deck.stem in wanted or not wanted:
                result = exported(deck, Path(folder, "out"))
                across = ACROSS.get(deck.stem) or len(sides_of(result, 20))
                save_sheet(sides_of(result, across), across, f"recipe-{deck.stem}")


if __name__ == "__main__":
    main(sys.argv[1:])

"""Draws the picture of docs/guides/spreadsheets.md, from the spreadsheet that the page shows."""

import re
import tempfile
from pathlib import Path

from gallery import DOCS, exported, save_sheet, sides_of

import cardgen

ACROSS = 5

if __name__ == "__main__":
    page = (DOCS / "guides/spreadsheets.md").read_text("utf-8")
    (rows,) = re.findall(r"^# skirmish\.csv\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    with tempfile.TemporaryDirectory() as scratch:
        (sheet := Path(scratch, "skirmish.csv")).write_text(rows, "utf-8")
        result = exported(sheet, Path(scratch), reading=cardgen.ReadOptions(skip="Status"))
        save_sheet(sides_of(result, ACROSS), ACROSS, "spreadsheet")

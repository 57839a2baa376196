"""`cardgen new`."""

import shlex
from pathlib import Path

from cardgen.api.options import NewOptions
from cardgen.basics.findings import Findings
from cardgen.pipeline.result import Result, command
from cardgen.pipeline.starting import starting_files, write_new_files
from cardgen.sources.options import ReadOptions


@command(NewOptions)
def new_deck(options: NewOptions, result: Result, findings: Findings) -> None:
    """Start a deck: blank, or from a shipped deck or a spreadsheet. No file is overwritten.

    From all the sheets of a workbook, it starts a game with a part for each.
    """
    folder, reading = Path(options.folder), options.reading or ReadOptions()
    files = starting_files(folder, options.source, reading, options.copy_theme, findings)
    result.files = write_new_files(folder, files, findings)
    result.summary.append(f"To see it as you edit: cardgen preview {shlex.quote(str(folder))}")

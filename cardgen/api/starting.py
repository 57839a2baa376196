"""`cardgen new`."""

import shlex
from pathlib import Path

from cardgen.api.options import NewOptions
from cardgen.basics.findings import Findings
from cardgen.pipeline.pulling import linked_files
from cardgen.pipeline.result import Result, command
from cardgen.pipeline.starting import starting_files, write_new_files
from cardgen.sources.options import ReadOptions


@command(NewOptions)
def new_deck(options: NewOptions, result: Result, findings: Findings) -> None:
    """Start a deck: blank, or from a shipped deck or a spreadsheet. No file is overwritten.

    From all the sheets of a workbook, it starts a game with a part for each. From a sheet's
    address, it fetches the sheet and links the deck to it.
    """
    folder, reading = Path(options.folder), options.reading or ReadOptions()
    source, copies = options.source, options.copy_theme
    if isinstance(source, str) and "://" in source:
        with linked_files(folder, source, reading, copies, findings) as files:
            result.files = write_new_files(folder, files, findings)
        result.summary.append(f"After you edit the sheet: cardgen pull {shlex.quote(str(folder))}")
    else:
        files = starting_files(folder, source, reading, copies, findings)
        result.files = write_new_files(folder, files, findings)
    result.summary.append(f"To see it as you edit: cardgen preview {shlex.quote(str(folder))}")

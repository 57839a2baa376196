"""Edits the user's files at an address, and leaves every other byte as it was.

change = prepare([Set(card.place_of("cost"), 3)], deck.options)
change.save()
change.reversed().save()  # The same bytes as before.
"""

from cardgen.sources.editing.changes import Change, version_of
from cardgen.sources.editing.edits import (
    Delete,
    FileEdit,
    Formula,
    Insert,
    Move,
    Paste,
    Rename,
    Rewrite,
    Set,
)
from cardgen.sources.editing.files import field_place, formula_cells, prepare, span_of, uses_of

__all__ = [
    "Change",
    "Delete",
    "FileEdit",
    "Formula",
    "Insert",
    "Move",
    "Paste",
    "Rename",
    "Rewrite",
    "Set",
    "field_place",
    "formula_cells",
    "prepare",
    "span_of",
    "uses_of",
    "version_of",
]

"""What a column's translations need when it is renamed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.basics.findings import NOWHERE, Findings
from cardgen.deck.model import Deck
from cardgen.deck.translation import (
    UNUSED,
    lang_files,
    language_columns,
    languages_of,
    read_lang_file,
)
from cardgen.pipeline.lang_update import edits_to_hold
from cardgen.sources.card import Card, identifier
from cardgen.sources.editing import FileEdit
from cardgen.sources.quoting import is_plain_name


def translated_headings(headings: Sequence[str], old: str, new: str) -> Iterator[tuple[int, str]]:
    """The index of each column such as `Text (de)`, with the heading that it needs now."""
    translating = language_columns(Card("", dict.fromkeys(headings, "")))
    for index, heading in enumerate(headings):
        tag, base = translating.get(heading, ("", ""))
        if tag and base == identifier(old):
            ending = re.search(rf"[\W_]+{tag.replace('_', '.+')}[\W_]*$", heading, re.IGNORECASE)
            yield index, new + (ending[0] if ending else f" ({tag})")


def phrases_for(decks: Sequence[Deck], old: str, new: str) -> Iterator[FileEdit]:
    """Adds each phrase such as `Costs {cost}` under its new name. Another deck may use the old."""
    name = identifier(new)
    old_slot = re.compile(re.escape(f"{{{identifier(old)}}}"), re.IGNORECASE)
    new_slot = f"{{{name if is_plain_name(name) else 'value'}}}"
    for path, encoding in _files_of(decks).items():
        file = read_lang_file(path, Findings(), encoding)
        known, added = {row.source for row in file.rows}, []
        for row in file.rows:
            source, text, was = (old_slot.sub(new_slot, s) for s in (row.source, row.text, row.was))
            if source not in known and row.text and row.mark != UNUSED:
                added.append(replace(row, source=source, text=text, was=was, place=NOWHERE))
        if added:
            yield from edits_to_hold(path, file, [*file.rows, *added])


def _files_of(decks: Sequence[Deck]) -> dict[Path, str | None]:
    return {
        path: deck.options.encoding
        for deck in decks
        for lang in sorted(languages_of(deck))
        for path in lang_files(deck, lang)
    }

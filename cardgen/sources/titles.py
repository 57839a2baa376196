"""Finds the column that names the cards, by its heading or else by what it holds."""

import re
from collections.abc import Collection, Sequence

from cardgen.basics.folders import is_picture_name
from cardgen.sources import vocabulary
from cardgen.sources.headings import NAMES
from cardgen.sources.prose import prose
from cardgen.sources.records import Table
from cardgen.sources.vocabulary import Headings, squeezed

_FIGURE = re.compile(r"[\d\s.,+#%$€£/:−-]*")
_CODE = re.compile(r"#[0-9a-fA-F]{3,8}|\w+://\S+|[A-Za-z]{0,5}[-_ ]?\d+[A-Za-z]?|[0-9a-f-]{20,}")
_OF_SOMETHING_ELSE = Headings("file image artist author designer set deck pack icon font template")
_NEVER_TITLES = (
    *(vocabulary.TYPE, vocabulary.ID, vocabulary.BACK, vocabulary.ANSWER),
    *(vocabulary.ART, vocabulary.COLOUR, vocabulary.COST, vocabulary.FLAVOUR),
)
_SAMPLE, _SHORT, _DISTINCT = 500, 40, 0.6


def name_column(table: Table, counted: str | None, unprinted: Collection[str]) -> str | None:
    others = [column for column in table.columns if column != counted]
    shown = [column for column in others if column not in unprinted]
    # Rows that are repeated for their copies say nothing of which column tells cards apart.
    rows = dict.fromkeys(
        tuple(prose(record.fields[column]) for column in shown)
        for record in table.records[:_SAMPLE]
    )
    values = {column: [row[i] for row in rows] for i, column in enumerate(shown)}
    fitness = {column: _fitness(values[column]) for column in shown}
    distinct = [column for column in shown if fitness[column] >= _DISTINCT]
    called = {squeezed(column): column for column in reversed(shown)}
    by_heading = [called[name] for name in NAMES if name in called]
    by_heading += [column for column in shown if column in vocabulary.NAME]
    for column in by_heading:
        # In French, Nombre is a number; and Card is as often a card's number or its type.
        is_doubtful = squeezed(column) in ("card", "nombre") and column not in distinct
        if not (is_doubtful and distinct) and (any(values[column]) or not distinct):
            return column
    free = [c for c in distinct if not any(c in kind for kind in _NEVER_TITLES)]
    hinted = [c for c in free if _hints_at_name(c)] + [c for c in free if c in vocabulary.PROMPT]
    brief = [c for c in free if _is_brief(c, values[c]) and not _OF_SOMETHING_ELSE.appear_in(c)]
    best = max((fitness[column] for column in brief), default=0)
    likely = [*hinted, *(column for column in brief if fitness[column] >= 0.85 * best), *free]
    return likely[0] if likely else _last_resort(values)


def _hints_at_name(column: str) -> bool:
    ends_so = re.search(r"(name|naam|namn|navn|名|名称|名前)$", column, re.IGNORECASE)
    is_name = ends_so or vocabulary.NAME.appear_in(column)
    return bool(is_name) and not _OF_SOMETHING_ELSE.appear_in(column.lower().replace("name", " "))


def _fitness(values: Sequence[str]) -> float:
    """The share of the cards that these values tell apart in words."""
    if is_flag(values):
        return 0
    words = {value for value in values if not _is_wordless(value) and not _CODE.fullmatch(value)}
    return len(words) / max(len(values), 1)


def _is_wordless(value: str) -> bool:
    return bool(_FIGURE.fullmatch(value)) or is_picture_name(value)


def is_flag(values: Sequence[str]) -> bool:
    filled = set(filter(None, values))
    return 0 < len(filled) <= 3 and all(value in vocabulary.FLAG for value in filled)


def is_figures(values: Sequence[str]) -> bool:
    return all(_FIGURE.fullmatch(value) for value in values)


def _is_brief(column: str, values: Sequence[str]) -> bool:
    filled = list(filter(None, values))
    long = sum(len(value) > _SHORT or value.endswith((".", "。")) for value in filled)
    is_prose = column in vocabulary.TEXT or column in vocabulary.EFFECT
    return 4 * long <= len(filled) and not is_prose


def _last_resort(values: dict[str, list[str]]) -> str | None:
    """The first column of words, or else of anything but pictures. Messages need a name."""
    usable = [column for column, own in values.items() if not any(map(is_picture_name, own))]
    unflagged = [column for column in usable if not is_flag(values[column])]
    wordy = (
        column
        for column in unflagged
        if squeezed(column) not in ("id", "back", "type") and not is_figures(values[column])
    )
    return next(wordy, None) or next(iter(unflagged or usable), None)

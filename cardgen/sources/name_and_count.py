"""Finds the columns that count the cards and name them, by their headings or what they hold."""

import re
import unicodedata
from collections.abc import Collection, Sequence

from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError, suggest
from cardgen.basics.folders import is_picture_name
from cardgen.basics.values import as_text
from cardgen.basics.wording import quoted
from cardgen.sources import vocabulary
from cardgen.sources.headings import NAMES
from cardgen.sources.prose import prose
from cardgen.sources.records import Record, Table
from cardgen.sources.vocabulary import COUNT, FAMILIAR, MAYBE_COUNT, Headings, squeezed, words_of

_CERTAIN = ("count", "qty", "quantity", "copies", "cardcount")
_WHOLE = re.compile(r"[x×]?\s*(\d{1,12})(?:[.,]00?)?\s*[x×枚张張]?", re.IGNORECASE)
_OF_OTHER_THINGS = Headings("player players word words dice turn turns spieler joueurs jugadores")
_MOST_LIKELY_COPIES = 60
_USUAL_DECKS = (52, 54, 108)
# A heading that is one word of these families, such as Duplication or Copy, asks for copies.
_FOR_COPYING = re.compile(r"(dupli|dupe|dups?$|cop(y|ie|ia)|kopi|quanti|exempla|replica)[a-z]*")
_WHERE_COUNTED = Headings("in per to of the total print printed deck box game set pack")
_TIMES = re.compile(r"[x×]\s*\d+|\d+\s*[x×]", re.IGNORECASE)
_FIGURE = re.compile(r"[\d\s.,+#%$€£/:−-]*")
_CODE = re.compile(r"#[0-9a-fA-F]{3,8}|\w+://\S+|[A-Za-z]{0,5}[-_ ]?\d+[A-Za-z]?|[0-9a-f-]{20,}")
_OF_SOMETHING_ELSE = Headings("file image artist author designer set deck pack icon font template")
_NEVER_TITLES = (
    *(vocabulary.TYPE, vocabulary.ID, vocabulary.BACK, vocabulary.ANSWER),
    *(vocabulary.ART, vocabulary.COLOUR, vocabulary.COST, vocabulary.FLAVOUR),
)
# In French, Nombre is a number; and Card is as often a card's number or its type.
_DOUBTFUL = ("card", "nombre")
_SAMPLE, _SHORT, _DISTINCT = 500, 40, 0.6


def count_column(table: Table, given: str | None) -> str | None:
    if given and given.lower() == "none":
        return None
    if given in table.columns:
        return given
    wanted = (squeezed(given),) if given else _CERTAIN
    found = [column for column in table.columns if squeezed(column) in wanted]
    if given and not found:
        message = f"There is no column '{given}' to count by.{suggest(given, table.columns)}"
        raise InputError("no-such-column", message, table.place)
    if len(found) > 1:
        message = (
            f"Both '{found[0]}' and '{found[1]}' could be the count. Choose with "
            f"--count-column {quoted(found[0])} or --count-column {quoted(found[1])}."
        )
        raise InputError("ambiguous-count", message, table.place)
    if not found and table.how:
        found = [c for c in table.columns if _is_called_copies(c) and _whole_numbers(table, c)]
    return found[0] if len(found) == 1 else None


def _is_called_copies(column: str) -> bool:
    words = _own_words(column)
    return column in COUNT or (len(words) == 1 and bool(_FOR_COPYING.fullmatch(words[0])))


def _own_words(column: str) -> list[str]:
    """Without those that only say where the cards are counted, as in `Copies per deck`."""
    words = words_of(column)
    return [word for word in words if word not in _WHERE_COUNTED and not word.startswith("card")]


def check_for_uncounted(table: Table, skipped: Collection[str], findings: Findings) -> None:
    """For a table with no count column."""
    for column in table.columns:
        if column not in skipped and _looks_like_copies(table, column):
            message = (
                f"Each card is printed once, but '{column}' looks like a number of copies. "
                f"If it is, use --count-column {quoted(column)}; if not, --count-column none."
            )
            findings.warning("count-column", message, table.records[0].place_of(column))


def _looks_like_copies(table: Table, column: str) -> bool:
    if column in COUNT:
        return any(_WHOLE.fullmatch(_typed(record, column)) for record in table.records)
    if _OF_OTHER_THINGS.appear_in(column):
        return False
    # `Bonus num` is the number of something else.
    is_hinted = MAYBE_COUNT.appear_in(column) or "#" in column.split()
    is_hinted = is_hinted and all(word in MAYBE_COUNT for word in _own_words(column))
    is_hinted = is_hinted or COUNT.appear_in(column) or squeezed(column) == "nombre"
    if not is_hinted and any(column in kind for kind in FAMILIAR):
        return False
    numbers = _whole_numbers(table, column)
    if not numbers or not (is_hinted or _holds_copies(table, column, numbers)):
        return False
    runs_on = len(numbers) > 1 and numbers == sorted(set(numbers))
    is_plain = not COUNT.appear_in(column) and not _TIMES.fullmatch(
        _typed(table.records[0], column)
    )
    is_serial = runs_on and is_plain and numbers[1] == numbers[0] + 1
    return 1 < max(numbers, default=0) <= _MOST_LIKELY_COPIES and not is_serial


def _holds_copies(table: Table, column: str, numbers: list[int]) -> bool:
    """Whatever its heading: cells such as `3x`, or a first column that adds up to a usual deck."""
    if len(numbers) < len(table.records):
        return False
    if all(_TIMES.fullmatch(_typed(record, column)) for record in table.records):
        return True
    is_a_deck = column == table.columns[0] and sum(numbers) in _USUAL_DECKS
    return min(numbers) == 1 and (is_a_deck or bool(re.fullmatch(r"Column [A-Z]+", column)))


def _whole_numbers(table: Table, column: str) -> list[int]:
    """Nothing, if any cell holds something else."""
    numbers = []
    for text in filter(None, (_typed(record, column) for record in table.records)):
        if not (match := _WHOLE.fullmatch(text)) or int(match[1]) > limits.COPIES:
            return []
        numbers.append(int(match[1]))
    return numbers


def _typed(record: Record, column: str) -> str:
    """A workbook may show 0 as a dash, or as nothing, and a struck count is still a count."""
    if (detail := record.details.get(column)) and (typed := detail.number or detail.struck):
        return typed
    return unicodedata.normalize("NFKC", as_text(record.fields[column])).strip()


def copies_of(record: Record, column: str) -> int:
    if not (text := _typed(record, column)):
        return 1
    if not (match := _WHOLE.fullmatch(text)):
        message = (
            f"'{column}' should be a whole number of copies, not '{text[:40]}'. "
            "If it counts something else, use --count-column none."
        )
        raise InputError("bad-count", message, record.place_of(column))
    if int(match[1]) > limits.COPIES:
        message = f"{text} copies is over the limit of {limits.COPIES}."
        raise InputError("limit", message, record.place_of(column))
    return int(match[1])


def name_column(table: Table, counted: str | None, unprinted: Collection[str]) -> str | None:
    others = [column for column in table.columns if column != counted]
    shown = [column for column in others if column not in unprinted]
    sample = table.records[:_SAMPLE]
    called = {squeezed(column): column for column in reversed(shown)}
    by_heading = [called[name] for name in NAMES if name in called]
    by_heading += [column for column in shown if column in vocabulary.NAME]
    for column in by_heading[:1]:  # Most sheets leave no doubt, and their cells need no weighing.
        if squeezed(column) not in _DOUBTFUL and any(prose(r.fields[column]) for r in sample):
            return column
    # Rows that are repeated for their copies say nothing of which column tells cards apart.
    rows = dict.fromkeys(tuple(prose(r.fields[column]) for column in shown) for r in sample)
    values = {column: [row[i] for row in rows] for i, column in enumerate(shown)}
    fitness = {column: _fitness(values[column]) for column in shown}
    distinct = [column for column in shown if fitness[column] >= _DISTINCT]
    for column in by_heading:
        is_doubtful = squeezed(column) in _DOUBTFUL and column not in distinct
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

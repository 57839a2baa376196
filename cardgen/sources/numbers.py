"""Reads the number in each cell of a column. The column as a whole says how they are written."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from cardgen.basics.values import Number, is_blank, number_of, tidy
from cardgen.sources.records import Record
from cardgen.sources.vocabulary import COST, Headings

_LONGEST = 80
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans("−–￥", "--¥")
_ICON = r":[a-z][\w/-]*:"
_AMOUNT = re.compile(
    rf"(?P<sign>[+-]?)(?P<before>(?:[A-Z]{{1,2}})?[$£¥¢\u20a0-\u20bf]|{_ICON})? ?(?P<minus>-?)"
    r"(?P<figures>(?:\d[\d.,' ’]{0,24})?\d|[.,]\d+)(?P<exponent>[eE][+-]?\d\d?)?"
    rf" ?(?P<after>[%$£¥¢\u20a0-\u20bf]|{_ICON}|[^\W\d_]{{1,12}}\.?)?"
)
_POINT = re.compile(r"(?:[1-9]\d{0,2}(?:[,' ’]\d{3})+|\d{1,15}|)(?:\.\d+)?")
_SWAPPED = str.maketrans(".,", ",.")
_SYMBOL = re.compile(rf"\{{([\w/]{{1,5}})\}}|{_ICON}")
_LETTERS = re.compile(r"(\d{0,2})([A-Z]{1,12})")
_COINS = {"cp", "sp", "ep", "gp", "pp", "k", "$", "£", "€", "¥", "¢"}
_MANA = Headings("cmc mv manavalue energy casting")


def numbers_in(records: Sequence[Record]) -> Iterator[dict[str, Any]]:
    """The `numbers` and `number_columns` of each record's Card. A workbook's are its own."""
    headings = dict.fromkeys(heading for record in records for heading in record.fields)
    read = {h: read_column(h, (record.fields.get(h) for record in records)) for h in headings}
    formatted = {h for record in records for h, detail in record.details.items() if detail.number}
    columns = [heading for heading in read if read[heading] or heading in formatted]
    number_columns = frozenset(columns)
    plain_number = cache(number_of)
    for record in records:
        numbers = {}
        for heading in columns:
            if isinstance(text := record.fields.get(heading), str):
                own = record.details[heading].number if heading in record.details else ""
                number = tidy(float(own)) if own else read[heading].get(text)
                if number is not None and number != plain_number(text):
                    numbers[heading] = Number(text, number, is_format=bool(own))
        yield {"numbers": numbers, "number_columns": number_columns}


def read_column(heading: str, cells: Iterable[Any]) -> dict[str, float]:
    """The number of each text that has one. In a column of words, only plain figures do."""
    return _read_texts(heading, tuple([cell for cell in cells if isinstance(cell, str)]))


@lru_cache(maxsize=64)  # In the studio, an edit leaves most columns as they were.
def _read_texts(heading: str, cells: tuple[str, ...]) -> dict[str, float]:
    counts = Counter(cell for cell in cells if not is_blank(cell))
    plain = {cell: number for cell in counts if (number := number_of(cell)) is not None}
    texts = {c: " ".join(c.translate(_NARROW).split()) for c in counts if len(c) <= _LONGEST}
    is_cost = COST.appear_in(heading) or _MANA.appear_in(heading)
    read = _amounts(list(texts.values()), is_cost) | pip_totals(list(texts.values()), is_cost)
    numbers = plain | {cell: tidy(read[text]) for cell, text in texts.items() if text in read}
    is_of_numbers = 2 * sum(counts[cell] for cell in numbers) >= counts.total()
    return numbers if is_cost or is_of_numbers else plain


def _amounts(texts: Sequence[str], is_cost: bool) -> dict[str, float]:
    """Figures, with any currency or unit. A cost may list several, as in '2 wood, 1 clay'."""
    listed = {text: re.split(r", | ?[+;] (?=\d)", text) if is_cost else [text] for text in texts}
    matched = {text: [_AMOUNT.fullmatch(item) for item in items] for text, items in listed.items()}
    found = [match for matches in matched.values() for match in matches if match]
    has_comma = _has_decimal_comma([match["figures"] for match in found])
    units = Counter(filter(None, map(_unit, found)))
    # A minute is not an hour, nor a silver piece a gold one, so such cells are left unread.
    usual = set(units) if len(units) == 1 or (is_cost and not _COINS & set(units)) else set()
    if usual == {"k"}:  # It may be thousands, or a game's own word.
        usual = set() if len(found) > units.total() else usual

    def amount(match: re.Match[str] | None) -> float | None:
        if not match or _unit(match) not in {"", *usual} or _unit(match) == "x":
            return None
        figures = match["figures"].translate(_SWAPPED) if has_comma else match["figures"]
        if not _POINT.fullmatch(figures):
            return None
        number = float(re.sub("[,' ’]", "", figures) + (match["exponent"] or ""))
        number *= -1 if "-" in (match["sign"], match["minus"]) else 1
        return None if abs(number) >= 1e15 else number / (100 if match["after"] == "%" else 1)

    amounts = {text: [amount(match) for match in matches] for text, matches in matched.items()}
    return {text: sum(filter(None, each)) for text, each in amounts.items() if None not in each}


def _unit(match: re.Match[str]) -> str:
    unit = (match["after"] or match["before"] or "").casefold().removesuffix(".")
    return unit.removesuffix("s") if len(unit) > 2 else unit


def _has_decimal_comma(figures: Sequence[str]) -> bool:
    """Whether 1,200 is a little over 1, and 1.200 a good deal over 1,000."""
    as_point = {each for each in figures if _POINT.fullmatch(each)}
    as_comma = {each for each in figures if _POINT.fullmatch(each.translate(_SWAPPED))}
    if as_point != as_comma:
        return len(as_comma) > len(as_point)
    # Either would do. Beside 500, 1.200 is no fraction; beside 2, 1.125 is.
    whole = [int(each) for each in as_point if each.isdecimal() and int(each)]
    return any("." in each for each in as_point) and max(whole, default=0) >= 100


def pip_totals(texts: Sequence[str], is_cost: bool) -> dict[str, float]:
    """Costs such as {2}{W}, 1GG and RRG, whatever the letters. One with an X has no total."""
    totals: dict[str, float] = {}
    for text in texts:
        symbols = [symbol.partition("/")[0] for symbol in _SYMBOL.findall(text)]
        is_all_symbols = symbols and not _SYMBOL.sub("", text).strip()
        if is_all_symbols and "X" not in symbols and (is_cost or "{" in text):
            totals[text] = sum(int(each) if each.isdecimal() else 1 for each in symbols)
    lettered = {text: found for text in texts if (found := _LETTERS.fullmatch(text))}
    kinds = {found[2] for found in lettered.values() if "X" not in found[2]}
    doubled = {text for text, found in lettered.items() if re.fullmatch(r"(.)\1+.?", found[2])}
    counted = {text for text, found in lettered.items() if found[1]}
    # With the same letters after every figure, as in 3G and 10G, they are a unit.
    is_pips = (doubled or (counted and len(kinds) > 1)) if is_cost else doubled & counted
    if not (is_pips or totals) or (kinds and {kind.lower() for kind in kinds} <= _COINS - {"pp"}):
        return totals
    sure = [*totals, *doubled, *counted, *(text for text in lettered if len(text) == 1)]
    known = set("".join(sure)) - {"X"}  # So that FREE and TBD are not taken for pips.
    for text, found in lettered.items():
        if set(found[2]) <= known:
            totals[text] = int(found[1] or 0) + len(found[2])
    return totals

"""Finds cards that look like one card entered twice."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from cardgen.basics.findings import Findings
from cardgen.basics.values import as_text
from cardgen.basics.wording import named, some
from cardgen.sources.card import Card

_PUNCTUATION = re.compile(r"[.,;:!?'\"’“”]")
_FIGURES = re.compile(r"\d+|\b[ivx]+\b")
_LIKENESS = 0.9
_SHORTEST = 8
_NEIGHBOURS = 4


def check_duplicates(cards: Sequence[Card], findings: Findings) -> None:
    """Twins agree in every field but one, and there differ by no more than a slip of the keys.

    Sorting brings them together, so a large deck needs no comparison of every pair.
    """
    plain = [[_plain(value) for value in card.fields.values()] for card in cards]
    firsts: dict[tuple[str, ...], int] = {}
    originals = [firsts.setdefault(tuple(values), index) for index, values in enumerate(plain)]
    repeats = {index: first for index, first in enumerate(originals) if index != first}
    # A lone repeat is reported as any other twin is.
    twins = repeats if len(repeats) == 1 else {}
    if len(repeats) > 1:
        _report_repeats(cards, repeats, findings)
    for column in range(min(map(len, plain), default=0)):
        groups: dict[tuple[str, ...], list[int]] = {}
        for values, index in firsts.items():
            groups.setdefault((*values[:column], *values[column + 1 :]), []).append(index)
        for others, group in groups.items():
            group.sort(key=lambda index: plain[index][column])
            # In a list of bare words, similar ones are to be expected.
            has_more = sum(map(len, others)) >= _SHORTEST
            for position, first in enumerate(group):
                for second in group[position + 1 : position + 1 + _NEIGHBOURS]:
                    one, other = plain[first][column], plain[second][column]
                    if has_more and _slip(one, other):
                        twins.setdefault(max(first, second), min(first, second))
    for later, earlier in sorted(twins.items()):
        message = (
            f"It is the same, or nearly, as '{cards[earlier].label}' at {cards[earlier].place}. "
            "For copies, use a count."
        )
        findings.warning("near-duplicate", message, cards[later].place, cards[later].label)


def _report_repeats(cards: Sequence[Card], repeats: dict[int, int], findings: Findings) -> None:
    """With no column for copies, many repeats are how the user gives them."""
    rows = Counter(repeats.values())
    names = named(f"'{cards[first].label}'" for first in rows)
    message = f"{some(len(repeats), 'row')} repeat earlier ones ({names}), and each is printed."
    is_many = max(rows.values()) > 1 or 4 * len(repeats) >= len(cards)
    place = cards[min(repeats)].place
    if is_many and not any(card.count_column for card in cards):
        findings.note("repeated-rows", message, place)
    else:
        findings.warning("near-duplicate", f"{message} For copies, use a count.", place)


def _plain(value: object) -> str:
    text = as_text(value).casefold()
    return " ".join(_PUNCTUATION.sub(" ", text).split()) or text


def _slip(one: str, other: str) -> bool:
    if min(len(one), len(other)) < _SHORTEST or abs(len(one) - len(other)) > 4:
        return False
    if _FIGURES.findall(one) != _FIGURES.findall(other):
        return False
    matcher = SequenceMatcher(None, one[:400], other[:400], autojunk=False)
    return matcher.quick_ratio() >= _LIKENESS and matcher.ratio() >= _LIKENESS

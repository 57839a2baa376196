"""The clauses that recur in the cards' rules text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from cardgen.basics.values import as_text
from cardgen.sources.card import Card

_NOT_RULES = re.compile(
    r"\([^()]{10,}\)|</?[a-z]+ ?/?>|\*|\n(?=[a-z])"
)  # Reminder text, and markup.
_TOKEN = re.compile(
    r":[a-z][\w/-]*:|\{\w+\}|\d+|[^\W\d_]+(?:['’-][^\W\d_]+)*"
    r"|[.,;:!|\n•—。、，：；\[\]]|[-−](?=\d)"
)
_NUMBER_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_LITTLE_WORDS = """the to of and or in on at for from with this that it its is are be you your if
when whenever may can has have as by into then than their they them each all any other another
up per until le la les de du des un une et der die das ein eine und zu el los las y en"""
_LITTLE = frozenset(_LITTLE_WORDS.split())
_AMOUNT, _MOST_WORDS = "#", 200


@dataclass
class Clause:
    """`amounts` is by card's index: the number in it, as in 'Deal 3 damage', or else 1.

    A keyword means something by itself, as 'Flying' does and 'At dawn' does not.
    """

    label: str
    amounts: dict[int, float]
    has_amount: bool
    is_keyword: bool


def text_of(card: Card, columns: Sequence[str]) -> str:
    """Its rules. A cell that only says again what another has said is left out."""
    said: set[str] = set()
    cells = []
    for cell in sorted((as_text(card.get(column)) for column in columns), key=len, reverse=True):
        if not (words := set(re.findall(r"[^\W_]+", cell.casefold()))) <= said:
            said |= words
            cells.append(cell)
    return "\n".join(cells)


def wording_of(text: str) -> str:
    """Its words alone, which a reprint keeps though its reminders and line breaks may change."""
    return " ".join(word.casefold() for clause in _clauses(text) for word in clause)


def clauses_in(texts: Sequence[str]) -> list[Clause]:
    """Every clause, such as 'Flying' or 'Deal N damage', with the cards that have it."""
    clauses: dict[tuple[str, ...], Clause] = {}
    for index, text in enumerate(texts):
        for words in _clauses(re.sub(r" (and|then) ", ", ", text)):
            stems = tuple(map(_stem, words))
            label = " ".join("N" if word.isdecimal() else word for word in words)
            first = Clause(label, {}, _AMOUNT in stems, stems[0] not in _LITTLE)
            clause = clauses.setdefault(stems, first)
            clause.label = label if "N" in label.split() else clause.label
            amount = sum(_amount(word) or 0 for word in words) if clause.has_amount else 1
            clause.amounts[index] = amount + clause.amounts.get(index, 0)
    return list(clauses.values())


@lru_cache(maxsize=8192)
def _amount(word: str) -> float | None:
    return float(word[:9]) if word.isdecimal() else _NUMBER_WORDS.get(word.casefold())


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    if _amount(word) is not None:
        return _AMOUNT
    folded = word.casefold()
    return folded if folded in _LITTLE or len(folded) < 4 else folded.removesuffix("s")


def _clauses(text: str) -> list[list[str]]:
    """The words between stops."""
    tokens = _TOKEN.findall(_NOT_RULES.sub(" ", text))[:_MOST_WORDS]
    runs = groupby(tokens, lambda token: len(token) > 1 or token.isalnum() or token in "-−")
    return [list(words) for is_word, words in runs if is_word]


def keyword_counts(cards: Sequence[Card], columns: Sequence[str], most: int) -> dict[str, int]:
    """The cards that have each keyword. Where keywords are few, other common clauses make up."""
    clauses = clauses_in([text_of(card, columns) for card in cards])
    recurring = [each for each in clauses if len(each.amounts) >= 2 and each.label != "N"]
    shown = sorted(recurring, key=lambda each: (not each.is_keyword, -len(each.amounts)))[:most]
    counts = {each.label: sum(cards[index].count for index in each.amounts) for each in shown}
    return dict(sorted(counts.items(), key=lambda pair: -pair[1]))

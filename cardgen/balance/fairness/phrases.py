"""The words and phrases that recur in the cards' text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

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
_AMOUNT, _LONGEST, _MOST_WORDS = "#", 4, 200


@dataclass
class RulesPhrase:
    """`amounts` is by card's index: the number in it, as in 'Deal 3 damage', or else 1.

    A keyword stands alone between stops on two cards and a fifth of its own, as 'Flying' does.
    """

    label: str
    amounts: dict[int, float] = field(default_factory=dict)
    alone_on: set[int] = field(default_factory=set)
    has_amount: bool = False

    @property
    def is_keyword(self) -> bool:
        return len(self.alone_on) >= max(2, len(self.amounts) / 5)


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
    return " ".join(word.casefold() for clause, _ in _clauses(text) for word in clause)


def clauses_in(texts: Sequence[str]) -> list[RulesPhrase]:
    """Every clause, such as 'Flying' or 'Deal N damage', with the cards that have it."""
    clauses: dict[tuple[str, ...], RulesPhrase] = {}
    for index, text in enumerate(texts):
        for words, is_whole in _clauses(re.sub(r" (and|then) ", ", ", text)):
            stems, label = tuple(map(_stem, words)), _label(words)
            clause = clauses.setdefault(stems, RulesPhrase(label, has_amount=_AMOUNT in stems))
            clause.alone_on |= {index} if is_whole else set()
            clause.label = label if "N" in label.split() else clause.label
            amount = sum(_amount(word) or 0 for word in words) if clause.has_amount else 1
            clause.amounts[index] = amount + clause.amounts.get(index, 0)
    return list(clauses.values())


def _label(words: Sequence[str]) -> str:
    return " ".join("N" if word.isdecimal() else word for word in words)


def phrases_in(texts: Sequence[str]) -> list[RulesPhrase]:
    """Those on two cards or more, keywords first. Of those that always go together, only one."""
    phrases: dict[tuple[str, ...], RulesPhrase] = defaultdict(lambda: RulesPhrase(""))
    spellings: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for index, text in enumerate(texts):
        for words, alone in _runs(text):
            stems = tuple(map(_stem, words))
            phrase = phrases[stems]
            phrase.has_amount = _AMOUNT in stems
            if phrase.has_amount:
                amount = sum(_amount(word) or 0 for word in words)
                phrase.amounts[index] = phrase.amounts.get(index, 0) + amount
            else:
                phrase.amounts[index] = 1
            if alone:
                phrase.alone_on.add(index)
            spellings[stems][_label(words)] += 1
    recurring = [stems for stems, phrase in phrases.items() if len(phrase.amounts) >= 2]
    distinct: dict[tuple[tuple[int, float], ...], RulesPhrase] = {}
    for stems in sorted(recurring, key=lambda each: (not phrases[each].is_keyword, -len(each))):
        phrase, counts = phrases[stems], spellings[stems]
        phrase.label = max(counts, key=lambda label: ("N" in label.split(), counts[label]))
        phrase.label = phrase.label.replace("N N", "N/N")
        distinct.setdefault(tuple(phrase.amounts.items()), phrase)
    return sorted(distinct.values(), key=lambda each: (not each.is_keyword, -len(each.amounts)))


@lru_cache(maxsize=8192)
def _amount(word: str) -> float | None:
    return float(word[:9]) if word.isdecimal() else _NUMBER_WORDS.get(word.casefold())


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    if _amount(word) is not None:
        return _AMOUNT
    folded = word.casefold()
    return folded if folded in _LITTLE or len(folded) < 4 else folded.removesuffix("s")


def _runs(text: str) -> Iterator[tuple[list[str], bool]]:
    """Each few words in a row, and whether they are a whole clause."""
    for clause, is_whole in _clauses(text):
        for start in range(len(clause)):
            for end in range(start + 1, min(start + _LONGEST, len(clause)) + 1):
                words = clause[start:end]
                if all(_stem(word) == _AMOUNT or word.casefold() in _LITTLE for word in words):
                    continue
                alone = is_whole and len(words) == len(clause)
                if alone or not _dangles(words):
                    yield words, alone


def _clauses(text: str) -> Iterator[tuple[list[str], bool]]:
    """The words between stops, and whether they stand by themselves, as 'At dawn,' does not."""
    clause: list[str] = []
    for token in [*_TOKEN.findall(_NOT_RULES.sub(" ", text))[:_MOST_WORDS], "."]:
        if len(token) > 1 or token.isalnum() or token in "-−":
            clause.append(token)
        elif clause:
            yield clause, clause[0].casefold() not in _LITTLE
            clause = []


def _dangles(words: Sequence[str]) -> bool:
    ends = {words[0].casefold(), words[-1].casefold()}
    return bool(ends & _LITTLE or ends & {"a", "an"})


def keyword_counts(cards: Sequence[Card], columns: Sequence[str], most: int) -> dict[str, int]:
    """The cards that have each keyword. Where keywords are few, common phrases make up."""
    phrases = phrases_in([text_of(card, columns) for card in cards])
    shown: list[RulesPhrase] = []
    for phrase in phrases:
        if len(shown) >= (most if phrase.is_keyword else most // 2):
            break
        if phrase.is_keyword or not any(_overlap(phrase, other) for other in shown):
            shown.append(phrase)
    counts = {each.label: sum(cards[index].count for index in each.amounts) for each in shown}
    return dict(sorted(counts.items(), key=lambda pair: -pair[1]))


def _overlap(first: RulesPhrase, second: RulesPhrase) -> bool:
    words = [{_stem(word) for word in each.label.split()} - {"n"} for each in (first, second)]
    return bool(words[0] & words[1])

"""A deck's own measures: each in words, what is wrong with one, and all as a MeasureSource."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import islice

from cardgen.balance.block import HandNeed, Question
from cardgen.balance.dice import parse_dice
from cardgen.balance.exact.answers import answer, bounds_of, expressions_in
from cardgen.balance.exact.hands import HANDS_DEALT
from cardgen.balance.measure import Effort, Figures, Measure
from cardgen.basics.findings import Findings, Place
from cardgen.basics.wording import some
from cardgen.check.expressions import Expressions
from cardgen.deck.expect import NumberRange
from cardgen.deck.model import Deck
from cardgen.deck.templates.sandbox import is_template
from cardgen.sources.card import Card

_OPENINGS = {
    "count": "Cards where {}",
    "share": "The share of cards where {}",
    "mean": "The mean of {}",
    "sum": "The total of {}",
    "min": "The lowest {}",
    "max": "The highest {}",
    "until": "Cards drawn, on average, up to the first where {}",
}
SIMULATED = f"is too big to solve exactly, so it was simulated with {HANDS_DEALT:,} hands."


def why_none(kind: str) -> str:
    if kind == "draw":
        return "there are fewer cards than the hand draws."
    return "no card meets its condition." if kind == "until" else "no card has what it measures."


def measure_of(name: str, question: Question) -> Measure:
    is_share = question.kind in ("share", "draw", "roll")
    is_whole = question.kind in ("count", "sum", "min", "max")
    return Measure(name, is_share, question.say or in_words(question), is_whole)


def in_words(question: Question) -> str:
    if question.kind == "draw":
        needs = "; and ".join(map(_need_in_words, question.need))
        redraws = f", with {some(question.redraws, 'redraw')}," if question.redraws else ""
        words = f"The chance that a hand of {question.draw}{redraws} has {needs}"
    elif question.kind == "roll":
        ends = (("at least", question.at_least), ("at most", question.at_most))
        needed = " and ".join(f"{word} {end}" for word, end in ends if end)
        words = f"The chance that {question.roll} is {needed}"
    else:
        words = _OPENINGS[question.kind].format(question.subject).removesuffix(" where ")
    return f"{words}, among cards where {question.where}" if question.where else words


def _need_in_words(need: HandNeed) -> str:
    low, high = bounds_of(need)
    amount = f"exactly {low:g}" if low == high else str(NumberRange(low, high))
    if need.sum:
        what = f"a total {need.sum} of {amount}"
    else:
        what = f"{amount} {'card' if (high if math.isfinite(high) else low) == 1 else 'cards'}"
    return f"{what} where {need.where}" if need.where else what


def check_question(
    question: Question,
    cards: Sequence[Card],
    expressions: Expressions,
    place_of: Callable[..., Place],
    findings: Findings,
) -> None:
    """`place_of` takes keys within the measure."""
    if question.roll and not is_template(question.roll):
        try:
            parse_dice(question.roll)
        except ValueError as error:
            advice = (
                ' Put a field in braces, as in "2d6 + {{ skill }}".'
                if "not a roll" in str(error)
                else ""
            )
            findings.error("bad-dice", f"{error}{advice}", place_of("roll"))
    typed = list(expressions_in(question))
    sound = [expressions.is_sound(text, place_of(*keys), findings) for text, keys, _ in typed]
    for text, keys, is_number in typed if all(sound) else ():
        if is_number:
            narrowed = expressions.meeting(question.where, cards)
            _check_numbers(text, narrowed, expressions, place_of(*keys), findings)
        elif keys != ("roll",):
            expressions.warn_if_unmet(text, place_of(*keys), findings)
    expressions.unread.report(findings)


def _check_numbers(
    text: str, cards: Sequence[Card], expressions: Expressions, place: Place, findings: Findings
) -> None:
    if {expressions.number(text, card) for card in cards} == {None}:
        read = (
            (card, *cell) for card in cards for cell in expressions.cells_read(text, card).items()
        )
        for card, column, value in islice((each for each in read if each[2]), 1):
            example = f"'{card.label}' has {column} '{value[:30]}'"
            findings.error("bad-value", f"'{text}' is a number for no card: {example}.", place)


class ExactMeasures:
    """A deck's own `measures`, as a MeasureSource."""

    def __init__(self, questions: Mapping[str, Question], expressions: Expressions) -> None:
        self._questions, self._expressions = questions, expressions
        self.measures = {name: measure_of(name, each) for name, each in questions.items()}

    def read(
        self, decks: Sequence[Deck], names: Collection[str], effort: Effort, seed: int
    ) -> list[Figures]:
        asked, expressions = self._questions, self._expressions
        return [
            {n: answer(asked[n], deck.cards, expressions, seed) for n in names} for deck in decks
        ]

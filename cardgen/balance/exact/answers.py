"""Answers one of a deck's `measures` for any set of its cards, and gives a roll's ladder."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardgen.balance.block import HandNeed, Question
from cardgen.balance.dice import parse_dice
from cardgen.balance.exact.hands import CountRange, chance_of_hand, with_redraws
from cardgen.balance.measure import Estimate
from cardgen.basics.findings import InputError
from cardgen.check.expressions import Expressions
from cardgen.deck.expect import NumberRange
from cardgen.deck.templates.sandbox import is_template
from cardgen.sources.card import Card
from cardgen.sources.yaml_file import Key


def copies_of(cards: Sequence[Card]) -> int:
    return sum(card.count for card in cards)


def answer(
    question: Question, cards: Sequence[Card], expressions: Expressions, seed: int = 1
) -> Estimate | None:
    """None where there is no such figure, as for the mean of no cards."""
    kind, cards = question.kind, expressions.meeting(question.where, cards)
    if kind == "draw":
        return _hand(question, cards, expressions, seed)
    if kind in ("count", "share", "until"):
        met = copies_of(expressions.meeting(question.subject, cards))
        figure = _of_conditions(kind, met, copies_of(cards))
    elif kind == "roll":
        figure = _of_values("mean", [(c, chance_on(question, c, expressions)) for c in cards])
    else:
        figure = _of_values(kind, [(c, expressions.number(question.subject, c)) for c in cards])
    return None if figure is None else Estimate(figure)


def _of_conditions(kind: str, met: int, cards: int) -> float | None:
    if kind == "count":
        return met
    if kind == "share":
        return met / cards if cards else None
    # The cards that meet it cut the rest into `met` + 1 runs, each of the same mean length.
    return (cards + 1) / (met + 1) if met else None


def _of_values(kind: str, valued: Sequence[tuple[Card, float | None]]) -> float | None:
    known = [(value, card.count) for card, value in valued if value is not None]
    total = math.fsum(value * count for value, count in known)
    if kind == "sum":
        return total
    if not known:
        return None
    if kind == "mean":
        return total / sum(count for _, count in known)
    return (min if kind == "min" else max)(value for value, _ in known)


def bounds_of(need: HandNeed) -> CountRange:
    if need.min is None and need.max is None:
        return 1, math.inf
    return -math.inf if need.min is None else need.min, math.inf if need.max is None else need.max


def _hand(
    question: Question, cards: Sequence[Card], expressions: Expressions, seed: int
) -> Estimate | None:
    def adds(need: HandNeed, card: Card) -> float:
        if not expressions.meets(need.where, card):
            return 0
        return float(expressions.number(need.sum, card) or 0) if need.sum else 1

    if not question.draw or question.draw > copies_of(cards):
        return None
    kinds: Counter[tuple[float, ...]] = Counter()
    for card in cards:
        kinds[tuple(adds(need, card) for need in question.need)] += card.count
    once = chance_of_hand(kinds, question.draw, [*map(bounds_of, question.need)], seed)
    return with_redraws(once, question.redraws)


def challenge_of(
    question: Question, card: Card, expressions: Expressions
) -> tuple[str, float, float] | None:
    """The dice for this card, and the range that passes. None if a cell for them is empty."""
    dice = question.subject
    if is_template(dice):
        if not all(expressions.cells_read(dice, card).values()):
            return None
        dice = expressions.text(dice, card)
    low = expressions.number(question.at_least, card) if question.at_least else -math.inf
    high = expressions.number(question.at_most, card) if question.at_most else math.inf
    return None if low is None or high is None else (dice, low, high)


def chance_on(question: Question, card: Card, expressions: Expressions) -> float | None:
    if not (challenge := challenge_of(question, card, expressions)):
        return None
    dice, low, high = challenge
    try:
        return parse_dice(dice).odds().chance(low, high)
    except ValueError as error:
        raise InputError("bad-dice", f"For '{card.label}': {error}", card.place) from None


def expressions_in(question: Question) -> Iterator[tuple[str, tuple[Key, ...], bool]]:
    """Each expression, its keys within the measure, and whether it should give a number."""
    for key in ("where", "count", "share", "until"):
        if text := getattr(question, key):
            yield text, (key,), False
    for key in ("mean", "sum", "min", "max", "at_least", "at_most"):
        if text := getattr(question, key):
            yield text, (key,), True
    if question.roll and is_template(question.roll):
        yield question.roll, ("roll",), False
    for index, need in enumerate(question.need):
        if need.where:
            yield need.where, ("need", index, "where"), False
        if need.sum:
            yield need.sum, ("need", index, "sum"), True


class Rung(NamedTuple):
    """The cards that ask for one range of results on one set of dice."""

    dice: str
    needs: NumberRange
    cards: int
    chance: float

    def to_json(self) -> dict[str, Any]:
        ends = zip(("at_least", "at_most"), self.needs)
        needs = {key: end for key, end in ends if math.isfinite(end)}
        return {"dice": self.dice, **needs, "cards": self.cards, "chance": self.chance}


def ladder_of(question: Question, cards: Sequence[Card], expressions: Expressions) -> list[Rung]:
    """The chance at each difficulty among the cards, easiest first."""
    asked: Counter[tuple[str, float, float]] = Counter()
    for card in expressions.meeting(question.where, cards):
        if challenge := challenge_of(question, card, expressions):
            asked[challenge] += card.count
    rungs = (
        Rung(dice, NumberRange(low, high), count, parse_dice(dice).odds().chance(low, high))
        for (dice, low, high), count in asked.items()
    )
    return sorted(rungs, key=lambda rung: (-rung.chance, rung))

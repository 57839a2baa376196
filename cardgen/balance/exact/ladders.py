"""The chance of a roll at each difficulty that a deck asks for."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from cardgen.balance.block import Question
from cardgen.balance.exact.answers import challenge_of
from cardgen.balance.exact.dice import read_roll
from cardgen.check.expressions import Expressions
from cardgen.deck.expect import Span
from cardgen.sources.card import Card


class Rung(NamedTuple):
    """The cards that ask for one range of results on one set of dice."""

    dice: str
    needs: Span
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
        Rung(dice, Span(low, high), count, read_roll(dice).chance(low, high))
        for (dice, low, high), count in asked.items()
    )
    return sorted(rungs, key=lambda rung: (-rung.chance, rung))

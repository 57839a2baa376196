"""What the sections of a report add to, and the deck's cards sorted for them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from cardgen.balance.columns import Columns
from cardgen.balance.fairness.pricing import figure
from cardgen.balance.overview import charts
from cardgen.balance.report import Part
from cardgen.sources.card import Card

_MOST_COSTS = 14
_OTHER = "Other"


@dataclass
class Outline:
    """`data` is for JSON, the `verdict` is in sentences, and `parts` follow it in the report."""

    data: dict[str, Any] = field(default_factory=dict)
    verdict: list[str] = field(default_factory=list)
    concerns: list[str] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)

    def warn(self, sentence: str) -> None:
        """Adds to the verdict something that the designer should look into, after the others."""
        self.verdict.insert(len(self.concerns), sentence)
        self.concerns.append(sentence)


class Sorting:
    """Gives each type a colour and each cost a column, the same in every chart."""

    def __init__(self, decks: Sequence[tuple[Sequence[Card], Columns]]) -> None:
        cards = [(card, columns) for pile, columns in decks for card in pile]
        self._spelling: dict[str, str] = {}
        self.types: Counter[str] = Counter()
        for card, columns in cards:
            self.types[self.type_of(card, columns)] += card.count
        ranked = [name for name, _ in self.types.most_common()]
        if len(ranked) > len(charts.COLOURS):
            ranked = [
                *[name for name in ranked if name != _OTHER][: len(charts.COLOURS) - 1],
                _OTHER,
            ]
        self.colours = dict(zip(ranked, charts.COLOURS))
        costs = [cost for card, columns in cards if (cost := columns.cost_of(card)) is not None]
        self._starts, self.labels = _columns_for(sorted(costs))

    def type_of(self, card: Card, columns: Columns) -> str:
        name = columns.type_of(card) or _OTHER
        return self._spelling.setdefault(name.casefold(), name)

    def colour_of(self, card: Card, columns: Columns) -> str:
        return self.colours.get(self.type_of(card, columns), charts.COLOURS[-1])

    @property
    def mix(self) -> dict[str, int]:
        """The cards of each type that has a colour. The rarest share one."""
        counts = dict.fromkeys(self.colours, 0)
        for name, count in self.types.items():
            counts[name if name in counts else _OTHER] += count
        return counts

    def stacks(self, cards: Sequence[Card], columns: Columns) -> dict[str, list[int]]:
        stacks = {colour: [0] * len(self.labels) for colour in self.colours.values()}
        for card in cards:
            if (cost := columns.cost_of(card)) is not None:
                column = sum(start <= cost + 1e-9 for start in self._starts) - 1
                stacks[self.colour_of(card, columns)][column] += card.count
        return stacks


def _columns_for(costs: Sequence[float]) -> tuple[list[float], list[str]]:
    """Where each column starts, and its label. A few far costs share the last."""
    if not costs:
        return [], []
    step = math.gcd(*(round(100 * cost) for cost in costs)) / 100 or 1
    first, last = costs[0], costs[-1]
    if (last - first) / step >= _MOST_COSTS:
        last = costs[int(0.97 * (len(costs) - 1))]
    width = step * math.ceil(((last - first) / step + 1) / _MOST_COSTS)
    starts = [first + index * width for index in range(int((last - first) / width + 1e-9) + 1)]
    labels = [figure(start, 2) for start in starts]
    if width > step:
        labels = [f"{label}+" for label in labels]
    elif costs[-1] > starts[-1] + 1e-9:
        labels[-1] += "+"
    return starts, labels

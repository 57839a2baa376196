"""A fair cost for each card, from its numbers, its type and the phrases in its text."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from cardgen.balance.columns import BalanceColumns
from cardgen.balance.fairness.phrases import phrases_in, share_covered, text_of
from cardgen.balance.fairness.regression import Array, regress
from cardgen.basics.values import as_text, is_blank
from cardgen.basics.wording import percent, short, some
from cardgen.sources import vocabulary
from cardgen.sources.card import Card

FEWEST_DESIGNS, LEAST_EXPLAINED = 20, 0.5
_FEWEST_IN_A_POOL, _MOST_PHRASES, _MOSTLY = 12, 400, 0.75
# The squared t-value that a term must reach. Any phrase may fit by chance, among so many.
_NUMBER_HURDLE, _KEYWORD_HURDLE, _TYPE_HURDLE, _PHRASE_HURDLE = 2.0, 1.5, 5.0, 5.0


class Term(NamedTuple):
    """One thing that a card may pay for. `is_each` if it pays by the point."""

    label: str
    amounts: Array
    hurdle: float
    is_each: bool = False
    is_text: bool = False


class Price(NamedTuple):
    card: Card
    cost: float
    fair_cost: float
    is_outlier: bool = False
    reason: str = ""
    has_unpriced_text: bool = False


@dataclass(frozen=True)
class CostFit:
    """The fit of one pool of cards. `explained` is the share of their costs' variance."""

    pool: str
    prices: list[Price]
    explained: float
    spread: float
    rates: list[tuple[Term, float]]

    @property
    def is_trusted(self) -> bool:
        return self.explained >= LEAST_EXPLAINED


@dataclass(frozen=True)
class Pricing:
    """`excuses` say which cards were not judged, and why."""

    fits: list[CostFit] = field(default_factory=list)
    excuses: list[str] = field(default_factory=list)

    @property
    def outliers(self) -> list[Price]:
        found = (price for fit in self.fits for price in fit.prices if price.is_outlier)
        return sorted(found, key=lambda price: -abs(price.cost - price.fair_cost))


def price_cards(cards: Sequence[Card], columns: BalanceColumns) -> Pricing:
    """Cards with numbers and cards without are fitted apart, as creatures and spells are."""
    if not columns.cost:
        return Pricing(excuses=[f"{_why_no_cost(cards)}, so no card is judged by its cost."])
    costed = [card for card in cards if columns.cost_of(card) is not None]
    if len(costed) < FEWEST_DESIGNS:
        excuse = f"With {some(len(costed), 'costed design')}, the deck is too small to fit a fair"
        return Pricing(excuses=[f"{excuse} cost to. That takes {FEWEST_DESIGNS}."])
    pools: dict[str, list[Card]] = {"with numbers": [], "without numbers": []}
    for card in costed:
        numbers = [card.number(column) for column in columns.power]
        pools["with numbers" if any(numbers) else "without numbers"].append(card)
    pricing = Pricing()
    for name, pool in pools.items():
        pool = _without_free_types(pool, columns)
        which = _name_of(pool, name, costed, columns)
        if len(pool) >= _FEWEST_IN_A_POOL:
            pricing.fits.append(fit := _fit(which, pool, columns))
            if not fit.is_trusted:
                pricing.excuses.append(
                    f"A fit explains only {percent(fit.explained)} of the costs of the {len(pool)} "
                    f"{which}, which is too little to call any of them mispriced."
                )
        elif pool:
            pricing.excuses.append(f"The {which} are too few ({len(pool)}) to be judged.")
    return pricing


def _why_no_cost(cards: Sequence[Card]) -> str:
    for heading in (heading for heading in cards[0].fields if heading in vocabulary.COST):
        for card in cards:
            if (cell := as_text(card.get(heading))) and card.number(heading) is None:
                return f"'{heading}' holds words such as '{short(cell)}', not numbers"
    return "No column was taken as a cost"


def _name_of(
    pool: Sequence[Card], kind: str, costed: Sequence[Card], columns: BalanceColumns
) -> str:
    if len(pool) == len(costed):
        return "designs"
    types = {columns.type_of(card) for card in pool}
    is_whole_type = len(pool) == sum(columns.type_of(card) in types for card in costed)
    return (
        f"{short(min(types))} designs"
        if len(types) == 1 and all(types) and is_whole_type
        else f"designs {kind}"
    )


def _without_free_types(cards: Sequence[Card], columns: BalanceColumns) -> list[Card]:
    """A type that never costs anything, such as a land, is not paid for in cost at all."""
    paid = {columns.type_of(card) for card in cards if columns.cost_of(card)}
    return [card for card in cards if columns.type_of(card) in paid]


def _fit(pool: str, cards: Sequence[Card], columns: BalanceColumns) -> CostFit:
    # A number such as * or X says nothing of what its card is worth.
    cards = [card for card in cards if not _has_a_wild_number(card, columns)] or cards
    costs = np.array([columns.cost_of(card) for card in cards], float)
    step, terms = _step_of(costs), _terms(cards, columns)
    table = np.column_stack([term.amounts for term in terms])
    sizes = np.maximum(np.abs(table).max(axis=0), 1e-9)
    found = regress(table / sizes, costs / step, np.array([term.hurdle for term in terms]))
    weights = dict(zip(found.terms, found.weights))
    rates = [(terms[i], float(weights[i] * step / sizes[i])) for i in sorted(weights)]
    prices = []
    for index, card in enumerate(cards):
        fair_cost = max(float(found.predicted[index] * step), min(0.0, float(costs.min())))
        price = Price(card, float(costs[index]), round(fair_cost, 2))
        if found.strays[index] and found.explained >= LEAST_EXPLAINED:
            price = _as_outlier(price, index, rates, columns)
        prices.append(price)
    return CostFit(pool, prices, found.explained, found.spread * step, rates)


def _has_a_wild_number(card: Card, columns: BalanceColumns) -> bool:
    return any(card.number(c) is None and not is_blank(card.get(c)) for c in columns.power)


def _step_of(costs: Array) -> float:
    """The least difference between costs: 1 in most games, but 50 where all are in fifties."""
    return math.gcd(*(round(100 * cost) for cost in costs)) / 100 or 1


def _terms(cards: Sequence[Card], columns: BalanceColumns) -> list[Term]:
    terms = [Term("base", np.ones(len(cards)), 0)]
    for column in columns.power:
        amounts = np.array([card.number(column) or 0 for card in cards], float)
        if np.count_nonzero(amounts) >= 3 and amounts.std():
            hurdle = 0 if columns.power_is_given else _NUMBER_HURDLE
            terms.append(Term(column, amounts, hurdle, is_each=True))
    kinds = np.array([columns.type_of(card) for card in cards])
    for kind, count in Counter(kinds.tolist()).most_common()[1:]:
        if kind and count >= 3:
            terms.append(Term(f"being {kind}", (kinds == kind).astype(float), _TYPE_HURDLE))
    phrases = phrases_in([text_of(card, columns.text) for card in cards])
    usable = [each for each in phrases if each.is_keyword or len(each.amounts) >= 4]
    for phrase in usable[:_MOST_PHRASES]:
        amounts = np.zeros(len(cards))
        amounts[list(phrase.amounts)] = list(phrase.amounts.values())
        if not phrase.is_keyword:
            hurdle = _PHRASE_HURDLE + 2 * math.log(min(len(usable), _MOST_PHRASES))
        else:
            hurdle = _KEYWORD_HURDLE + 2 * max(0, 4 - len(phrase.amounts))
            if len(phrase.label.split()) > 2 and not phrase.has_amount:
                hurdle += 3
        terms.append(Term(f"“{short(phrase.label)}”", amounts, hurdle, phrase.has_amount, True))
    return terms


def figure(value: float, places: int = 1) -> str:
    return f"{round(value, places) + 0:g}".replace("-", "−")


def _as_outlier(
    price: Price, index: int, rates: Sequence[tuple[Term, float]], columns: BalanceColumns
) -> Price:
    (_, base), *others = rates
    paid = [(term, term.amounts[index], rate) for term, rate in others if term.amounts[index]]
    items = []
    for term, amount, rate in paid:
        if term.is_text:
            what = term.label.replace(" N", f" {amount:g}", 1).replace("“N ", f"“{amount:g} ")
        else:
            what = f"{term.label} {amount:g}" if term.is_each else term.label
        items.append(f"{figure(amount * rate)} for {what}")
    is_cheap = price.cost < price.fair_cost
    reason = (
        f"Too {'good' if is_cheap else 'poor'} for its cost of {figure(price.cost, 2)}. At the "
        f"deck's own rates it would cost {figure(price.fair_cost)}: "
        f"{', '.join([*items, f'on a base of {figure(base)}'])}."
    )
    covered = share_covered(
        text_of(price.card, columns.text), (t.label for t, *_ in paid if t.is_text)
    )
    if covered < _MOSTLY:
        unseen = "a drawback" if is_cheap else "worth the difference"
        reason += f" {'Much of its' if covered else 'Its'} text has no price, and may be {unseen}."
    return price._replace(is_outlier=True, reason=reason, has_unpriced_text=covered < _MOSTLY)

"""A fair cost for each card, from its numbers, its type and the clauses in its text."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from cardgen.balance.columns import BalanceColumns
from cardgen.balance.fairness.clauses import clauses_in, text_of, wording_of
from cardgen.balance.fairness.regression import Array, regress, usual_miss
from cardgen.basics.values import as_text, is_blank
from cardgen.basics.wording import named, percent, short, some
from cardgen.sources import vocabulary
from cardgen.sources.card import Card

FEWEST_DESIGNS, LEAST_EXPLAINED = 20, 0.5
_FEWEST_IN_A_POOL, _MOST_CLAUSES = 12, 400
_MINOR_TEXT, _TIGHT = 0.42, 0.5  # Usual misses, in steps of cost. Rounding alone gives 0.29.
# The squared t-value that a term must reach to be priced.
_NUMBER_THRESHOLD, _CLAUSE_THRESHOLD, _TYPE_THRESHOLD, _RARE_THRESHOLD = 2.0, 1.5, 5.0, 12.0


class Term(NamedTuple):
    """One thing that a card may pay for. `is_each` if it pays by the point."""

    label: str
    amounts: Array
    threshold: float
    is_each: bool = False
    is_text: bool = False


class Price(NamedTuple):
    card: Card
    cost: float
    fair_cost: float
    is_outlier: bool = False
    reason: str = ""


class Unpriced(NamedTuple):
    """A card that is not judged. `rest` is what the fit makes of all else on it, if it can tell."""

    card: Card
    cost: float
    reason: str
    rest: float | None = None


@dataclass(frozen=True)
class CostFit:
    """The fit of one pool of cards, judged on cards that it was not fitted to.

    It explains that share of their costs' variance, and is `within` so much of three in four.
    """

    pool: str
    prices: list[Price]
    explained: float
    spread: float
    within: float
    rates: list[tuple[Term, float]]

    @property
    def is_perfect(self) -> bool:
        return self.explained > 0.9999

    @property
    def is_trusted(self) -> bool:
        """A perfect fit may only have found the cost under another name."""
        says_something = not self.is_perfect or any(price.is_outlier for price in self.prices)
        return self.explained >= LEAST_EXPLAINED and says_something


@dataclass(frozen=True)
class Pricing:
    """`excuses` say which cards were not judged, and why."""

    fits: list[CostFit] = field(default_factory=list)
    excuses: list[str] = field(default_factory=list)
    unpriced: list[Unpriced] = field(default_factory=list)

    @property
    def outliers(self) -> list[Price]:
        found = (price for fit in self.fits for price in fit.prices if price.is_outlier)
        return sorted(found, key=lambda price: -abs(price.cost - price.fair_cost))


def price_cards(cards: Sequence[Card], columns: BalanceColumns) -> Pricing:
    """Cards with numbers and cards without are fitted apart, as creatures and spells are."""
    if not columns.cost:
        return Pricing(excuses=[f"{_why_no_cost(cards)}, so no card is judged by its cost."])
    costed = _without_reprints([c for c in cards if columns.cost_of(c) is not None], columns)
    if len(costed) < FEWEST_DESIGNS:
        excuse = f"With {some(len(costed), 'costed design')}, the deck is too small to fit a fair"
        return Pricing(excuses=[f"{excuse} cost to. That takes {FEWEST_DESIGNS}."])
    # A number that few cards have, such as a spell's overload, does not make it a creature.
    usual = [c for c in columns.power if 5 * sum(bool(k.number(c)) for k in costed) >= len(costed)]
    pools: dict[str, list[Card]] = {"with numbers": [], "without numbers": []}
    for card in costed:
        has_numbers = any(card.number(c) or _is_wild(card, c) for c in usual or columns.power)
        pools["with numbers" if has_numbers else "without numbers"].append(card)
    pricing = Pricing()
    for name, pool in pools.items():
        if pool := _without_free_types(pool, columns):
            _price_pool(_name_of(pool, name, costed, columns), pool, columns, pricing)
    return pricing


def _why_no_cost(cards: Sequence[Card]) -> str:
    for heading in (heading for heading in cards[0].fields if heading in vocabulary.COST):
        for card in cards:
            if _is_wild(card, heading):
                cell = short(as_text(card.get(heading)))
                return f"'{heading}' holds words such as '{cell}', not numbers"
    return "No column was taken as a cost"


def _without_reprints(cards: Sequence[Card], columns: BalanceColumns) -> list[Card]:
    """A card that is listed again, as with other art, would vouch for itself."""
    first: dict[object, Card] = {}
    for card in cards:
        numbers = [card.number(column) for column in (columns.cost or "", *columns.power)]
        words = wording_of(text_of(card, columns.text))
        first.setdefault((card.name or id(card), columns.type_of(card), words, *numbers), card)
    return list(first.values())


def _name_of(
    pool: Sequence[Card], kind: str, costed: Sequence[Card], columns: BalanceColumns
) -> str:
    if len(pool) == len(costed):
        return "designs"
    types = {columns.type_of(card) for card in pool}
    is_whole_type = len(pool) == sum(columns.type_of(card) in types for card in costed)
    is_one_type = len(types) == 1 and all(types) and is_whole_type
    return f"{short(min(types))} designs" if is_one_type else f"designs {kind}"


def _without_free_types(cards: Sequence[Card], columns: BalanceColumns) -> list[Card]:
    """A type that never costs anything, such as a land, is not paid for in cost at all."""
    paid = {columns.type_of(card) for card in cards if columns.cost_of(card)}
    return [card for card in cards if columns.type_of(card) in paid]


def _is_wild(card: Card, column: str) -> bool:
    """A number such as * or X says nothing of what its card is worth."""
    return card.number(column) is None and not is_blank(card.get(column))


def step_of(costs: Sequence[float]) -> float:
    """The least difference between costs: 1 in most games, but 50 where all are in fifties."""
    return math.gcd(*(round(100 * cost) for cost in costs)) / 100 or 1


def _price_pool(
    pool: str, cards: Sequence[Card], columns: BalanceColumns, pricing: Pricing
) -> None:
    """Fits the cards that it can read in full, and lists the others as unpriced."""
    costs = np.array([columns.cost_of(card) for card in cards], float)
    step = step_of(costs.tolist())
    terms, unread = _terms(cards, columns)
    table = np.column_stack([term.amounts for term in terms])
    sizes = np.maximum(np.abs(table).max(axis=0), 1e-9)
    table, thresholds = table / sizes, np.array([term.threshold for term in terms])
    wild = {i: c for i, card in enumerate(cards) for c in columns.power if _is_wild(card, c)}
    indices = np.arange(len(cards))
    is_wordy, is_tame = np.isin(indices, [*unread]), ~np.isin(indices, [*wild])
    is_judged = is_tame & ~is_wordy
    if (is_wordy & is_tame).sum() >= _FEWEST_IN_A_POOL:
        miss = usual_miss(table[is_tame], costs[is_tame] / step, thresholds, is_wordy[is_tame])
        if miss <= max(_MINOR_TEXT, 0.1 * costs.std() / step):  # Text counts for little here.
            is_judged = is_tame
    why = {index: f"No other card says “{short(label, 60)}”." for index, label in unread.items()}
    why |= {i: f"Its {c} is '{short(as_text(cards[i].get(c)))}'." for i, c in wild.items()}
    left_out = indices[~is_judged].tolist()
    if (judged := int(is_judged.sum())) < _FEWEST_IN_A_POOL:
        pricing.unpriced.extend(Unpriced(cards[i], float(costs[i]), why[i]) for i in left_out)
        if judged:
            which = f"{pool} that can be priced in full" if len(left_out) else pool
            pricing.excuses.append(f"The {which} are too few ({judged}) to be judged.")
        return

    found = regress(table[is_judged], costs[is_judged] / step, thresholds)
    weights = dict(sorted(zip(found.terms, found.weights * step)))
    rates = [(terms[i], float(weight / sizes[i])) for i, weight in weights.items()]
    is_trusted, floor = found.explained >= LEAST_EXPLAINED, min(0.0, float(costs.min()))
    spread, within = np.mean(found.held_out**2) ** 0.5, np.quantile(found.held_out, 0.75)
    # Where prices are loose, one or two other cards cannot tell what a clause is worth.
    is_loose = spread > _TIGHT
    names = np.array([card.label for card in cards])
    is_rare = [t.is_text and len(set(names[is_judged & (t.amounts != 0)])) < 5 for t in terms]
    prices = []
    for at, index in enumerate(indices[is_judged].tolist()):
        fair_cost = round(max(float(found.predicted[at] * step), floor), 2)
        price = Price(cards[index], float(costs[index]), fair_cost)
        is_mostly_text = index in unread and price.cost > 2 * fair_cost
        is_doubted = is_mostly_text or (is_loose and table[index, is_rare].any())
        if is_trusted and (found.excused[at] or (found.strays[at] and is_doubted)):
            reason = why.get(index, "Too few other cards are like it to tell what it is worth.")
            pricing.unpriced.append(Unpriced(price.card, price.cost, reason, fair_cost))
        elif is_trusted and found.strays[at]:
            reason = _reason(price, index, rates, unread.get(index))
            prices.append(price._replace(is_outlier=True, reason=reason))
        else:
            prices.append(price)
    for index in left_out:
        rest = round(max(floor, sum(term.amounts[index] * rate for term, rate in rates)), 2)
        known = float(rest) if is_trusted and index not in wild else None
        pricing.unpriced.append(Unpriced(cards[index], float(costs[index]), why[index], known))
    fit = CostFit(pool, prices, found.explained, float(spread * step), float(within * step), rates)
    pricing.fits.append(fit)
    pricing.excuses.extend(_doubts(fit))


def _doubts(fit: CostFit) -> Iterator[str]:
    whose = f"{len(fit.prices)} {fit.pool}"
    if fit.explained < LEAST_EXPLAINED:
        yield (
            f"On cards that it was not fitted to, a price list explains only "
            f"{percent(fit.explained)} of the costs of {whose}, which is too little to call any "
            "of them mispriced."
        )
    elif fit.is_perfect:
        causes = named(term.label for term, rate in fit.rates[1:] if abs(rate) > 1e-6)
        exact = sum(not price.is_outlier for price in fit.prices)
        yield (
            f"The costs of {exact} {fit.pool} follow exactly from {causes}. A perfect fit shows "
            "that a formula or a copied column is at work, and not that the cards are balanced."
        )


def _terms(cards: Sequence[Card], columns: BalanceColumns) -> tuple[list[Term], dict[int, str]]:
    """What may be paid for, and by each card's index a clause of its own, which cannot be."""

    def term(label: str, amounts: dict[int, float], threshold: float, *kind: bool) -> Term:
        return Term(
            label, np.bincount([*amounts], [*amounts.values()], len(cards)), threshold, *kind
        )

    terms = [Term("base", np.ones(len(cards)), 0)]
    for column in columns.power:
        amounts = np.array([card.number(column) or 0 for card in cards], float)
        if amounts.std():
            is_sure = columns.power_is_given and np.count_nonzero(amounts) >= 3
            rarity = 4 * max(0, 3 - int(np.count_nonzero(amounts)))
            terms.append(Term(column, amounts, 0 if is_sure else _NUMBER_THRESHOLD + rarity, True))
    kinds: dict[tuple[str, float], dict[int, float]] = defaultdict(dict)
    for index, card in enumerate(cards):
        kinds[columns.type_of(card), _TYPE_THRESHOLD][index] = 1
        for subtype in columns.subtypes_of(card):
            kinds[subtype, _RARE_THRESHOLD][index] = 1
    for (kind, threshold), members in sorted(kinds.items(), key=lambda pair: -len(pair[1]))[1:]:
        if kind and len(members) >= (2 if threshold == _TYPE_THRESHOLD else 4):
            terms.append(term(f"being {kind}", members, threshold))
            # A weapon's attack need not be worth what a creature's is.
            for column in columns.power if threshold == _TYPE_THRESHOLD else ():
                own_rate = {index: cards[index].number(column) or 0 for index in members}
                terms.append(term(f"{kind} {column}", own_rate, _RARE_THRESHOLD, True))
    clauses = clauses_in([text_of(card, columns.text) for card in cards])
    # Versions of one card, as in three colours, say nothing of each other.
    clauses.sort(key=lambda clause: -len({cards[index].label for index in clause.amounts}))
    shared = [c for c in clauses[:_MOST_CLAUSES] if len({cards[i].label for i in c.amounts}) > 1]
    for clause in shared:
        threshold = _CLAUSE_THRESHOLD + 2 * max(0, 4 - len(clause.amounts))
        if not clause.is_keyword or (len(clause.label.split()) > 2 and not clause.has_amount):
            threshold += _TYPE_THRESHOLD  # Such as 'At dawn', which is worth nothing by itself.
        label = f"“{short(clause.label)}”"
        terms.append(term(label, clause.amounts, threshold, clause.has_amount, True))
    own = sorted(clauses[len(shared) :], key=lambda clause: len(clause.label))
    return terms, {index: clause.label for clause in own for index in clause.amounts}


def figure(value: float, places: int = 1) -> str:
    return f"{round(value, places) + 0:g}".replace("-", "−")


def _reason(
    price: Price, index: int, rates: Sequence[tuple[Term, float]], unread: str | None
) -> str:
    (_, base), *others = rates
    items = []
    for term, rate in others:
        if amount := term.amounts[index]:
            what = f"{term.label} {amount:g}" if term.is_each else term.label
            if term.is_text:
                what = term.label.replace(" N", f" {amount:g}", 1).replace("“N ", f"“{amount:g} ")
            items.append(f"{figure(amount * rate)} for {what}")
    reason = (
        f"Too {'good' if price.cost < price.fair_cost else 'poor'} for its cost of "
        f"{figure(price.cost, 2)}. At the deck's own rates it would cost "
        f"{figure(price.fair_cost)}: {', '.join([*items, f'on a base of {figure(base)}'])}."
    )
    caveat = " Text that only one card has counts for little in this deck, but read this one's."
    return reason + caveat if unread else reason

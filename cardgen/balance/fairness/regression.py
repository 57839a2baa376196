"""Least squares that a few wrong values do not bend, with a choice of what to explain them by.

All is in steps of cost: the smallest change that a designer can make to one is 1.
"""

import math
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
_ROUNDING = 0.29  # The spread that rounding to a whole step gives by itself.
# A clear miss, in steps and as a share of the fair cost: dear cards are priced loosely.
_CLEAR_MISS, _CLEAR_SHARE = 1.2, 0.2
_RIDGE = 1e-8  # Lets two terms that say the same share a weight.
_FALSE_ALARMS, _FALSE_COMPANIONS = 0.03, 0.7  # Expected in a deck, whatever its size.
_CARDS_A_TERM, _MOST_TERMS, _MOST_SET_ASIDE, _FOLDS = 3.5, 40, 40, 10


class Regression(NamedTuple):
    """`predicted` gives each card what the other cards say of it. `strays` are far from that.

    `excused` ones are too, but a term that was not chosen might be the reason.
    `held_out` is how far each of the rest is missed by a fit that never saw it.
    """

    terms: list[int]
    weights: Array
    predicted: Array
    strays: Array
    excused: Array
    held_out: Array
    explained: float


def regress(terms: Array, costs: Array, thresholds: Array) -> Regression:
    """A column of `terms` is used if its squared t-value passes its threshold, or that is 0."""
    suspects = _suspects(terms[:, _choose(terms, costs, thresholds)], costs)[0]
    chosen = _choose(terms[~suspects], costs[~suspects], thresholds)
    far = _strays(terms[:, chosen], costs)
    weights, predicted, _ = _by_the_others(terms[:, chosen], costs, ~far)
    strays, counts = far.copy(), np.count_nonzero(terms, axis=1)
    looseness = (
        np.maximum(1, counts / counts.mean()) ** 2
    )  # Each price errs, so long sums err more.
    for card in np.flatnonzero(far):  # Each is heard again, with every term that it has.
        own = sorted({*chosen, *np.flatnonzero(terms[card])})
        strays[card] = _is_far(terms[:, own], costs, ~far, looseness)[card]
    held_out = _held_out_misses(terms, costs, thresholds, ~far)
    # A fit to noise also has strays, and must not look the better for setting them aside.
    counted = ~far | (held_out < 3 * np.mean(held_out[~far] ** 2) ** 0.5)
    held_out, variance = held_out[counted], float(costs[counted].var())
    explained = max(0.0, 1 - float(np.mean(held_out**2)) / variance) if variance else 0
    return Regression(chosen, weights, predicted, strays, far & ~strays, held_out, explained)


def usual_miss(terms: Array, costs: Array, thresholds: Array, among: Array) -> float:
    """How far a fit to all the cards misses those `among` them, but for the farthest few."""
    misses = _robust_misses(terms[:, _choose(terms, costs, thresholds)], costs)[0]
    return float(np.quantile(np.abs(misses[among]), 0.8)) / 1.28


def _held_out_misses(terms: Array, costs: Array, thresholds: Array, trusted: Array) -> Array:
    """Each tenth of the cards is priced by the rest, whose terms are chosen afresh."""
    folds, misses = np.argsort(np.argsort(costs, kind="stable")) % _FOLDS, np.zeros(len(costs))
    for fold in np.unique(folds):
        rest = trusted & (folds != fold)
        used = terms[:, _choose(terms[rest], costs[rest], thresholds)]
        weights = _solved(used, costs, rest.astype(float))[0]
        misses[folds == fold] = (costs - np.maximum(used @ weights, costs.min()))[folds == fold]
    return np.abs(misses)


def _z_value(false_alarms: float, cards: int) -> float:
    return NormalDist().inv_cdf(1 - false_alarms / 2 / cards)


def _surprises(
    terms: Array, costs: Array, trusted: Array, looseness: Array | int = 1
) -> tuple[Array, Array]:
    """Whether each card is clearly off what the other trusted ones say, and by how many spreads."""
    _, predicted, doubt = _by_the_others(terms, costs, trusted)
    own_part = np.where(trusted, ((costs - predicted) / doubt) ** 2, 0)
    squares = (own_part / doubt**2).sum() - own_part
    freedom = np.maximum(1, trusted.sum() - trusted - terms.shape[1])
    spread = np.sqrt(_ROUNDING**2 + looseness * np.maximum(0, squares / freedom - _ROUNDING**2))
    misses = np.abs(_misses(costs, predicted))
    return misses > np.maximum(_CLEAR_MISS, _CLEAR_SHARE * predicted), misses / (spread * doubt)


def _suspects(terms: Array, costs: Array) -> tuple[Array, bool]:
    """The suspect cards, and whether one is clearly astray, by Rosner's test.

    The farthest card is set aside again and again, since mispriced cards hide one another.
    """
    trusted, suspects, is_clear = np.ones(len(costs), bool), np.zeros(len(costs), bool), False
    for count in range(1, 2 + min(_MOST_SET_ASIDE, len(costs) // 12)):
        is_off, surprises = _surprises(terms, costs, trusted)
        worst = int(np.where(trusted, surprises, -1).argmax())
        trusted[worst] = False
        unlikely = surprises[worst] > _z_value(_FALSE_COMPANIONS, len(costs))
        if unlikely and is_off[worst]:
            suspects = ~trusted
            # About how often chance alone would put this many cards so far out.
            expected = 2 * len(costs) * NormalDist().cdf(-float(surprises[worst]))
            is_clear |= expected**count / math.factorial(count - 1) < _FALSE_ALARMS
    return suspects, is_clear


def _strays(terms: Array, costs: Array) -> Array:
    """Once a deck is known to have one mispriced card, others are named on less evidence."""
    suspects, is_clear = _suspects(terms, costs)
    return _is_far(terms, costs, ~suspects) if is_clear else np.zeros(len(costs), bool)


def _is_far(terms: Array, costs: Array, trusted: Array, looseness: Array | int = 1) -> Array:
    is_off, surprises = _surprises(terms, costs, trusted, looseness)
    return np.asarray((surprises > _z_value(_FALSE_COMPANIONS, len(costs))) & is_off)


def _misses(costs: Array, predicted: Array) -> Array:
    """The cheapest cards cannot be made cheaper, nor those dearer that share the top cost."""
    misses = costs - np.maximum(predicted, min(costs.min(), 1))
    misses = np.where(costs == costs.min(), np.minimum(misses, 0), misses)
    dearest = costs == costs.max()
    return np.where(dearest & (misses < 0), 0, misses) if dearest.sum() >= 4 else misses


def _solved(terms: Array, costs: Array, trust: Array) -> tuple[Array, Array]:
    """The weights, and the inverse of the terms' products."""
    inverse = np.linalg.inv((terms.T * trust) @ terms + _RIDGE * np.eye(terms.shape[1]))
    return inverse @ (terms.T @ (trust * costs)), inverse


def _by_the_others(terms: Array, costs: Array, trusted: Array) -> tuple[Array, Array, Array]:
    """The weights, each card's cost as if it were left out, and how much that widens its doubt."""
    weights, inverse = _solved(terms, costs, trusted.astype(float))
    pull = ((terms @ inverse) * terms).sum(axis=1)
    own_share = np.where(trusted, np.minimum(pull, 0.98), 0)
    predicted = costs - (costs - terms @ weights) / (1 - own_share)
    return weights, predicted, np.sqrt(np.where(trusted, 1 / (1 - own_share), 1 + pull))


def _robust_misses(terms: Array, costs: Array) -> tuple[Array, float]:
    """Huber's fit, and the usual size of its misses."""
    trust = np.ones(len(costs))
    freedom = np.sqrt(len(costs) / max(1, len(costs) - terms.shape[1]))
    for _ in range(6):
        misses = costs - terms @ _solved(terms, costs, trust)[0]
        scale = max(_ROUNDING, 1.4826 * freedom * float(np.sort(np.abs(misses))[len(costs) // 2]))
        trust = 1.2 * scale / np.maximum(np.abs(misses), 1.2 * scale)
    return misses, scale


def _gains(terms: Array, chosen: list[int], costs: Array) -> tuple[Array, Array]:
    """The squared t-value that each term would have if added, and that each chosen one has.

    Large misses are cut down first, so that no term is taken up to excuse a mispriced card.
    """
    used = terms[:, chosen]
    misses, scale = _robust_misses(used, costs)
    tamed = costs - misses + np.clip(misses, -2 * scale, 2 * scale)
    weights, inverse = _solved(used, tamed, np.ones(len(costs)))
    left = tamed - used @ weights
    variance = max(_ROUNDING**2, float(left @ left) / max(1, len(costs) - len(chosen)))
    squares, shared = np.einsum("ij,ij->j", terms, terms), used.T @ terms
    new = squares - (shared * (inverse @ shared)).sum(axis=0)
    is_new = new > 1e-6 * squares
    if_added = np.where(is_new, (left @ terms) ** 2 / np.where(is_new, new, 1), 0)
    return if_added / variance, weights**2 / np.maximum(np.diag(inverse), 1e-18) / variance


def _choose(terms: Array, costs: Array, thresholds: Array) -> list[int]:
    """Terms are let in at half their threshold, since each hides the others until all are in."""
    chosen = [int(index) for index in np.flatnonzero(thresholds == 0)]
    bars = np.where(thresholds == 0, 1e-12, thresholds)
    while len(chosen) < min(_MOST_TERMS, len(costs) / _CARDS_A_TERM):
        merits = _gains(terms, chosen, costs)[0] / bars
        merits[chosen] = 0
        if merits.max() < 0.5:
            break
        chosen.append(int(merits.argmax()))
    while True:
        merits = _gains(terms, chosen, costs)[1] / bars[chosen]
        merits[thresholds[chosen] == 0] = np.inf
        if merits.min() >= 1:
            return chosen
        del chosen[int(merits.argmin())]

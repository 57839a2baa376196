"""Searches for a few small edits that bring a deck into its targets."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import islice, product
from typing import Literal, NamedTuple

from cardgen.balance.edits import COUNT, Edit
from cardgen.balance.fairness.pricing import Pricing
from cardgen.balance.measure import Effort, Estimate, MeasureKey, Readings, TargetRange
from cardgen.balance.options import SEED
from cardgen.balance.survey import DeckSurvey
from cardgen.balance.tuning.allowed_edits import AllowedEdits
from cardgen.basics import limits
from cardgen.basics.findings import Findings
from cardgen.basics.progress import track
from cardgen.check.completeness import check_expectations
from cardgen.deck.model import Deck
from cardgen.sources.card import identifier

_LEAST_GAIN = 0.001  # Of the distance that is left.
_NO_VALUE = 1000.0  # The distance of a measure that has none.

Stopped = Literal["met", "no-edits", "dead-end", "limit", "noise"]
Steps = tuple[Edit, ...]
Means = dict[MeasureKey, float]


class Reach(NamedTuple):
    steps: int
    tried: int
    shortlist: int


_EXACT, _PLAYED = Reach(limits.TUNING_EDITS, 1500, 6), Reach(limits.PLAYED_TUNING_EDITS, 300, 4)


class Tuning(NamedTuple):
    """The nearest that the search came. `after` is from a seed that it never saw.

    `missed` has a sentence for each target that is still missed, and `stopped` says why.
    """

    edits: list[Edit]
    deck: Deck
    after: Readings
    seed: int
    missed: dict[MeasureKey, str]
    stopped: Stopped


def tune(
    survey: DeckSurvey,
    aims: Mapping[MeasureKey, TargetRange],
    allowed: AllowedEdits,
    pricing: Pricing,
) -> Tuning:
    """Takes the best step until the deck is well inside every range, or no step helps."""
    search, deck = _Search(survey, aims, pricing), survey.deck
    steps: list[Edit] = []
    stopped: Stopped = "limit"
    for _ in track(range(search.reach.steps), "Tuning"):
        if not (move := search.best_move(deck, edits := allowed.edits(deck, steps), steps)):
            stopped = "dead-end" if edits or steps else "no-edits"
            break
        steps += move
        deck = _after(deck, move)
    fresh = survey.seed + 2 if survey.seed + 1 == SEED else survey.seed + 1
    (after,) = survey.read([deck], survey.keys, "full", fresh)
    # `cardgen check` has its own seed, and the copy must pass that too.
    checked = survey.read([deck], aims, "full", SEED)[0]
    missed = survey.misses(checked, aims) | survey.misses(after, aims)
    if not missed:
        stopped = "met" if steps else "noise"
    elif stopped != "no-edits" and all(_is_within_noise(after[key], aims[key]) for key in missed):
        stopped = "noise"
    return Tuning(_merged(steps), deck, after, fresh, missed, stopped)


def reach_of(survey: DeckSurvey, aims: Mapping[MeasureKey, TargetRange]) -> Reach:
    return _EXACT if all(key.name in survey.questions for key in aims) else _PLAYED


def _is_within_noise(found: Estimate | None, target: TargetRange) -> bool:
    """Whether another seed might have put the figure inside its range."""
    if not (found and found.ci95):
        return False
    return target.low - 2 * found.ci95 <= found.mean <= target.high + 2 * found.ci95


def _after(deck: Deck, move: Steps) -> Deck:
    return reduce(lambda edited, edit: edit.apply(edited), move, deck)


class _Search:
    def __init__(
        self, survey: DeckSurvey, aims: Mapping[MeasureKey, TargetRange], pricing: Pricing
    ) -> None:
        self._survey, self._aims = survey, aims
        self.reach = reach_of(survey, aims)
        self._faults = self._faults_of(survey.deck)
        self._effects: dict[tuple[object, ...], Means] = {}
        self._fair_costs = {
            price.card.identity: price.fair_cost
            for fit in pricing.fits
            for price in fit.prices
            if fit.is_trusted
        }

    def _faults_of(self, deck: Deck) -> set[object]:
        """Where the deck breaks its own `expect:` block, which no edit may add to."""
        check_expectations(deck, self._survey.expressions, found := Findings())
        return {finding for finding in found if finding.level == "error"}

    def _means(self, decks: Sequence[Deck], effort: Effort) -> list[Means]:
        readings = self._survey.read(decks, self._aims, effort, self._survey.seed)
        return [{key: (each[key] or (math.nan,))[0] for key in each} for each in readings]

    def _distance(self, means: Means) -> float:
        """How far the means are from a little inside their ranges, as shares of their size."""
        total = 0.0
        for key, (low, high, _) in self._aims.items():
            mean, ci95 = self._survey.readings[key] or Estimate(0)
            margin = min(3 * ci95, (high - low) / 3)
            lowest = low if low == 0 else low + margin
            outside = max(0, lowest - means[key], means[key] - high + margin)
            size = max(abs(mean), abs(low if math.isfinite(low) else high)) or 1
            total += _NO_VALUE if math.isnan(means[key]) else outside / size
        return round(total, 9)

    def best_move(self, deck: Deck, edits: Sequence[Edit], taken: Sequence[Edit]) -> Steps:
        """What each edit does is remembered from step to step, until that leads nowhere."""
        (now,) = self._means([deck], "close")
        if not self._distance(now):
            return ()
        if self._effects and (move := self._best_known(deck, now, edits, taken)):
            return move
        self._try_each(deck, edits)
        return self._best_known(deck, now, edits, taken)

    def _try_each(self, deck: Deck, edits: Sequence[Edit]) -> None:
        tried = random.Random(len(edits)).sample(edits, min(len(edits), self.reach.tried))
        now, *variants = self._means([deck, *(edit.apply(deck) for edit in tried)], "rough")
        # Only the change is taken from so few games: it is far surer than their level.
        self._effects = {
            _direction(edit): {key: means[key] - now[key] for key in now}
            for edit, means in zip(tried, variants)
        }

    def _best_known(
        self, deck: Deck, now: Means, edits: Sequence[Edit], taken: Sequence[Edit]
    ) -> Steps:
        moved = Counter(step.cell for step in taken)

        def promise(move: Steps) -> tuple[float, ...]:
            effects = [self._effects[_direction(edit)] for edit in move]
            left = self._distance({k: now[k] + sum(effect[k] for effect in effects) for k in now})
            return left, sum(moved[edit.cell] for edit in move), sum(map(self._unfairness, move))

        singles = sorted(((e,) for e in edits if _direction(e) in self._effects), key=promise)
        values = [move for move in singles if move[0].field != COUNT]
        counts = [move for move in singles if move[0].field == COUNT]
        shortlist = [
            (move, variant)
            for group in (values, counts, sorted(_exchanges(counts), key=promise))
            for move, variant in islice(self._within_rules(deck, group), self.reach.shortlist)
        ]
        distance, best, most = self._distance(now), Steps(), 0.0
        for (move, _), means in zip(shortlist, self._means([v for _, v in shortlist], "close")):
            gain = round((distance - self._distance(means)) / len(move), 8)
            if gain > max(most, _LEAST_GAIN * distance):
                best, most = move, gain
        return best

    def _within_rules(self, deck: Deck, moves: Sequence[Steps]) -> Iterator[tuple[Steps, Deck]]:
        for move in moves:
            variant = _after(deck, move)
            if variant.cards and self._faults_of(variant) <= self._faults:
                yield move, variant

    def _unfairness(self, edit: Edit) -> float:
        """Among equals, a cost is moved towards its fair cost."""
        fair = self._fair_costs.get(edit.card.identity) if edit.card else None
        if fair is None or edit.field != identifier(self._survey.columns.cost or ""):
            return 0
        return (float(edit.after) - fair) ** 2 - (float(edit.before) - fair) ** 2


def _direction(edit: Edit) -> tuple[object, ...]:
    if isinstance(edit.after, str) or isinstance(edit.before, str):
        return *edit.cell, edit.after
    return *edit.cell, edit.after > edit.before


def _exchanges(counts: Sequence[Steps]) -> Iterator[Steps]:
    """One copy out and another in, for a deck that must keep its size."""
    fewer = [edit for (edit,) in counts if float(edit.after) < float(edit.before)]
    more = [edit for (edit,) in counts if float(edit.after) > float(edit.before)]
    return (pair for pair in product(fewer[:25], more[:25]) if pair[0].cell != pair[1].cell)


def _merged(steps: Sequence[Edit]) -> list[Edit]:
    """Steps on one value, as one edit."""
    edits: dict[tuple[str, str], Edit] = {}
    for step in steps:
        first = edits.get(step.cell, step)
        edits[step.cell] = step._replace(before=first.before, card=first.card)
    return list(edits.values())

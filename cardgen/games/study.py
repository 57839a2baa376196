"""The designer's questions that every game answers in the same way."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from cardgen.deck.card import Card
from cardgen.deck.model import Deck
from cardgen.findings import Findings, InputError
from cardgen.games import report
from cardgen.games.balance import missed_targets, sample_of
from cardgen.games.luck import Luck
from cardgen.games.parties import LEVELS, SIZES, shipped_party
from cardgen.games.plan import Plan, roster_of
from cardgen.games.sampling import Estimate, Treks, means
from cardgen.games.solver import solver_of

_CLOSE_TREKS, _VARIANT_TREKS = 30_000, 8_000
_CLOSE_STREAM, _VARIANT_STREAM = 2, 3
_MOST_TAKEN_OUT = 120


class Study:
    """Gathers `data` for JSON, the `verdict` in sentences, and the report's `parts`.

    `luck` is for a close look at the deck as it is. Its many variants get fewer treks each.
    """

    def __init__(self, deck: Deck, plan: Plan) -> None:
        self.deck, self.plan, self.solver = deck, plan, solver_of(deck)
        self.played = played = sample_of(deck, plan)
        self.luck = Luck(played.affordable(_CLOSE_TREKS), plan.seed, _CLOSE_STREAM)
        self._variant_luck = Luck(played.affordable(_VARIANT_TREKS), plan.seed, _VARIANT_STREAM)
        self.missed = missed_targets(deck, plan, played)
        self.verdict: list[str] = []
        self.parts: list[report.Part] = []
        self.assumptions: list[str] = []
        self.data: dict[str, Any] = {
            "party": {"name": plan.party_name, "players": [each.name for each in plan.party]},
            **({"goal": plan.goal} if self.solver.HAS_GOAL else {}),
            "settings": plan.settings.model_dump(),
            "seed": plan.seed,
            "treks": played.treks,
            "trek": {name: played.estimates[name]._asdict() for name in self.solver.MEASURES},
            "targets": {
                name: {"low": target.low, "high": target.high, "met": name not in self.missed}
                for name, target in plan.targets.items()
            },
        }

    @property
    def setting(self) -> str:
        plan = self.plan
        facts = [f"the {plan.party_name} party of {plan.players}"]
        facts += [f"a goal of {plan.goal}"] * self.solver.HAS_GOAL
        facts += [f"{key}={value}".lower() for key, value in plan.settings if value is not None]
        return ", ".join(facts)

    @property
    def labels(self) -> list[str]:
        return [measure.label for measure in self.solver.MEASURES.values()]

    def shown(self, found: Mapping[str, float | None]) -> list[str]:
        return [
            "never" if (value := found[name]) is None else measure.show(value)
            for name, measure in self.solver.MEASURES.items()
        ]

    def variant(self, plan: Plan) -> dict[str, Any]:
        """Each measure's mean under another plan; None if that party may never arrive."""
        found: dict[str, float] = {}
        with suppress(InputError):
            unchanged = plan == self.plan
            play = self.solver.player(self.deck, plan)
            found = self.played.means if unchanged else means(play(self._variant_luck))
        return {name: found.get(name) for name in self.solver.MEASURES}

    def compare_parties(self) -> None:
        plan, headline = self.plan, self.solver.HEADLINE
        files = {level: shipped_party(str(self.deck.spec.rules), level) for level in LEVELS}
        plans = {
            level: replace(plan, party_file=file, roster=roster_of(file, self.deck, Findings()))
            for level, file in files.items()
        }
        if plan.party_file not in files.values():
            plans[plan.party_name + " (yours)" * (plan.party_name in plans)] = plan
        self.data["parties"] = rows = [
            {"party": name, "players": size, **self.variant(each.resized(size))}
            for name, each in plans.items()
            for size in SIZES
        ]
        measure = self.solver.MEASURES[headline]
        series = {name: [row[headline] for row in rows if row["party"] == name] for name in plans}
        series = {name: values for name, values in series.items() if None not in values}
        self.parts += [
            report.heading(
                "Other parties",
                "The shipped parties at each size."
                + " The goal keeps its proportion to the party." * self.solver.HAS_GOAL,
            ),
            *(
                [report.lines(f"{measure.label}, by players", SIZES, series, measure.is_share)]
                if series
                else []
            ),
            report.table(
                ["Party", "Players", *self.labels],
                ([row["party"], row["players"], *self.shown(row)] for row in rows),
            ),
        ]
        if plan.players in SIZES and all(level in series for level in LEVELS):
            at = SIZES.index(plan.players)
            each = report.named(f"{measure.show(series[name][at])} {name}" for name in LEVELS)
            self.verdict.append(f"{measure.label}, for parties of {plan.players}: {each}.")

    def take_out(self, cards: Sequence[Card], judged: Mapping[str, Sequence[Card]]) -> None:
        """Plays on without each card in turn. `judged` has the cards to compare on a measure."""
        play, measures = self.solver.player(self.deck, self.plan), self.solver.MEASURES
        whole, changes = play(self._variant_luck), {}
        tried = cards[:_MOST_TAKEN_OUT]
        for card in tried:
            with suppress(InputError):
                changes[id(card)] = _changes(whole, play(self._variant_luck, card), measures)
        tried = [card for card in tried if id(card) in changes]
        outliers: dict[int, str] = {}
        charts = []
        for name, group in judged.items():
            ranked = [(card, changes[id(card)][name]) for card in group if id(card) in changes]
            ranked.sort(key=lambda pair: pair[1].mean)
            if len(ranked) < 2:
                continue
            odd = _outliers(ranked, self.played.means[name])
            outliers |= {id(card): name for card in odd}
            measure = measures[name]
            extremes = ranked if len(ranked) <= 20 else ranked[:10] + ranked[-10:]
            title = f"{measure.label}: the change{', in points,' * measure.is_share} without"
            rows = [(card.label, each.mean, measure.change(each.mean)) for card, each in extremes]
            charts.append(report.bars(f"{title} the card", rows, (card.label for card in odd)))
        self.data["without"] = [
            {
                "name": card.label,
                "outlier": id(card) in outliers,
                "change": {name: each._asdict() for name, each in changes[id(card)].items()},
            }
            for card in tried
        ]
        names = [card.label for card in tried if id(card) in outliers]
        self.verdict.append(
            f"Outliers among the cards: {report.named(names)}."
            if names
            else "No card is an outlier."
        )
        text = (
            "What changes when one copy of a card is taken out. An outlier, marked ◆, changes "
            "a trek far more than the other cards of its kind."
            + f" Only the first {_MOST_TAKEN_OUT} were tried."
            * (len(cards) > _MOST_TAKEN_OUT)
        )
        cells = (
            [c.label, *(m.change(changes[id(c)][name].mean) for name, m in measures.items())]
            for c in tried
        )
        self.parts += [
            report.heading("Without each card", text),
            *charts,
            report.table(["Without", *self.labels], cells),
        ]

    def conclude(self) -> None:
        if self.missed:
            self.verdict += [f"Off target: {miss}" for miss in self.missed.values()]
        elif self.plan.targets:
            self.verdict.append(f"It meets its targets for {report.named(self.plan.targets)}.")
        self.assumptions.append(
            f"The first figures come from {self.played.treks:,} treks, with seed {self.plan.seed}; "
            f"± is a 95% interval. Spreads and players' shares come from {self.luck.treks:,}, "
            f"and each variant from {self._variant_luck.treks:,}, so those are rougher."
        )
        self.data |= {"verdict": self.verdict, "assumptions": self.assumptions}


def _changes(before: Treks, after: Treks, names: Mapping[str, object]) -> dict[str, Estimate]:
    return {name: Estimate.of(after[name].astype(float) - before[name]) for name in names}


def _outliers(changes: Sequence[tuple[Card, Estimate]], mean: float) -> list[Card]:
    """Past Tukey's fences, and by enough to be neither chance nor a trifle."""
    values = [change.mean for _, change in changes]
    last = len(values) - 1
    low, high = np.interp([last / 4, 3 * last / 4], range(len(values)), values)
    reach = 1.5 * (high - low)
    return [
        card
        for card, change in changes
        if not low - reach <= change.mean <= high + reach
        and abs(change.mean) > max(2 * change.ci95, 0.02 * mean)
    ]

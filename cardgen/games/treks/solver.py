"""The Solver of a deck that is played as treks."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from cardgen.balance.block import block_of
from cardgen.balance.edits import Edit
from cardgen.balance.measure import Effort, Estimate, Figures, TargetRange
from cardgen.balance.options import SurveyOptions
from cardgen.basics.findings import Findings, InputError, errors_at
from cardgen.basics.wording import named
from cardgen.deck.model import Deck
from cardgen.games.treks.odds import sample_of
from cardgen.games.treks.planning import plan_of
from cardgen.games.treks.rules import trek_rules
from cardgen.games.treks.sampling import Randomness
from cardgen.games.treks.study import Study

_TREKS = {"rough": 5_000, "close": 40_000}
_STREAMS = {"rough": 4, "close": 5}


class TrekSolver:
    """`questions` adds to a Study what is particular to the game."""

    def __init__(
        self,
        questions: Callable[[Study], None],
        deck: Deck,
        findings: Findings,
        options: SurveyOptions,
    ) -> None:
        self._questions, self._deck, self._options = questions, deck, options
        self._rules = rules = trek_rules(deck)
        self._plan = plan = plan_of(deck, findings, options, options.seed)
        self.measures, self.headline = rules.measures, rules.headline
        self.party_file, self.assumptions = plan.party_file, rules.assumptions(plan.settings)
        self.setting = plan.in_words(rules.has_goal)
        self._randomness = cache(self._new_randomness)

    def _new_randomness(self, effort: Effort, seed: int) -> Randomness:
        treks = sample_of(self._deck, self._plan).affordable(_TREKS[effort])
        return Randomness(treks, seed, _STREAMS[effort])

    def read(
        self, decks: Sequence[Deck], names: Collection[str], effort: Effort, seed: int
    ) -> list[Figures]:
        if effort != "full":
            return [self._variant(deck, names, self._randomness(effort, seed)) for deck in decks]
        samples = (sample_of(deck, replace(self._plan, seed=seed)) for deck in decks)
        return [{name: sample.estimates[name] for name in names} for sample in samples]

    def _variant(self, deck: Deck, names: Collection[str], randomness: Randomness) -> Figures:
        try:
            treks = self._rules.player(deck, self._plan)(randomness)
        except InputError:
            return dict.fromkeys(names)
        return {name: Estimate(float(treks[name].mean())) for name in names}

    def summary(self, findings: Findings) -> dict[str, Any]:
        plan, place = self._plan, self._deck.document.start
        with errors_at(place):
            played = sample_of(self._deck, plan)
        if played.rough:
            message = f"After {played.treks:,} treks, {named(played.rough)} is not yet within 1%."
            findings.note("rough", message, place)
        return {
            "party": {"name": plan.party_name, "players": [each.name for each in plan.party]},
            **({"goal": plan.goal} if self._rules.has_goal else {}),
            "settings": plan.settings.model_dump(),
            "seed": plan.seed,
            "treks": played.treks,
            "trek": {name: played.estimates[name]._asdict() for name in self.measures},
        }

    def study(self) -> Study:
        self._questions(study := Study(self._deck, self._plan))
        return study

    def edits(self, deck: Deck) -> Iterator[Edit]:
        return self._rules.edits(deck)

    def gentler(self) -> list[dict[str, TargetRange]]:
        return self._rules.gentler(sample_of(self._deck, self._plan))

    def switched_keys(self, party_copy: str) -> dict[str, Any]:
        options, plan, keys = self._options, self._plan, dict[str, Any]()
        if options.party or options.players or options.goal:
            keys["party"] = plan.party_name if plan.party_is_shipped else party_copy
            keys["players"] = plan.players
            if options.goal or block_of(self._deck, Findings()).goal:
                keys["goal"] = plan.goal
        if options.settings:
            keys["set"] = plan.settings.model_dump(exclude_unset=True)
        return keys

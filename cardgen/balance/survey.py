"""All that is asked of one deck: its measures from every source, its groups and its targets."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from cardgen.balance.block import NO_SWITCHES, Block, Question, Switches, block_of
from cardgen.balance.columns import Columns, columns_of
from cardgen.balance.exact.describing import check_question
from cardgen.balance.exact.gauge import ExactGauge
from cardgen.balance.gauge import Effort, Gauge, Key, Readings
from cardgen.balance.measure import Estimate, Measure, Target, read_target
from cardgen.balance.model.gauge import USUAL_RUNS, ModelGauge
from cardgen.balance.switches import overruled
from cardgen.balance.treks.gauge import TrekGauge
from cardgen.balance.treks.planning import plan_of
from cardgen.basics.findings import NOWHERE, Findings, InputError, suggest
from cardgen.check.expressions import Expressions
from cardgen.deck.model import Deck
from cardgen.deck.rules import rules_of
from cardgen.sources.card import identifier

_MOST_GROUPS = 200


class Survey:
    """Making one reports what is wrong with the `balance:` block, and stops if anything is.

    `plan` is for a deck whose rules can be played. `targets` are the deck's own, unless switches
    give others, and `aims` are the same for each group. A `block` stands in for the deck's own.
    """

    def __init__(
        self,
        deck: Deck,
        findings: Findings,
        switches: Switches = NO_SWITCHES,
        block: Block | None = None,
    ) -> None:
        self.deck, self.switches, self.seed = deck, switches, switches.seed
        self.expressions, own = Expressions(deck), Findings()
        try:
            self.block = overruled(block or block_of(deck, own), switches)
            self._check_questions(self.block.measures, own)
            self._check_groups(own)
            own.stop_if_failed()
            self.columns: Columns = columns_of(
                deck, self.block.value, switches.value, self.block.by
            )
            self.plan = plan_of(deck, own, switches) if rules_of(deck).solver else None
            self.model = self._model()
            self.questions = self._questions()
            undeclared = {k: v for k, v in self.questions.items() if k not in self.block.measures}
            self._check_questions(undeclared, own)
            self._exact = ExactGauge(self.questions, self.expressions)
            self._treks = TrekGauge(deck, self.plan) if self.plan else None
            self.measures = self._measures()
            self.own_targets = self._own_targets(own)
            self.targets = self._asked_targets() or self.own_targets
            own.stop_if_failed()
        finally:
            findings.extend(own)

    def _check_questions(self, questions: Mapping[str, Question], findings: Findings) -> None:
        deck = self.deck
        for name, question in questions.items():
            place_of = partial(deck.document.place, "balance", "measures", name)
            with findings.catching(place_of()):
                check_question(question, deck.cards, self.expressions, place_of, findings)

    def _check_groups(self, findings: Findings) -> None:
        deck = self.deck
        place = NOWHERE if self.switches.by else deck.document.place("balance", "by")
        if self.by and self.expressions.is_sound(self.by, place, findings):
            if len(groups := self.expressions.groups(self.by, deck.cards)) > _MOST_GROUPS:
                message = f"'{self.by}' makes over {_MOST_GROUPS} groups, which is the limit."
                findings.error("limit", message, place)
            if loose := len(deck.cards) - sum(map(len, groups.values())):
                message = f"'{self.by}' is empty for {loose} of the designs, which are in no group."
                findings.note("no-group", message, place)

    @property
    def by(self) -> str:
        """What the user groups by. A group that is only guessed is held to no target."""
        return "" if self.block.by == "none" else self.block.by

    def _model(self) -> ModelGauge | None:
        if not (file := self.switches.model):
            return None
        if not isinstance(file, str | Path):
            raise InputError("usage", "A model is the name of a file that defines 'play'.")
        return ModelGauge(Path(file), self.deck, self.block.runs or USUAL_RUNS, self.seed)

    @cached_property
    def _means(self) -> dict[str, Question]:
        """Measures that need no declaring, such as `mean_cost`."""
        headings = [self.columns.cost or "", *self.columns.power]
        return {
            f"mean_{identifier(heading)}": Question(mean=heading)
            for heading in headings
            if any(card.number(heading) is not None for card in self.deck.cards)
        }

    def _questions(self) -> dict[str, Question]:
        if not (self.block.measures or self.plan or self.model):
            return self._means
        wanted = set(map(identifier, (*self.block.targets, *self.switches.targets)))
        wanted -= set(map(identifier, self.model.measures if self.model else ()))
        return {name: each for name, each in self._means.items() if name in wanted} | dict(
            self.block.measures
        )

    @property
    def _gauges(self) -> list[Gauge]:
        return [gauge for gauge in (self._treks, self._exact, self.model) if gauge]

    def _measures(self) -> dict[str, Measure]:
        measures: dict[str, Measure] = {}
        for gauge in self._gauges:
            for name in gauge.measures.keys() & measures.keys():
                message = f"Two measures are called '{name}'. Rename yours, or the model's."
                place = self.deck.document.place("balance", "measures", name)
                raise InputError("duplicate-key", message, place)
            measures |= gauge.measures
        return measures

    def _own_targets(self, findings: Findings) -> dict[str, Target]:
        own: dict[str, Target] = {}
        unplayed = () if self.model else [*map(identifier, self.block.from_model)]
        for typed, bounds in self.block.targets.items():
            place = self.deck.document.place("balance", "targets", typed)
            if identifier(typed) in unplayed:
                message = f"The target on '{typed}' is checked only when --model is given."
                findings.note("no-model", message, place)
                continue
            try:
                name, target = self._target(typed, bounds)
                own[name] = target._replace(place=place)
            except ValueError as error:
                findings.error("bad-value", str(error), place)
        return own

    def _asked_targets(self) -> dict[str, Target]:
        try:
            return dict(self._target(*pair) for pair in self.switches.targets.items())
        except ValueError as error:
            raise InputError("usage", f"--target: {error}") from None

    def _target(self, typed: str, bounds: Any) -> tuple[str, Target]:
        names = {identifier(name): name for name in self.measures}
        if not (name := typed if typed in self.measures else names.get(identifier(typed))):
            hint = suggest(typed, [*self.measures, *(() if self.plan else self._means)])
            if not hint.startswith(" Did") and not self.model:
                hint += (
                    " Declare it under 'measures'. If a model gives it, pass --model, and list it "
                    "under 'from_model' so that other commands leave it be."
                )
            raise ValueError(f"There is no measure '{typed}'.{hint}")
        return name, read_target(typed, bounds, self.measures[name])

    def groups(self, deck: Deck) -> dict[str, Deck]:
        by = "" if self.plan and not self.by else self.columns.group
        groups = self.expressions.groups(by, deck.cards) if by else {}
        return {name: replace(deck, cards=cards) for name, cards in groups.items()}

    @cached_property
    def aims(self) -> dict[Key, Target]:
        return self.aims_for(self.targets)

    def aims_for(self, targets: Mapping[str, Target]) -> dict[Key, Target]:
        groups = list(self.groups(self.deck)) if self.by else []
        of_treks = self._treks.measures if self._treks else {}
        return {
            Key(name, group): target
            for name, target in targets.items()
            for group in (groups if groups and name not in of_treks else [""])
        }

    def read(
        self, decks: Sequence[Deck], keys: Collection[Key], effort: Effort, seed: int
    ) -> list[Readings]:
        """A group that a deck lacks has no figures."""
        readings: list[Readings] = [dict.fromkeys(keys) for _ in decks]
        is_grouped = any(key.group for key in keys)
        parts = [{"": deck, **(self.groups(deck) if is_grouped else {})} for deck in decks]
        for gauge in self._gauges:
            own = [key for key in keys if key.name in gauge.measures]
            names, groups = dict.fromkeys(key.name for key in own), {key.group for key in own}
            asked = [(i, name) for i, each in enumerate(parts) for name in each if name in groups]
            found = (
                gauge.read([parts[i][g] for i, g in asked], names, effort, seed) if asked else []
            )
            for (index, group), figures in zip(asked, found):
                readings[index] |= {key: figures[key.name] for key in own if key.group == group}
        return readings

    @cached_property
    def keys(self) -> list[Key]:
        """Every measure of the deck, and of each group as far as a group can be measured."""
        in_groups = [*self.questions, *(self.model.measures if self.model and self.by else ())]
        grouped = (Key(name, group) for group in self.groups(self.deck) for name in in_groups)
        return [*map(Key, self.measures), *grouped]

    @cached_property
    def readings(self) -> Readings:
        return self.read([self.deck], self.keys, "full", self.seed)[0]

    def misses(self, readings: Readings, aims: Mapping[Key, Target]) -> dict[Key, str]:
        """A sentence for each measure that is outside its range."""
        return {
            key: _miss(key, readings[key], target, self.measures[key.name])
            for key, target in aims.items()
            if (found := readings[key]) is None or not target.holds(found.mean)
        }


def _miss(key: Key, found: Estimate | None, target: Target, measure: Measure) -> str:
    subject = f"'{key.name}' of {key.group}" if key.group else f"'{key.name}'"
    if found is None:
        return f"{subject} has no value for these cards, so it misses {target.show(measure)}."
    side = "below" if found.mean < target.low else "above"
    return f"{subject} is {measure.show(found.mean)}, {side} its target of {target.show(measure)}."

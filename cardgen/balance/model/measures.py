"""A user's model as a MeasureSource, and what changes in it without each card."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardgen.balance.edits import with_card
from cardgen.balance.measure import Z_95, Effort, Estimate, Figures, Measure
from cardgen.balance.model.running import Copies, ModelRuns, run_model
from cardgen.balance.removals import Removal
from cardgen.basics.findings import InputError, Place, suggest
from cardgen.basics.values import number_of
from cardgen.deck.model import Deck
from cardgen.sources.card import Card

USUAL_RUNS, MOST_LEFT_OUT = 10_000, 120
_FEWEST_RUNS = 100
_PARTS_OF_FULL = {"full": 1, "close": 5, "rough": 40}
_RUNS_FOR_REMOVALS = 5  # Times those of the deck itself, shared among its cards.
_FLAGS = {"true": True, "false": False}


class ModelMeasures:
    """Its measures are whatever the model returns, so making one plays the deck."""

    def __init__(self, file: Path, deck: Deck, runs: int, seed: int) -> None:
        if not file.is_file():
            hint = suggest(str(file), map(str, file.parent.glob("*.py")))
            raise InputError("missing-file", f"There is no model '{file}'.{hint}")
        self.file, self.runs, self._deck, self._seed = file, runs, deck, seed
        self._slots: dict[tuple[str, int], int] = {}
        (self._own,) = self._run([deck], seed, runs)
        if not self._own.values:
            message = "The model gave no measures. Return some, as in {'won': True}."
            raise InputError("model", message, Place(str(file)))
        self.measures = {
            name: Measure(name, name in self._own.shares, f"From {runs:,} runs of {file.name}")
            for name in self._own.values
        }

    def _run(
        self, decks: Sequence[Deck], seed: int, runs: int, may_fail: bool = False
    ) -> list[ModelRuns]:
        return run_model(self.file, [*map(self._copies, decks)], seed, runs, may_fail)

    def _copies(self, deck: Deck) -> Copies:
        slots = self._slots
        return [
            (slots.setdefault((card.identity, copy), len(slots)), _as_dict(card))
            for card in deck.cards
            for copy in range(card.count)
        ]

    def read(
        self, decks: Sequence[Deck], names: Collection[str], effort: Effort, seed: int
    ) -> list[Figures]:
        runs = max(_FEWEST_RUNS, self.runs // _PARTS_OF_FULL[effort])
        is_known = effort == "full" and seed == self._seed and decks[0] is self._deck
        known, others = ([self._own], decks[1:]) if is_known else ([], decks)
        played = self._run(others, seed, runs, may_fail=effort != "full") if others else []
        return [
            {name: _estimate(each.values.get(name)) for name in names} for each in (*known, *played)
        ]

    @property
    def runs_a_removal(self) -> int:
        designs = min(len(self._deck.cards), MOST_LEFT_OUT)
        return max(_FEWEST_RUNS, min(self.runs, _RUNS_FOR_REMOVALS * self.runs // designs))

    def removals(self) -> list[Removal]:
        """A card is left off if the model cannot be played without it."""
        deck, runs = self._deck, self.runs_a_removal
        cards = deck.cards[:MOST_LEFT_OUT]
        variants = [with_card(deck, replace(card, count=card.count - 1)) for card in cards]
        removals = []
        for card, played in zip(cards, self._run(variants, self._seed, runs, may_fail=True)):
            changes = {
                name: _estimate(values - self._own.values[name][:runs]) or Estimate(0)
                for name, values in played.values.items()
                if name in self.measures
            }
            if len(changes) == len(self.measures):
                removals.append(Removal(card.label, changes, tuple(self.measures)))
        return removals


def _estimate(values: NDArray[Any] | None) -> Estimate | None:
    if values is None or not len(given := values[~np.isnan(values)]):
        return None
    return Estimate(float(given.mean()), Z_95 * float(given.std()) / len(given) ** 0.5)


def _as_dict(card: Card) -> dict[str, Any]:
    """Each field is there by its heading, and by the name that a template would use."""
    fields = {heading: _plain(card.value(heading)) for heading in card.fields}
    return {"name": card.name} | {key: fields[name] for key, name in card.columns.items()} | fields


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if (number := number_of(value)) is not None:
        return number
    return _FLAGS.get(str(value).lower(), str(value))

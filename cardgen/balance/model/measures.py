"""Plays a user's model on all cores, for its measures and what changes without each card."""

import os
import pickle
import subprocess
import sys
from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.balance.edits import with_card
from cardgen.balance.measure import Z_95, Effort, Estimate, Figures, Measure
from cardgen.balance.removals import Removal
from cardgen.basics.findings import InputError, Place, suggest
from cardgen.basics.progress import track
from cardgen.basics.values import number_of
from cardgen.basics.workers import cores
from cardgen.deck.model import Deck
from cardgen.sources.card import Card

PATIENCE = 10.0  # Seconds that one run may take.
_RUNS_A_JOB = 500
_WORKER = Path(__file__).with_name("worker.py")

Copies = Sequence[tuple[int, dict[str, Any]]]
"""Each copy's fields, after a number that is its own in every variant of the deck."""
USUAL_RUNS, MOST_LEFT_OUT = 10_000, 120
_FEWEST_RUNS = 100
_PARTS_OF_FULL = {"full": 1, "close": 5, "rough": 40}
_RUNS_FOR_REMOVALS = 5  # Times those of the deck itself, shared among its cards.
_FLAGS = {"true": True, "false": False}


class ModelRuns(NamedTuple):
    """Each measure's value in every run, or NaN in one that did not give it."""

    values: dict[str, NDArray[Any]]
    shares: frozenset[str]


def run_model(
    file: Path, decks: Sequence[Copies], seed: int, runs: int, may_fail: bool = False
) -> list[ModelRuns]:
    """Each run has its own seed, so the number of cores changes nothing.

    With `may_fail`, a deck on which the model raises an error has no values.
    """
    spans = [range(start, min(start + _RUNS_A_JOB, runs)) for start in range(0, runs, _RUNS_A_JOB)]
    jobs = [(copies, seed, span) for copies in decks for span in spans]
    outcomes = []
    with closing(_outcomes(file, jobs)) as played:
        for kind, *outcome in track(played, "Playing the model", len(jobs)):
            if kind == "failed" and not may_fail:
                message, blamed, line = outcome
                place = Place(_as_named(blamed, file), line)
                raise InputError("model", f"The model failed. {message}", place)
            outcomes.append(outcome if kind == "played" else None)
    return [
        _joined(outcomes[start : start + len(spans)], spans)
        for start in range(0, len(jobs), len(spans))
    ]


def _joined(outcomes: Sequence[Any], spans: Sequence[range]) -> ModelRuns:
    if None in outcomes:
        return ModelRuns({}, frozenset())
    names = dict.fromkeys(name for values, _ in outcomes for name in values)
    joined = {name: np.full(spans[-1].stop, np.nan) for name in names}
    for (values, _), span in zip(outcomes, spans):
        for name, numbers in values.items():
            joined[name][span.start : span.stop] = numbers
    shares = (name for name in names if all(flags.get(name, True) for _, flags in outcomes))
    return ModelRuns(joined, frozenset(shares))


def _as_named(blamed: str, file: Path) -> str:
    return str(file) if Path(blamed) == file.resolve() else blamed


def _outcomes(file: Path, jobs: Sequence[Any]) -> Generator[tuple[Any, ...], None, None]:
    count = max(1, min(cores(), len(jobs)))
    with ExitStack() as stack:
        workers = [stack.enter_context(_worker(file, jobs[i::count])) for i in range(count)]
        for index in range(len(jobs)):
            yield _reply(workers[index % count], file)


@contextmanager
def _worker(file: Path, jobs: Sequence[Any]) -> Iterator["subprocess.Popen[bytes]"]:
    # A fixed hash seed keeps the order of a model's sets the same from run to run.
    environment = os.environ | {"PYTHONHASHSEED": "0"}
    command = [sys.executable, "-B", str(_WORKER)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
    ) as worker:
        try:
            assert worker.stdin
            with suppress(BrokenPipeError), worker.stdin as orders:
                pickle.dump((str(file.resolve()), PATIENCE, jobs), orders)
            yield worker
        finally:
            worker.kill()


def _reply(worker: "subprocess.Popen[bytes]", file: Path) -> tuple[Any, ...]:
    assert worker.stdout
    try:
        reply: tuple[Any, ...] = pickle.load(worker.stdout)
    except (EOFError, pickle.UnpicklingError):
        message = "The model gave no answer: it crashed, or was stopped for never returning."
        raise InputError("model-stopped", message, Place(str(file))) from None
    if reply[0] == "stuck":
        message = (
            f"The model was stopped at this line, since it had not returned after {PATIENCE:g} "
            "seconds. Give each loop a limit, such as a last turn."
        )
        raise InputError("model-stopped", message, Place(_as_named(reply[1], file), reply[2]))
    return reply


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

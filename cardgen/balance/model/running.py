"""Shares the runs of a user's model among processes, and gathers what they give."""

import os
import pickle
import subprocess
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.basics.findings import InputError, Place
from cardgen.basics.progress import track
from cardgen.basics.workers import cores

PATIENCE = 10.0  # Seconds that one run may take.
_RUNS_A_JOB = 500
_WORKER = Path(__file__).with_name("worker.py")

Copies = Sequence[tuple[int, dict[str, Any]]]
"""Each copy's fields, after a number that is its own in every variant of the deck."""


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

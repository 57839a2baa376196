"""Runs a command that writes output, in the background, and keeps its progress and its result."""

import secrets
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock, Thread
from typing import Any
from weakref import WeakKeyDictionary

from cardgen.basics import progress
from cardgen.basics.cache import digest_of
from cardgen.basics.findings import Finding, InputError, Place
from cardgen.pipeline.result import Result, reporting
from cardgen.studio.forms import OptionsForm
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.turns import Urgency
from cardgen.studio.workspace import Workspace

Work = Callable[[Snapshot], Result]


class _Cancelled(Exception):
    """The user, or the end of the studio, has stopped the job."""


@dataclass
class Job:
    """`asked` is the page's request, and `made_from` the `stamp_of` the deck that it worked on."""

    asked: Any
    form: OptionsForm | None
    name: str = field(default_factory=lambda: secrets.token_hex(4))
    step: tuple[str, int, int] = ("", 0, 0)
    made_from: str = ""
    is_cancelled: bool = False
    result: Result | None = None


_JOBS: WeakKeyDictionary[Workspace, dict[tuple[Path | None, str], Job]] = WeakKeyDictionary()
_STARTING = Lock()


def job_in(workspace: Workspace, slot: str) -> Job | None:
    """The last that was started in a `slot`, such as "print", while this deck was open."""
    return _JOBS.get(workspace, {}).get((workspace.source, slot))


def start(
    workspace: Workspace, slot: str, asked: Any, form: OptionsForm | None, work: Work
) -> None:
    """One runs at a time, since a job that gave way may hold the lock that another would need."""
    with _STARTING:
        jobs = _JOBS.setdefault(workspace, {})
        if any(job.result is None for job in jobs.values()):
            raise InputError("usage", "Other files are still being made. Wait for those first.")
        job = jobs[workspace.source, slot] = Job(asked, form)
    Thread(target=_run, args=[workspace, workspace.source, job, work]).start()


def _run(workspace: Workspace, source: Path | None, job: Job, work: Work) -> None:
    def pause(label: str, done: int, total: int) -> None:
        job.step = label, done, total
        workspace.turns.give_way()
        if job.is_cancelled or workspace.is_closed or workspace.source != source:
            raise _Cancelled

    progress.listener.set(pause)
    result = Result()
    try:
        snapshot = workspace.checked()
        job.made_from = stamp_of(snapshot)
        with workspace.turns.take(Urgency.BACKGROUND), reporting(result):
            pause("", 0, 0)
            result = work(snapshot)
        job.is_cancelled = False  # If it was, that came too late.
    except _Cancelled:
        job.is_cancelled = True
    except Exception as error:  # The page must not wait for ever.
        traceback.print_exc()
        message = f"cardgen failed, by a fault of its own ({error!r})."
        result = Result([Finding("error", "internal", message)])
    job.result = result


def stamp_of(snapshot: Snapshot) -> str:
    """It differs once the deck's files, or anything that it prints, have changed."""
    return digest_of(repr((sorted(snapshot.versions.items()), sorted(snapshot.faces))))


def output_folder(workspace: Workspace, *inside: str) -> Path:
    """`output` in the deck's folder, or for a shipped deck in the working folder.

    Neither it nor the folder `inside` it that is to be written may be a link that leads away.
    """
    home = home_of(workspace)
    for folder in (home / "output", home.joinpath("output", *inside)):
        if not folder.resolve().is_relative_to(home):
            message = "This leads out of the deck's folder, so the studio writes nothing there."
            raise InputError("outside-folder", message, Place(str(folder)))
    return home / "output"


def home_of(workspace: Workspace) -> Path:
    return workspace.root if workspace.is_shipped else workspace.folder

"""Shows progress and results, with many findings as a few lines: each cause once."""

import io
import json
import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import typer

from cardgen.basics import progress, workers
from cardgen.basics.findings import Finding, Place
from cardgen.basics.wording import some
from cardgen.pipeline.result import Result

_COLOURS = {"error": "red", "warning": "yellow", "note": None}
_PATIENCE = 0.4  # Seconds of work before a bar is worth drawing.
_BETWEEN_LINES = 5  # Seconds, where progress goes to a log.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_ALL_SHOWN = 10  # Up to this many findings are no burden.
_EXAMPLES, _PLACES, _CAUSES = 2, 5, 4
# Left out of a message, these leave its cause: hints, quoted values, and figures.
_PARTICULARS = re.compile(r" Did you mean .*| Choose from: .*|(?<!\w)'.*?'(?!\w)|\(.*?\)|\S*\d\S*")


def run_and_show(work: Callable[[], Result], as_json: bool) -> int:
    """The exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    workers.may_spawn.set(True)
    with _progress_bar():
        result = work()
    try:
        _show(result, as_json)
    except BrokenPipeError:  # Typer ends quietly, as `| head` expects.
        raise
    except OSError as error:
        _say(f"error: The result could not be written: {error.strerror}.", err=True)
        sys.stdout = io.StringIO()  # Or Python would try again as it ends.
        return 1
    return 2 if any(finding.code == "usage" for finding in result.findings) else int(not result.ok)


def _show(result: Result, as_json: bool) -> None:
    if as_json:
        print(json.dumps(result.to_json(), indent=1, default=str), flush=True)
    else:
        _show_findings(result.findings)
        for line in (*result.summary, *_written(result.files)):
            _say(line)


def _say(text: str, **style: Any) -> None:
    # A card's text must not be able to drive the terminal.
    typer.secho(_CONTROL.sub("\ufffd", text), **style)


def _show_findings(findings: Sequence[Finding]) -> None:
    for level in reversed(_COLOURS):
        for line in in_brief([finding for finding in findings if finding.level == level]):
            _say(line, fg=_COLOURS[level], dim=level == "note", err=True)
    levels = Counter(finding.level for finding in findings if finding.level != "note")
    if levels:
        _say(", ".join(some(n, level) for level, n in levels.items()), err=True)


def _written(files: Sequence[Path]) -> Iterator[str]:
    """An export's folder stands for the many files in it."""
    exports = {file.parent for file in files if file.name == "manifest.json"}

    @cache
    def export_of(folder: Path) -> Path | None:
        return next((each for each in (folder, *folder.parents) if each in exports), None)

    entries = Counter(export_of(file.parent) or file for file in files)
    for entry, count in entries.items():
        yield f"Wrote {entry} ({count} files)" if entry in exports else f"Wrote {entry}"


def _plain_lines() -> Callable[[str, int, int], None]:
    said = time.monotonic()

    def listen(label: str, done: int, total: int) -> None:
        nonlocal said
        if (now := time.monotonic()) - said >= _BETWEEN_LINES:
            _say(f"{label}: {done} of {total}" if total else f"{label}: {done}", err=True)
            said = now

    return listen


@contextmanager
def _progress_bar() -> Iterator[None]:
    started, drawn = time.monotonic(), 0.0
    bar: Any = None

    def listen(label: str, done: int, total: int) -> None:
        nonlocal bar, drawn
        if not label:  # A question is about to be asked.
            if bar:
                bar.stop()
            bar = None
            return
        if (now := time.monotonic()) - started < _PATIENCE or now - drawn < 0.1:
            return
        if bar is None:
            from rich.console import Console
            from rich.progress import Progress

            # No refresh thread, since worker processes may yet be forked.
            bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False)
            bar.add_task(label)
            bar.start()
        bar.update(bar.task_ids[0], description=label, completed=done, total=total, refresh=True)
        drawn = now

    token = progress.listener.set(listen if sys.stderr.isatty() else _plain_lines())
    try:
        yield
    finally:
        progress.listener.reset(token)
        if bar:
            bar.stop()


def in_brief(findings: Sequence[Finding]) -> Iterator[str]:
    if len(findings) <= _ALL_SHOWN:
        yield from map(str, findings)
        return
    by_code: dict[str, dict[str, list[Finding]]] = {}
    for finding in findings:
        cause = " ".join(_PARTICULARS.sub("", finding.message).split())
        by_code.setdefault(finding.code, {}).setdefault(cause, []).append(finding)
    for causes in by_code.values():
        groups = list(causes.values())
        for group in groups[:_CAUSES]:
            yield from _first_of(group, _EXAMPLES, "like this")
        yield from _first_of([each for group in groups[_CAUSES:] for each in group], 0, "")


def _first_of(group: list[Finding], shown: int, alike: str) -> Iterator[str]:
    if len(group) <= shown + 1:
        yield from map(str, group)
        return
    yield from map(str, group[:shown])
    rest = group[shown:]
    places = list(dict.fromkeys(filter(None, map(_where, rest))))
    listed = ", ".join(places[:_PLACES]) + ("…" if len(places) > _PLACES else "")
    count = f"{len(rest)} more {alike} ({len(group)} in all)" if alike else f"{len(rest)} more"
    at = f", at {listed}" if places else ""
    yield f"  and {count}{at} [{rest[0].code}]. --json lists them all."


def _where(finding: Finding) -> str:
    name = Path(finding.file).name if finding.file else None
    return str(Place(name, finding.line, finding.column))

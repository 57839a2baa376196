"""Times whole processes, for the other benchmarks. Not for Windows."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    """`mebibytes` is the peak memory of its largest process, and `megabytes` what it wrote."""

    seconds: float
    mebibytes: float
    megabytes: float


class Bench:
    """Runs one Python's commands in `folder`, with results and a cache of its own."""

    def __init__(self, folder: Path, python: str = sys.executable) -> None:
        self.folder, self.python = folder, python
        own = Path(tempfile.mkdtemp(prefix=".", dir=folder))
        self.out, self.cache = own / "out", own / "cache"
        self.environment = os.environ | {"CARDGEN_CACHE": str(self.cache)}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def run(self, words: Sequence[str], pattern: str, files: int, cold: bool = True) -> Run:
        """Fails unless it leaves `files` files that match `pattern`. A cold run has no cache."""
        if cold:
            for left in (self.out, self.cache):
                shutil.rmtree(left, ignore_errors=True)
        os.sync()  # The last run's files must not be flushed on this one's time.
        with tempfile.TemporaryFile("w+") as log:
            started = time.perf_counter()
            process = subprocess.Popen(
                [self.python, *words], cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
            process.returncode = os.waitstatus_to_exitcode(status)
            sizes = [file.stat().st_size for file in self.out.rglob(pattern)]
            if process.returncode or len(sizes) != files:
                log.seek(0)
                sys.exit(f"{words} wrote {len(sizes)} of {files} files:\n{log.read()[-2000:]}")
        peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        what = " ".join([Path(self.python).parents[1].name, *(Path(word).name for word in words)])
        busy = usage.ru_utime + usage.ru_stime
        print(f"  {what}: {seconds:.2f} s, {busy:.2f} s of CPU, {peak:.0f} MiB", file=sys.stderr)
        return Run(seconds, peak, sum(sizes) / 1e6)

    def cardgen(self, words: str, pattern: str, files: int, cold: bool = True) -> Run:
        command = ["-m", "cardgen", *words.split(), "--out", str(self.out)]
        return self.run(command, pattern, files, cold)

    def cards(self, kind: str, count: int, cold: bool = True) -> Run:
        """The workload as a home "pdf", or as a "png" of each card for The Game Crafter."""
        verb, files = ("export", count) if kind == "png" else ("print", 1)
        return self.cardgen(f"{verb} deck_{count}.yaml", f"*.{kind}", files, cold)

    def peer(self, name: str, kind: str, count: int) -> Run:
        """The same, by the script `peer_NAME.py`."""
        script = Path(__file__).with_name(f"peer_{name}.py")
        words = [str(script), str(count), kind, str(self.out)]
        return self.run(words, f"*.{kind}", count if kind == "png" else 1)


def median(runs: Sequence[Run]) -> Run:
    """Its memory is the most of any."""
    middle = sorted(runs)[len(runs) // 2]
    return middle._replace(mebibytes=max(run.mebibytes for run in runs))


def turn_about(jobs: Sequence[Callable[[], Run]], repeats: int) -> list[Run]:
    """The median of each, so that a busy spell of the machine falls on all alike."""
    return [median(runs) for runs in zip(*([job() for job in jobs] for _ in range(repeats)))]


def keep_to_two_cores() -> str:
    """Gives a line about the machine."""
    cores = os.cpu_count()
    if sys.platform == "linux":
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
        cores = len(os.sched_getaffinity(0))
    machine = f"{platform.system()} {platform.machine()}, {cores} cores"
    return f"{machine}, Python {platform.python_version()}"

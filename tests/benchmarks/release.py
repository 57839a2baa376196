"""Times whole commands beside Typst and the earlier release, turn about, and holds the targets."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from cardgen.basics.cache import CLOCK_STEP
from tests.benchmarks.earlier import RELEASE, TYPST, earlier_python, present_python, typst_python
from tests.benchmarks.timing import Bench, Run, keep_to_two_cores, turn_about
from tests.benchmarks.workload import write_workload

MOST_MEBIBYTES = 250


class Row(NamedTuple):
    """`most` is the largest ratio of `ours` to `theirs` that meets the target."""

    job: str
    ours: float
    against: str
    theirs: float
    most: float
    unit: str = "s"

    @property
    def is_met(self) -> bool:
        return self.ours <= self.most * self.theirs

    def __str__(self) -> str:
        digits = 0 if self.unit == "MiB" else 2
        ours, theirs = (f"{each:.{digits}f} {self.unit}" for each in (self.ours, self.theirs))
        ratio, met = f"{self.ours / self.theirs:.2f}", "yes" if self.is_met else "**no**"
        cells = self.job, ours, self.against, theirs, ratio, f"{self.most:g}", met
        return f"| {' | '.join(cells)} |"


class Race:
    """Each method measures some rows. What none of them needs is not installed."""

    def __init__(self, folder: Path, asked: argparse.Namespace) -> None:
        self._folder, self._asked = folder, asked

    @cached_property
    def now(self) -> Bench:
        return self._warmed(self._asked.now or present_python())

    @cached_property
    def earlier(self) -> Bench:
        return self._warmed(self._asked.earlier or earlier_python())

    @cached_property
    def typst(self) -> Bench:
        bench = Bench(self._folder, self._asked.typst or typst_python())
        bench.peer("typst", "pdf", 1)
        return bench

    def _warmed(self, python: str) -> Bench:
        """An untimed run brings its libraries from the disk."""
        (bench := Bench(self._folder, python)).cards("pdf", 1)
        return bench

    def _medians(self, repeats: int, *jobs: Callable[[], Run]) -> list[Run]:
        return turn_about(jobs, min(repeats, self._asked.repeats))

    def _beside_earlier(
        self, label: str, job: Callable[[Bench], Run], repeats: int, most: float
    ) -> Iterator[Row]:
        now, earlier = self._medians(repeats, partial(job, self.now), partial(job, self.earlier))
        yield Row(label, now.seconds, RELEASE, earlier.seconds, most)

    def print_540(self) -> Iterator[Row]:
        ours = [partial(bench.cards, "pdf", 540) for bench in (self.now, self.earlier)]
        now, earlier, typst = self._medians(5, *ours, partial(self.typst.peer, "typst", "pdf", 540))
        yield Row("Home PDF, 540 cards", now.seconds, "Typst", typst.seconds, 2)
        yield Row("The same", now.seconds, RELEASE, earlier.seconds, 1)
        yield Row("Its size", now.megabytes, RELEASE, earlier.megabytes, 1, "MB")

    def print_5400(self) -> Iterator[Row]:
        theirs = partial(self.typst.peer, "typst", "pdf", 5400)
        now, typst = self._medians(3, partial(self.now.cards, "pdf", 5400), theirs)
        yield Row("Home PDF, 5,400 cards", now.seconds, "Typst", typst.seconds, 2)
        yield Row("Its largest process", now.mebibytes, "The limit", MOST_MEBIBYTES, 1, "MiB")

    def export(self) -> Iterator[Row]:
        theirs = partial(self.typst.peer, "typst", "png", 540)
        now, typst = self._medians(3, partial(self.now.cards, "png", 540), theirs)
        yield Row("Game Crafter export, 540 cards", now.seconds, "Typst", typst.seconds, 0.25)

    def again(self) -> Iterator[Row]:
        time.sleep(CLOCK_STEP)  # A file that has only just been saved is always read again.
        for bench in (self.now, self.earlier):
            bench.cards("png", 540)
        again = partial(Bench.cards, kind="png", count=540, cold=False)
        return self._beside_earlier("That export again, unchanged", again, 5, 0.5)

    def one_card(self) -> Iterator[Row]:
        return self._beside_earlier("Home PDF, one card", lambda b: b.cards("pdf", 1), 5, 0.5)

    def balance(self) -> Iterator[Row]:
        job = partial(Bench.cardgen, words="balance weird-wood", pattern="*.pdf", files=1)
        return self._beside_earlier("`balance weird-wood`", job, 3, 0.75)

    def characters(self) -> Iterator[Row]:
        words = "roll wolfriders --count 100 --seed 1"
        job = partial(Bench.cardgen, words=words, pattern="*.yaml", files=100)
        return self._beside_earlier("100 characters with their sheets", job, 3, 0.75)

    def build(self) -> Iterator[Row]:
        job = partial(Bench.cardgen, words="build", pattern="weird-wood-proof.pdf", files=1)
        return self._beside_earlier("`build` of every shipped deck", job, 1, 0.75)


JOBS = ("print_540", "print_5400", "export", "again", "one_card", "balance", "characters", "build")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=JOBS, default=JOBS, help="these jobs alone")
    parser.add_argument("--repeats", type=int, default=5, help="time no job more often than this")
    for name, what in (("now", "this release"), ("earlier", RELEASE), ("typst", "Typst")):
        parser.add_argument(f"--{name}", metavar="PYTHON", help=f"one that has {what} installed")
    asked, machine = parser.parse_args(), keep_to_two_cores()
    with tempfile.TemporaryDirectory() as name:
        write_workload(folder := Path(name))
        race = Race(folder, asked)
        rows = [row for job in asked.only for row in getattr(race, job)()]
    print("| Job | cardgen | Against | Which takes | Ratio | Target | Met |")
    print("|---|--:|---|--:|--:|--:|---|", *rows, f"\n{machine}, {TYPST}.", sep="\n")
    if not all(row.is_met for row in rows):
        sys.exit("A target is missed.")


if __name__ == "__main__":
    main()

"""Times 100 characters with their sheets, as a whole process. It fails at 5 s."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.timing import Bench

COUNT, REPEATS, MOST_SECONDS = 100, 5, 5


def main() -> None:
    medians = {}
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for tribe in ("wolfriders", "random"):
            words = f"roll {tribe} --count {COUNT} --seed 1"
            # The first run compiles the bytecode.
            runs = [bench.cardgen(words, "*.yaml", COUNT) for _ in range(REPEATS + 1)]
            medians[tribe] = median(run.seconds for run in runs[1:])
    print(f"| {COUNT} characters with sheets | Seconds, median of {REPEATS} |\n|---|---|")
    for tribe, seconds in medians.items():
        print(f"| `roll {tribe}` | {seconds:.2f} |")
    if max(medians.values()) >= MOST_SECONDS:
        sys.exit(f"That is over {MOST_SECONDS} s.")


if __name__ == "__main__":
    main()

"""Times the solver on decks with no rules, and scores its search for mispriced cards.

It prints Markdown tables, and fails if a question of four needs takes 2 s or is not exact, or if
the fair costs do worse than promised on the sets whose costs follow a price list.
"""

import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from cardgen.balance.columns import BalanceColumns
from cardgen.balance.fairness.pricing import price_cards
from tests.balance.seeded import STYLES, as_cards, seeded_set, write_csv

REPEATS, MOST_SECONDS, SETS = 3, 2, 100
COLUMNS = BalanceColumns("Cost", ["Attack", "Health"], ["Text"], "Type", "Faction")
NEEDS = ("3..9: type == 'Spell'", "4..: cost <= 3", "2..6: 'Flying' in text", "40..: sum attack")


def timed(folder: str, *arguments: object) -> tuple[float, dict]:
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(Path(folder, "bytecode"))}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command, times = [sys.executable, "-m", "cardgen", *map(str, arguments), "--json"], []
    for repeat in range(REPEATS):
        environment["CARDGEN_CACHE"] = tempfile.mkdtemp(str(repeat), dir=folder)
        started = time.perf_counter()
        run = subprocess.run(command, env=environment, cwd=folder, capture_output=True, check=True)
        times.append(time.perf_counter() - started)
    return median(times), json.loads(run.stdout)


def named(rows: list[dict]) -> set[str]:
    return {price.card.name for price in price_cards(as_cards(rows), COLUMNS).outliers}


def main() -> None:
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, median of {REPEATS} whole runs\n")
    print("| Command | Seconds |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        deck = write_csv(Path(folder, "set.csv"), seeded_set(1, 250, style="spells")[0])
        needs = (word for need in NEEDS for word in ("--need", need))
        seconds, odds = timed(folder, "odds", deck, "--draw", 15, *needs)
        print(f"| `odds`: 250 cards, a hand of 15, four needs | {seconds:.2f} |")
        missed = [] if seconds < MOST_SECONDS and odds["exact"] else ["four needs"]
        print(
            f"| `balance`: 250 cards, with its report | {timed(folder, 'balance', deck)[0]:.2f} |"
        )
    print(f"\nOf {SETS} seeded sets of 60 cards:\n")
    print("| Costs | All three named, and at most one other | Any named in a clean set |")
    print("|---|---|---|")
    for style in STYLES:
        spoilt = [seeded_set(seed, style=style) for seed in range(1000, 1000 + SETS)]
        right = sum(wrong <= (found := named(rows)) and len(found) <= 4 for rows, wrong in spoilt)
        clean = (seeded_set(seed, mispriced=0, style=style) for seed in range(2000, 2000 + SETS))
        alarms = sum(bool(named(rows)) for rows, _ in clean)
        print(f"| {style} | {right} | {alarms} |")
        if style != "noisy" and (right < 0.9 * SETS or alarms > 0.1 * SETS):
            missed.append(style)
    if missed:
        sys.exit(f"Short of the mark: {', '.join(missed)}")


if __name__ == "__main__":
    main()

"""Times whole cardgen processes beside protograf, and prints a Markdown table."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.timing import Bench, Run, keep_to_two_cores, median
from tests.benchmarks.workload import write_cards, write_workload

PEER = "protograf==0.6.0"
PEER_HOME = Path(sys.prefix) / "protograf"
REPEATS = 3


def install_peer() -> str | None:
    """protograf's own interpreter: it needs Python 3.13, which cardgen does not."""
    python, ready = str(PEER_HOME / "bin/python"), PEER_HOME / ".ready"
    if not ready.exists():
        newer = shutil.which("python3.13")
        # A version manager's shim is on the path even when it has no such Python.
        if newer and not subprocess.run([newer, "-V"], capture_output=True).returncode:
            create = [newer, "-m", "venv", "--clear", str(PEER_HOME)]
        elif shutil.which("micromamba"):
            create = ["micromamba", "create", "-yq", "-p", str(PEER_HOME), "-c", "conda-forge"]
            create += ["python=3.13", "pip"]
        else:
            print("protograf is left out: it needs python3.13 or micromamba.", file=sys.stderr)
            return None
        print(f"Installing {PEER} in {PEER_HOME}", file=sys.stderr)
        for command in (create, [python, "-m", "pip", "install", "-qq", PEER]):
            subprocess.run(command, check=True, stdout=sys.stderr)
        ready.touch()
    return python


def row(job: str, own: str, peer: str, result: str, target: str, met: bool | None) -> str:
    verdict = "not measured" if met is None else "yes" if met else "**no**"
    return f"| {job} | {own} | {peer} | {result} | {target} | {verdict} |"


def race(
    job: str, own: Run, peer: Run | None, times: int, limit: str = "", fits: bool = True
) -> str:
    mine, theirs = (f"{r.seconds:.2f} s, {r.megabytes:.0f} MB" if r else "" for r in (own, peer))
    target = f"{times} times as fast{limit}"
    if not peer:
        return row(job, mine, "", "", target, None)
    ratio = peer.seconds / own.seconds
    return row(job, mine, theirs, f"{ratio:.1f} times as fast", target, ratio >= times and fits)


def measure(folder: Path, peer_python: str | None) -> list[str]:
    bench, protograf = Bench(folder), peer_python and Bench(folder, peer_python)

    def peer(kind: str, count: int) -> Run | None:
        return protograf.peer("protograf", kind, count) if protograf else None

    def after_an_edit(edit: str) -> Run:
        write_cards(folder, 540, edit)
        return bench.cards("png", 540, cold=False)

    # Untimed, to compile bytecode and let protograf index the installed fonts.
    bench.cards("png", 1), bench.cards("pdf", 1), peer("pdf", 54)
    start = median([bench.run(["-m", "cardgen", "--help"], "*", 0) for _ in range(5)])
    small = median([bench.cards("png", 54) for _ in range(REPEATS)])
    small_peer = peer("png", 54)
    cold = median([bench.cards("png", 540) for _ in range(REPEATS)])
    again = median([after_an_edit(f" {number}") for number in range(REPEATS)])
    cold_peer = peer("png", 540)
    home = median([bench.cards("pdf", 540) for _ in range(REPEATS)])
    home_peer = peer("pdf", 540)
    large = bench.cards("png", 5400)
    share, growth = again.seconds / cold.seconds, large.seconds / cold.seconds
    smaller = bool(cold_peer and cold.megabytes <= cold_peer.megabytes)
    return [
        "| Job | cardgen | protograf | Result | Target | Met |",
        "|---|---|---|---|---|---|",
        race("Game Crafter export, 540 cards", cold, cold_peer, 6, ", files no larger", smaller),
        race("Game Crafter export, 54 cards", small, small_peer, 3),
        race("Home PDF, 540 cards", home, home_peer, 15, ", under 20 MB", home.megabytes < 20),
        row(
            "Export again after one card changes, 540 cards",
            f"{again.seconds:.2f} s",
            "",
            f"{share:.2f} of the cold time",
            "0.10",
            share <= 0.1,
        ),
        row(
            "5,400 cards against 540",
            f"{large.seconds:.1f} s, {large.mebibytes:.0f} MiB",
            "",
            f"{growth:.1f} times the time",
            "11 times; 250 MiB a process",
            growth <= 11 and large.mebibytes < 250,
        ),
        row(
            "`cardgen --help`", f"{start.seconds:.2f} s", "", "", "under 0.3 s", start.seconds < 0.3
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-peer", action="store_true", help="time cardgen alone")
    peer = None if parser.parse_args().no_peer else install_peer()
    machine = keep_to_two_cores()
    with tempfile.TemporaryDirectory() as folder:
        write_workload(Path(folder))
        table = measure(Path(folder), peer)
    print(*table, f"\n{machine}, {PEER}.", sep="\n")


if __name__ == "__main__":
    main()

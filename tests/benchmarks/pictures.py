"""Measures big art and the CMYK exports, and prints a Markdown table. Not for Windows.

Name `big`, `huge` or `cmyk` to run only that part.
"""

import io
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

CARDS, SIZE, HUGE_SIDE = 200, (1500, 1100), 9_990
_DECK = """format: 1
cards: {name}.csv
layouts:
  card:
    elements:
      - {{type: image, box: [-37.5px, -37.5px, 825px, 605px], src: "{{{{ art }}}}"}}
      - {{type: text, box: [60px, 620px, 630px, 80px], text: "{{{{ name }}}}"}}
"""


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    mebibytes: float
    megabytes: float


def run(folder: Path, label: str, *arguments: str) -> Run:
    """With an empty cache. The memory is the peak of its largest process."""
    with tempfile.TemporaryDirectory() as cache:
        command = [sys.executable, "-m", "cardgen", *arguments, "--out", label]
        environment = os.environ | {"CARDGEN_CACHE": cache}
        with (log := folder / "log").open("w") as sink:
            started = time.perf_counter()
            process = subprocess.Popen(
                command, cwd=folder, env=environment, stdout=sink, stderr=sink
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{label} failed:\n{log.read_text()[-2000:]}")
    written = sum(file.stat().st_size for file in (folder / label).rglob("*.p[dn][fg]"))
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    made = Run(seconds, usage.ru_utime + usage.ru_stime, peak, written / 1e6)
    print(
        f"| {label} | {made[0]:.1f} | {made[1]:.1f} | {made[2]:.0f} | {made[3]:.1f} |", flush=True
    )
    return made


def apart(step: str, folder: Path) -> str:
    """In another process, since a child's peak memory starts from its parent's."""
    command = [sys.executable, "-m", __spec__.name, "--step", step, str(folder)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def write_deck(folder: Path, name: str, files: list[str]) -> None:
    rows = (f"Card {number},{file}\n" for number, file in enumerate(files))
    (folder / f"{name}.csv").write_text("".join(["name,art\n", *rows]))
    (folder / f"{name}.yaml").write_text(_DECK.format(name=name))


def write_big(folder: Path) -> None:
    """Distinct pictures with heavy grain, which no lossless method can shrink much."""
    import numpy as np
    from PIL import Image

    from cardgen.render.png import encode_png

    dice = np.random.default_rng(1)
    grain = dice.integers(24, size=(SIZE[1] + CARDS, SIZE[0], 3), dtype="uint8")
    for number in range(CARDS):
        coarse = Image.fromarray(dice.integers(230, size=(33, 45, 3), dtype="uint8"))
        smooth = np.asarray(coarse.resize(SIZE, Image.Resampling.BILINEAR))
        picture = Image.fromarray(smooth + grain[number : number + SIZE[1]])
        (folder / f"big_{number}.png").write_bytes(encode_png(picture))
    write_deck(folder, "big", [f"big_{number}.png" for number in range(CARDS)])


def write_huge(folder: Path) -> None:
    from PIL import Image

    ramp = Image.linear_gradient("L").resize((HUGE_SIDE, HUGE_SIDE), Image.Resampling.NEAREST)
    Image.merge("RGBA", [ramp] * 4).save(folder / "huge.png", compress_level=1)
    write_deck(folder, "huge", ["huge.png"])


def write_cmyk(folder: Path) -> None:
    from tests.benchmarks.workload import write_workload

    write_workload(folder)


def print_loss(folder: Path) -> None:
    """The first picture in the home PDF against its file at 300 ppi, as PSNR inside the cut."""
    import numpy as np
    from PIL import Image
    from pypdf import PdfReader

    reader = PdfReader(next((folder / "big-art").rglob("*.pdf")))
    objects = (reader.get_object(number) for number in sorted(reader.xref[0]) if number)
    first = next(each for each in objects if isinstance(each, dict) and "/Width" in each)
    stored = Image.open(io.BytesIO(first.get_data()))
    exact = Image.open(folder / "big_0.png").resize(stored.size, Image.Resampling.LANCZOS)
    error = ((np.asarray(stored, float) - np.asarray(exact))[38:, 38:-38] ** 2).mean()
    print(f"{10 * np.log10(255**2 / error):.1f} dB at {stored.width} x {stored.height} pixels")


def main(parts: list[str]) -> None:
    print("| Run | Seconds | CPU seconds | Peak MiB | MB written |\n|---|---|---|---|---|")
    notes, holds = [], {}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for part in parts:
            apart(f"write_{part}", folder)
        if "big" in parts:
            big = run(folder, "big-art", "print", "big.yaml")
            holds["200 big pictures"] = big.megabytes < 100 and big.mebibytes < 600
            notes.append(f"A picture in the big-art PDF: {apart('print_loss', folder).strip()}.")
        if "huge" in parts:
            runs = (run(folder, f"huge-{verb}", verb, "huge.yaml") for verb in ("print", "export"))
            holds["One huge picture"] = max(each.mebibytes for each in runs) < 1024
        if "cmyk" in parts:
            usual = run(folder, "gamecrafter", "export", "deck_540.yaml")
            for label, *switches in (("pdf-x1a", "drivethrucards"), ("pdf-x4", "pdf", "--cmyk")):
                press = run(folder, label, "export", "deck_540.yaml", "--to", *switches)
                ratio = press.seconds / usual.seconds
                notes.append(f"{label} takes {ratio:.2f} of The Game Crafter export's time.")
                holds[label] = ratio <= 3 and press.mebibytes < 700
    print("", *notes, sep="\n")
    if missed := [label for label, held in holds.items() if not held]:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--step"]:
        globals()[sys.argv[2]](Path(sys.argv[3]))
    else:
        main(sys.argv[1:] or ["big", "huge", "cmyk"])

"""The speed workload: poker cards with a ground, a photo-like picture, 40 words and an icon."""

import colorsys
import csv
import random
from pathlib import Path

import numpy as np
from PIL import Image

COUNTS = (1, 54, 540, 5400)
_PICTURES, _WIDTH, _HEIGHT = 12, 825, 600
_OCTAVES = {4: 0.5, 20: 0.2, 80: 0.08, 270: 0.04}  # Cells across, and their weight.
_WORDS = (
    "add all any armour banish before block bonus card cards choose coin copy cost damage deck "
    "discard draw each end enemy exhaust gain give hand heal hero if lose may move next of once "
    "pay pile play rest reveal rival round search shuffle spell start take then this to turn your"
)
_ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<circle cx="50" cy="50" r="46" fill="#223" stroke="#fff" stroke-width="5"/>
<path d="M50 14L59 41 86 50 59 59 50 86 41 59 14 50 41 41Z" fill="#fc4"/></svg>"""
_DECK = """format: 1
size: poker
cards: CARDS
layouts:
  card:
    elements:
      - {type: rect, box: bleed, fill: "{{ colour }}"}
      - {type: image, box: [-37.5px, -37.5px, 825px, 600px], src: "{{ art }}"}
      - {type: rect, box: [37.5px, 592.5px, 675px, 420px], radius: 30px, fill: "#f5f0e1"}
      - {type: text, box: [62.5px, 607.5px, 625px, 70px], text: "{{ title }}", size: 11pt}
      - {type: text, box: [62.5px, 682.5px, 625px, 320px], text: "{{ body }}", size: 7pt}
      - {type: image, box: [37.5px, 37.5px, 90px, 90px], src: icon.svg}
"""


def write_workload(folder: Path) -> None:
    """Writes `deck_N.yaml` and `cards_N.csv` for each count. Seeded, so always the same."""
    for seed in range(_PICTURES):
        _picture(seed).save(folder / f"art_{seed}.png")
    (folder / "icon.svg").write_text(_ICON)
    for count in COUNTS:
        write_cards(folder, count)
        (folder / f"deck_{count}.yaml").write_text(_DECK.replace("CARDS", f"cards_{count}.csv"))


def write_cards(folder: Path, count: int, edit: str = "") -> None:
    """`edit` is added to the text of the middle card."""
    dice, words = random.Random(count), _WORDS.split()
    with (folder / f"cards_{count}.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "title", "body", "art", "colour"])
        for index in range(count):
            title = f"{' '.join(dice.sample(words, 2)).title()} {index + 1}"
            body = " ".join(dice.choices(words, k=40)).capitalize() + edit * (index == count // 2)
            colour = bytes(int(255 * c) for c in colorsys.hsv_to_rgb(dice.random(), 0.6, 0.6))
            art = f"art_{index % _PICTURES}.png"
            table.writerow([f"card {index}", title, f"{body}.", art, f"#{colour.hex()}"])


def _picture(seed: int) -> Image.Image:
    """Clouds and grain over a gradient: as hard to compress as a photograph."""
    dice = np.random.default_rng(seed)
    pixels = np.linspace(*dice.uniform(70, 185, (2, 1, 3)), _HEIGHT)
    for cells, weight in _OCTAVES.items():
        coarse = Image.fromarray(dice.integers(256, size=(cells * 3 // 4, cells, 3), dtype="uint8"))
        smooth = np.asarray(coarse.resize((_WIDTH, _HEIGHT), Image.Resampling.BICUBIC))
        pixels = pixels + weight * (smooth - 127.5)
    grain = dice.uniform(-4, 4, (_HEIGHT, _WIDTH, 1))
    return Image.fromarray((pixels + grain).clip(0, 255).astype("uint8"))

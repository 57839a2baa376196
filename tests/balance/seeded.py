"""Card sets made from a known price list, with some cards mispriced on purpose."""

import csv
import random

from cardgen.sources.card import Card

KEYWORDS = {
    "Flying": 1,
    "Guard": 0.5,
    "Haste": 1,
    "Lifelink": 1.5,
    "Fragile": -1,
    "First strike": 0.5,
}
CHATTER = """When this enters play, look at the top card of your deck|It may not be traded
|Whenever an ally falls, reveal your hand|At dawn, turn this to face north"""
STYLES = ("rounded", "noisy", "budget", "spells")


def seeded_set(seed, size=60, mispriced=3, style="rounded"):
    """The rows, and the names of those whose cost is out by 2.

    `rounded` costs are the fair ones rounded, and `noisy` ones were judged by eye. In `budget`
    the numbers are made to suit the cost. `spells` has cards with text alone.
    """
    rng = random.Random(f"{style} {seed}")
    rows = [_row(rng, number, style) for number in range(size)]
    wrong = rng.sample(rows, mispriced)
    for row in wrong:
        row["Cost"] += rng.choice([-2, 2]) if row["Cost"] >= 2 else 2
    return rows, {row["Name"] for row in wrong}


def _row(rng, number, style):
    row = {"Name": f"Card {number}", "Type": "Creature", "Faction": rng.choice(["Ash", "Tide"])}
    if style == "spells" and number % 3 == 0:
        text, rate = rng.choice([("Deal {} damage.", 1), ("Draw {} cards.", 1.5)])
        amount = rng.randint(1, 4)
        cells = {"Cost": round(rate * amount), "Attack": "", "Health": ""}
        return row | cells | {"Type": "Spell", "Text": text.format(amount)}
    keywords = rng.sample(sorted(KEYWORDS), rng.choice([0, 0, 1, 1, 2]))
    worth = sum(KEYWORDS[keyword] for keyword in keywords)
    if style == "budget":
        cost = rng.randint(max(1, round(worth) + 1), 7)
        points = max(2, round(2 * (cost - worth)) + 1 + rng.choice([-1, 0, 0, 1]))
        health = points - (attack := rng.randint(1, points - 1))
    else:
        attack, health = rng.randint(0, 7), rng.randint(1, 7)
        error = rng.gauss(0, 0.25) if style == "noisy" else 0
        cost = max(0, round(0.55 * attack + 0.4 * health + worth + error))
    chatter = rng.sample(CHATTER.replace("\n", "").split("|"), rng.choice([0, 0, 1]))
    text = " ".join(f"{words}." for words in (*keywords, *chatter))
    return row | {"Cost": cost, "Attack": attack, "Health": health, "Text": text}


def as_cards(rows):
    return [Card(row["Name"], {key: str(cell) for key, cell in row.items()}) for row in rows]


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path

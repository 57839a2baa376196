"""A small deck to measure, and ways to write it with other keys."""

from pathlib import Path

import yaml

from cardgen import balance_deck
from tests.support import problems, texts_of

CASES = Path(__file__).with_name("cases")
CARDS = """Name,Type,Faction,Mana Cost,Damage,Difficulty,Dice,Count
Forest,Land,Moss,,,,,6
Bog,Land,Ash,,,,,4
Wolf,Creature,Moss,2,3,7,2,3
Imp,Creature,Ash,1,1,5,1,2
Ogre,Creature,Ash,5,6,10,3,1
Bolt,Spell,Ash,1,4,,,3
Titan,Boss,Moss,8,9,12,4,1
"""
LOOK = {"layouts": {"card": {"elements": [{"type": "text", "box": "safe", "text": "{{ name }}"}]}}}


def deck_with(folder, cards=CARDS, **keys):
    folder.mkdir(exist_ok=True)
    (folder / "cards.csv").write_text(cards, "utf-8")
    deck = {"cards": "cards.csv", **LOOK, **keys}
    (path := folder / "test.yaml").write_text(yaml.safe_dump(deck, sort_keys=False), "utf-8")
    return path


def balanced(deck, **options):
    result = balance_deck(deck, out=deck.parent / "out", **options)
    assert problems(result.findings) == [], problems(result.findings)
    return result


def means(figures):
    return {name: figure["mean"] for name, figure in figures.items()}


def report_text(result):
    return " ".join(" ".join(texts_of(result.files[-1])).split())

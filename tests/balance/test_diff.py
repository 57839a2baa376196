"""`cardgen diff`."""

import pytest
from PIL import Image

from cardgen import diff_decks
from tests.balance.decks import CARDS, CASES, deck_with, report_text
from tests.games.examples import DECKS, changed, read
from tests.support import problems


def compared(folder, old, new):
    result = diff_decks(old, new, out=folder / "out" / new.parent.name)
    assert not problems(result.findings)
    return result


def test_cards_added_cut_and_changed_with_each_measure(tmp_path):
    header, *rows = CARDS.replace("Bolt,Spell,Ash,1,4,,,3", "Mist,Spell,Moss,3,,,,2").splitlines()
    cards = "\n".join([header, *reversed(rows)]).replace("Moss,2,3,7,2,3", "Moss,3.0,3,7,2,4")
    measures = {"curve": {"mean": "mana_cost"}, "lands": {"count": "type == 'Land'"}}
    new = deck_with(
        tmp_path / "new", cards.replace("Ogre", "Troll"), balance={"measures": measures}
    )
    result = compared(tmp_path, deck_with(tmp_path / "old"), new)
    data = result.data
    assert [[card["name"] for card in data[key]] for key in ("added", "cut")] == [
        ["Mist"],
        ["Bolt"],
    ]
    assert {card["name"]: card["fields"] for card in data["changed"]} == {
        "Troll": {"Name": {"before": "Ogre", "after": "Troll"}},
        "Wolf": {
            "Mana Cost": {"before": "2", "after": "3.0"},
            "Count": {"before": "3", "after": "4"},
        },
    }
    curve = data["measures"]["curve"]
    assert (curve["before"]["mean"], curve["after"]["mean"]) == (2.4, pytest.approx(3.3))
    assert "BEFOREOgreAFTERTroll" in report_text(result).replace(" ", "")
    assert "2.40 3.30" in report_text(result)


def test_a_measure_of_a_new_column_has_no_before(tmp_path):
    measures = {"fame": {"sum": "fame"}, "cards": {"count": "true"}}
    new = deck_with(tmp_path / "new", "Name,Fame\nImp,2\n", balance={"measures": measures})
    found = compared(tmp_path, deck_with(tmp_path / "old", "Name,Cost\nImp,1\n"), new).data
    assert [found["measures"][name]["before"]["mean"] for name in measures] == [None, 1]


def test_the_same_deck_has_no_changes(tmp_path):
    result = compared(tmp_path, deck := deck_with(tmp_path), deck)
    assert not any(result.data[key] for key in ("added", "cut", "changed"))
    assert "no card has changed" in result.summary[0]


def test_treks_are_compared_too(tmp_path):
    cards = [c | {"other": 2} if "other" in c else c for c in read(DECKS["terrain"])["cards"]]
    found = compared(tmp_path, DECKS["terrain"], changed(tmp_path, "terrain", cards=cards)).data
    encounters = found["measures"]["encounters"]
    assert encounters["after"]["mean"] > encounters["before"]["mean"]


def test_games_are_compared_part_by_part(tmp_path):
    heroes = "parts:\n  heroes: {cards: [{name: Ann, cost: %d}]}\n"
    (old := tmp_path / "old.yaml").write_text(heroes % 1 + "  traps: {cards: [{name: Pit}]}\n")
    (new := tmp_path / "new.yaml").write_text(heroes % 2 + "  loot: {cards: [{name: Gem}]}\n")
    data = compared(tmp_path, old, new).data
    assert [data[key][0]["name"] for key in ("changed", "cut", "added")] == ["Ann", "Pit", "Gem"]
    assert [part["name"] for part in data["parts"]] == ["heroes", "traps", "loot"]


def test_a_value_that_prints_differently_is_a_change(tmp_path):
    changed = compared(tmp_path, CASES / "diff-old.csv", CASES / "diff-new.csv").data["changed"]
    assert [(card["name"], [*card["fields"]], card["sides"]) for card in changed] == [
        ("A", ["Bonus", "Version"], ["front"]),
        ("B", ["Bonus"], ["front"]),
    ]


def test_a_files_name_is_no_change(tmp_path):
    for name in ("monday.csv", "friday.csv"):
        (tmp_path / name).write_text(CARDS)
    assert not compared(tmp_path, tmp_path / "monday.csv", tmp_path / "friday.csv").data["changed"]


def test_a_replaced_picture_and_an_edited_layout_are_changes(tmp_path):
    def version(name, imp, back):
        front = {"elements": [{"type": "image", "box": "bleed", "src": "{{ art }}"}]}
        rear = {"elements": [{"type": "rect", "box": "bleed", "fill": back}]}
        keys = {"layout": "front", "back": "rear", "layouts": {"front": front, "rear": rear}}
        deck = deck_with(tmp_path / name, "Name,Art\nImp,imp.png\nOx,ox.png\n", **keys)
        Image.new("RGB", (30, 40), imp).save(deck.with_name("imp.png"))
        Image.new("RGB", (30, 40), "grey").save(deck.with_name("ox.png"))
        return deck

    def sides(result):
        return {card["name"]: card["sides"] for card in result.data["changed"]}

    first = version("first", "red", "navy")
    assert sides(compared(tmp_path, first, version("same", "red", "navy"))) == {}
    assert sides(compared(tmp_path, first, version("art", "green", "navy"))) == {"Imp": ["front"]}
    result = compared(tmp_path, first, version("look", "red", "black"))
    assert sides(result) == {"Imp": ["back"], "Ox": ["back"]}
    assert "Imp and Ox: a picture, a layout or a style has changed the back" in result.summary[1]


def test_an_edited_rulebook_is_a_change(tmp_path):
    for name, goal in (("old", 5), ("new", 6)):
        deck_with(tmp_path / name)
        (tmp_path / name / "rules.md").write_text(f"# Rules\n\nScore {goal} points.\n")
        (tmp_path / name / "game.yaml").write_text("parts: {cards: test.yaml, rules: rules.md}")
    data = compared(tmp_path, tmp_path / "old", tmp_path / "new").data
    assert (data["changed"], data["changed_parts"]) == ([], ["rules"])

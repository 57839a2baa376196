import json
from itertools import combinations

import pytest

import cardgen
from cardgen import find_scenes
from cardgen.basics.findings import InputError
from cardgen.basics.folders import SHIPPED, Folders
from cardgen.scenery import read_recipe
from cardgen.scenery.pieces import pieces
from cardgen.themes.scenes import recipe_for
from cardgen.themes.words import entries
from tests.deck.test_automatic import sheet
from tests.scenery.references import matches, pictures


def shown(*words):
    """The pieces of the card's picture, and their options."""
    painted = read_recipe(recipe_for(*words), Folders(SHIPPED)).pieces
    return {word for name, spot in painted for word in (name, *map("=".join, spot.look))}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["Marsh Wolves"], "swamp wolf"),
        (["Ring of Fire"], "still-life of=ring colour=red sign=fire"),
        (["Bag of Holding"], "of=bag"),
        (["BOOTS OF THE WOLF"], "of=boots"),
        (["Crossbow, light"], "of=crossbow"),
        (["Longsword +1"], "of=sword"),
        (["Ring Mail"], "of=mail"),
        (["Crystal Ball"], "of=orb"),
        (["Swarm of Bats"], "bats"),
        (["Adult Blue Dragon"], "dragon colour=blue"),
        (["Grog the Barbarian"], "person holds=axe"),
        (["Goblin Archer"], "archer skin=green"),
        (["Drowned Chapel"], "cloister flood"),
        (["Frozen Forest"], "forest snow"),
        (["Frost Brand", "Weapon (longsword)"], "of=sword sign=ice"),
    ],
)
def test_a_picture_shows_what_the_head_noun_names(words, expected):
    assert set(expected.split()) <= shown(*words)


@pytest.mark.parametrize(
    "name",
    [
        "Dragon Turtle",
        "Giant Sea Horse",
        "Brown Bear",
        "Eyes of the Eagle",
        "Forest Gnome",
        "卡",
        "",
    ],
)
@pytest.mark.parametrize("kind", ["", "Dragon", "Wizard"])
def test_a_near_miss_gets_no_picture(name, kind):
    assert recipe_for(name, kind) == ""


def test_every_word_gives_a_sound_recipe():
    for entry in entries("pictures").values():
        word = entry.words[0].replace("-", " ")
        if entry.group == "Qualities":
            assert all(shown(f"{word} {head}") for head in ("Ring", "Dragon", "Knight", "Tower"))
        elif entry.group != "Nothing":
            assert shown(word) and shown(f"Frozen {word} of the Marsh King")


@pytest.mark.parametrize("ink", ["full", "low"])
def test_no_two_things_look_alike_and_low_ink_leaves_the_paper_white(ink):
    things = pieces()["still-life"].options()["of"]
    painted = pictures([f"backdrop still-life(of={thing})" for thing in things], ink, (110, 100))
    assert not any(matches(*pair) for pair in combinations(painted, 2))
    assert {pixels.mean() > 215 for pixels in painted} == {ink == "low"}


def test_a_misspelt_thing_is_refused():
    with pytest.raises(InputError, match="Did you mean 'sword'"):
        read_recipe("hall still-life(of=swrod)", Folders(SHIPPED))


@pytest.mark.parametrize("names", [["Bear", "Ring"], ["Bear", "Badger"]])
@pytest.mark.parametrize("theme", ["plain", "fantasy", "full-art"])
def test_only_full_art_paints_a_card_with_no_match(tmp_path, theme, names):
    path = sheet(tmp_path, [["name", "text"], *([name, "A wolf in a forest."] for name in names)])
    reading = cardgen.ReadOptions(art="auto", theme=theme)
    bear, _ = cardgen.list_cards(path, reading=reading).data["records"]
    assert bool(bear.get("art")) == (theme == "full-art")
    assert cardgen.check_deck(path, reading=reading).ok


def test_a_layout_coloured_by_the_scene_survives_a_card_with_none(tmp_path):
    ground = {"type": "rect", "box": "bleed", "fill": "{{ palette(art).shade }}"}
    layouts = {"card": {"elements": [ground, {"type": "image", "src": "{{ art }}"}]}}
    cards = [{"name": "Bear"}, {"name": "Ring"}]
    path = tmp_path / "deck.yaml"
    path.write_text(json.dumps({"art": "auto", "cards": cards, "layouts": layouts}))
    assert cardgen.check_deck(path).ok


def test_only_cards_with_no_picture_are_painted(tmp_path):
    path = sheet(tmp_path, [["name", "Picture"], ["Wolf", "dunes"], ["Wolf Den", ""]])
    first, second = cardgen.list_cards(path, reading=cardgen.ReadOptions(art="auto")).data[
        "records"
    ]
    assert first["Picture"] == "dunes"
    assert "den" in second["Picture"].split()


def test_scenes_are_found_by_other_words_and_each_has_a_recipe():
    assert find_scenes("castles").data["scenes"][0]["name"] == "tower"
    assert "of=ring" in find_scenes("signet").data["scenes"][0]["recipe"]
    assert "Did you mean 'dragon'?" in find_scenes("dargon").summary[-1]
    for scene in find_scenes().data["scenes"]:
        assert read_recipe(scene["recipe"], Folders(SHIPPED))

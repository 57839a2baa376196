import pytest

import cardgen
from cardgen import find_scenes
from cardgen.basics.folders import SHIPPED, Folders
from cardgen.scenery import read_recipe
from cardgen.themes.scenes import recipe_for
from cardgen.themes.words import entries
from tests.deck.test_automatic import sheet


def shown(*words):
    return [name for name, _ in read_recipe(recipe_for(*words), Folders(SHIPPED)).pieces]


@pytest.mark.parametrize(
    ("words", "pieces"),
    [
        (["Marsh Wolves"], ["swamp", "wolf"]),
        (["Knight of the Dragon"], ["dragon", "knight"]),
        (["Xyzzy", "Wizard"], ["mage"]),
        (["Xyzzy", "", "A spider drops on you."], ["spider"]),
        (["Stag", "", "Destroy a spider."], ["glade", "stag"]),
    ],
)
def test_a_scene_shows_what_the_card_names(words, pieces):
    assert set(pieces) <= set(shown(*words))


def test_the_name_outweighs_the_text_and_unknown_words_still_differ():
    assert "spider" not in shown("Stag", "", "Destroy a spider.")
    assert len({recipe_for(f"卡 {number}") for number in range(20)}) >= 18


def test_every_search_word_gives_a_sound_recipe():
    for entry in entries("scenes").values():
        assert shown(f"Frozen {entry.words[0]} of the Wolf King")


def test_only_cards_with_no_picture_are_painted(tmp_path):
    path = sheet(tmp_path, [["name", "Picture"], ["Wolf", "dunes"], ["Wolf Den", ""]])
    first, second = cardgen.list_cards(path, reading=cardgen.ReadOptions(art="auto")).data[
        "records"
    ]
    assert first["Picture"] == "dunes"
    assert "den" in second["Picture"].split()


def test_scenes_are_found_by_other_words_and_each_has_a_recipe():
    assert find_scenes("castles").data["scenes"][0]["name"] == "tower"
    assert "Did you mean 'dragon'?" in find_scenes("dargon").summary[-1]
    for scene in find_scenes().data["scenes"]:
        assert read_recipe(scene["recipe"], Folders(SHIPPED))

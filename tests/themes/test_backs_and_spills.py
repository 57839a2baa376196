import json
from pathlib import Path

import pytest

import cardgen
from tests.deck.test_automatic import sheet, texts
from tests.sources.reading import only_problem, saved
from tests.support import problems, write_deck
from tests.themes.test_themes import RULES, THEMES, designs

FILES = Path(__file__).with_name("files")
UNEVEN = FILES / "uneven-spill.csv"


@pytest.mark.parametrize("theme", ["plain", *THEMES])
def test_backs_that_say_the_same_are_the_same(tmp_path, theme):
    rows = [
        ["Name", "Type", "Colour", "Text", "Back"],
        ["Pearl", "Prize", "#aa2222", "Gain 3 coins.", "Chest"],
        ["Adder", "Trap", "#2222aa", RULES * 18, "Chest"],
    ]
    laid_out = designs(sheet(tmp_path, rows), theme=theme)
    assert len(laid_out) == 3
    assert len({design.back.digest for design in laid_out}) == 1
    assert texts(laid_out[2].back) == ["Chest"]


def test_a_type_does_not_colour_the_back():
    assert len({design.back.digest for design in designs(FILES / "marked-backs.csv")}) == 1


@pytest.mark.parametrize("theme", ["plain", "fantasy"])
def test_the_emblem_goes_before_the_text_spills(theme):
    assert len(designs(FILES / "short-lines-spill.csv", theme=theme)) == 3


@pytest.mark.parametrize(
    ("theme", "size"), [("plain", "poker"), ("fantasy", "poker"), ("party", "hex")]
)
def test_each_further_card_has_the_name_and_the_same_size_of_type(theme, size):
    cards = [each for each in designs(UNEVEN, theme=theme, size=size) if "Newt" in each.name]
    assert len(cards) > 1
    assert all("Bog Newt" in texts(card.front) for card in cards)
    assert len({box.size for card in cards for box in card.front.boxes if "draw" in box.text}) == 1


def test_a_deck_made_by_new_warns_as_its_spreadsheet_did(tmp_path):
    assert cardgen.new_deck(tmp_path / "bog", source=UNEVEN).ok
    for source in (UNEVEN, tmp_path / "bog"):
        finding = only_problem(cardgen.check_deck(source))
        assert (finding.code, "2 cards became 4" in finding.message) == ("spill", True)


def test_a_flow_of_ones_own_says_how_many_cards_it_added(tmp_path):
    text = {"type": "text", "box": "safe", "flow": "rules", "text": RULES * 25}
    result = cardgen.check_deck(write_deck(tmp_path, [text], waive="no-back"))
    (note,) = (finding for finding in result.findings if finding.code == "continued")
    assert not problems(result.findings)
    assert f"added {result.data['cards'] - 1}." in note.message


def test_an_empty_list_gives_no_shield():
    pup, golem, _ = designs(FILES / "empty-list.json", theme="fantasy")
    assert ("COLORS" in texts(pup.front), "COLORS" in texts(golem.front)) == (True, False)


def test_fields_named_for_the_back_go_on_the_back(tmp_path):
    front = {"name": "Weir", "text": "Wade in.", "doom": "3", "back_stab": "2"}
    back = {"back_text": "It breaks.", "backName": "Flood", "back_doom": "5"}
    cards = [front | back, front | {"name": "Ford"}]
    weir, ford = designs(saved(tmp_path, json.dumps(cards), "acts.json"))
    assert texts(weir.back) == ["Flood", "It breaks.", "Back doom: 5"]
    assert texts(weir.front) == ["Weir", "Wade in.", "3", "DOOM", "2", "BACK STAB"]
    assert texts(ford.back) == ["Acts"]


def test_a_row_of_only_a_private_note_is_no_blank_card(tmp_path):
    sheet = tmp_path / "cards.csv"
    sheet.write_text("Name,Text,Designer notes\nOwl,It flies.,\n,,Check this\nFox,It runs.,\n")
    assert cardgen.check_deck(sheet).data["cards"] == 2
    printed = cardgen.ReadOptions(columns={"text": ["Text", "Designer notes"]})
    assert cardgen.check_deck(sheet, reading=printed).data["cards"] == 3

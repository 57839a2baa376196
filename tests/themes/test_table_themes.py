"""playing-cards, statblock, token and character."""

import json

import pytest
from pypdf import PdfReader

from cardgen.render.pdf import write_pdf
from tests.deck.test_automatic import SHEETS, sheet, texts
from tests.sources.reading import saved
from tests.support import ink_of, pixels, problems
from tests.themes.test_themes import RULES, SKIRMISH, TABLE_THEMES, checked, designs

SCORES = {"STR": 19, "DEX": 9, "CON": 18, "INT": 6, "WIS": 11, "CHA": 5}
TROLL = {
    **{"Name": "Weir Troll", "Actions": "**Fist.** It hits.", "Size": "Large", "Type": "giant"},
    **SCORES,
    **{"Speed": "walk 30 ft., swim 20 ft.", "HP": "76 (8d10+32)", "AC": "14", "CR": "0.5"},
    **{"Traits": "**Wet.** It drips.", "Senses": "darkvision"},
}
CONDITIONS = """Blinded Charmed Deafened Frightened Grappled Incapacitated Invisible Paralyzed
Petrified Poisoned Prone Zorked"""


def rows(folder, *cards):
    return sheet(folder, [list(cards[0]), *(card.values() for card in cards)])


def box_saying(face, words):
    return next(box for box in face.boxes if words in box.text)


@pytest.mark.parametrize("theme", TABLE_THEMES)
def test_any_sheet_is_printed_whole_and_has_a_white_form(theme):
    assert not problems(checked(SKIRMISH, theme=theme).findings)
    assert not problems(checked(SKIRMISH, "low", theme=theme, size="mini").findings)
    heron = designs(SKIRMISH, "low", theme=theme)[0]
    printed = " ".join(text for face in heron.faces for text in texts(face)).lower()
    for words in ("marsh heron", "creature", "common", "attack", "health", "flood", "a01"):
        assert words in printed
    assert ink_of(pixels(heron.front, 36)) < 0.25


@pytest.mark.parametrize("theme", TABLE_THEMES)
@pytest.mark.parametrize("name", sorted(SHEETS))
def test_an_awkward_sheet_has_no_warning(tmp_path, name, theme):
    assert not problems(checked(sheet(tmp_path, SHEETS[name]), theme=theme, spill=True).findings)


@pytest.mark.parametrize("theme", TABLE_THEMES)
def test_headings_and_values_never_become_code(tmp_path, theme):
    odd = "q{{ 7*7 }}'\"\\${x}<% y"
    card = {"name": odd, "suit": odd[:12], "rank": "{{1}}", "size": odd, f"h {odd}": odd}
    (design,) = designs(saved(tmp_path, json.dumps([card]), "c.json"), theme=theme, size="letter")
    printed = " ".join(text for face in design.faces for text in texts(face))
    assert ("49" in printed, "7*7" in printed) == (False, True)


@pytest.mark.parametrize(
    "table",
    [
        [["Rank", "Suit"], ["7", "Hearts"], ["Queen", "Spades"]],
        [["Name"], ["Seven of Hearts"], ["QS"]],
    ],
)
def test_a_playing_card_has_two_corners_and_its_pips(tmp_path, table):
    seven, queen = designs(sheet(tmp_path, table), theme="playing-cards")
    assert (texts(seven.front), texts(queen.front)) == (["7", "7"], ["Q", "Q"])
    assert sum(box.kind == "icon" for box in seven.front.boxes) == 7 + 2
    top, bottom = (box.matrix.bounds(box.rect) for box in seven.front.boxes if box.text)
    assert (top.x, top.y) == pytest.approx((180 - bottom.right, 252 - bottom.bottom))
    red, black = (box_saying(card.front, text).color for card, text in [(seven, "7"), (queen, "Q")])
    assert red[0] > 0.6 > black[0]
    assert seven.back.digest == queen.back.digest


def test_crossed_tables_and_a_dies_table_get_their_corners(tmp_path):
    crossed = "{combine: [{suit: [Clubs, Hearts]}, {rank: [A, 2]}]}"
    deck = saved(tmp_path, f"theme: playing-cards\ncards: {crossed}", "deck.yaml")
    assert [texts(each.front) for each in designs(deck)] == [["A", "A"], ["2", "2"]] * 2
    table = sheet(tmp_path, [["Throw", "Omen"], ["1-3", "Rain"], ["4", "Wolves"]])
    cards = designs(table, theme="playing-cards", ranges="Throw")
    assert [texts(card.front) for card in cards[2:]] == [["3", "3", "Rain"], ["4", "4", "Wolves"]]


def test_a_stat_block_is_in_the_order_that_players_expect(tmp_path):
    (troll,) = designs(rows(tmp_path, TROLL), theme="statblock")
    order = ["Weir Troll", "Large giant", "76", "STR", "darkvision", "It drips", "It hits"]
    tops = [box_saying(troll.front, words).rect.y for words in order]
    assert tops == sorted(set(tops))
    assert len({box_saying(troll.front, label).rect.y for label in ("AC", "HP", "SPEED")}) == 1
    assert len({box_saying(troll.front, label).rect.y for label in SCORES}) == 1
    expected = {"+4", "−1", "−3", "1/2", "(8d10+32)", "walk 30 ft.\nswim 20 ft."}
    assert expected <= set(texts(troll.front))


def test_a_long_stat_block_goes_on_to_its_back_in_the_same_size(tmp_path):
    path = rows(tmp_path, TROLL | {"Actions": RULES * 26 + "The end."})
    assert not problems(checked(path, theme="statblock").findings)
    (troll,) = designs(path, theme="statblock")
    assert "Weir Troll" in texts(troll.back)
    assert box_saying(troll.back, "The end.").size == box_saying(troll.front, "arrives").size >= 8


def test_no_two_markers_look_alike(tmp_path):
    path = sheet(tmp_path, [["Name"], *([name] for name in CONDITIONS.split())])
    assert not problems(checked(path, theme="token").findings)
    tokens = designs(path, theme="token")
    assert len({pixels(token.front).getpixel((36, 62)) for token in tokens}) == 12
    assert len({pixels(token.front).convert("1").tobytes() for token in tokens}) == 12
    assert min(box.size for token in tokens for box in token.front.boxes if box.text) >= 11
    assert all(token.front.digest == token.back.digest for token in tokens)


def test_a_character_sheet_is_a_page_of_fields_with_room_for_pencil(tmp_path):
    hero = {"Name": "Bran", "Player": "", "Class": "Ranger", **SCORES, "HP": 34, "Spells": ""}
    (page,) = designs(rows(tmp_path, hero | {"Gear": "A bow", "GM notes": ""}), theme="character")
    assert (page.front.size.name, page.back) == ("letter", None)
    assert ink_of(pixels(page.front, 72)) < 0.08
    write_pdf(tmp_path / "form.pdf", [page.front.page()], "Bran", fillable=True)
    fields = {
        name.split(".")[-1]: each
        for name, each in PdfReader(tmp_path / "form.pdf").get_fields().items()
    }
    values = {name: fields[name].get("/V", "") for name in ("Name", "STR", "Player", "HP now")}
    assert values == {"Name": "Bran", "STR": "19", "Player": "", "HP now": ""}
    assert ("Spells" in fields, "GM notes" in fields) == (True, False)


def test_a_character_with_too_much_for_one_sheet_loses_nothing(tmp_path):
    hero = {"Name": "Bran", **SCORES, "Backstory": RULES * 120 + "The end."}
    pages = designs(rows(tmp_path, hero), theme="character")
    assert "The end." in " ".join(texts(pages[-1].front))

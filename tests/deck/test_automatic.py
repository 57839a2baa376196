import csv
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import cardgen
from cardgen.sizes.table import named_sizes
from tests.sources.reading import FILES, only_problem, saved
from tests.support import designs_of, pixels, problems

SIZES = [
    *(name for name, size in named_sizes().items() if size.kind in ("cards", "page")),
    *("large-circle-chit", "large-square-chit", "3.5in,2.5in", "20mm,90mm", "120mm,30mm"),
]
WORDS = " ".join(f"word{number}" for number in range(60))
SHEETS = {
    "many-figures": [["name", *(f"Stat {n}" for n in range(14))], ["A", *range(100, 114)]],
    "long-name": [["name", "text"], [WORDS, "Short."], ["B", "Shorter."]],
    "long-word": [["name", "text", "tag"], ["Z" * 70, "W" * 90, "M" * 22]],
    "wide-letters": [
        ["name", "type", "cost", "WWWWWWWWWW", "b"],
        ["W" * 28, "M" * 32, "WWW", "W-W-W", "1"],
    ],
    "long-back": [["front", "back"], ["Question", WORDS], ["No answer", ""]],
    "long-heading": [
        ["name", "How many of these a player may hold in a two-player game", "b"],
        ["A", "3", "x y"],
    ],
    "pale-colours": [
        ["name", "colour", "text", "hp"],
        ["A", "#ffff66", "Sun.", 1],
        ["B", "#fff", "Snow.", 2],
        ["C", "", "c", 3],
    ],
    "named-colours": [["name", "suit", "text"], ["A", "Yellow", "Sun."], ["B", "White", "Snow."]],
    "reserved-names": [
        ["name", "card", "accent", "for", "cardgen", "range", "2nd"],
        ["A", "one", "two", "three", "four", "five", "six"],
    ],
}


def sheet(folder, rows):
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return folder / "cards.csv"


def texts(face):
    return [box.text for box in face.boxes if box.kind == "text"]


def checked(path, size=None, ink="full"):
    return cardgen.check_deck(path, ink=ink, reading=cardgen.ReadOptions(size=size, spill=True))


@pytest.mark.parametrize("size", SIZES)
def test_no_warnings_at_any_size(size):
    assert not problems(checked(FILES / "skirmish.csv", size).findings)


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize(
    ("size", "ink"), [("poker", "full"), ("mini", "low"), ("hex", "full"), ("micro", "full")]
)
def test_no_warnings_on_awkward_sheets(tmp_path, name, size, ink):
    assert not problems(checked(sheet(tmp_path, SHEETS[name]), size, ink).findings)


@pytest.mark.parametrize("name", sorted(set(SHEETS) - {"pale-colours"}))
def test_every_cell_is_printed(tmp_path, name):
    designs, _ = designs_of(sheet(tmp_path, SHEETS[name]))
    sides = [[design.front for design in designs], [design.back for design in designs]]
    boxes = (box for side in sides for face in side for box in face.boxes)
    printed = [box.text for box in boxes if box.element != "'running-title'"]
    joined = "".join("".join(t for t in printed if not re.fullmatch(r"\d+(/| of )\d+", t)).split())
    for cell in (str(cell) for row in SHEETS[name][1:] for cell in row):
        assert "".join(cell.split()).lower() in joined.lower()


def test_roles():
    designs, _ = designs_of(FILES / "skirmish.csv")
    heron = designs[0].front
    assert texts(heron)[:4] == ["Marsh Heron", "CREATURE", "2", "Rarity: Common"]
    assert texts(heron)[-5:] == ["2", "ATTACK", "1", "HEALTH", "A01"]
    assert texts(designs[3].front)[2] == "0"
    bands = [pixels(design.front).getpixel((90, 2)) for design in designs]
    assert bands[0] == bands[1]
    assert bands[2] == bands[3]
    assert len(set(bands)) == 4
    assert len({design.back.digest for design in designs}) == 1


def test_low_ink_has_a_white_ground():
    design = designs_of(FILES / "skirmish.csv", "low")[0][0]
    for face in design.faces:
        assert pixels(face).convert("L").histogram()[255] > 0.8 * 180 * 252


def test_a_back_column_makes_flashcards():
    designs, _ = designs_of(FILES / "flashcards.csv")
    assert (texts(designs[0].front), texts(designs[0].back)) == (
        ["der Schmetterling"],
        ["butterfly"],
    )
    assert texts(designs[1].back) == ["The Danube"]


def test_pictures_on_the_front_and_a_different_back_for_each(tmp_path):
    for colour in ("red", "blue"):
        Image.new("RGB", (900, 1200), colour).save(tmp_path / f"{colour}.png")
    rows = [["Pic", "name", "Back"], ["red.png", "A", "blue.png"], ["blue.png", "B", "red.png"]]
    first, second = designs_of(sheet(tmp_path, rows))[0]
    assert (
        pixels(first.front).getpixel((90, 100))
        == pixels(second.back).getpixel((9, 9))
        == (255, 0, 0)
    )
    assert pixels(first.back).getpixel((9, 9)) == (0, 0, 255)


def test_a_missing_picture_points_at_its_cell(tmp_path):
    finding = only_problem(checked(sheet(tmp_path, [["name", "art"], ["A", ""], ["B", "b.png"]])))
    assert (finding.code, finding.line, finding.column) == ("missing-file", 3, "B")


def test_emoji_in_headings(tmp_path):
    rows = [["name", "🧙 Magic", "🧪", "🦉"], ["A", "1", "2", "3"]]
    designs, found = designs_of(sheet(tmp_path, rows))
    assert not found
    assert texts(designs[0].front) == ["A", "1", "🧙 MAGIC", "2", "🧪", "3", "🦉"]


def test_a_deck_file_gets_it_too_and_may_restyle_it(tmp_path):
    deck = "title: Marsh\nstyles: {paper: {fill: '#ffffcc'}}\ncards: [{name: A, text: b}]"
    (design,), _ = designs_of(saved(tmp_path, deck, "deck.yaml"))
    assert pixels(design.front).getpixel((2, 240)) == (255, 255, 204)
    assert texts(design.back) == ["Marsh"]


PIECES = [
    "{{ 7*7 }}",
    "{% x",
    "{#",
    "}}",
    "'",
    '"',
    "\\",
    ": ",
    "#",
    "<<",
    "%",
    "<<< 1 >>>",
    "a",
    "é",
    "]",
    ",",
]
AWKWARD = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map(lambda p: f"q{''.join(p)}q")


@settings(max_examples=30, derandomize=True, deadline=None)
@given(heading=AWKWARD, kind=AWKWARD, value=AWKWARD)
def test_headings_and_values_never_become_code(tmp_path_factory, heading, kind, value):
    cards = [{"name": "A", "type": kind, f"x {heading}": "5", f"y {heading}": value, "z": "other"}]
    designs, found = designs_of(saved(tmp_path_factory.mktemp("code"), json.dumps(cards), "c.json"))
    assert not found
    printed = " ".join(text for design in designs for text in texts(design.front)).lower()
    assert f"x {heading}" in printed
    assert f"y {heading}" in printed
    assert "49" not in printed


def test_an_art_column_may_hold_scenes_and_a_stray_cell_is_named(tmp_path):
    Image.new("RGB", (900, 900), "red").save(tmp_path / "a.png")
    rows = [["name", "Art"], ["A", "a.png"], ["B", "forest"], ["C", "TODO"]]
    designs, (finding,) = designs_of(sheet(tmp_path, rows))
    assert (finding.line, finding.column, "TODO" in finding.message.upper()) == (4, "B", True)
    for design in designs[:2]:
        assert "picture" in {box.kind for box in design.front.boxes}


@pytest.mark.parametrize(
    ("column", "value", "advice"),
    [("Link", "https://example.com/a", "web addresses"), ("Meaning", "Luck", "call it 'Back'")],
)
def test_a_column_that_nearly_has_a_role_is_printed_with_advice(tmp_path, column, value, advice):
    path = sheet(tmp_path, [["name", column], ["A", value]])
    assert value in " ".join(texts(designs_of(path)[0][0].front))
    assert any(advice in finding.message for finding in checked(path).findings)


def test_sorting_the_rows_changes_no_card(tmp_path):
    rows = [
        [f"Card {n}", kind, "Words."] for n, kind in enumerate(["Crew", "Gear", "Ship", "Port"])
    ]
    header, out = [["name", "type", "text"]], tmp_path / "output"
    assert cardgen.print_deck(sheet(tmp_path, header + rows), out=out).ok
    again = cardgen.print_deck(sheet(tmp_path, header + rows[::-1]), out=out, changed=True)
    assert (again.data["cards"], again.data["pull"]) == (0, [])

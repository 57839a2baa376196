"""Several sheets, lookup tables and conditions."""

import json
import re

import openpyxl
import pytest
import yaml

import cardgen
from tests.sources.reading import listed, only_problem, records, saved
from tests.support import ROOT, designs_of, pixels, problems, run_cardgen, texts_of, write_deck

SHEETS = {
    "Spells": [
        ["Name", "Cost", "Faction", "Qty"],
        ["Spark", 1, "Ember", 2],
        ["Wave", 3, "Tide", 1],
    ],
    "Items": [
        ["Title", "Status", "Faction", "Qty"],
        ["Lamp", "done", "Ember", 1],
        ["Rope", "cut", "Tide", "?"],
    ],
    "Factions": [
        ["Name", "Motto", "Colour"],
        ["Ember", "We burn", "maroon"],
        ["Tide", "We rise", "navy"],
    ],
}
WORDS = """
layouts:
  card:
    elements:
      - type: text
        box: safe
        text: "{{ cardgen.name }}/{{ cardgen.sheet }}/{{ kind }}/
          {{ cardgen.tables.factions[faction].motto }}"
"""


@pytest.fixture
def book(tmp_path):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in SHEETS.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "data.xlsx")
    return tmp_path / "data.xlsx"


def test_sources_and_a_lookup_table(book):
    deck = """
cards:
  - {from: data.xlsx, sheet: Spells}
  - {from: data.xlsx, sheet: Items, where: "status != 'cut'", with: {kind: item}}
tables:
  factions: {from: data.xlsx, sheet: Factions, key: name}
"""
    designs, found = designs_of(saved(book.parent, deck + WORDS, "deck.yaml"))
    assert not found
    assert [design.front.boxes[0].text for design in designs] == [
        "Spark/Spells// We burn",
        "Wave/Spells// We rise",
        "Lamp/Items/item/ We burn",
    ]


def test_the_manuals_example_prints(book):
    page = (ROOT / "docs/reference/deck-format.md").read_text("utf-8")
    (example,) = re.findall(r"```yml\n(.*?)```", page, re.DOTALL)
    designs, found = designs_of(saved(book.parent, example, "deck.yaml"))
    assert (found, pixels(designs[2].front).getpixel((90, 200))) == ([], (128, 0, 0))


def test_the_switch_may_be_repeated_and_a_finding_names_its_sheet(book):
    switches = ["--sheet", "Spells", "--sheet", "Items", "--json"]
    report = json.loads(run_cardgen("list", book, *switches, cwd=book.parent).stdout)
    (error,) = (each for each in report["findings"] if each["level"] == "error")
    assert (error["line"], error["message"][:17]) == (3, "In sheet 'Items':")
    assert report["cards"] == 4


@pytest.mark.parametrize(
    ("where", "names"),
    [
        ("status != 'cut'", ["Spark", "Wave", "Lamp", "Ember", "Tide"]),
        ("cost <= 2", ["Spark"]),
        ("cardgen.sheet == 'Factions' and 'rise' in card['Motto']", ["Tide"]),
    ],
)
def test_where_over_all_sheets(book, where, names):
    found = records(book, sheet="all", where=where)
    assert [record["Name"] or record["Title"] for record in found] == names


@pytest.mark.parametrize(
    ("where", "code", "named"),
    [
        ("cots < 2", "unknown-name", "'cost'"),
        ("cost = 2", "template", "cost <= 2"),
        ("cost > 9", "no-cards", "No card matches"),
        ("faction > 2", "template", "where"),
    ],
)
def test_a_mistaken_condition(book, where, code, named):
    finding = only_problem(listed(book, sheet="Spells", where=where))
    assert (finding.code, named in finding.message) == (code, True)


def test_where_prints_a_few_cards_of_a_deck_that_must_be_complete(tmp_path):
    deck = saved(tmp_path, "cards: [{name: Ash}, {name: Elm}]\nexpect: {cards: 2}", "deck.yaml")
    reading = cardgen.ReadOptions(where="name == 'Elm'")
    result = cardgen.print_deck(deck, out=tmp_path / "out", reading=reading)
    assert (result.data["cards"], problems(result.findings)) == (1, [])
    assert "Ash" not in texts_of(result.files[0])[0]


@pytest.mark.parametrize(
    ("keys", "line", "named"),
    [
        ("cards:\n- {file: data.xlsx, sheet: Items}", 2, "'from' in place of 'file'"),
        ("cards:\n- {from: data.xlsx, shet: Items}", 2, "'sheet'"),
        ("cards: [{name: A}]\ntables:\n  t: {from: data.xlsx, key: nam}", 3, "'Name'"),
    ],
)
def test_a_mistaken_source(book, keys, line, named):
    finding = only_problem(listed(saved(book.parent, keys, "deck.yaml")))
    assert (finding.line, named in finding.message) == (line, True)


def test_a_card_may_have_a_column_called_from(tmp_path):
    deck = saved(tmp_path, "cards: [{name: Letter, from: The Queen}]", "deck.yaml")
    assert records(deck) == [{"name": "Letter", "from": "The Queen"}]


def test_new_makes_a_game_with_a_part_for_each_sheet(book):
    reading = cardgen.ReadOptions(sheet="all", skip=["Status"], count_column="none", size="tarot")
    folder = book.parent / "marsh"
    result = cardgen.new_deck(folder, source=book, reading=reading)
    assert [file.name for file in result.files] == ["game.yaml", "data.xlsx"]
    parts = yaml.safe_load((folder / "game.yaml").read_bytes())["parts"]
    assert [part["read"]["sheet"] for part in parts.values()] == list(SHEETS)
    assert cardgen.check_deck(folder, strict=True).ok
    listing = cardgen.list_cards(folder).data
    assert [(part["name"], part["size"], part["cards"]) for part in listing["parts"]] == [
        ("spells", "tarot", 2),
        ("items", "tarot", 2),
        ("factions", "tarot", 2),
    ]
    assert (listing["cards"], listing["records"][2]["part"]) == (6, "items")
    assert only_problem(cardgen.new_deck(folder)).code == "exists"


def test_cards_printed_again_keep_their_numbers_and_can_show_the_others(tmp_path):
    elements = [
        {"type": "text", "box": "safe", "text": "{{ cardgen.number }} of {{ cardgen.total }}"},
        {
            "type": "card",
            "if": "name == 'Yew'",
            "card": "Ash",
            "box": ["1in", "1in", "1in", "1.4in"],
        },
    ]
    deck = write_deck(tmp_path, elements, [{"name": name} for name in ("Ash", "Elm", "Yew")])
    reading = cardgen.ReadOptions(where="name == 'Yew'")
    result = cardgen.print_deck(deck, out=tmp_path / "out", reading=reading)
    page = texts_of(result.files[0])[0]
    assert re.findall(r"\d of 3", page) == ["3 of 3", "1 of 3"]

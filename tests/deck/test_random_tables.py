"""A die's table as a deck, and tables crossed."""

import pytest

import cardgen
from cardgen.basics.findings import Findings
from cardgen.deck.load import load_deck
from tests.sources.reading import listed, only_problem, printed_text, records, saved
from tests.support import write_deck


def table(folder, heading, ranges):
    rows = (f'"{cell}",Omen {"ABCDEFGH"[n]}' for n, cell in enumerate(ranges.split("|")))
    return saved(folder, "\n".join([f"{heading},Name", *rows]), "omens.csv")


@pytest.mark.parametrize(
    ("heading", "ranges", "cards", "first", "last"),
    [
        ("d8", "1|2-4|5–7|8", 8, "1", "8"),
        ("d100", "01-50|51 - 95|96-00", 100, "01", "00"),
        ("Range", "00-49|50-99", 100, "00", "99"),
        ("d%", "1-99|00", 100, "1", "00"),
        ("d10", "1 to 8|9-0", 10, "1", "0"),
        ("2d6", "2, 12|3-11", 11, "2", "11"),
        ("d66", "11-34|35-66", 36, "11", "66"),
        ("Roll", "<3|3-5|6+", 5, "<3", "6+"),
        ("Roll", "-2--1|0|1", 4, "-2", "1"),
    ],
)
def test_a_card_for_each_result(tmp_path, heading, ranges, cards, first, last):
    found = records(table(tmp_path, heading, ranges), ranges=heading)
    assert (len(found), found[0][heading], found[-1][heading]) == (cards, first, last)
    assert found[-1]["whole range"] == ranges.split("|")[-1]


@pytest.mark.parametrize(
    ("heading", "ranges", "level", "line", "said"),
    [
        ("Roll", "1-2|6-8", "warning", 2, "gap: no row is for 3-5."),
        ("d20", "1-9|10-19", "warning", 3, "gap: no row is for 20."),
        ("2d6", "3-9|10-12", "warning", 2, "gap: no row is for 2."),
        ("d6", "1-4|4-6", "warning", 3, "overlaps '1-4'"),
        ("d6", "1-4|7-May", "error", 3, "date"),
        ("d6", "1-4|6-5", "error", 3, "no range"),
        ("Roll", "1-4|5-999999", "error", 3, "20,000"),
    ],
)
def test_check_finds_what_is_wrong_with_the_ranges(tmp_path, heading, ranges, level, line, said):
    reading = cardgen.ReadOptions(ranges=heading)
    finding = only_problem(cardgen.check_deck(table(tmp_path, heading, ranges), reading=reading))
    assert (finding.level, finding.line, finding.column) == (level, line, "A")
    assert said in finding.message


def test_ranges_print_and_are_kept_by_new(tmp_path):
    path = table(tmp_path, "d4", "1-3|4")
    assert printed_text(path, tmp_path / "out", ranges="d4").count("Omen A") == 3
    assert cardgen.new_deck(
        tmp_path / "game", source=path, reading=cardgen.ReadOptions(ranges="D4")
    ).ok
    assert listed(tmp_path / "game", where="d4 >= 3").data["cards"] == 2
    assert "from: d4" in only_problem(listed(path, ranges="d6")).message


def test_a_table_to_look_results_up_in(tmp_path):
    table(tmp_path, "d4", "1-3|4")
    text = "; ".join(f"{{{{ cardgen.tables.omens['{roll}'].name }}}}" for roll in "1234")
    tables = {"omens": {"from": "omens.csv", "ranges": "d4", "key": "d4"}}
    side = [{"type": "text", "box": "safe", "text": text}]
    deck = write_deck(tmp_path, side, back=side, tables=tables)
    assert "Omen A; Omen A; Omen A; Omen B" in printed_text(deck, tmp_path / "out")


@pytest.fixture
def sheets(tmp_path):
    saved(tmp_path, "Name,Text,Risk,Qty\nBog,It is wet.,1,2\nCrag,It is steep.,3,1", "places.csv")
    saved(tmp_path, "d3,Name,Text,Risk\n1-2,Rain,It pours.,2\n3,Sun,It shines.,0", "weather.csv")
    return tmp_path


def test_two_tables_crossed(sheets):
    text = "cards: {combine: [places.csv, {from: weather.csv, ranges: d3}]}"
    deck = load_deck(path := saved(sheets, text, "deck.yaml"), Findings())
    assert [(card.name, card.count) for card in deck.cards] == [
        *[("Bog Rain", 2), ("Bog Rain", 2), ("Bog Sun", 2)],
        *[("Crag Rain", 1), ("Crag Rain", 1), ("Crag Sun", 1)],
    ]
    last = deck.cards[-1]
    assert [last.get(name) for name in ("name_2", "risk_1", "risk_2", "d3")] == [
        "Sun",
        "3",
        "0",
        "3",
    ]
    assert str(last.place_of("risk_2")).endswith("weather.csv:3:D")
    assert last.place_of("text").column is None
    assert "It is steep. It shines." in printed_text(path, sheets / "out")


def test_lists_a_condition_on_both_and_a_joker(tmp_path):
    text = """
cards:
  - combine: [{suit: [Reeds, Stones]}, {rank: [1, 2, 3]}]
    where: "not (suit == 'Stones' and rank > 1)"
    with: {kind: pip}
  - {name: Joker}
  - combine: [[Red, Blue], [{name: Key, cost: 1}]]
"""
    found = records(saved(tmp_path, text, "deck.yaml"))
    assert [card["name"] for card in found] == [
        *("Reeds 1", "Reeds 2", "Reeds 3", "Stones 1", "Joker", "Red Key", "Blue Key")
    ]
    assert (found[0]["rank"], found[0]["kind"], found[4]["rank"]) == ("1", "pip", "")


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("{combine: [places.csv]}", "two or more"),
        ("{combine: [places.csv, wether.csv]}", "weather.csv"),
        ("{combine: [places.csv, []]}", "no rows"),
        ("{combine: [places.csv, places.csv], were: 1}", "'where'"),
        ("{combine: [places.csv, {from: weather.csv, ranges: d4}]}", "from: d3"),
        ("{combine: [" + "places.csv, " * 15 + "]}", "32,768"),
    ],
)
def test_a_mistaken_combination(sheets, cards, said):
    finding = only_problem(listed(saved(sheets, f"title: A\ncards: {cards}", "deck.yaml")))
    assert (finding.level, finding.line, said in finding.message) == ("error", 2, True)

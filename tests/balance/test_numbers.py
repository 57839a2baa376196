"""Every question sees the same number in a cell, and none leaves a cell out in silence."""

import csv

import pytest

from cardgen import ReadOptions, balance_deck, check_deck, deck_odds, list_cards, print_deck
from cardgen.sources.numbers import read_column
from tests.balance.decks import CASES, balanced, deck_with
from tests.games.examples import only
from tests.support import problems, texts_of


@pytest.mark.parametrize(
    ("heading", "cells", "numbers"),
    [
        (
            "Cost",
            "1GG|1PP|RRG|{2}{W}|{1}{G/U}{2/B}|G|2|X|XG|TBD",
            [3, 3, 3, 3, 4, 1, 2, *[None] * 3],
        ),
        ("Summon", "1GG|2R|3", [3, 3, 3]),
        ("Cost", "3G|10G|7", [3, 10, 7]),
        ("Cost", "S|M|L", [None] * 3),
        (
            "Cost",
            "3 gold|2 wood, 1 clay|:coin: 3|:gem::gem:|1 or 2|#DIV/0!",
            [3, 3, 3, 2, None, None],
        ),
        ("Cost", "5 sp|2 gp|4", [None, None, 4]),
        ("Price", "$1,200|$15.50|-$3|900", [1200, 15.5, -3, 900]),
        ("Preis", "1.200 €|15,50 €|1 000 000", [1200, 15.5, 1_000_000]),
        ("Gold", "500|1.200|12.000", [500, 1200, 12_000]),
        ("Gold", "500|1,200|1'300", [500, 1200, 1300]),
        ("Weight", "2|1.125", [2, 1.125]),
        ("Weight", "2,5|1,125", [2.5, 1.125]),
        ("Might", "３|１２|－２|1.5e3|1E-2|25%", [3, 12, -2, 1500, 0.01, 0.25]),
        ("Range", "30 ft.|5 ft.|Touch", [30, 5, None]),
        ("Time", "1 action|10 minutes|1 hour", [None] * 3),
        ("Rank", "2|10|J|Q|A", [2, 10, None, None, None]),
        ("Code", "2H|10S|KH|AS", [None] * 4),
        ("Text", "Draw 2|3 damage|Heal|2d6", [None] * 4),
    ],
)
def test_a_column_says_how_its_numbers_are_written(heading, cells, numbers):
    read = read_column(heading, cells.split("|"))
    assert [read.get(cell) for cell in cells.split("|")] == numbers


def test_pips_are_one_number_to_every_question(tmp_path):
    text = "{{ name }}={{ cost }}:{{ cost + 1 }}:{{ cost | int }}{{ '!' if cost == '1GG' }}"
    keys = {
        "layouts": {"card": {"elements": [{"type": "text", "box": "safe", "text": text}]}},
        "expect": {"ranges": {"cost": [2, 3]}, "rules": [{"count": "cost == 3", "min": 4}]},
        "balance": {"targets": {"mean_cost": [2.8, 2.8]}},
    }
    deck = deck_with(tmp_path, (CASES / "pip-costs.csv").read_text(), **keys)
    assert deck_odds(deck, draw=1, needs="1..: cost >= 3").data["chance"] == 0.8
    assert balanced(deck).data["curve"] == {"2": 1, "3": 4}
    result = print_deck(deck, out=tmp_path, reading=ReadOptions(where="cost >= 3"))
    printed = texts_of(result.files[0])[0].split()
    assert result.ok and "Owl=2:3:2" not in printed
    assert {"Heron=1GG:4:3!", "Eel=RRG:4:3"} <= set(printed)


def test_a_workbooks_number_is_its_own():
    result = deck_odds(CASES / "thousands.xlsx", draw=1, needs="1..: price >= 1000")
    assert result.data["chance"] == 0.5 and not problems(result.findings)


def test_cells_that_cannot_be_read_are_counted(tmp_path):
    cards = "Name,Cost,Type\nImp,1,A\nBlast,X,B\nWall,-,B\nHydra,two,A\nOx,4,A\n"
    ruled = deck_with(tmp_path / "a", cards, expect={"rules": [{"each": "cost <= 4"}]})
    deck = deck_with(tmp_path, cards)
    for result in (
        check_deck(ruled),
        deck_odds(deck, draw=1, needs="cost >= 2"),
        deck_odds(deck, draw=1, needs="cost == 4"),
        deck_odds(deck, draw=2, needs="3..: sum cost"),
        balance_deck(deck, out=tmp_path),
        list_cards(deck, reading=ReadOptions(where="cost + 1 > 2")),
        list_cards(deck_with(tmp_path / "b", cards, read={"where": "cost < 3"})),
    ):
        (warning,) = (each for each in problems(result.findings) if each.code == "not-a-number")
        assert "in 2 designs, such as 'X' in 'Blast'" in warning.message and warning.line == 3
    assert not problems(deck_odds(deck, draw=1, needs="cost == 'X'").findings)
    either = list_cards(deck, reading=ReadOptions(where="cost > 3 or type == 'B'"))
    assert either.data["designs"] == 3


@pytest.mark.parametrize(
    ("unmet", "offer"),
    [
        ("type == 'Creature'", "'Creature' in type"),
        ("type == 'Scout'", "'Scout' in type"),
        ("'scout' in type", "'Scout' in type"),
        ("cost > 8", "cost >= 5"),
        ("cost < 1 and type == 'Spell'", "cost <= 1 and type == 'Spell'"),
    ],
)
def test_a_condition_that_no_card_meets_offers_one_that_some_do(unmet, offer):
    deck = CASES / "subtype-odds.csv"
    assert offer in only(deck_odds(deck, draw=7, needs=f"1..: {unmet}"), "warning").message
    assert offer in only(list_cards(deck, reading=ReadOptions(where=unmet))).message
    followed = deck_odds(deck, draw=7, needs=f"1..: {offer}")
    assert followed.data["chance"] > 0 and not problems(followed.findings)


def test_the_tuner_writes_a_number_as_the_cell_had_it(tmp_path):
    (deck := tmp_path / "a.csv").write_text("Name,Cost\nImp,RR\nOx,4GG\nElk,{4}{G}\n")
    result = balanced(deck, targets=["mean_cost=..3"], tune=True, changes="cost=1..9")
    costs = [row[1] for row in csv.reader(result.files[0].read_text().splitlines()[1:])]
    assert costs == ["RR", "2GG", "{2}{G}"]


@pytest.mark.parametrize(
    ("where", "said"),
    [
        ("type > 2", "compares a number with words"),
        ("cost 2", "a number is out of place"),
        ("cost / 0", "divides by zero"),
        ("1 in 2", "one value for a list"),
        ("name | replace('a')", "too little"),
        ("name | batch('a')", "a whole number"),
    ],
)
def test_a_template_fails_in_a_designers_words(where, said):
    result = list_cards(CASES / "subtype-odds.csv", reading=ReadOptions(where=where))
    assert said in only(result).message


def test_a_row_of_units_above_written_numbers_is_no_card(tmp_path):
    (deck := tmp_path / "a.csv").write_text('Name,Price\n,$\nBoat,"1,500"\nOar,20\n')
    result = deck_odds(deck, draw=1, needs="price >= 1000")
    assert result.data["chance"] == 0.5 and not problems(result.findings)

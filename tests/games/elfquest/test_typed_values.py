import csv

import pytest

import cardgen
from tests.sources.reading import saved
from tests.support import problems


def filled(folder, heading, value, tribe="wolfriders"):
    path = saved(folder, f"Name;Tribe;{heading}\nReed;{tribe};{value}")
    result = cardgen.fill_sheets(path, out=folder / "out")
    assert not problems(result.findings)
    return result


@pytest.mark.parametrize(
    ("heading", "typed", "key", "value"),
    [
        ("Height", "4'1\"", "height_cm", 124),
        ("Height", "4 ft", "height_cm", 122),
        ("Height", "1,2 m", "height_cm", 120),
        ("Weight", "70 lbs", "mass_kg", 32),
    ],
)
def test_other_units(tmp_path, heading, typed, key, value):
    assert filled(tmp_path, heading, typed).data["characters"][0][key] == value


def test_spd_is_speed(tmp_path):
    assert filled(tmp_path, "SPD", 20).data["characters"][0]["characteristics"] == {"Speed": 20}


@pytest.mark.parametrize(("tribe", "notes"), [("wolfriders", 1), ("firstborn", 0)])
def test_an_age_beyond_the_year_gets_a_note(tmp_path, tribe, notes):
    findings = filled(tmp_path, "Age;Year", "5000;100", tribe).findings
    assert [finding.code for finding in findings].count("age") == notes


def test_a_tribes_name_is_never_a_formula(tmp_path):
    deck = "rules: elfquest\ncards: [{name: A}]\nlayouts: {card: {}}\n"
    deck += "tables: {tribes: {wolfriders: {name: '=1+1'}}}"
    result = cardgen.balance_deck(saved(tmp_path, deck, "deck.yaml"), out=tmp_path / "out")
    with result.files[0].open(encoding="utf-8", newline="") as file:
        names = [row[0] for row in csv.reader(file)]
    assert ("'=1+1" in names, "=1+1" in names) == (True, False)

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen import check_deck
from tests.support import problems, run_cardgen, write_deck

COLOURS, SHAPES = ["red", "green", "blue"], ["ring", "star"]
NAMES = ["Anvil", "Bellows", "Crucible", "Dagger", "Ember", "Furnace"]
EXPECT = {
    "cards": 6,
    "designs": {"min": 6},
    "counts": {"colour": {"red": 2, "green": [1, 2], "blue": 2}},
    "required": ["name", "cost"],
    "unique": "name",
    "ranges": {"cost": [1, 6]},
    "values": {"shape": SHAPES},
    "combinations": {"colour": COLOURS, "shape": SHAPES},
}


def sound_cards():
    return [
        {"name": name, "colour": colour, "shape": shape, "cost": cost}
        for cost, (name, (colour, shape)) in enumerate(zip(NAMES, product(COLOURS, SHAPES)), 1)
    ]


def found_in(folder, cards, **keys):
    name = {"type": "text", "text": "{{ name }}", "box": "safe"}
    return problems(
        check_deck(write_deck(folder, [name], cards, waive=["no-back"], **keys)).findings
    )


DAMAGE = {
    "expect-total": lambda cards, at: cards.pop(at),
    "expect-combination": lambda cards, at: cards[at].update(shape=cards[at ^ 1]["shape"]),
    "expect-count": lambda cards, at: cards[at].update(count=3),
    "expect-required": lambda cards, at: cards[at].update(cost=" "),
    "expect-unique": lambda cards, at: cards[at].update(name=cards[at - 1]["name"].upper()),
    "expect-range": lambda cards, at: cards[at].update(cost=["0", "7", "lots"][at % 3]),
    "expect-value": lambda cards, at: cards[at].update(shape="stra"),
    "near-duplicate": lambda cards, at: cards.append(dict(cards[at])),
}


@settings(max_examples=15)
@given(cards=st.permutations(sound_cards()))
def test_a_sound_deck_passes_in_any_order(tmp_path_factory, cards):
    assert found_in(tmp_path_factory.mktemp("deck"), cards, expect=EXPECT) == []


@pytest.mark.parametrize("code", DAMAGE)
@settings(max_examples=6)
@given(at=st.integers(0, 5))
def test_each_kind_of_damage_is_caught_with_its_place(tmp_path_factory, code, at):
    cards = sound_cards()
    DAMAGE[code](cards, at)
    found = found_in(tmp_path_factory.mktemp("deck"), cards, expect=EXPECT)
    assert code in {finding.code for finding in found}
    assert all(finding.file and finding.line for finding in found)


def test_the_missing_combination_is_named(tmp_path):
    found = found_in(tmp_path, sound_cards()[:-1], expect={"combinations": EXPECT["combinations"]})
    assert [f.message for f in found] == ["No card has colour 'blue' and shape 'star'."]


def test_a_misspelt_field_suggests_the_right_one(tmp_path):
    (finding,) = found_in(tmp_path, sound_cards(), expect={"required": "colur"})
    assert "'colour'" in finding.message


@pytest.mark.parametrize("span", [[6, 1], "many", {"least": 1}, [1, 2, 3], None])
def test_a_bad_range_is_refused(tmp_path, span):
    (finding,) = found_in(tmp_path, sound_cards(), expect={"ranges": {"cost": span}})
    assert "should be a number" in finding.message


@pytest.mark.parametrize(
    ("other", "twins"),
    [("Deal 2 damage to a creture.", True), ("Deal 3 damage to a creature.", False)],
)
def test_a_slip_of_the_keys_is_a_twin_and_another_number_is_not(tmp_path, other, twins):
    cards = [{"name": "Firebolt", "text": text} for text in ("Deal 2 damage to a creature.", other)]
    assert [f.level for f in found_in(tmp_path, cards)] == ["warning"] * twins


def test_an_incomplete_deck_is_not_printed(tmp_path):
    deck = write_deck(tmp_path, cards=sound_cards()[1:], expect=EXPECT)
    run = run_cardgen("print", deck, cwd=tmp_path)
    assert run.returncode == 1
    assert "has 5 cards, and should have 6" in run.stderr
    assert not (tmp_path / "output").exists()

import pytest

import cardgen
from tests.support import texts_of, write_deck

CARDS = [
    {"name": "Fern", "kind": "plant", "count": 2},
    {"name": "Oak, Old", "kind": "plant", "count": 1},
    {"name": "Wolf", "kind": "beast", "count": 1},
]


def reprint(folder, cards=CARDS, **options):
    deck = write_deck(
        folder, [{"type": "text", "box": "safe", "text": "{{ name }} {{ kind }}"}], cards
    )
    result = cardgen.print_deck(deck, out=folder, **options)
    text = "".join(texts_of(result.files[0])) if result.files else ""
    return result, [text.count(name) for name in ("Fern", "Oak", "Wolf")]


@pytest.mark.parametrize(
    ("only", "copies"),
    [
        ("fern", [2, 0, 0]),
        ("Oak, Old", [0, 1, 0]),
        ("Kind=plant", [2, 1, 0]),
        ("W*,Fern", [2, 0, 1]),
        (["Wolf", "Oak*"], [0, 1, 1]),
    ],
)
def test_only(tmp_path, only, copies):
    assert reprint(tmp_path, only=only)[1] == copies


def test_a_filter_that_picks_nothing_is_an_error(tmp_path):
    result, _ = reprint(tmp_path, only="Wolff")
    assert not result.ok and "'Wolf'" in result.findings[-1].message


def test_changed_prints_what_differs_and_lists_what_to_pull(tmp_path):
    whole = reprint(tmp_path)[0].files[0]
    before = whole.read_bytes()
    edited = [{**CARDS[0], "count": 3}, {**CARDS[2], "kind": "friend"}]
    result, copies = reprint(tmp_path, edited, changed=True)
    assert copies == [1, 0, 1]
    assert result.data["pull"] == [{"name": "Oak, Old", "count": 1}, {"name": "Wolf", "count": 1}]
    assert whole.read_bytes() == before
    again, _ = reprint(tmp_path, edited, changed=True)
    assert again.ok and not again.files and not again.data["pull"]


def test_printing_some_cards_leaves_the_others_still_to_print(tmp_path):
    reprint(tmp_path)
    edited = [{**card, "kind": "new"} for card in CARDS]
    reprint(tmp_path, edited, only="Fern")
    assert reprint(tmp_path, edited, changed=True)[1] == [0, 1, 1]

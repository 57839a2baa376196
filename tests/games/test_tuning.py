"""`cardgen balance --tune`."""

from pathlib import Path

import pytest
from PIL import Image

from cardgen import balance_deck, check_deck, list_cards
from tests.games.examples import DECKS, PARTIES, PLAIN, changed, only, played, read
from tests.support import texts_of

TARGETS = {"targets": {"doom": [4.5, 5.5], "cards": [5, 6]}}


def test_the_copy_meets_the_targets_with_the_edits_shown(tmp_path):
    Image.new("RGB", (900, 1200), "green").save(tmp_path / "ground.png")
    back = {"plain-back": {"elements": [{"type": "image", "box": "bleed", "src": "ground.png"}]}}
    deck = changed(tmp_path, "terrain", balance=TARGETS, layouts=PLAIN["layouts"] | back)
    typed = deck.read_bytes()
    assert only(check_deck(deck)).code == "off-target"

    result = balance_deck(deck, tune=True, out=tmp_path / "out")
    tuned, copy = result.data["tune"], result.files[0]
    assert deck.read_bytes() == typed and copy == Path(tuned["file"]) and check_deck(copy).ok
    assert tuned["before"]["doom"]["mean"] > 5.5 >= tuned["after"]["doom"]["mean"] >= 4.5
    assert tuned["seed"] != result.data["seed"] and 1 <= len(tuned["edits"]) <= 4

    before, after = ({card["name"]: card for card in read(each)["cards"]} for each in (deck, copy))
    for edit in tuned["edits"]:
        assert before[edit["subject"]].get(edit["field"], 1) == edit["before"]
        assert abs(edit["after"] - edit["before"]) <= 2
        before[edit["subject"]][edit["field"]] = edit["after"]
    fields = ("count", "other", "difficulty", "doom", "damage")
    for name, card in before.items():
        kept = after.get(name, card | {"count": 0})
        assert [kept.get(field, 1) for field in fields] == [card.get(field, 1) for field in fields]
    assert "fresh seed" in " ".join(texts_of(result.files[-1]))

    copy.write_text("my own work")
    again = balance_deck(deck, tune=True, out=tmp_path / "out")
    assert copy.read_text() == "my own work" and again.files[0].parent.name == "test-tuned-2"


def test_a_tuned_copy_keeps_what_its_deck_expects(tmp_path):
    deck = changed(tmp_path, "terrain", expect={"cards": 11})
    result = balance_deck(deck, targets={"fights": [0.8, 1.5]}, tune=True, out=tmp_path / "out")
    assert result.data["tune"]["after"]["fights"]["mean"] >= 0.8
    assert list_cards(result.files[0]).data["cards"] == 11 and check_deck(result.files[0]).ok


def test_it_writes_the_nearest_when_it_falls_short(tmp_path):
    result = balance_deck(DECKS["terrain"], targets=["cards=1..2"], tune=True, out=tmp_path)
    assert only(result, "warning").code == "no-tuning" and not result.data["tune"]["found"]
    before, after = (result.data["tune"][side]["cards"]["mean"] for side in ("before", "after"))
    assert 2 < after < before and only(check_deck(result.files[0])).code == "off-target"


def test_a_deck_on_target_is_left_alone(tmp_path):
    result = balance_deck(DECKS["terrain"], targets=["cards=5..6"], tune=True, out=tmp_path)
    assert "meets its targets already" in result.summary[-1] and len(result.files) == 1


def test_the_wilds_are_offered_gentler_variants(tmp_path):
    deck = changed(tmp_path, "wilds")
    result = balance_deck(deck, party=PARTIES["wilds"], tune=True, out=tmp_path / "out")
    first, (second,) = result.data["tune"], result.data["tune"]["others"]
    for variant, least in ((first, 0.45), (second, 0.55)):
        arrived = played(variant["file"], seed=99)["arrived"].mean
        assert arrived == pytest.approx(variant["after"]["arrived"]["mean"], abs=0.006)
        assert arrived > least and check_deck(variant["file"]).ok

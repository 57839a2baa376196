"""`cardgen deal`."""

import json

import numpy as np
import pytest
from PIL import Image

from cardgen import deal_trek
from tests.games.examples import DECKS, PLAIN, changed, only, write
from tests.support import run_cardgen


def test_the_cards_lie_in_a_column_with_encounters_beside_them(tmp_path):
    fill = "{{ '#00ff00' if kind == 'terrain' else '#ff00ff' }}"
    front = {"plain": {"elements": [{"type": "rect", "box": "bleed", "fill": fill}]}}
    deck = changed(tmp_path, "terrain", layouts=PLAIN["layouts"] | front)
    result = deal_trek(deck, seed=3, out=tmp_path)
    turns = result.data["turns"]
    with Image.open(result.files[0]) as picture:
        pixels = np.asarray(picture.convert("RGB"))
    terrain, encounters = ((pixels == hue).all(axis=2) for hue in ((0, 255, 0), (255, 0, 255)))
    assert np.flatnonzero(terrain.any(axis=0)).max() < np.flatnonzero(encounters.any(axis=0)).min()
    edges = np.flatnonzero(np.diff(terrain.any(axis=1))).reshape(-1, 2)
    beside = [bool(encounters[(top + bottom) // 2].any()) for top, bottom in edges[::-1]]
    assert beside == [bool(turn["encounter"]) for turn in turns] and any(beside)
    assert sum(turn["passed"] for turn in turns) == turns[-1]["progress"] == 4


@pytest.mark.parametrize("rules", DECKS)
def test_a_seed_plays_the_same_trek_again(tmp_path, rules):
    deck = changed(tmp_path, rules)
    data = json.loads(run_cardgen("deal", deck, "--json", cwd=tmp_path).stdout)
    again = deal_trek(deck, seed=data["seed"], out=tmp_path / "again")
    assert again.data["turns"] == data["turns"]
    assert again.files[0].read_bytes() == (tmp_path / data["files"][0]).read_bytes()
    told = " ".join(" ".join(again.summary).split())
    assert all(line in told for turn in data["turns"] for line in turn["told"])


def test_a_long_trek_is_told_whole_and_drawn_in_part(tmp_path):
    result = deal_trek(changed(tmp_path, "terrain"), goal=40, seed=1, out=tmp_path)
    assert len(result.data["turns"]) >= 40 and result.files
    assert "long-trek" in [finding.code for finding in result.findings]


def test_a_party_that_cannot_pass_is_not_dealt_to(tmp_path):
    file = write(tmp_path / "party.yaml", {"party": [{"name": "Nobody", "untrained": 0}]})
    assert only(deal_trek(DECKS["terrain"], party=file, out=tmp_path)).code == "endless-trek"

"""Every recipe in the cookbook prints, with no warning, in colour and in low ink."""

import re

import pytest

import cardgen
from tests.support import ROOT, problems, texts_of

PAGES = "".join(page.read_text("utf-8") for page in sorted(ROOT.glob("docs/recipes/*.md")))
FILES = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", PAGES, re.DOTALL))
# Words that each must print.
SHOWS = {
    "words": "Cave Bear",
    "pips": "Brushfire",
    "numbers": "002/003",
    "factions": "Hedge Witch",
    "backs": "Danger",
    "two-sided": "Haunted Tower",
    "wrapping": "that fell.",
    "effects": "Frost Stag",
    "range": "Cleave",
    "score": "39",
    "hex-map": "I5",
    "dial": "11",
    "mat": "Discards",
    "duel": "003/060",
    "engine": "Desert Caravan",
    "island": "59",
}


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path


def test_every_recipe_is_run_and_pictured():
    assert {name for name in FILES if name.endswith(".yaml")} == {f"{n}.yaml" for n in SHOWS}
    assert set(re.findall(r"images/recipe-([\w-]+)\.jpg", PAGES)) == set(SHOWS)


@pytest.mark.parametrize("name", SHOWS)
def test_a_recipe_prints(folder, name):
    result = cardgen.export_deck(folder / f"{name}.yaml", to="pdf", out=folder / "out")
    assert [f for f in result.findings if f.level != "note" or f.code == "idle-property"] == []
    assert SHOWS[name] in " ".join(" ".join(texts_of(result.files[0])).split())


@pytest.mark.parametrize("name", ["duel", "engine", "island"])
def test_a_finished_design_is_short_and_sound_in_low_ink(folder, name):
    assert len(FILES[f"{name}.yaml"].splitlines()) < 50
    assert not problems(cardgen.check_deck(folder / f"{name}.yaml", ink="low").findings)


def test_a_translator_is_asked_for_a_mats_words_and_link_but_not_its_icons(folder):
    asked = cardgen.translate_deck(folder / "mat.yaml", lang="de").files[0].read_text("utf-8-sig")
    assert ("Discards" in asked, "example.org" in asked, "lumber" in asked) == (True, True, False)

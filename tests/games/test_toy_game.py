"""A whole game's rules in this one file: the engine needs no word about it."""

from dataclasses import replace

import pytest

import cardgen
from cardgen.deck import rules
from tests.support import ROOT, problems, texts_of

LAYOUTS = """\
layout: domino
back: plain
layouts:
  domino:
    elements: [{type: text, box: safe, text: "{{ name }}: {{ pips }} of {{ cardgen.all_pips }}"}]
  plain:
    elements: [{type: rect, box: bleed, fill: navy}]
"""


def count_pips(deck, findings):
    pips = (sum(map(int, card.name.split("-"))) for card in deck.cards)
    return replace(
        deck, cards=[replace(c, fields={**c.fields, "pips": n}) for c, n in zip(deck.cards, pips)]
    )


def check_doubles(deck, findings):
    if not any(len(set(card.name.split("-"))) == 1 for card in deck.cards):
        findings.error("no-double", "A double opens the game.", deck.document.place("cards"))


def total_pips(deck, findings):
    return replace(deck, computed={"all_pips": sum(card.get("pips") for card in deck.cards)})


@pytest.fixture
def dominoes(tmp_path, monkeypatch):
    monkeypatch.setattr(rules, "_registered", dict(rules._registered))
    (layouts := tmp_path / "dominoes.yaml").write_text(LAYOUTS)
    game = rules.Rules(
        layouts=layouts, prepare=count_pips, check=check_doubles, for_layouts=total_pips
    )
    rules.register("dominoes", lambda: game)
    return tmp_path / "set.yaml"


def test_a_deck_is_built_with_its_rules(dominoes, tmp_path):
    dominoes.write_text("rules: dominoes\nsize: mini\ncards: [{name: 1-2}, {name: 3-3}]")
    result = cardgen.build_decks(dominoes, out=tmp_path)
    assert problems(result.findings) == []
    assert "3-3: 6 of 9" in texts_of(result.files[0])[0]
    dominoes.write_text("rules: dominoes\ncards: [{name: 1-2}]")
    assert [each.code for each in problems(cardgen.check_deck(dominoes).findings)] == ["no-double"]


def test_no_module_of_the_engine_imports_a_game():
    """The command line and the studio offer each game's own commands."""
    engine = [
        file
        for file in (ROOT / "cardgen").rglob("*.py")
        if not {"games", "cli", "studio"} & {*file.parts}
    ]
    for game in rules.rule_names():
        assert [f for f in engine if f"cardgen.games.{game}." in f.read_text("utf-8")] == []

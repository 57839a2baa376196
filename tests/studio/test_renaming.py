"""A column that is renamed in the grid is renamed wherever the deck uses it, or not at all."""

import json

import pytest

import cardgen
from cardgen.basics.findings import Findings, InputError
from cardgen.export.home.printer import Printer
from cardgen.pipeline.opening import open_game
from cardgen.sources.editing import version_of
from cardgen.sources.yaml_file import read_yaml
from cardgen.studio.routes import Call
from cardgen.studio.views import data
from cardgen.studio.workspace import Workspace
from tests.support import texts_of

CARDS = "Name,Qty,Cost,Attack,Text\nHeron,2,2,1,It waits.\nPike,1,3,4,It bites.\n"
FRAME = """\
layouts:
  frame:
    elements:
      - {type: text, box: safe, valign: bottom, text: "{{ card.cost }} {{ card['Cost'] }}"}
"""
DECK = """\
cards: cards.csv
read: {where: cost > 0}
waive: no-back
include: frame.yaml
layout: card
vars: {cost: "1", dear: "{{ cost > 2 }}", words: {cost: Pay}}
layouts:
  card:
    extends: frame
    elements:
      # What it costs.
      - &price {type: text, box: safe, if: cost > 1, text: "A cost: {{ cost }} {{ 'cost' }}"}
      - {<<: *price, align: right}
      - {type: text, box: safe, valign: middle, for: "n in range(cost)", text: "{{ words.cost }}"}
expect:
  required: [Name, Cost]
  ranges: {cost: [0, 5]}
  rules:
    - {each: "attack <= 2 * cost", say: Too strong for its cost}
    - {count: "true", by: cost, min: 1}
balance:
  measures:
    cheap: {share: cost <= 2}
  targets:
    mean_cost: [2, 3]
  tune: {change: cost}
"""


def opened(file):
    workspace = Workspace(file, Printer(), "full", None, is_preview=False)
    game = open_game(file, Findings(), None)
    workspace.publish(game=game, files=[deck.cards[0].place.file for deck in game.parts])
    return workspace


def rename(workspace, column, name):
    file = data.data_files(workspace)[0]
    version = version_of(workspace.folder / file.file)
    sent = {"id": file.id, "version": version, "action": "rename-column"}
    return data.change_table(
        Call(workspace, {}, json.dumps(sent | {"column": column, "name": name}).encode())
    )


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.*")}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "pond").mkdir()
    for name, text in {"cards.csv": CARDS, "deck.yaml": DECK, "frame.yaml": FRAME}.items():
        (folder / name).write_text(text)
    return folder


def test_layouts_conditions_rules_and_targets_follow_in_one_step(folder):
    before, workspace = contents(folder), opened(folder / "deck.yaml")
    rename(workspace, 2, "Gem Price")
    deck = (folder / "deck.yaml").read_text()
    for words in ("A cost: {{ gem_price }} {{ 'cost' }}", "words.cost", "its cost", "<<: *price"):
        assert words in deck
    assert "{{ card.gem_price }} {{ card['Gem Price'] }}" in (folder / "frame.yaml").read_text()
    assert deck.count("\n") == DECK.count("\n")
    assert (deck.count("gem_price"), deck.count("Gem Price")) == (9, 4)
    assert cardgen.check_deck(folder).ok
    workspace.undo()
    assert contents(folder) == before


def test_a_name_that_a_template_cannot_spell_goes_in_brackets(folder):
    (folder / "deck.yaml").write_text(DECK.replace('cost: "1", ', ""))
    rename(opened(folder / "deck.yaml"), 2, "Coût")
    assert "{{ card['Coût'] }} {{ card['Coût'] }}" in (folder / "frame.yaml").read_text()
    assert cardgen.check_deck(folder).ok


def test_a_column_keeps_the_role_that_its_heading_gave_it(folder):
    workspace = opened(folder / "cards.csv")
    assert rename(workspace, 1, "In the box")["made"] == ["cards.yaml"]
    rename(workspace, 2, "Gems")
    keys = read_yaml(folder / "cards.yaml").data
    assert (keys["read"], keys["columns"]) == ({"count_column": "In the box"}, {"cost": "Gems"})
    workspace.undo()
    workspace.undo()
    assert (folder / "cards.csv").read_text() == CARDS
    assert not (folder / "cards.yaml").exists()


@pytest.mark.parametrize("name", ["Gems", "Coût"])
def test_the_other_languages_print_as_they_did(folder, name):
    (folder / "cards.csv").write_text("Name,Cost,Cost (de),cost_pt-BR\nHeron,a fish,Fisch,peixe\n")
    layout = "{elements: [{type: text, box: safe, text: 'Pay {{ cost }} to play {{ name }}.'}]}"
    (folder / "deck.yaml").write_text(f"cards: cards.csv\nlayouts: {{card: {layout}}}\n")
    (folder / "lang").mkdir()
    (folder / "lang/de.csv").write_text(
        "source;text\nHeron;Reiher\nPay {cost} to play {name}.;{name} kostet {Cost}.\n"
    )
    before, workspace = contents(folder), opened(folder / "deck.yaml")
    rename(workspace, 1, name)
    headings = (folder / "cards.csv").read_text("utf-8").splitlines()[0]
    assert headings == f"Name,{name},{name} (de),{name}_pt-BR"
    printed = cardgen.print_deck(
        folder, out=folder.parent / "out", reading=cardgen.ReadOptions(lang="de")
    )
    assert "Reiher kostet Fisch." in texts_of(printed.files[0])[0]
    workspace.undo()
    assert contents(folder) == before


def test_changes_to_a_theme_follow_their_column(folder):
    changes = "changes:\n  card/value-attack: {color: red}\n"
    (file := folder / "deck.yaml").write_text(f"cards: cards.csv\n{changes}")
    rename(opened(file), 3, "Power")
    assert list(read_yaml(file).data["changes"]) == ["card/value-power"]


def test_cards_in_the_deck_file_keep_their_words(folder):
    cards = "cards:\n  - {name: Heron, cost: 2, if: cost}\nlayout: frame\n"
    (file := folder / "deck.yaml").write_text(cards + FRAME)
    rename(opened(file), 1, "gems")
    assert read_yaml(file).data["cards"] == [{"name": "Heron", "gems": "2", "if": "cost"}]
    assert "card.gems" in file.read_text()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{{ cardgen.cards[0].cost }}", "would go wrong in frame.yaml"),
        ("{{ card.get('cost', 0) }}", "the cards would change"),
    ],
)
def test_a_use_that_cannot_be_followed_refuses_it_and_changes_nothing(folder, text, reason):
    (folder / "frame.yaml").write_text(FRAME.replace("{{ card.cost }}", text))
    before, workspace = contents(folder), opened(folder / "deck.yaml")
    with pytest.raises(InputError, match=reason):
        rename(workspace, 2, "Gems")
    assert contents(folder) == before
    assert (workspace.history.done, workspace.history.undone) == ([], [])

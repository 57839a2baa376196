"""What the Design view writes, with no browser: the files are saved, read again and laid out."""

import json
import random

import pytest

from cardgen.basics.findings import Findings, InputError
from cardgen.drawing import Matrix, Rect
from cardgen.export.home.printer import Printer
from cardgen.layout.composer import lay_out
from cardgen.layout.definitions import MODELS
from cardgen.layout.edition import Edition
from cardgen.pipeline.opening import open_game
from cardgen.sources.yaml_file import read_yaml
from cardgen.studio.routes import Call
from cardgen.studio.views.design import answers, form
from cardgen.studio.views.design.lengths import shifted
from cardgen.studio.workspace import Workspace

CARDS = """\
Name,Faction,Cost,Rules Text,class
Heron,Air,2,It waits.,a
Pike,Water's {edge},,It bites.,b
"""
FADE = {"linear": ["red", "blue"]}
OWN = """\
cards: cards.csv
waive: no-back
layout: card
styles:
  big: {size: 14pt}
layouts:
  frame:
    elements:
      - {id: ground, type: rect, box: bleed, fill: white}
      - {type: ellipse, box: {right: 10%, bottom: 5mm, width: 0.25in, height: 0.25in}, fill: red}
  card:
    extends: frame
    elements:
      # The words.
      - type: column
        box: {in: safe, top: 0, height: 50%}
        elements:
          - {id: title, type: text, style: big, text: "{{ name }}"}
          - {type: text, style: big, text: "{{ rules_text }}"}  # Kept.
          - {type: rect, fill: blue, height: 9pt}
      - {id: pip, type: rect, box: ["{{ 20 + 1 }}pt", 150pt, 20pt, 20pt], fill: green, rotate: 30}
      - {id: middle, type: rect, box: {width: 20pt, height: 10pt}, fill: black}
"""


class Designer:
    def __init__(self, folder, deck):
        (folder / "cards.csv").write_text(CARDS)
        self.file = folder / "deck.yaml"
        self.file.write_text(deck)
        self.workspace = Workspace(self.file, Printer(), "full", None, is_preview=False)
        self.read()

    def read(self):
        self.findings = Findings()
        game = open_game(self.file, self.findings, None)
        self.designs = lay_out(game.parts[0], self.findings)
        self.workspace.publish(game=game, parts=[Edition(game.parts[0], self.designs)])
        self.at = {"card": next(iter(self.workspace.snapshot.tiles))}
        self.layers = answers.side_as_it_is(Call(self.workspace, self.at, b""))["layers"]

    def layer(self, name):
        return next(
            each for each in self.layers if name in (each["id"], each["path"], each["type"])
        )

    def do(self, action, *names, **details):
        sent = {**self.at, "action": action, "paths": [self.layer(n)["path"] for n in names]}
        answer = answers.edit(Call(self.workspace, {}, json.dumps(sent | details).encode()))
        self.read()
        return answer["select"]

    def bounds(self, name):
        outline = self.layer(name)["outline"]
        return Matrix(*outline["matrix"]).bounds(Rect(**outline["rect"]))

    @property
    def inked(self):
        return sorted(tuple(round(n, 1) for n in box.reach) for box in self.designs[0].front.boxes)

    @property
    def data(self):
        return read_yaml(self.file).data


@pytest.fixture
def own(tmp_path):
    return Designer(tmp_path, OWN)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("0.25in", "0.2778in"),
        ("0", "2pt"),
        ("10%", "11%"),
        ("100% - 5mm", "100% - 4.294mm"),
        ("50% - 2pt", "50%"),
        ("{{ a - 3 }}pt", "{{ a - 3 }}pt + 2pt"),
        ("{{ a }}% - 2pt", "{{ a }}%"),
    ],
)
def test_a_length_keeps_its_unit_and_its_template(typed, expected):
    assert shifted(typed, 2, 200) == expected


def test_a_move_changes_only_the_anchors_that_are_typed(own):
    own.do("reshape", "ellipse", "pip", "middle", changes=[{"by": [9, -72 / 25.4]}] * 3)
    expected = OWN.replace("right: 10%, bottom: 5mm", "right: 5%, bottom: 6mm")
    expected = expected.replace('}}pt", 150pt', '}}pt + 9pt", 147.17pt')
    assert own.file.read_text() == expected.replace("black}", "black, offset: [9pt, -2.83pt]}")


def test_a_turned_element_is_resized_about_its_far_corner(own):
    def corner():
        outline = own.layer("pip")["outline"]
        return Matrix(*outline["matrix"]).apply(Rect(**outline["rect"]).corners[0])

    before = corner()
    own.do("reshape", "pip", changes=[{"edges": [0, 0, 10, 4]}])
    assert corner() == pytest.approx(before, abs=0.01)
    assert own.layer("pip")["properties"]["box"]["value"].endswith("30pt, 24pt]")


def test_grouping_and_ungrouping_give_back_the_same_bytes(own):
    own.do("group", "column", "pip")
    assert "# The words." in own.file.read_text()
    own.do("ungroup", "group")
    assert own.file.read_text() == OWN


def test_a_change_to_a_style_is_written_there_and_its_sharers_are_counted(own):
    side = answers.side_as_it_is(Call(own.workspace, own.at, b""))
    assert "2 elements" in side["styles"]["big"]
    own.do("set", "title", name="size", value="12", style="big")
    assert own.file.read_text() == OWN.replace("14pt", "12pt")


@pytest.mark.parametrize(
    ("name", "rule", "shown"),
    [
        ("if", {"join": "and", "tests": [["Cost", "filled", ""], ["Cost", "over", "1"]]}, [1, 0]),
        ("if", {"join": "or", "tests": [["class", "is", "b"], ["Name", "has", "zz"]]}, [0, 1]),
        ("if", {"join": "and", "tests": [["Rules Text", "lacks", "bite"]]}, [1, 0]),
        ("if", {"join": "and", "tests": [["Cost", "at-most", "2"]]}, [1, 0]),
        ("fill", {"column": "Faction", "cases": [["Water's {edge}", FADE]]}, [0, 1]),
        ("fill", {"column": "Cost", "cases": [["2", "#ff0000"]]}, [1, 0]),
    ],
)  # fmt: skip
def test_a_rule_acts_on_each_card_and_comes_back_as_its_form(own, name, rule, shown):
    if name == "if":
        tests = [dict(zip(("column", "test", "value"), each)) for each in rule["tests"]]
        rule = {**rule, "kind": "when", "tests": tests}
    else:
        rule = {**rule, "kind": "cases", "otherwise": "none"}
    own.do("set", "middle", name=name, rule=rule)
    assert own.layer("middle")["properties"][name]["rule"] == rule
    assert [sum(box.element == "'middle'" for box in d.front.boxes) for d in own.designs] == shown
    assert not own.findings.failed


@pytest.mark.parametrize(
    ("details", "words"),
    [
        ({"name": "size", "value": "huge"}, "is not a length"),
        ({"name": "text", "value": "{{ oops"}, "template is broken"),
        ({"name": "color", "rule": {"kind": "column", "column": "Faction"}}, "holds 'Air'"),
    ],
)
def test_a_value_that_cannot_print_is_refused_and_nothing_is_written(own, details, words):
    with pytest.raises(InputError, match=words):
        own.do("set", "title", **details)
    assert own.file.read_text() == OWN


def test_every_key_of_the_schema_has_a_row_with_its_help():
    for kind, model in MODELS.items():
        keys = {info.alias or key for key, info in model.model_fields.items()}
        rows = form.rows_of(kind)
        assert keys - rows.keys() <= {"type", "id", "elements", "rotate", "locked"}
        assert all(row.help for row in rows.values())


def test_every_kind_of_element_can_be_added_and_draws_something(own):
    for kind in MODELS:
        given = {"use": {"layout": "frame"}, "card": {"card": "Pike"}}.get(kind, {})
        if kind != "card":  # On a front with no back, it would show itself.
            (path,) = own.do("add", type=kind, **{"with": given})
            assert any(box.path.startswith(path) for box in own.designs[0].front.boxes), kind
            assert not own.findings.failed
            own.do("delete", path)
    assert own.file.read_text() == OWN


def test_a_theme_gets_only_the_change_and_what_is_added_is_on_all_its_fronts(tmp_path):
    themed = Designer(tmp_path, "cards: cards.csv\ntheme: fantasy\n")
    themed.do("set", "title", name="color", value="gold")
    themed.do("add", column="class", at=[90, 100])
    themed.do("delete", "cost")
    assert themed.data["changes"].keys() == {"title", "class", "cost"}
    assert themed.data["changes"]["class"]["layouts"] == ["card", "wordy", "simple"]
    themed.do("set", "title", name="color", value=None)
    themed.do("delete", "class")
    assert themed.data["changes"] == {"cost": {"remove": "true"}}


def random_step(designer, dice):
    """Does one thing, and checks what it promises. A refusal must leave the file alone."""
    layer, other = dice.choices([each for each in designer.layers if each["outline"]], k=2)
    path, inked = layer["path"], designer.inked
    kin = [each for each in designer.layers if each["parent"] == layer["parent"]]
    match action := dice.choice(["move", "group", "ungroup", "place", "restack", "add", "copy"]):
        case "move":
            before = designer.bounds(path)
            designer.do("reshape", path, changes=[{"by": [2, -1]}])
            if not designer.findings.failed:
                assert designer.bounds(path)[:2] == pytest.approx(
                    (before.x + 2, before.y - 1), abs=0.02
                )
        case "group":
            (made,) = designer.do("group", path, dice.choice(kin)["path"])
            assert layer["isQueued"] or designer.inked == inked, made
        case "ungroup":
            designer.do(action, dice.choice(["group", "row", "column", path]))
        case "place":
            relation = dice.choice(["before", "after", "into"])
            for moved in designer.do(action, path, target=other["path"], relation=relation):
                assert designer.findings.failed or designer.layer(moved)["type"] == layer["type"]
        case "restack":
            designer.do(action, path, how=dice.choice(["forward", "backward", "front", "back"]))
        case "add":
            into = {"into": path} if layer["holds"] else {}
            designer.do(action, type=dice.choice(["rect", "group"]), **into)
        case "copy":
            designer.do(dice.choice(["duplicate", "delete", "free", "queue"]), path)


@pytest.mark.parametrize("deck", [OWN, "cards: cards.csv\n", "cards: cards.csv\ntheme: grimoire\n"])
def test_any_run_of_edits_leaves_a_sound_deck_and_is_undone_to_the_byte(tmp_path, deck, seed=1):
    designer, dice = Designer(tmp_path, deck), random.Random(seed)
    for _ in range(25):
        before = designer.file.read_text()
        try:
            random_step(designer, dice)
        except (InputError, StopIteration) as refusal:
            assert designer.file.read_text() == before or isinstance(refusal, StopIteration)
            assert "do not allow" not in str(refusal)
            assert "as meant" not in str(refusal)
        assert {f.code for f in designer.findings if f.level != "note"} <= {"overflow"}
    assert designer.file.read_text() != deck
    while designer.workspace.undo():
        pass
    assert designer.file.read_text() == deck


def test_nudges_in_inches_do_not_drift():
    typed = "0.25in"
    for _ in range(9):
        typed = shifted(typed, 1, 200)
    assert typed == "0.375in"

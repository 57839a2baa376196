import json
import re
import runpy

import jsonschema
import pytest
import yaml

import cardgen
from cardgen.basics.folders import shipped_decks
from tests.support import ROOT, problems

DOCS = ROOT / "docs"
CARDS = [
    {"name": "Heron", "cost": 2, "text": "It waits."},
    {"name": "Weir", "cost": 0, "text": "The water goes on and on. " * 3},
]
EXAMPLES = [
    pytest.param(example, id=f"{page}-{number}")
    for page in ("reference/deck-format.md", "reference/layouts.md", "guides/painter.md")
    for number, example in enumerate(
        re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL), 1
    )
]


@pytest.fixture(scope="module")
def editor():
    schema = json.loads((DOCS / "deck.schema.json").read_bytes())
    return jsonschema.Draft202012Validator(schema)


def test_the_reference_and_the_schema_are_current():
    for path, text in runpy.run_path(str(DOCS / "make/reference.py"))["generated"]().items():
        assert path.read_text("utf-8") == text, "Run: python docs/make/reference.py"


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_prints(example, editor, tmp_path):
    if "cards" not in yaml.safe_load(example):
        example += f"cards: {json.dumps(CARDS)}\nwaive: no-back\n"
    (tmp_path / "deck.yaml").write_text(example, "utf-8")
    result = cardgen.print_deck(tmp_path, out=tmp_path / "output")
    assert not problems(result.findings)
    assert result.files[0].read_bytes().startswith(b"%PDF")
    editor.validate(yaml.safe_load(example))


@pytest.mark.parametrize("name", shipped_decks())
def test_an_editor_accepts_a_shipped_deck(name, editor):
    editor.validate(yaml.safe_load(shipped_decks()[name].read_bytes()))


@pytest.mark.parametrize(
    "mistake",
    [
        "titel: Potions",
        "layouts: {card: {elements: [{type: txt}]}}",
        "layouts: {card: {elements: [{type: text, text: a, colr: red}]}}",
    ],
)
def test_an_editor_marks_a_misspelling(mistake, editor):
    assert editor.is_valid({"cards": "cards.csv"})
    assert not editor.is_valid({"cards": "cards.csv", **yaml.safe_load(mistake)})

"""`changes` and `otherwise`."""

import pytest

import cardgen
from cardgen.basics.findings import Findings
from cardgen.layout.composer import Composer
from cardgen.layout.definitions import walk
from cardgen.layout.element_tree import element_trees
from cardgen.layout.library import Library
from cardgen.pipeline.opening import open_game
from cardgen.themes.catalogue import THEMES
from tests.deck.test_automatic import texts
from tests.sources.reading import FILES, only_problem, saved
from tests.support import designs_of, write_deck

FRAME = """\
layout: card
layouts:
  frame:
    elements:
      - type: column
        box: safe
        elements:
          - {id: title, type: text, text: A, size: 10pt}
          - {type: text, text: B}
          - {id: foot, type: column, elements: [{type: text, text: C}]}
  card: {extends: frame}
"""


def deck_with(folder, changes):
    saved(folder, FRAME, "frame.yaml")
    text = f"include: frame.yaml\nwaive: no-back\ncards: [{{name: N}}]\nchanges:\n  {changes}\n"
    return saved(folder, text, "deck.yaml")


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ("title: {text: '{{ name }}'}", "NBC"),
        ("frame/title: {remove: true}", "BC"),
        ("card/column-1/text-1: {text: X}", "AXC"),
        ("card/foot/text-1: {before: title}\n  card/foot/text-1x: {type: text, text: D}", "CABD"),
        ("title: {into: foot}", "BCA"),
        ("stamp: {type: text, text: D, box: safe, layouts: [frame, card], valign: bottom}", "ABCD"),
        ("stamp: {type: text, text: S, after: title}", "ASBC"),
        ("foot: {type: text, text: F}", "ABF"),
    ],
)
def test_an_element_is_changed_removed_moved_or_added(tmp_path, changes, expected):
    (design,), found = designs_of(deck_with(tmp_path, changes))
    assert ("".join(texts(design.front)), found) == (expected, [])


def test_a_property_is_unset(tmp_path):
    (design,), _ = designs_of(deck_with(tmp_path, "title: {unset: size}"))
    assert design.front.boxes[0].size == 9


@pytest.mark.parametrize(
    ("changes", "level", "words"),
    [
        ("titel: {size: 9pt}", "warning", "Did you mean 'title'?"),
        ("crad/title: {size: 9pt}", "warning", "Did you mean 'card'?"),
        ("title: {after: fot}", "warning", "Did you mean 'foot'?"),
        ("title: {colr: red}", "error", "Did you mean 'color'?"),
        ("title: {size: huge}", "error", "'size'"),
        ("title: {type: txet}", "error", "Did you mean 'text'?"),
        ("foot: {into: title}", "error", "holds no elements"),
        ("card/foot: {after: foot/text-1}", "error", "a part of it"),
    ],
)
def test_a_change_that_cannot_be_made_is_reported_at_its_line(tmp_path, changes, level, words):
    finding = only_problem(cardgen.check_deck(deck_with(tmp_path, changes)))
    assert (finding.level, finding.line, words in finding.message) == (level, 5, True)


def test_a_changed_theme_follows_its_columns_and_an_edit_is_seen(tmp_path):
    saved(tmp_path, "name,text,speed\nHeron,Fly.,7")
    for size in (11, 12):
        text = f"theme: fantasy\ncards: cards.csv\nchanges: {{title: {{size: {size}pt}}}}"
        result = cardgen.print_deck(
            saved(tmp_path, text, "deck.yaml"), out=tmp_path, changed=size > 11
        )
        assert result.data["cards"] == 1
    deck = open_game(tmp_path, Findings()).parts[0]
    tree = element_trees(Composer(deck, Findings()), deck.cards[0])[1, "front"]
    title = next(node for node in tree.root.walk() if node.id == "title")
    assert title.change_key == "card/title"
    assert title.properties["size"].place.keys == ("changes", "title", "size")
    assert "SPEED" in texts(tree.face)


@pytest.mark.parametrize("theme", THEMES)
def test_every_element_of_a_theme_has_an_id_of_its_own(theme):
    deck = open_game(FILES / "skirmish.csv", Findings(), cardgen.ReadOptions(theme=theme)).parts[0]
    library = Library(deck.libraries, "full", Findings())
    for name in deck.libraries[-2].data["layouts"]:
        ids = [element.id for element in walk(library.layout(name).elements)]
        assert all(ids), name
        assert len(set(ids)) == len(ids), name


def test_a_layout_that_overflows_gives_way_to_its_otherwise(tmp_path):
    tight = {"type": "text", "box": {"height": "12pt"}, "text": "{{ text }}"}
    layouts = {
        "card": {"otherwise": "roomy", "elements": [tight]},
        "roomy": {"otherwise": "card", "elements": [{"type": "text", "text": "R {{ text }}"}]},
    }
    cards = [{"name": str(count), "text": "word " * count} for count in (1, 40, 4000)]
    designs, (finding,) = designs_of(write_deck(tmp_path, cards=cards, layouts=layouts))
    assert [texts(design.front)[0][0] for design in designs[:2]] == ["w", "R"]
    assert (finding.code, finding.card) == ("overflow", "4000")

"""A Box or a finding leads to its element, and each property to where it was typed."""

import pytest

import cardgen
from cardgen.basics.findings import Findings
from cardgen.deck.load import load_deck
from cardgen.drawing import Rect
from cardgen.layout.composer import Composer
from cardgen.layout.element_tree import element_trees
from cardgen.pipeline.looks import with_layouts
from tests.support import problems

DECK = """\
cards: cards.csv
layout: card
back: frame
vars: {accent: navy}
styles:
  default: {font: Alegreya}
  title: {size: 14pt, color: "{{ accent }}"}
layouts:
  frame:
    elements:
      - {id: ground, type: rect, box: bleed, fill: ivory}
  card:
    extends: frame
    elements:
      - {id: ground, type: rect, fill: white}
      - type: column
        box: [20pt, 20pt, 140pt, 200pt]
        padding: 5pt
        weight: bold
        elements:
          - {id: title, type: text, style: title, text: "{{ name }}"}
          - {id: pip, type: ellipse, for: pip in range(cost), height: 8pt, fill: black}
          - {id: tiny, type: text, size: 4pt, text: Small print}
      - id: badge
        type: group
        if: cost > 5
        box: {in: safe, right: 0, top: 0, width: 20pt, height: 10pt}
        elements: [{id: mark, type: text, text: "{{ cost }}"}]
      - {id: stamp, type: rect, box: [50pt, 225pt, 20pt, 10pt], rotate: 90, fill: red}
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "cards.csv").write_text("Name,Cost\nImp,2\n")
    (tmp_path / "deck.yaml").write_text(DECK)
    return tmp_path / "deck.yaml"


def composer_and_card(path):
    deck = with_layouts(load_deck(path, Findings()), Findings())
    return Composer(deck, Findings()), deck.cards[0]


def front_of(path):
    tree = element_trees(*composer_and_card(path))[1, "front"]
    return tree, {node.id: node for node in tree.root.walk()}


def test_every_box_leads_to_its_element_and_the_face_is_the_printed_one(path):
    composer, card = composer_and_card(path)
    trees, (design,) = element_trees(composer, card), composer.designs(card)
    assert [tree.face.digest for tree in trees.values()] == [f.digest for f in design.faces]
    nodes = [trees[1, "front"].nodes[box.path] for box in design.front.boxes]
    assert [node.id for node in nodes] == ["ground", "title", "pip", "pip", "tiny", "stamp"]
    assert [node.repeat for node in nodes[1:4]] == [None, 0, 1]
    assert [node.rect for node in nodes] == [box.rect for box in design.front.boxes]


def test_a_node_has_its_address_its_parent_and_its_geometry(path):
    _, named = front_of(path)
    title, stamp = named["title"], named["stamp"]
    assert title.place.keys == ("layouts", "card", "elements", 1, "elements", 0)
    assert (title.parent.type, title.is_queued, stamp.is_queued) == ("column", True, False)
    assert title.frame == title.parent.inner == Rect(25, 25, 130, 190)
    assert (stamp.rotation, stamp.matrix.bounds(stamp.rect)) == (90, Rect(55, 220, 10, 20))


def test_a_hidden_element_is_in_the_tree_where_it_would_be(path):
    _, named = front_of(path)
    badge = named["badge"]
    assert (badge.hidden_by, badge.is_drawn, named["mark"].hidden_by) == ("if", False, "parent")
    assert badge.rect == Rect(151, 9, 20, 10)


def test_each_property_knows_the_style_layout_or_cell_that_gave_it(path):
    _, named = front_of(path)
    title, ground = named["title"].properties, named["ground"].properties
    assert (title["size"].style, title["size"].place.keys) == ("title", ("styles", "title", "size"))
    assert (title["color"].typed, title["color"].value) == ("{{ accent }}", "navy")
    assert title["color"].variables["accent"].keys == ("vars", "accent")
    assert str(title["text"].cells["Name"]).endswith("cards.csv:2:A")
    assert (title["font"].style, title["font"].is_inherited) == ("default", True)
    assert title["weight"].place.keys == ("layouts", "card", "elements", 1, "weight")
    assert (ground["box"].layout, ground["fill"].layout) == ("frame", "card")
    assert [place.keys[1] for place in named["ground"].changes] == ["frame"]


def test_a_grids_cells_stand_between_it_and_its_elements(path):
    grid = "{id: map, type: grid, cells: ab, elements: [{type: text, text: '{{ cell.value }}'}]}"
    path.write_text(f"{DECK}      - {grid}\n")
    tree, named = front_of(path)
    second = tree.nodes[tree.face.boxes[-1].path]
    assert (second.properties["text"].value, second.parent.type) == ("b", "cell")
    assert (second.parent.parent, second.frame) == (named["map"], Rect(90, 81, 90, 90))


def test_a_finding_leads_to_its_element(path):
    (finding,) = problems(cardgen.check_deck(path).findings)
    assert (finding.code, front_of(path)[0].nodes[finding.element_path].id) == (
        "small-text",
        "tiny",
    )


@pytest.mark.parametrize(
    ("accent", "tint", "where"),
    [("blurple", "red", "deck.yaml:2"), ("red", "rde", "cards.csv:3:B")],
)
def test_a_bad_value_among_several_is_blamed_where_it_was_typed(tmp_path, accent, tint, where):
    (tmp_path / "cards.csv").write_text(f"name,tint\nA,blue\nB,{tint}\n")
    (tmp_path / "deck.yaml").write_text(
        f"cards: cards.csv\nvars: {{other: x, accent: {accent}}}\nwaive: no-back\nlayouts:\n"
        '  card: {elements: [{type: rect, box: bleed, fill: "{{ accent | mix(tint) }}"}]}\n'
    )
    (finding,) = problems(cardgen.check_deck(tmp_path).findings)
    assert str(finding.place) == str(tmp_path / where)

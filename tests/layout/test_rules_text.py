"""Symbols, keywords, styles on a word, and text round a badge or on a curve."""

import csv
import math

import pytest

import cardgen
from cardgen.drawing import Color, Glyphs, Group, Rect, Shape
from tests.documents.setting import edition_of, words_on
from tests.support import designs_of, error_of, face_of, texts_of, write_deck

GREEN, RED = Color.parse("#9bd3ae"), Color.parse("#b02010")
WORDS = {
    "symbols": {
        "{G}": {"icon": "tree", "fill": GREEN.hex},
        "{T}": "rotate",
        "{#}": {"text": "#", "fill": "#cccccc"},
    },
    "keywords": {
        "Flying": {"style": "keyword", "reminder": "Only fliers block it."},
        "Armour #": "Prevent # damage.",
    },
    "styles": {"hot": {"color": RED.hex, "underline": True}},
}
LONG = "The marsh is wide, and its water is cold enough to stop a heart. " * 4


def points(*box):
    return [f"{side}pt" for side in box]


def text(words="{{ rules }}", **more):
    return {"type": "text", "box": points(20, 20, 140, 100), "text": words, **more}


def walk(node):
    yield node
    for child in node.children if isinstance(node, Group) else ():
        yield from walk(child)


def runs(box):
    drawn = (node for node in walk(box.node) if isinstance(node, Glyphs))
    return [("".join(glyph.text for glyph in run.glyphs), run) for run in drawn]


def fills(box):
    return [node.fill for node in walk(box.node) if isinstance(node, Shape)]


def set_rules(folder, rules, name="One", **more):
    return face_of(folder, text(**more), card={"rules": rules, "name": name}, **WORDS).boxes[0]


def test_symbols_are_pips_and_other_braces_are_text(tmp_path):
    box = set_rules(tmp_path, r"{12}{G}{2/G}{T}: {Q} {Q/G} \{G} [a]{b}")
    assert box.text == ": {Q} {Q/G} {G} [a]{b}"
    assert [words for words, _ in runs(box)][:2] == ["12", "2"]
    assert fills(box).count(GREEN) == 2


def test_a_cost_stays_on_one_line(tmp_path):
    box = set_rules(tmp_path, "Wide words, and then pay the sum {2}{G}{G}{G}")
    assert box.ink[1].width > 4 * 9


def test_low_ink_moves_a_pips_colour_to_its_ring(tmp_path):
    (design,), _ = designs_of(write_deck(tmp_path, [text("{G}")], **WORDS), "low")
    (disc,) = (node for node in walk(design.front.boxes[0].node) if isinstance(node, Shape))
    assert (disc.fill.hex, disc.stroke) == ("#ffffff", GREEN)


@pytest.mark.parametrize(
    ("template", "printed"),
    [
        ("{{ '2RG' | pips }} {{ '10W/U' | pips }}", "{2}{R}{G} {10}{W/U}"),
        ("{{ '{X}{R}' | pips }} {{ '3 gold' | pips }}{{ '' | pips }}", "{X}{R} 3 gold"),
        ("{{ cardgen.number | pad(3) }}/{{ 60 | pad(3) }}", "001/060"),
    ],
)
def test_filters(tmp_path, template, printed):
    assert face_of(tmp_path, text(template)).boxes[0].text == printed


@pytest.mark.parametrize(
    ("rules", "more", "printed"),
    [
        ("Flying. It keeps flying.", {}, "Flying. (Only fliers block it.) It keeps flying."),
        ("Armour 3, armoured", {}, "Armour 3 (Prevent 3 damage.), armoured"),
        ("Flying (Like a bird.)", {}, "Flying (Like a bird.)"),
        ("Flying", {"reminders": False}, "Flying"),
        ("Flying", {"keywords": False}, "Flying"),
        ("Flying", {"reminders": "if-room"}, "Flying (Only fliers block it.)"),
        ("Flying Carpet rests.", {"name": "Flying Carpet"}, "Flying Carpet rests."),
    ],
)
def test_a_reminder_follows_the_first_use(tmp_path, rules, more, printed):
    assert set_rules(tmp_path, rules, **more).text == printed


def test_reminders_go_before_the_text_shrinks(tmp_path):
    box = set_rules(
        tmp_path, "Flying and Armour 2", reminders="if-room", box=points(20, 20, 140, 12)
    )
    assert (box.text, box.size) == ("Flying and Armour 2", 9)
    (_, keyword), (_, plain), _ = runs(box)
    assert keyword.font != plain.font


def test_a_style_on_words_and_its_contrast(tmp_path):
    box = set_rules(tmp_path, "Deal [**hot** [red] fire]{hot} now")
    assert box.text == "Deal hot [red] fire now"
    assert "".join(words for words, run in runs(box) if run.color == RED) == "hot [red] fire"
    assert RED in fills(box)
    faint = cardgen.check_deck(write_deck(tmp_path, [text("A [pale]{#f0f0a0} word")]))
    assert "low-contrast" in [finding.code for finding in faint.findings]


def test_a_translated_keyword_brings_its_translated_reminder(tmp_path):
    deck = write_deck(tmp_path, [text()], [{"name": "One", "rules": "Flying {G}"}], **WORDS)
    cardgen.translate_deck(deck, lang="de")
    (file,) = tmp_path.rglob("*de*.csv")
    german = {"Flying {G}": "Fliegend {G}", "Flying": "Fliegend", "Only fliers block it.": "Hoch."}
    header, *rows = csv.reader(file.read_text("utf-8-sig").splitlines())
    with file.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out).writerows([header, *([a, german.get(a, a), *c] for a, _, *c in rows)])
    cardgen.print_deck(deck, reading=cardgen.ReadOptions(lang="de"), out=tmp_path / "out")
    assert "Fliegend (Hoch.)" in "".join(texts_of(*tmp_path.glob("out/**/*.pdf")))


def test_a_rulebook_has_the_glossary_and_symbols_of_its_cards(tmp_path):
    write_deck(tmp_path, [text("{G}")], **WORDS)
    (tmp_path / "rules.md").write_text("Pay {G} or `{G}`.\n\n\\keywords\n", "utf-8")
    (tmp_path / "game.yaml").write_text("parts: {cards: test.yaml, rules: rules.md}", "utf-8")
    edition, _ = edition_of(tmp_path / "game.yaml")
    assert words_on(edition.designs[0].front) == [
        *("Pay or {G}.", "Armour N", "Prevent N damage.", "Flying", "Only fliers block it.")
    ]


TOP = {"type": "text", "text": "Top"}
BADGE = {"type": "rect", "id": "badge", "box": points(110, 50, 60, 70), "fill": "red"}


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
@pytest.mark.parametrize("in_column", [False, True])
def test_text_wraps_round_a_later_badge(tmp_path, valign, in_column):
    element = text(LONG[:190], around=["badge"], valign=valign, align="justify")
    if in_column:
        place = {"box": element.pop("box"), "valign": element.pop("valign")}
        element = {
            "type": "column",
            **place,
            "elements": [TOP, element],
        }
    box = face_of(tmp_path, element, BADGE).boxes[-2]
    assert box.text == LONG[:190].strip()
    assert not any(line.overlap(Rect(110, 50, 60, 70)) for line in box.ink)
    assert max(line.width for line in box.ink) > 130
    assert all(Rect(20, 20, 140, 100).contains(line, 0.5) for line in box.ink)


@pytest.mark.parametrize("in_column", [False, True])
def test_wrapped_text_flows_on_whole(tmp_path, in_column):
    element = text(LONG * 3, around=["badge"], flow="rules")
    if in_column:
        place = {"box": element.pop("box"), "flow": element.pop("flow")}
        element = {"type": "column", **place, "elements": [element]}
    designs, found = designs_of(write_deck(tmp_path, [element, BADGE]))
    boxes = [design.front.boxes[0] for design in designs]
    assert not found
    assert " ".join(box.text for box in boxes) == (LONG * 3).strip()
    assert not any(line.overlap(Rect(110, 50, 60, 70)) for box in boxes for line in box.ink)


def test_a_misspelt_id_or_curve_is_an_error(tmp_path):
    assert "'badge'" in error_of(tmp_path, text("A", around="bagde"), BADGE).message
    assert "{arc: DEGREES}" in error_of(tmp_path, text("A", along={"ark": 9})).message
    assert "longer than its curve" in error_of(tmp_path, text(LONG, along={"arc": 90})).message


@pytest.mark.parametrize("arc", [200, -200])
def test_text_follows_the_rim_of_its_box_and_can_be_copied(tmp_path, arc):
    element = text(
        "The Order of the Heron", box=points(20, 20, 140, 140), along={"arc": arc}, size="14pt"
    )
    box = face_of(tmp_path, element).boxes[0]
    assert all(55 < math.dist(letter.centre, (90, 90)) < 70 for letter in box.ink)
    assert all((letter.centre[1] < 90) == (arc > 0) for letter in box.ink)
    cardgen.print_deck(write_deck(tmp_path, [element]), out=tmp_path / "out")
    assert "The Order of the Heron" in "".join(texts_of(*tmp_path.glob("out/**/*.pdf")))


def test_phrases_end_their_lines_with_the_sense(tmp_path):
    words = "They go up for ninety feet. Try not to wonder why they stop."
    lines = {
        wrap: [line for line, _ in runs(set_rules(tmp_path, words, wrap=wrap))]
        for wrap in ("balance", "phrases")
    }
    assert lines["balance"][0].endswith("Try")
    assert lines["phrases"] == ["They go up for ninety feet.", "Try not to wonder why they stop."]


def test_even_spaces_open_only_those_before_figures(tmp_path):
    def gain(words):
        even, usual = (set_rules(tmp_path, words, even_spaces=on).ink[0] for on in (True, False))
        return even.width - usual.width

    assert gain("for a success") == 0
    assert gain("for 1") > 1

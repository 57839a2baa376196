import json

import pytest
from PIL import Image

import cardgen
from tests.support import designs_of, problems, run_cardgen, write_deck

NAVY = {"type": "rect", "box": "bleed", "fill": "navy"}
MIDDLE = ["0.5in", "1in", "1.5in", "0.5in"]
CENTRED = {"align": "center", "valign": "middle"}


def text(**keys):
    return {"type": "text", "text": "Words to read", "box": MIDDLE, **keys}


def rect(box, **keys):
    return {"type": "rect", "box": box, **keys}


def image(src, box="bleed", **keys):
    return {"type": "image", "src": src, "box": box, **keys}


def icon(name, box):
    return {"type": "icon", "name": name, "box": box}


def inset(length):
    return {"in": "trim", "inset": length}


def clipped(box, *elements):
    return {"type": "group", "box": box, "clip": "box", "elements": list(elements)}


def bad(element):
    return {**element, "id": "bad"}


@pytest.fixture
def folder(tmp_path):
    Image.new("RGB", (825, 1125), "navy").save(tmp_path / "dark.png")
    Image.new("RGB", (400, 560), "navy").save(tmp_path / "small.png")
    Image.new("RGBA", (825, 1125), (0, 0, 0, 0)).save(tmp_path / "clear.png")
    halves = Image.new("RGB", (825, 1125), "navy")
    halves.paste("ivory", (0, 0, 825, 560))
    halves.save(tmp_path / "halves.png")
    (icons := tmp_path / "art/icons").mkdir(parents=True)
    for name, body in {
        "disc": '<circle cx="5" cy="5" r="5"/>',
        "tile": '<path d="M0 0H10V10H0Z"/>',
    }.items():
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'
        (icons / f"{name}.svg").write_text(svg)
    return tmp_path


def check(folder, elements=(), **keys):
    keys.setdefault("back", [NAVY])
    return cardgen.check_deck(write_deck(folder, elements, **keys)).findings


LOW = ["0.5in", "2.5in", "1.5in", "0.5in"]
CORNER = {"in": "safe", "left": 0, "top": 0, "width": "1in", "height": "0.3in"}
FADE = {"linear": ["white", "black"], "angle": 180}
FAULTS = {
    "text by the cut": ("safe-zone", "poker", [bad(text(box=["2pt", "1in", "2in", "1in"]))]),
    "turned text": ("safe-zone", "poker", [bad(text(box={**CORNER, "top": "18pt"}, rotate=90))]),
    "icon by the cut": ("safe-zone", "poker", [bad(icon("disc", [0, 0, "20pt", "20pt"]))]),
    "corner of a circle": ("safe-zone", "circle", [bad(text(box=CORNER))]),
    "corner of a hex": ("safe-zone", "hex", [bad(text(box=CORNER))]),
    "square icon on a circle": ("safe-zone", "circle", [bad(icon("tile", "safe"))]),
    "page margin": ("safe-zone", "letter", [bad(text(box=["10pt", "1in", "2in", "1in"]))]),
    "soft picture": ("low-resolution", "poker", [bad(image("small.png"))]),
    "cropped picture": ("low-resolution", "jumbo", [bad(image("dark.png"))]),
    "ground to the cut": ("no-bleed", "poker", [bad(rect("trim", fill="navy"))]),
    "picture to the cut": ("no-bleed", "poker", [NAVY, bad(image("halves.png", "trim"))]),
    "one short side": ("no-bleed", "poker", [bad(rect(["-9pt", 0, "198pt", "1in"], fill="red"))]),
    "half a bleed": ("no-bleed", "poker", [bad(rect(inset("-4pt"), fill="red"))]),
    "clipped at the cut": ("no-bleed", "poker", [clipped("trim", bad(NAVY))]),
    "disc to the cut": (
        "no-bleed",
        "circle",
        [bad({"type": "ellipse", "box": "trim", "fill": "red"})],
    ),
    "hex to the cut": ("no-bleed", "hex", [bad(rect("trim", fill="red"))]),
    "line near the cut": ("thin-border", "poker", [bad(rect(inset("4pt"), stroke="black"))]),
    "line on the cut": (
        "thin-border",
        "poker",
        [bad(rect("trim", stroke="black", stroke_width="4pt"))],
    ),
    "narrow frame": ("thin-border", "poker", [NAVY, bad(rect(inset("1mm"), fill="white"))]),
    "framed picture": ("thin-border", "poker", [bad(image("dark.png", inset("1mm")))]),
    "ring": (
        "thin-border",
        "circle",
        [bad({"type": "ellipse", "box": inset("3pt"), "stroke": "red"})],
    ),
    "small type": ("small-text", "poker", [bad(text(size="4pt"))]),
    "shrunk type": ("small-text", "poker", [bad(text(text="word " * 90, min_size="3pt"))]),
    "pale on paper": ("low-contrast", "poker", [bad(text(color="#dddddd"))]),
    "dark on a fill": ("low-contrast", "poker", [NAVY, bad(text())]),
    "faded": ("low-contrast", "poker", [bad(text(opacity=0.2))]),
    "dark on a picture": ("low-contrast", "poker", [image("halves.png"), bad(text(box=LOW))]),
    "pale on a picture": (
        "low-contrast",
        "poker",
        [NAVY, image("halves.png"), bad(text(color="white"))],
    ),
    "turned on a picture": (
        "low-contrast",
        "poker",
        [image("halves.png"), bad(text(box=LOW, rotate=90))],
    ),
    "dark end of a fade": (
        "low-contrast",
        "poker",
        [rect("bleed", fill=FADE), bad(text(box=["1in", "3in", "1in", "0.3in"]))],
    ),
    "thin plate": ("low-contrast", "poker", [image("dark.png"), bad(text(fill="#ffffff20"))]),
    "half off its plate": (
        "low-contrast",
        "poker",
        [NAVY, rect(["0.4in", "0.9in", "0.4in", "1in"], fill="white"), bad(text())],
    ),
}
CLEAN = {
    "panel at the safe line": (
        "poker",
        [NAVY, rect("safe", fill="ivory", stroke="red"), text(box="safe")],
    ),
    "exactly 300 ppi": ("poker", [image("dark.png"), text(color="white")]),
    "3 mm of bleed": ("poker", [rect(inset("-3mm"), fill="red")]),
    "same colour beyond the cut": ("poker", [NAVY, rect("trim", fill="navy")]),
    "white on white": ("poker", [rect("trim", fill="white"), rect(inset("1mm"), fill="white")]),
    "covered fault": ("poker", [rect("trim", fill="red"), rect(inset("3pt"), stroke="red"), NAVY]),
    "slanting band": ("poker", [rect(["-2in", "1.5in", "6.5in", "0.4in"], fill="red", rotate=40)]),
    "clipped to a window": ("poker", [clipped("safe", rect("trim", fill="navy"))]),
    "wide frame": ("poker", [rect("trim", stroke="black", stroke_width="0.3in")]),
    "plate on a picture": ("poker", [image("dark.png"), text(fill="#ffffffd0")]),
    "pale part of a picture": (
        "poker",
        [NAVY, image("halves.png"), text(), text(box=LOW, color="white")],
    ),
    "clear picture": ("poker", [image("clear.png"), text()]),
    "pale end of a fade": ("poker", [rect("bleed", fill=FADE), text(box=CORNER)]),
    "number on an icon": (
        "poker",
        [icon("disc", MIDDLE), text(text="8", color="white", size="20pt", **CENTRED)],
    ),
    "round icon on a circle": ("circle", [icon("disc", "safe")]),
    "middle of a hex": ("hex", [NAVY, text(box="safe", color="white", **CENTRED)]),
    "page to its edge": (
        "letter",
        [rect("trim", fill="ivory"), rect(inset("4pt"), stroke="red"), text()],
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_seeded_fault_is_the_only_warning_and_names_its_card_and_element(folder, name):
    code, size, elements = FAULTS[name]
    found = problems(check(folder, elements, size=size))
    assert [(f.level, f.code, f.card, f.element) for f in found] == [
        ("warning", code, "One", "'bad'")
    ]
    assert found[0].file.endswith("test.yaml") and found[0].line


@pytest.mark.parametrize("name", CLEAN)
def test_a_sound_card_raises_no_alarm(folder, name):
    size, elements = CLEAN[name]
    assert problems(check(folder, elements, size=size)) == []


def test_a_border_of_four_lines_is_still_a_border(folder):
    sides = [
        {side: "3pt", length: "1pt"}
        for side, length in (
            ("top", "height"),
            ("bottom", "height"),
            ("left", "width"),
            ("right", "width"),
        )
    ]
    found = check(folder, [{"type": "line", "box": box} for box in sides])
    assert [f.code for f in problems(found)] == ["thin-border"]


def test_a_shared_back_is_reported_once(folder):
    found = problems(check(folder, cards=[{"name": "a"}, {"name": "b"}], back=[text(size="3pt")]))
    assert [(f.code, f.card) for f in found] == [("small-text", "a")]
    assert found[0].message.startswith("On the back")


def test_a_card_needs_a_back_but_a_page_does_not(folder):
    cards = [{"name": "a", "side": "rear"}, {"name": "b", "side": ""}]
    deck = write_deck(folder, [], cards, [NAVY])
    deck.write_text(deck.read_text().replace("back: rear", "back: '{{ side }}'"))
    assert [(f.code, f.card) for f in problems(cardgen.check_deck(deck).findings)] == [
        ("no-back", "b")
    ]
    assert [f.code for f in problems(check(folder, cards=cards, back=None))] == ["no-back"]
    assert not check(folder, back=None, size="letter")


@pytest.mark.parametrize(
    ("count", "codes"), [(90, []), (17, ["empty-places"]), (108, ["many-copies"])]
)
def test_notes_on_the_order(folder, count, codes):
    found = check(folder, cards=[{"name": "Coin", "count": count}])
    assert [(f.level, f.code) for f in found] == [("note", code) for code in codes]


@pytest.mark.parametrize(
    ("element", "words"),
    [
        (text(box={"in": "front", "inset": "37px"}), None),
        (text(box={"in": "left", "width": "3in", "height": "20pt"}, rotate=90, **CENTRED), None),
        (text(box={"in": "front", "inset": "25px"}), "fold"),
        (text(box={"in": "back", "inset": "37px"}, align="center"), "notch"),
        (rect("back", fill="red"), "bleed"),
    ],
)
def test_a_tuck_box_has_folds_and_a_notch(folder, element, words):
    found = problems(check(folder, layouts={"carton": {"elements": [element]}}, box="carton"))
    assert [(f.card, words in f.message) for f in found] == [("Tuck box", True)] * bool(words)


def test_a_warning_stops_a_strict_export_unless_it_is_waived(folder):
    deck = write_deck(folder, [text(size="4pt")], back=[NAVY])
    run = run_cardgen("export", deck, "--strict", "--json", cwd=folder)
    assert (run.returncode, json.loads(run.stdout)["files"]) == (1, [])
    write_deck(folder, [text(size="4pt")], back=[NAVY], waive=["small-text"])
    assert cardgen.check_deck(deck, strict=True).ok


def test_text_over_a_missing_picture_is_not_also_called_faint(tmp_path):
    deck = write_deck(tmp_path, [image("gone.png"), text(color="white")], waive="no-back")
    assert [finding.level for finding in problems(cardgen.check_deck(deck).findings)] == ["error"]


def test_text_never_flows_on_to_a_back_that_is_not_printed(tmp_path):
    flowing = [text(text="{{ story }}", flow="story")]
    story = " ".join(f"word{number}" for number in range(60))
    cards = [{"name": "Map", "story": story}]
    deck = write_deck(tmp_path, flowing, cards, flowing, size="quad-fold-board")
    designs, _ = designs_of(deck)
    assert designs[0].front.size.sides == 1
    assert " ".join(box.text for design in designs for box in design.front.boxes) == story


def test_a_cells_words_on_a_back_that_is_not_printed_are_a_warning(tmp_path):
    cards, back = [{"name": "Map", "key": "The legend"}], [text(text="{{ key }}")]
    deck = write_deck(tmp_path, [text(text="{{ name }}")], cards, back, size="quad-fold-board")
    assert [f.code for f in problems(cardgen.check_deck(deck).findings)] == ["one-sided"]

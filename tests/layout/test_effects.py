"""Shadows, masks, blends, flips, gradients and corners, read back from the pixels."""

import pytest
from PIL import Image

import cardgen
from tests.support import error_of, face_of, pixels, problems, texts_of, write_deck

SQUARE = ["40pt", "40pt", "100pt", "100pt"]
WHITE, RED, BLUE, BLACK = (255, 255, 255), (255, 0, 0), (0, 0, 255), (0, 0, 0)
RED_TO_BLUE = {"linear": ["red 30%", "blue 70%"], "angle": 90}


def square(**keys):
    return {"type": "rect", "box": SQUARE, "fill": "red", **keys}


def seen(folder, *elements, **keys):
    return pixels(face_of(folder, *elements, **keys)).getpixel


def found(folder, *elements, **keys):
    deck = write_deck(folder, elements, waive=["no-back", "empty-places"], **keys)
    return list(cardgen.check_deck(deck).findings)


def test_a_shadow_falls_the_same_way_however_its_element_is_turned(tmp_path):
    for angle in (0, 180):
        at = seen(tmp_path, square(drop_shadow="6pt 6pt blue", rotate=angle))
        assert (at((143, 143)), at((37, 37)), at((90, 90))) == (BLUE, WHITE, RED)


def test_a_blurred_shadow_fades_and_takes_in_a_child_that_sticks_out(tmp_path):
    child = {"type": "rect", "box": ["40pt", "90pt", "20pt", "60pt"], "fill": "red"}
    at = seen(tmp_path, square(type="group", drop_shadow="6pt 0 6pt black", elements=[child]))
    assert at((141, 90))[0] < at((146, 90))[0] < at((152, 90))[0]
    assert at((102, 170))[0] < 100


@pytest.mark.parametrize("stops", [["white 30%", "black 70%"], ["black 30%", "transparent 70%"]])
def test_a_gradient_mask_fades_it_out(tmp_path, stops):
    at = seen(tmp_path, square(mask={"linear": stops}))
    assert (at((90, 45)), at((90, 135))) == (RED, WHITE)
    assert 90 < at((90, 90))[1] < 165


def test_a_picture_or_an_icon_is_a_mask(tmp_path):
    half = Image.new("L", (400, 400), "white")
    half.paste("black", (0, 0, 200, 400))
    half.save(tmp_path / "half.png")
    at = seen(tmp_path, square(mask="half.png"))
    assert (at((60, 90)), at((120, 90))) == (WHITE, RED)
    at = seen(tmp_path, square(mask="diamonds"))
    assert (at((45, 45)), at((90, 90))) == (WHITE, RED)
    assert "Did you mean 'diamonds'" in error_of(tmp_path, square(mask="dimonds")).message


def test_a_blend_mixes_with_what_is_behind(tmp_path):
    at = seen(tmp_path, square(fill="yellow"), square(fill="cyan", blend="multiply"))
    assert at((90, 90)) == (0, 255, 0)


@pytest.mark.parametrize(("cell", "left"), [("horizontal", BLUE), ("Yes", BLUE), ("", RED)])
def test_a_flip_mirrors_it_in_its_box(tmp_path, cell, left):
    at = seen(tmp_path, square(fill=RED_TO_BLUE, flip="{{ turn }}"), card={"turn": cell})
    assert at((45, 90)) == left


def test_a_stroke_an_icon_and_letters_take_gradients(tmp_path):
    at = seen(tmp_path, square(fill="none", stroke=RED_TO_BLUE, stroke_width="6pt"))
    assert (at((40, 90)), at((140, 90)), at((90, 90))) == (RED, BLUE, WHITE)
    at = seen(tmp_path, {"type": "icon", "name": "hearts", "box": SQUARE, "color": RED_TO_BLUE})
    assert (at((60, 70)), at((120, 70))) == (RED, BLUE)
    title = {"type": "text", "text": "HUGE", "size": "36pt", "box": SQUARE, "color": RED_TO_BLUE}
    picture = pixels(face_of(tmp_path, title))
    left, right = ({*picture.crop((x, 40, x + 20, 90)).getcolors(9999)} for x in (40, 110))
    assert RED in {color for _, color in left} and BLUE in {color for _, color in right}
    result = cardgen.print_deck(write_deck(tmp_path, [title]), out=tmp_path / "out")
    assert "HUGE" in "".join(texts_of(result.files[0]))


def test_each_corner_has_its_own_radius(tmp_path):
    at = seen(tmp_path, square(radius=["30pt", 0, "30pt", 0]))
    assert [at(p) for p in [(42, 42), (137, 42), (137, 137), (42, 137)]] == [WHITE, RED] * 2


@pytest.mark.parametrize("kind", ["rect", "group", "text"])
def test_a_hex_clip_is_a_regular_hexagon(tmp_path, kind):
    at = seen(tmp_path, square(type=kind, clip="hex"))
    assert [at(p) for p in [(90, 43), (49, 90), (44, 90), (52, 50)]] == [RED, RED, WHITE, WHITE]


def test_low_ink_takes_the_effects_off_through_a_style(tmp_path):
    fancy = {"drop_shadow": "2pt 2pt 2pt black", "mask": "hearts", "blend": "multiply"}
    plain = {"drop_shadow": "none", "mask": "none", "blend": "normal"}
    keys = {"styles": {"fancy": fancy | plain}}
    assert (
        face_of(tmp_path, square(style="fancy"), **keys).digest
        == face_of(tmp_path, square()).digest
    )


def test_preflight_sees_through_masks_and_blends(tmp_path):
    words = {
        "type": "text",
        "text": "Words",
        "color": "white",
        "box": ["45pt", "120pt", "80pt", "15pt"],
    }
    faded = square(fill="black", mask={"linear": ["white", "black 60%"]})
    assert not problems(found(tmp_path, square(fill="black"), words))
    assert [f.code for f in found(tmp_path, faded, words)] == ["low-contrast"]
    screened = square(fill="black", blend="screen")
    assert [f.code for f in found(tmp_path, screened, words)] == ["low-contrast"]
    tint = square(fill="wheat", blend="multiply")
    assert not found(tmp_path, words | {"color": "black"}, tint)


@pytest.mark.parametrize(
    ("element", "name"),
    [
        (square(grow=1), "grow"),
        (square(width="9pt"), "width"),
        (square(type="ellipse", radius="2pt"), "radius"),
        (square(dash="2pt"), "dash"),
        (square(type="group", align="center"), "align"),
        (square(type="group", shadow="1pt black"), "shadow"),
    ],
)
def test_a_property_that_does_nothing_gets_a_hint(tmp_path, element, name):
    (finding,) = found(tmp_path, element)
    assert (finding.code, finding.level, finding.keys[-1]) == ("idle-property", "note", name)


def test_a_property_that_another_layout_uses_gets_none(tmp_path):
    lined = {"extends": "card", "elements": [{"id": "a", "type": "rect", "stroke": "black"}]}
    assert not found(tmp_path, square(id="a", dash="2pt"), layouts={"lined": lined})


def test_a_template_in_an_svg_gets_a_warning(tmp_path):
    (tmp_path / "frame.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<rect width="9" height="9" fill="{{ colour }}"/></svg>'
    )
    frame = {"type": "image", "src": "frame.svg", "box": SQUARE}
    (finding,) = found(tmp_path, frame, cards=[{"name": "A"}, {"name": "B"}])
    assert (finding.code, "{{ colour }}" in finding.message) == ("svg-template", True)


def test_a_tables_cells_take_a_mask_from_their_style(tmp_path):
    faded = {"fill": "red", "mask": {"linear": ["white 30%", "black 70%"], "angle": 90}}
    table = {"type": "table", "box": SQUARE, "rows": [["a"]], "columns": [{"style": "faded"}]}
    at = seen(tmp_path, table, styles={"faded": faded})
    assert (at((60, 45)), at((135, 45))) == (RED, WHITE)

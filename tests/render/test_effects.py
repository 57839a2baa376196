"""Masks, blends, gradients, shadows and die lines: on a screen, and on a press's plates."""

import numpy as np
import pytest
from PIL import Image

from cardgen.drawing import (
    BLACK,
    WHITE,
    Art,
    Bitmap,
    Color,
    Gradient,
    Group,
    Mask,
    Matrix,
    Page,
    Rect,
    Shape,
    SpotColor,
    paths,
)
from cardgen.drawing.digest import digest_of_drawing
from cardgen.layout.bitmaps import open_bitmap
from cardgen.layout.effects import drop_shadow, lettered_in
from cardgen.render.press.flattening import flattened, without_blends
from cardgen.render.press.inks import open_press
from cardgen.render.press.pdfx import write_x1a, write_x4
from cardgen.render.raster import rasterise
from tests.export.press_files import PressFile
from tests.support import face_of, pdf_of, texts_of

RED, BLUE = Color(1, 0, 0), Color(0, 0, 1)
ALL, LEFT, MIDDLE = Rect(0, 0, 100, 100), Rect(0, 0, 50, 100), Rect(20, 20, 40, 40)
DIE = SpotColor.named("Cut Contour", (0, 1, 0, 0))


def block(box, fill):
    return Shape(paths.rectangle(box), fill)


def across(first, last):
    return Gradient(((0, first), (1, last)), (0, 0), (100, 0))


def drawn(*nodes):
    return next(rasterise([Page(100, 100, nodes)], 72))


def shown(image, *points):
    return [pytest.approx(image.getpixel(point), abs=6) for point in points]


def lettering(folder):
    text = {"type": "text", "box": [0, 0, "100pt", "50pt"], "text": "HHHH", "size": "28pt"}
    return face_of(folder, text).nodes


def for_press(folder, standard, *nodes):
    page, press = Page(100, 100, nodes), open_press(limit=240)
    path = folder / "press.pdf"
    if standard == "x1a":
        write_x1a(path, [flattened(page, press).page], "Effects", press)
    else:
        write_x4(path, [without_blends(page, press).page], "Effects", press)
    getattr(pdf := PressFile(path), f"check_{standard}")()
    return pdf


def test_a_mask_lets_through_as_much_as_it_is_opaque_or_white(tmp_path):
    fading = Mask([block(ALL, across(BLACK, BLACK.faded(0)))])
    image = drawn(Group([block(ALL, RED)], mask=fading))
    assert shown(image, (0, 9), (50, 9), (99, 9)) == [(255, 0, 0), (255, 128, 128), (255,) * 3]
    Image.new("L", (9, 9), 64).save(tmp_path / "a.png")
    grey = [Bitmap(open_bitmap(tmp_path / "a.png", "It"), LEFT)]
    for mask, left in ((Mask(grey), (255, 0, 0)), (Mask(grey, True), (255, 191, 191))):
        image = drawn(Group([block(ALL, RED)], mask=mask))
        assert shown(image, (25, 9), (75, 9)) == [left, (255, 255, 255)]


@pytest.mark.parametrize(
    ("blend", "on_orange", "on_paper"),
    [
        ("multiply", (46, 71, 20), (51, 178, 102)),
        ("screen", (235, 209, 133), (255, 255, 255)),
        ("color-burn", (128, 36, 0), (255, 255, 255)),
        ("difference", (178, 76, 51), (204, 76, 153)),
        ("hue", (21, 200, 93), (255, 255, 255)),
    ],
)
def test_a_blend_follows_its_formula_on_a_colour_and_on_bare_paper(blend, on_orange, on_paper):
    top = Group([block(ALL, Color(0.2, 0.7, 0.4))], blend=blend)
    image = drawn(block(LEFT, Color(0.9, 0.4, 0.2)), top)
    assert shown(image, (25, 50), (75, 50)) == [on_orange, on_paper]


def test_a_gradient_stroke_follows_its_shape_through_groups_and_forms():
    line = Shape(paths.rectangle(ALL), WHITE, across(RED, BLUE.faded(0.5)), 20)
    in_a_form = Art("gradient stroke", ALL, lambda: [Group([line], opacity=0.999)])
    for node in (line, in_a_form):
        image = drawn(Group([node], Matrix.turn(90, ALL.centre)))
        ends = [(255, 0, 0), (255, 255, 255), (128, 128, 255)]
        assert shown(image, (50, 0), (50, 50), (50, 99)) == ends


@pytest.mark.parametrize(
    "effect",
    [
        lambda ring: ring._replace(stroke=across(RED, RED)),
        lambda ring: Group([ring], mask=Mask([block(ALL, BLACK)])),
        lambda ring: Group([ring], blend="multiply"),
        lambda ring: Group([ring], opacity=0.99),
        lambda ring: drop_shadow([ring], RED, 0, 0),
    ],
)
def test_an_effect_does_not_shave_a_curved_line(effect):
    ring = Shape(paths.ellipse(ALL.grown(-20)), None, RED, 12)
    assert np.abs(np.asarray(drawn(effect(ring)), int) - np.asarray(drawn(ring))).max() < 40


def test_gradient_lettering_is_still_text_and_its_shadow_is_not(tmp_path):
    letters = lettered_in(across(RED, BLUE), [Group(lettering(tmp_path), Matrix.move(2, 9))])
    red, _, blue = np.moveaxis(np.asarray(drawn(*letters), int), 2, 0)
    assert (red - blue)[:, :25].max() > 150 and (blue - red)[:, 60:].max() > 60
    page = Page(100, 100, [drop_shadow(letters, BLACK, 0, 40), *letters])
    (tmp_path / "a.pdf").write_bytes(pdf_of([page]))
    assert texts_of(tmp_path / "a.pdf") == ["HHHH"]
    assert not for_press(tmp_path, "x1a", *letters).pictures()


def test_a_shadow_has_the_shape_of_all_that_casts_it():
    nodes = [Group([block(ALL, RED)], clip=paths.ellipse(MIDDLE)), block(Rect(30, 30, 9, 9), BLUE)]
    sharp = drop_shadow(nodes, BLACK.faded(0.5), 30, 30)
    assert shown(drawn(sharp), (65, 65), (80, 70), (52, 52)) == [(128,) * 3, (128,) * 3, (255,) * 3]
    assert b"/Image" not in pdf_of([Page(100, 100, [sharp])])
    row = np.asarray(drawn(drop_shadow([block(MIDDLE, RED)], BLACK, 10, 0, 8)), int)[40, :, 0]
    assert (row[50], row[90]) == (0, 255)
    assert (row[69] + row[70]) / 2 == pytest.approx(128, abs=12)
    assert row[74] == pytest.approx(0.87 * 255, abs=12)  # Just over one deviation from the edge.


def test_flattening_keeps_given_inks_under_masks_and_shadows(tmp_path):
    cyan, black = Color.parse("cmyk(100 0 0 0)"), Color.parse("cmyk(0 0 0 100 / 50%)")
    half = Group([block(ALL, cyan)], mask=Mask([block(LEFT, RED.faded(0.5))]))
    shadow = drop_shadow([block(MIDDLE, RED)], black, 35, 0, 2)
    (plates,) = for_press(tmp_path, "x1a", half, shadow).pictures()
    assert tuple(plates[350, 100]) == pytest.approx((128, 0, 0, 0), abs=2)
    assert tuple(plates[170, 310]) == pytest.approx((0, 0, 0, 128), abs=2)


@pytest.mark.parametrize("standard", ["x1a", "x4"])
def test_a_blend_reaches_the_press_as_it_was_seen_and_within_the_limit(tmp_path, standard):
    ground, dark = Color.parse("cmyk(0 90 90 50)"), Color.parse("cmyk(90 90 0 50)")
    nodes = [block(ALL, ground), Group([block(LEFT, dark)], blend="multiply")]
    pdf = for_press(tmp_path, standard, *nodes, *lettering(tmp_path))
    (plates,) = pdf.pictures()
    assert tuple(plates[350, 350]) == pytest.approx((0, 230, 230, 128), abs=1)
    printed = open_press().shown(Image.new("CMYK", (1, 1), tuple(plates[350, 100])))
    assert printed.getpixel((0, 0)) == pytest.approx(drawn(*nodes).getpixel((25, 85)), abs=25)
    assert pdf.most_ink() <= 240
    assert pdf.text_inks() == [(0, 0, 0, 1)]


@pytest.mark.parametrize("standard", ["x1a", "x4"])
def test_a_die_line_overprints_on_a_plate_of_its_own(tmp_path, standard):
    die = Shape(paths.rectangle(MIDDLE), stroke=DIE)
    pdf = for_press(tmp_path, standard, die, block(ALL, Color.parse("cmyk(100 0 0 0 / 50%)")))
    resources = pdf.reader.pages[0]["/Resources"]
    (space,) = (each.get_object() for each in resources["/ColorSpace"].values())
    assert space[:3] == ["/Separation", "/Cut Contour", "/DeviceCMYK"]
    assert space[3]["/C1"] == [0, 1, 0, 0]
    assert any(state.get("/OP") for state in resources["/ExtGState"].values())
    assert not any(plates[..., 1].any() for plates in pdf.pictures())


def test_each_effect_makes_a_different_card(tmp_path):
    square, words = block(ALL, RED), lettering(tmp_path)
    drawings = [
        [Group([square])],
        [Group([square], blend="screen")],
        [Group([square], mask=Mask([square]))],
        [Group([square], mask=Mask([square], True))],
        words,
        lettered_in(across(RED, BLUE), words),
        [square._replace(stroke=DIE)],
        [square._replace(stroke=Color.parse("cmyk(0 100 0 0)"))],
    ]
    assert len(set(map(digest_of_drawing, drawings))) == len(drawings)

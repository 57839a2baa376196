"""A saved file holds only what is seen of each picture, and nothing about who took it."""

import io
import zlib

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import cardgen
from cardgen.drawing import (
    BLACK,
    WHITE,
    Art,
    Bitmap,
    Field,
    Group,
    Mask,
    Matrix,
    Page,
    Rect,
    Shape,
    paths,
)
from cardgen.layout.bitmaps import open_bitmap
from cardgen.render import decoding
from cardgen.render.raster import rasterise, rasterise_pdf
from tests.render.looking import picture, svg
from tests.support import face_of, pdf_of, write_deck

MAP, SECRET = Rect(0, 0, 72, 72), (255, 0, 255)
CORNER, REST = Rect(60, 60, 12, 12), Rect(0, 0, 60, 72)


def secret_map(size=(300, 300)):
    """Greens, with a magenta secret in its bottom right corner."""
    pixels = np.random.default_rng(1).integers(60, 90, size=(size[1], size[0], 3), dtype="uint8")
    pixels[..., 1] += 100
    pixels[-size[1] // 12 :, -size[0] // 12 :] = SECRET
    return Image.fromarray(pixels)


def streams_in(pdf):
    reader = PdfReader(io.BytesIO(pdf), strict=True)
    objects = (reader.get_object(number) for number in reader.xref[0] if number)
    return [each for each in objects if hasattr(each, "get_data")]


def pictures_in(pdf):
    for stream in streams_in(pdf):
        if stream.get("/Filter") == "/DCTDecode":
            yield np.asarray(Image.open(io.BytesIO(stream._data)))
        elif "/Width" in stream:
            rows = np.frombuffer(zlib.decompress(stream._data), np.uint8)
            samples = rows.reshape(stream["/Height"], -1)[:, 1:].cumsum(axis=0, dtype=np.uint8)
            yield samples.reshape(stream["/Height"], stream["/Width"], -1)


def is_secret(pixels):
    pixels = np.asarray(pixels, int)
    if pixels.shape[2] < 3:
        return False
    return bool((np.abs(pixels[..., :3] - SECRET).max(axis=2) < 90).any())


def holds_secret(pdf):
    return any(map(is_secret, pictures_in(pdf)))


def block(box, fill=BLACK):
    return Shape(paths.rectangle(box), fill)


def as_art(*nodes):
    return Art(repr(nodes), MAP, lambda: nodes)


HIDDEN = {
    "a thin crop": lambda it: [Group([it], clip=paths.rectangle(Rect(0, 0, 63, 72)))],
    "a round clip": lambda it: [Group([it], clip=paths.ellipse(MAP))],
    "a turned clip": lambda it: [
        Group([Group([it], Matrix.turn(180, MAP.centre))], clip=paths.polygon(MAP.corners[1:]))
    ],
    "a clip outside its form": lambda it: [Group([as_art(it)], clip=paths.ellipse(MAP))],
    "the page's edge": lambda it: [Group([as_art(it)], Matrix.move(10, 0))],
    "a mask": lambda it: [Group([it], mask=Mask([block(REST)]))],
    "a grey mask": lambda it: [Group([it], mask=Mask([block(MAP, WHITE), block(CORNER)], True))],
    "no opacity": lambda it: [Group([it], opacity=0)],
    "a box on top": lambda it: [Group([it], opacity=0.8), Group([block(CORNER)])],
    "a thick line on top": lambda it: [
        it,
        Shape(paths.polyline([(0, 69), (72, 69)]), None, BLACK, 14),
    ],
    "a drawing on top": lambda it: [as_art(it), as_art(block(CORNER))],
    "fog on top": lambda it: [it, Group([block(MAP)], mask=Mask([block(CORNER)]))],
}
SEEN = {
    "whole": lambda it: [it],
    "once of twice": lambda it: [
        Group([it], clip=paths.ellipse(MAP)),
        Group([it], opacity=0.5),
    ],
    "through a veil": lambda it: [it, block(CORNER, BLACK.faded(0.9))],
    "through a faint group": lambda it: [it, Group([block(CORNER)], opacity=0.9)],
    "through a blend": lambda it: [it, Group([block(CORNER, WHITE)], blend="multiply")],
    "beside a clipped cover": lambda it: [it, Group([block(MAP)], clip=paths.rectangle(REST))],
    "over a box": lambda it: [block(MAP), it],
}


@pytest.mark.parametrize("name", ["map.png", "map.jpg"])
@pytest.mark.parametrize("case", [*HIDDEN, *SEEN])
def test_a_pdf_holds_a_part_of_a_picture_only_if_it_is_seen_and_looks_the_same(
    tmp_path, name, case
):
    secret_map().save(tmp_path / name, quality=90)
    page = Page(72, 72, (HIDDEN | SEEN)[case](Bitmap(open_bitmap(tmp_path / name, "It"), MAP)))
    pdf = pdf_of([page], lossless=True)
    assert holds_secret(pdf) == (case in SEEN)
    saved, shown = (np.asarray(next(each), int) for each in (rasterise_pdf(pdf), rasterise([page])))
    assert np.abs(saved - shown).max() <= (0 if name == "map.png" else 24)
    assert np.abs(saved - shown).mean() < 0.5


def test_a_picture_in_a_form_field_is_seen(tmp_path):
    secret_map().save(tmp_path / "a.png")
    field = Field("map", MAP, "", [Bitmap(open_bitmap(tmp_path / "a.png", "It"), MAP)], 9)
    assert holds_secret(pdf_of([Page(72, 72, [field])], fillable=True))


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("keys", [{"fit": "contain"}, {"focus": "left"}], ids=["whole", "cropped"])
def test_a_jpeg_says_nothing_of_its_author(tmp_path, keys, progressive):
    exif = Image.Exif()
    exif[0x013B] = "Private author"
    about = {"exif": exif, "xmp": b"Private place", "comment": "Private note"}
    secret_map((400, 200)).save(path := tmp_path / "a.jpg", progressive=progressive, **about)
    original = np.asarray(Image.open(io.BytesIO(path.read_bytes())))
    path.write_bytes(path.read_bytes() + b"\xff\xd8Private second picture\xff\xd9")
    pdf = pdf_of([face_of(tmp_path, picture("a.jpg", **keys)).page()])
    assert b"Private" not in pdf
    (stored,) = pictures_in(pdf)
    if "fit" in keys:
        assert (stored == original).all()
    else:
        assert stored.shape[1] < 210
        assert np.abs(stored[:, :200].astype(int) - original[:, :200]).mean() < 0.5


@pytest.mark.parametrize("strip", [8_000_000, 9000])
def test_what_was_erased_to_transparency_is_gone(tmp_path, monkeypatch, strip):
    monkeypatch.setattr(decoding, "_STRIP", strip)
    image, alpha = secret_map(), Image.new("L", (300, 300), 255)
    alpha.paste(0, (270, 270, 300, 300))
    image.putalpha(alpha)
    image.save(tmp_path / "a.png")
    nodes = [Bitmap(open_bitmap(tmp_path / "a.png", "It"), MAP)]
    assert not holds_secret(pdf_of([Page(72, 72, nodes)], lossless=True))


def test_an_svg_keeps_only_the_shapes_that_show(tmp_path):
    def colours(**keys):
        pdf = pdf_of([face_of(tmp_path, picture("a.svg", **keys)).page()])
        operators = b"".join(stream.get_data() for stream in streams_in(pdf))
        assert not list(pictures_in(pdf))
        return {name for name, rg in inks.items() if f"{rg} rg".encode() in operators}

    inks = {"red": "1.000 0.000 0.000", "lime": "0.000 1.000 0.000", "blue": "0.000 0.000 1.000"}
    shapes = (f'<circle cx="{x}" cy="50" r="9" fill="{n}"/>' for x, n in zip((50, 180, 260), inks))
    svg(tmp_path, "".join(shapes), root='viewBox="0 0 200 100"')
    assert colours(fit="contain") == {"red", "lime"}
    assert colours(focus="left") == {"red"}


@pytest.mark.parametrize("name", ["map.svg", "map.pdf"])
def test_a_picture_inside_an_svg_or_a_pdf_is_cropped_too(tmp_path, name):
    secret_map((400, 200)).save(tmp_path / "map.jpg", comment="Private")
    secret_map((400, 200)).save(tmp_path / "map.pdf", author="Private")
    svg(
        tmp_path,
        '<image href="map.jpg" width="200" height="100"/>',
        "map.svg",
        'viewBox="0 0 200 100"',
    )
    for focus in ("left", "right"):
        pdf = pdf_of([face_of(tmp_path, picture(name, focus=focus)).page()])
        assert holds_secret(pdf) == (focus == "right")
        assert b"Private" not in pdf


def test_a_clear_corner_of_a_token_for_an_online_table_holds_no_art(tmp_path):
    secret_map().save(tmp_path / "a.png")
    art = {"type": "image", "box": "trim", "src": "a.png"}
    deck = write_deck(tmp_path, [art], back=[art], size="circle")
    result = cardgen.export_deck(deck, to="png", out=tmp_path)
    images = [
        np.asarray(Image.open(io.BytesIO(f.read_bytes())))
        for f in result.files
        if f.suffix == ".png"
    ]
    clear = [image for image in images if image.shape[2] == 4]
    assert clear
    assert not any(map(is_secret, clear))

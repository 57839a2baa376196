import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms, PngImagePlugin, features
from pypdf import PdfReader

import cardgen
from cardgen.drawing import Color, Page, Rect, Shape, paths
from cardgen.layout.bitmaps import open_bitmap
from cardgen.render import decoding
from cardgen.render.raster import rasterise_pdf
from tests.render.looking import BLUE, FILES, GREEN, RED, WHITE, picture, sample, seen
from tests.support import error_of, face_of, pdf_of, pixels, write_deck

GREY = (128, 128, 128)


def colours_in(name):
    file = open_bitmap(FILES / name, name)
    colour = decoding.decode(file, (file.width, file.height)).colour
    return [pytest.approx(each, abs=8) for count, each in colour.getcolors(10**6) if count > 5000]


def test_profiles_are_honoured_in_every_mode():
    assert (200, 60, 60) in colours_in("adobe-pal.png")
    assert (112, 112, 112) in colours_in("gray18.png")  # Stored as 93, with a gamma of 1.8.
    assert (0, 173, 239) in colours_in("cmyk-untagged.jpg")


@pytest.mark.parametrize("name", ["float.tif", "gray16be.tif"])
def test_deep_greys_keep_their_tones(tmp_path, name):
    assert seen(sample(tmp_path, name), (50, 50)) == [GREY]


def quarters(size=(40, 20)):
    image = Image.new("RGB", size, "white")
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    return image


@pytest.mark.parametrize("suffix", ["png", "jpg", "tif", "webp", "avif"])
@pytest.mark.parametrize(("turn", "red_corner"), [(3, (90, 70)), (6, (70, 10)), (8, (30, 90))])
def test_orientation_is_honoured_in_every_format(tmp_path, suffix, turn, red_corner):
    if suffix == "avif" and not features.check("avif"):
        pytest.skip("This build of Pillow has no AVIF.")
    (exif := Image.Exif())[0x0112] = turn
    quarters().save(tmp_path / f"a.{suffix}", exif=exif)
    face = face_of(tmp_path, picture(f"a.{suffix}", fit="contain"))
    across = 100 - red_corner[0], 100 - red_corner[1]
    assert seen(face, red_corner, across, (5, 5), within=25) == [RED, WHITE, WHITE]


def photoshop(planes, mode=3, depth=8, layers=0):
    head = b"8BPS" + struct.pack(">H6xHIIHH", 1, len(planes), 2, 2, depth, mode)
    section = struct.pack(">Ih", 2, layers) if layers else b""
    samples = b"".join(bytes([value]) * 4 * (depth // 8) for value in planes)
    return head + struct.pack(">III", 0, 0, len(section)) + section + b"\0\0" + samples


@pytest.mark.parametrize(
    ("content", "colour"),
    [
        (photoshop([255, 0, 0]), RED),
        (photoshop([255, 0, 0], depth=16), RED),
        (photoshop([255, 0, 0, 0], layers=1), RED),  # A saved selection hides nothing.
        (photoshop([255, 127, 127, 128], layers=-1), (128, 0, 127)),
        (photoshop([0, 255, 255, 255], mode=4), (0, 173, 239)),
        (photoshop([137, 128, 128], mode=9), GREY),
    ],
    ids=range(6),
)
def test_a_photoshop_file_gives_its_flattened_picture(tmp_path, content, colour):
    (tmp_path / "a.psd").write_bytes(content)
    face = face_of(tmp_path, {"type": "rect", "fill": "blue"}, picture("a.psd"))
    assert seen(face, (50, 50)) == [colour]


def test_lab_gamma_and_a_long_history_are_read(tmp_path):
    to_lab = ImageCms.buildTransform(*map(ImageCms.createProfile, ("sRGB", "LAB")), "RGB", "LAB")
    Image.new("RGB", (9, 9), (200, 60, 60)).point(to_lab).save(tmp_path / "a.tif")
    assert seen(face_of(tmp_path, picture("a.tif")), (50, 50)) == [(200, 60, 60)]
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    chunks.add_text("history", "edit " * 400_000, zip=True)
    Image.new("L", (9, 9), 55).save(tmp_path / "a.png", pnginfo=chunks)
    assert seen(face_of(tmp_path, picture("a.png")), (50, 50)) == [GREY]


def test_a_page_of_a_pdf_is_a_picture_with_a_clear_ground(tmp_path):
    left = paths.rectangle(Rect(0, 0, 25, 50))
    pages = [Page(50, 50, [Shape(left, Color.parse(name))]) for name in ("red", "lime")]
    (tmp_path / "a.pdf").write_bytes(pdf_of(pages))
    for name, colour in (("a.pdf", RED), ("a.pdf#2", GREEN), ("a.pdf#page=2", GREEN)):
        face = face_of(tmp_path, {"type": "rect", "fill": "blue"}, picture(name))
        assert seen(face, (25, 50), (75, 50)) == [colour, BLUE]
    assert "has no page 3" in error_of(tmp_path, picture("a.pdf#3")).message


def test_check_fails_on_a_png_whose_checksums_hide_that_it_is_cut_short(tmp_path):
    chunks = b"IHDR" + struct.pack(">IIB4x", 99, 99, 8), b"IDAT" + zlib.compress(bytes(9900))[:12]
    body = (
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c))
        for c in (*chunks, b"IEND")
    )
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(body))
    assert "damaged" in error_of(tmp_path, picture("a.png")).message


def test_a_valid_file_of_another_kind_is_not_called_damaged(tmp_path):
    quarters().save(tmp_path / "a.pcx")
    message = error_of(tmp_path, picture("a.pcx")).message
    assert "Export it as a PNG" in message
    assert "damaged" not in message


@pytest.mark.parametrize("focus", ["top left", "0% 0%", "0, 0", "left top", "[0%, 0%]"])
def test_focus_and_zoom_can_come_from_columns(tmp_path, focus):
    quarters((100, 100)).save(tmp_path / "a.png")
    element = picture("a.png", focus="{{ focus }}", zoom="{{ zoom }}")
    close = face_of(tmp_path, element, card={"focus": focus, "zoom": "150%"})
    assert seen(close, (70, 70), (80, 70), (110, 5)) == [RED, WHITE, WHITE]
    empty = face_of(tmp_path, element, card={"focus": "", "zoom": ""})
    assert empty.digest == face_of(tmp_path, picture("a.png")).digest


def photograph(size):
    noise = np.random.default_rng(1).integers(256, size=(size[1] // 50, size[0] // 50, 3))
    smooth = np.asarray(Image.fromarray(noise.astype("uint8")).resize(size, Image.BICUBIC))
    grain = np.random.default_rng(2).integers(-6, 7, size=(size[1], size[0], 1))
    return Image.fromarray((smooth + grain).clip(0, 255).astype("uint8"))


def images_in(pdf):
    reader = PdfReader(io.BytesIO(pdf), strict=True)
    objects = (reader.get_object(number) for number in reader.xref[0] if number)
    return [each for each in objects if isinstance(each, dict) and "/Width" in each]


def test_at_home_a_photograph_is_cropped_shrunk_and_a_jpeg_but_for_a_press_it_is_exact(tmp_path):
    photograph((1200, 600)).save(tmp_path / "a.png")
    deck = write_deck(tmp_path, [picture("a.png", focus=["20%", 0])])
    page = (face := face_of(tmp_path, picture("a.png", focus=["20%", 0]))).page(bleed=False)
    (small,) = images_in(cardgen.print_deck(deck, out=tmp_path).files[0].read_bytes())
    (exact,) = images_in(cardgen.export_deck(deck, to="pdf", out=tmp_path).files[0].read_bytes())
    assert (small["/Filter"], small["/Height"]) == ("/DCTDecode", pytest.approx(417, abs=1))
    assert (exact["/Filter"], exact["/Height"]) == ("/FlateDecode", 600)
    assert small["/Width"] < 430
    printed = np.asarray(next(rasterise_pdf(pdf_of([page]))), float)
    assert np.abs(printed - np.asarray(pixels(face, 300)))[:415, :415].mean() < 4


def test_line_art_never_becomes_a_jpeg(tmp_path):
    photograph((600, 600)).convert("L").point(lambda v: 255 * (v > 128)).save(tmp_path / "a.png")
    (image,) = images_in(pdf_of([face_of(tmp_path, picture("a.png")).page()]))
    assert image["/Filter"] == "/FlateDecode"


def test_a_picture_shrunk_in_strips_is_the_same_as_one_shrunk_whole(tmp_path, monkeypatch):
    photograph((300, 301)).save(tmp_path / "a.png")
    file = open_bitmap(tmp_path / "a.png", "It")
    whole = np.asarray(decoding.decode(file, (100, 100)).colour, int)
    monkeypatch.setattr(decoding, "_STRIP", 10_000)
    assert np.abs(np.asarray(decoding.decode(file, (100, 100)).colour) - whole).max() <= 1

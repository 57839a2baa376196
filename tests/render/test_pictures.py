import base64
import io

import pytest
from PIL import Image
from pypdf import PdfReader

import cardgen
from tests.docs.test_pages import follow
from tests.support import error_of, face_of, pixels, write_deck

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
SQUARE = [0, 0, "100pt", "100pt"]


def picture(src, **keys):
    return {"type": "image", "box": SQUARE, "src": src, **keys}


def halves(size=(200, 100), mode="RGB", right=BLUE):
    image = Image.new(mode, size, "red")
    image.paste(right, (size[0] // 2, 0, *size))
    return image


def seen(face, *points):
    image = pixels(face)
    return [pytest.approx(image.getpixel(point), abs=12) for point in points]


def test_cover_crops_and_contain_shows_all(tmp_path):
    halves().save(tmp_path / "a.png")
    covered = face_of(tmp_path, picture("a.png", focus=[0, 0]))
    assert seen(covered, (5, 5), (95, 95), (110, 50)) == [RED, RED, WHITE]
    contained = face_of(tmp_path, picture("a.png", fit="contain"))
    assert seen(contained, (5, 50), (95, 50), (5, 10)) == [RED, BLUE, WHITE]


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_transparency_shows_what_is_behind(tmp_path, mode):
    halves((100, 100), "RGBA", (0, 0, 0, 0)).convert(mode).save(tmp_path / "a.png")
    face = face_of(tmp_path, {"type": "rect", "fill": "lime"}, picture("a.png"))
    assert seen(face, (5, 50), (95, 50)) == [RED, GREEN]


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_exif_rotation_is_applied(tmp_path, name):
    (exif := Image.Exif())[0x0112] = 6
    halves().save(tmp_path / name, exif=exif)
    face = face_of(tmp_path, picture(name, fit="contain"))
    assert seen(face, (50, 5), (50, 95), (5, 50)) == [RED, BLUE, WHITE]


def test_cmyk_and_sixteen_bit_pictures_keep_their_tones(tmp_path):
    halves().convert("CMYK").save(tmp_path / "a.jpg")
    Image.new("I;16", (9, 9), 32896).save(tmp_path / "b.png")
    assert seen(face_of(tmp_path, picture("a.jpg")), (5, 50)) == [(237, 28, 36)]
    assert seen(face_of(tmp_path, picture("b.png")), (5, 50)) == [(128, 128, 128)]


def test_an_svg_keeps_its_gradients_clips_holes_and_pictures(tmp_path):
    halves().transpose(Image.Transpose.ROTATE_270).save(encoded := io.BytesIO(), "PNG")
    (tmp_path / "a.svg").write_text(
        f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
<clipPath id="c"><rect y="20" width="50" height="20"/></clipPath>
<rect width="100" height="20" fill="url(#g)"/>
<rect width="100" height="100" fill="currentColor" clip-path="url(#c)"/>
<path d="M0 50h50v50h-50z M10 60h30v30h-30z" fill="blue" fill-rule="evenodd"/>
<image x="70" y="40" width="30" height="60"
 href="data:image/png;base64,{base64.b64encode(encoded.getvalue()).decode()}"/></svg>"""
    )
    face = face_of(tmp_path, picture("a.svg", color="lime"))
    assert seen(face, (0, 10), (99, 10), (25, 30), (60, 30)) == [RED, BLUE, GREEN, WHITE]
    assert seen(face, (5, 75), (25, 75), (85, 45), (85, 95)) == [BLUE, WHITE, RED, BLUE]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.png", "not a picture", "not a kind of picture"),
        ("a.svg", "nonsense", "not a valid SVG"),
        ("a.svg", '<svg viewBox="0 0 9 9"><image href="../b.png"/></svg>', "link"),
    ],
)
def test_a_picture_that_would_misprint_is_an_error(tmp_path, name, content, words):
    (tmp_path / name).write_text(content)
    assert words in error_of(tmp_path, picture(name)).message


def test_a_missing_picture_suggests_the_nearest(tmp_path):
    halves().save(tmp_path / "dragon.png")
    finding = error_of(tmp_path, picture("{{ art }}"), card={"art": "dargon.png"})
    assert (finding.code, finding.card) == ("missing-file", "One")
    assert "'dragon.png'" in finding.message


def test_a_picture_is_stored_once_and_no_finer_than_needed(tmp_path):
    halves((2000, 2000)).save(tmp_path / "a.png")
    elements = [
        picture("a.png"),
        picture("a.png", box=[0, 0, "9pt", "9pt"]),
        {"type": "text", "text": "{{ name }}"},
    ]
    deck = write_deck(tmp_path, elements, [{"name": f"card {n}"} for n in range(12)])
    reader = PdfReader(cardgen.print_deck(deck, out=tmp_path).files[0])
    objects = (reader.get_object(number) for number in reader.xref[0] if number)
    assert [each["/Width"] for each in objects if isinstance(each, dict) and "/Width" in each] == [
        500
    ]


def test_the_guide_runs(tmp_path):
    assert follow("guides/art.md", tmp_path)["cardgen print harbour"]["cards"] == 3

import base64
import gzip
import io
import pickle
import shutil

import pytest
from PIL import Image

import cardgen
from cardgen.basics.cache import digest_of
from cardgen.basics.folders import ART, FONTS, Folders
from cardgen.layout.pictures import Pictures
from cardgen.layout.svg.document import SvgDocument
from cardgen.layout.svg.file import find_svg
from cardgen.layout.svg.vector import vector_of
from cardgen.render.survey import bitmaps_in
from tests.render.looking import (
    BLACK,
    BLUE,
    FILES,
    GREEN,
    RED,
    WHITE,
    art_of,
    picture,
    sample,
    seen,
    svg,
)
from tests.support import error_of, face_of, ink_of, pixels, write_deck

FULL = 'width="100" height="100"'
HTML = 'xmlns="http://www.w3.org/1999/xhtml"'
BLENDED = 'style="mix-blend-mode:multiply"'  # It cannot stay vector.


@pytest.mark.parametrize(
    ("name", "points", "is_vector"),
    [
        ("gradient-transform.svg", {(56, 75): (245, 0, 10), (93, 75): (10, 0, 245)}, True),
        ("gradient-stroke.svg", {(15, 50): (215, 0, 40), (85, 50): (37, 0, 218)}, False),
        ("ink-arrow-marker.svg", {(64, 42): BLACK, (78, 50): BLACK, (40, 42): WHITE}, False),
        ("clip-hole.svg", {(20, 50): (221, 51, 51), (50, 50): WHITE}, False),
        ("blend-multiply.svg", {(50, 50): GREEN, (80, 50): (0, 255, 255)}, False),
        ("css-dropshadow.svg", {(45, 45): (255, 215, 0), (70, 70): BLACK}, False),
        ("figma-p3.svg", {(50, 50): (255, 85, 0)}, True),
        ("hairlines.svg", {(50, 50): (245, 206, 0)}, False),
    ],
)
def test_an_artists_file_prints_as_a_browser_draws_it(tmp_path, name, points, is_vector):
    face = sample(tmp_path, name)
    assert seen(face, *points) == list(points.values())
    assert bool(art_of(face)) == is_vector


@pytest.mark.parametrize(
    "body",
    [
        f'<pattern id="p" width="1" height="1"><rect width="50" height="100" fill="red"/></pattern>'
        f'<rect {FULL} fill="url(#p)"/>',
        f'<mask id="m"><rect width="50" height="100" fill="#fff"/></mask>'
        f'<rect {FULL} fill="red" mask="url(#m)"/>',
        '<symbol id="s" viewBox="0 0 1 2"><rect width="1" height="2" fill="red"/></symbol>'
        '<use href="#s" width="50" height="100"/>',
        "<style>:root{--ink:rgb(255 0 0 / 100%)} rect:last-child{fill:var(--ink);width:50px}"
        "@media (prefers-color-scheme:dark){rect{fill:blue!important}}</style>"
        '<rect height="100"/>',
        f'<rect {FULL} style="fill:oklch(62.8% 0.258 29.2);transform:translateX(-50px)"/>',
        f'<rect {FULL} fill="red" style="fill:nonsense" transform="scale(.5 1)"/>',
        '<path d="M2.5 0v10" transform="scale(10)" stroke="red" stroke-width="50" '
        'vector-effect="non-scaling-stroke"/>',
        '<filter id="f" x="-1" y="-1" width="3" height="3"><feFlood flood-color="#fff"/>'
        '<feDisplacementMap in="SourceGraphic" scale="20"/></filter>'
        '<rect x="10" y="10" width="50" height="90" fill="red" filter="url(#f)"/>',
        '<g style="--ink:red"><rect width="50" height="100" fill="var(--ink)"/></g>',
        '<g color="red"><rect width="50" height="100" fill="currentColor"/></g>',
    ],
)
def test_each_way_to_make_the_left_half_red(tmp_path, body):
    face = face_of(tmp_path, picture(svg(tmp_path, body)))
    assert seen(face, (5, 50), (45, 50), (55, 50)) == [RED, RED, WHITE]


def test_a_simple_svg_keeps_the_key_and_frame_that_print_records_hold(tmp_path):
    name = svg(tmp_path, f"<rect {FULL}/>", root='viewBox="0 0 100 100" width="2in" height="2in"')
    art = art_of(face_of(tmp_path, picture(name, color="red")))
    assert art.key == digest_of((tmp_path / name).read_bytes()) + "#ff0000"
    assert art.box == (0, 0, 144, 144)
    assert len(pickle.dumps(art)) < 1000


def test_every_shipped_icon_is_vector_and_the_same_as_resvg_draws():
    icons = sorted(ART.rglob("*.svg"))
    assert len(icons) > 30
    assert [i.name for i in icons if not vector_of(SvgDocument(find_svg(i, Folders(ART))))] == []


def test_what_is_not_vector_is_600_ppi_and_takes_the_layouts_colour(tmp_path):
    name = svg(tmp_path, f'<rect {FULL} fill="currentColor" color="#000" {BLENDED}/>')
    face = face_of(tmp_path, picture(name, color="blue"))
    (file,) = bitmaps_in(face.nodes)
    assert file.width >= 100 * 600 / 72
    assert seen(face, (50, 50)) == [BLUE]
    assert face.digest != face_of(tmp_path, picture(name, color="red")).digest


def test_lines_too_fine_for_the_size_are_not_left_to_thicken(tmp_path):
    name = svg(tmp_path, '<path d="M0 50h100" stroke="#000" stroke-width="1"/>')
    assert art_of(face_of(tmp_path, picture(name)))
    assert not art_of(face_of(tmp_path, picture(name, box=[0, 0, "8pt", "8pt"])))


def test_text_is_set_in_the_decks_font_or_an_embedded_one(tmp_path):
    def ink(family, style=""):
        body = f'{style}<text y="80" font-size="90" font-family="{family}">II</text>'
        return ink_of(pixels(face_of(tmp_path, picture(svg(tmp_path, body)))))

    font = base64.b64encode((FONTS / "cinzel/Cinzel-Bold.ttf").read_bytes()).decode()
    rule = f"<style>@font-face{{font-family:Own;src:url(data:font/ttf;base64,{font})}}</style>"
    assert ink("x", "<style>text{font:italic 90px/1.2 Alegreya}</style>") == ink(
        "Alegreya", "<style>text{font-style:italic}</style>"
    )
    assert ink("Own", rule) == ink("Cinzel") != ink("sans-serif") > 0


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<text y="50" font-family="Gothic Dream">Hi</text>', "Gothic Dream, which is not"),
        (f'<foreignObject {FULL}><p {HTML} style="font:9px Odd">Hi</p></foreignObject>', "in Odd"),
    ],
)
def test_what_may_differ_from_the_artists_screen_is_a_warning(tmp_path, body, words):
    result = cardgen.check_deck(write_deck(tmp_path, [picture(svg(tmp_path, body))]))
    (finding,) = (each for each in result.findings if each.code == "picture-differs")
    assert words in finding.message


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f"<foreignObject {FULL}><table {HTML}>Hi</table></foreignObject>", "<table>"),
        (f'<foreignObject {FULL}><p {HTML} style="float:right">Hi</p></foreignObject>', "float"),
        (
            '<flowRoot><flowRegion><rect width="9" height="9"/></flowRegion>'
            "<flowPara>Hi</flowPara></flowRoot>",
            "overflow their frame",
        ),
        ("<flowRoot>Hi</flowRoot>", "no rectangle"),
        ('<text y="50">&#x12000;</text>', "letters that no installed font has"),
        (f'<rect {FULL} style="clip-path:shape(from 0 0, hline to 9px)"/>', "clip-path 'shape("),
        (f'<rect {FULL} fill="color-mix(in srgb, red, blue)"/>', "a colour that CSS works out"),
    ],
)
def test_what_cannot_be_drawn_truly_is_an_error(tmp_path, body, words):
    message = error_of(tmp_path, picture(svg(tmp_path, body))).message
    assert words in message
    assert "Export it as a PNG" in message or "convert the text to outlines" in message


def test_a_linked_picture_is_drawn_in_true_colour_and_counts_as_part_of_the_file(tmp_path):
    (tmp_path / "art").mkdir()
    shutil.copy(FILES / "exif6.tif", tmp_path / "art/my photo.tif")
    shown = f'<image href="my%20photo.tif" {FULL} preserveAspectRatio="none"/>'
    name = svg(tmp_path, shown, "art/a.svg")
    direct = face_of(tmp_path, picture("art/my photo.tif", fit="contain"))
    corners = [(25, 10), (75, 10), (25, 90), (75, 90)]
    expected = [pixels(direct).getpixel(corner) for corner in corners]
    assert seen(face_of(tmp_path, picture(name)), *corners) == expected
    pictures = Pictures(Folders(tmp_path), "full")
    pictures.picture(name)
    ((key, stamp),) = pictures.asked.items()
    assert pictures.digest_now(key) == stamp
    Image.new("RGB", (9, 9), "lime").save(tmp_path / "art/my photo.tif")
    assert pictures.digest_now(key) not in (stamp, None)
    assert seen(face_of(tmp_path, picture(name)), (50, 50)) == [GREEN]


@pytest.mark.parametrize(
    "body",
    [
        '<image href="../secret.png"/>',
        '<image href="{secret}"/>',
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="{address}"/>',
        '<image href="&#46;./secret.png"/>',
        '<filter id="f"><feImage href="../secret.png"/></filter>',
        "<image href=\"data:image/svg+xml,%3Csvg%3E%3Cimage href='{secret}'/%3E%3C/svg%3E\"/>",
        '<image href="https://example.invalid/a.png"/>',
        '<use href="../other.svg#a"/>',
        '<use href="https://example.invalid/other.svg#a"/>',
        "<image href=\"data:image/svg+xml,%3Csvg%3E%3Cuse href='../other.svg'/%3E%3C/svg%3E\"/>",
    ],
)
def test_an_svg_reaches_nothing_outside_the_decks_folders(tmp_path, body):
    Image.new("RGB", (9, 9), "red").save(secret := tmp_path / "secret.png")
    svg(tmp_path, f'<rect id="a" {FULL}/>', "other.svg")
    (home := tmp_path / "deck").mkdir()
    name = svg(home, body.format(secret=secret, address=secret.as_uri()))
    assert "link" in error_of(home, picture(name)).message


def test_a_name_that_only_looks_like_a_place_in_the_file_is_not_opened(tmp_path, monkeypatch):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "#a.png")
    monkeypatch.chdir(tmp_path)
    name = svg(tmp_path, f'<image href="#a.png" {FULL}/>')
    assert seen(face_of(tmp_path, picture(name)), (50, 50)) == [WHITE]


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("a.svgz", lambda text: gzip.compress(text.encode())),
        ("a.svg", lambda text: text.encode("utf-16")),
        ("A.SVG", lambda text: b"\xef\xbb\xbf" + text.encode()),
        ("a.svg", lambda text: b'\n<?xml version="1.0"?>' + text.encode()),
        (
            "a.svg",
            lambda text: (
                b'<!DOCTYPE svg [<!ENTITY r "red">]>' + text.replace("red", "&r;").encode()
            ),
        ),
        ("a.svg", lambda text: text.replace(' viewBox="0 0 9 9"', "").encode()),
    ],
)
def test_other_ways_to_save_one_give_the_same(tmp_path, name, saved):
    plain = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>'
    (tmp_path / name).write_bytes(saved(plain))
    assert seen(face_of(tmp_path, picture(name)), (5, 5), (95, 95)) == [RED, RED]


def test_an_embedded_picture_that_is_cut_short_is_an_error(tmp_path):
    Image.effect_noise((50, 50), 60).save(png := io.BytesIO(), "PNG")
    data = base64.b64encode(png.getvalue()[:300]).decode()
    name = svg(tmp_path, f'<image href="data:image/png;base64,{data}"/>')
    assert "holds a picture that is damaged" in error_of(tmp_path, picture(name)).message


def test_shapes_that_only_meet_stay_vector(tmp_path):
    stripes = '<path fill="red" d="M0 0h33.4v100H0z"/><path fill="blue" d="M33.4 0H100v100H33.4z"/>'
    assert art_of(face_of(tmp_path, picture(svg(tmp_path, stripes))))


def test_a_pale_shape_drawn_as_pixels_has_no_dark_fringe(tmp_path):
    body = '<circle cx="50" cy="50" r="40" fill="#fff" style="mix-blend-mode:screen"/>'
    face = face_of(tmp_path, picture(svg(tmp_path, body)))
    assert not art_of(face)
    assert min(darkest for darkest, _ in pixels(face, 300).getextrema()) > 250


def test_only_the_part_that_is_seen_is_drawn_and_it_lies_in_its_place(tmp_path):
    body = f'<rect x="75%" y="50%" width="25%" height="50%" fill="red" {BLENDED}/>'
    face = face_of(tmp_path, picture(svg(tmp_path, body), zoom=4, focus=["75%", "50%"]))
    assert seen(face, (78, 53), (72, 53), (78, 47)) == [RED, WHITE, WHITE]

"""An SVG that cannot be drawn is refused in a designer's words."""

import pytest

from tests.support import error_of, face_of, pixels

START = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
IMAGE = {"type": "image", "src": "a.svg"}


def nested(levels):
    opened, closed = '<g opacity=".99999">' * levels, "</g>" * levels
    return f'{START}{opened}<rect width="9" height="9" fill="red"/>{closed}</svg>'


def test_groups_are_drawn_up_to_the_limit(tmp_path):
    (tmp_path / "a.svg").write_text(nested(100))
    red, green, blue = pixels(face_of(tmp_path, IMAGE)).getpixel((90, 120))
    assert red > 200 > max(green, blue)


@pytest.mark.parametrize("levels", [101, 320, 5000])
def test_groups_past_the_limit_are_given_the_number(tmp_path, levels):
    (tmp_path / "a.svg").write_text(nested(levels))
    finding = error_of(tmp_path, IMAGE)
    assert finding.code == "limit" and "limit of 100 levels" in finding.message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("nonsense", "line 1 holds something that is not SVG"),
        (f"{START}\n<g/>", "line 2 is its last"),
        (f"\n\n{START}\n<g></svg>", "line 4 closes a tag"),
        (f"{START}<title>Salt & ash</title></svg>", "& for &amp;"),
        (f"{START}<title>&nbsp;</title></svg>", "only web pages know"),
        (f'{START}<use xlink:href="#a"/></svg>', "no xmlns declares"),
        (f'<?xml version="1.0" encoding="runes"?>{START}</svg>', "encoding that cannot be read"),
    ],
)
def test_a_slip_is_named(tmp_path, text, cause):
    (tmp_path / "a.svg").write_text(text)
    finding = error_of(tmp_path, IMAGE)
    assert finding.code == "bad-picture" and cause in finding.message

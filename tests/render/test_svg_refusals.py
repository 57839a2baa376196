"""An SVG that cannot be drawn is refused in a designer's words."""

import pytest

from tests.support import error_of, face_of, pixels

START = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
IMAGE = {"type": "image", "src": "a.svg"}


def nested(levels):
    return f'{START}{"<g>" * levels}<rect width="9" height="9" fill="red"/>{"</g>" * levels}</svg>'


def test_groups_are_drawn_up_to_the_limit(tmp_path):
    (tmp_path / "a.svg").write_text(nested(200))
    assert pixels(face_of(tmp_path, IMAGE)).getpixel((90, 120)) == (255, 0, 0)


@pytest.mark.parametrize("levels", [201, 320, 5000])
def test_groups_past_the_limit_are_given_the_number(tmp_path, levels):
    (tmp_path / "a.svg").write_text(nested(levels))
    finding = error_of(tmp_path, IMAGE)
    assert finding.code == "limit" and "limit of 200 levels" in finding.message

import numpy as np
import pytest

from cardgen import check_deck
from tests.layout.test_text import bar_font, ink_of, text
from tests.support import error_of, face_of, pixels, write_deck


@pytest.fixture
def bar(tmp_path):
    """Draws one bar of 80 by 70 points."""
    bar_font("x").save(tmp_path / "bars.ttf")
    keys = {"font": "Bars", "size": "100pt", "align": "center", "valign": "middle"}
    return lambda **more: face_of(tmp_path, text("x", **keys, **more))


@pytest.mark.parametrize("outline", ["4pt black", "4%", ["black", "4pt"], {"width": "4pt"}])
def test_an_outline_lies_outside_the_letter(bar, outline):
    left, top, right, bottom = ink_of(bar())
    face = bar(color="white", outline=outline)
    assert ink_of(face) == pytest.approx((left - 4, top - 4, right + 4, bottom + 4), abs=1)
    assert pixels(face).getpixel((left + 2, top + 2)) == (255, 255, 255)


@pytest.mark.parametrize("shadow", ["6pt 9pt black", {"x": "6pt", "y": "9pt"}])
def test_a_shadow_is_offset(bar, shadow):
    left, top, right, bottom = ink_of(bar())
    assert ink_of(bar(shadow=shadow)) == pytest.approx((left, top, right + 6, bottom + 9), abs=1)


def test_a_blurred_shadow_fades_away(bar):
    _, top, right, _ = ink_of(bar())
    row = np.asarray(pixels(bar(shadow="0 0 10pt black")).convert("L"))[top + 35]
    assert 110 < row[right + 1] < row[right + 4] < row[right + 8] < 255 == row[right + 20]


def test_icons_are_outlined_too_and_none_turns_it_off(tmp_path):
    def face(**keys):
        child = text(":doom:", size="40pt", color="white", **keys)
        return face_of(tmp_path, {"type": "group", "outline": "black", "elements": [child]})

    assert ink_of(face()) and not ink_of(face(outline="none"))


@pytest.mark.parametrize(
    "keys",
    [
        {"outline": "1pt 2pt black"},
        {"outline": "-1pt"},
        {"shadow": "1 1"},
        {"shadow": {"z": 0}},
        {"lang": "a b"},
    ],
)
def test_a_bad_value_is_an_error_at_its_line(tmp_path, keys):
    assert error_of(tmp_path, text("x", **keys)).line > 1


@pytest.mark.parametrize(
    ("ground", "keys", "is_faint"),
    [
        ("white", {}, True),
        ("white", {"outline": "0.6pt black"}, False),
        ("white", {"outline": "0.05pt black"}, True),
        ("white", {"outline": "1pt yellow"}, True),
        ("white", {"outline": "1pt #0001"}, True),
        ("white", {"shadow": "black"}, False),
        ("white", {"shadow": "0 0 2pt black"}, False),
        ("white", {"shadow": "20pt 20pt black"}, True),
        ({"linear": ["white", "white", "black"]}, {"outline": "black"}, False),
        ({"linear": ["white", "white", "black"]}, {"outline": "yellow"}, True),
    ],
)
def test_the_contrast_check_credits_what_sets_letters_off(tmp_path, ground, keys, is_faint):
    paper = {"type": "rect", "box": "bleed", "fill": ground}
    deck = write_deck(tmp_path, [paper, text("Title", size="14pt", color="white", **keys)])
    assert ("low-contrast" in [each.code for each in check_deck(deck).findings]) == is_faint


def test_a_change_to_either_changes_the_cards_digest(bar):
    looks = [{}, {"outline": "red"}, {"outline": "blue"}, {"shadow": "red"}, {"shadow": "1pt red"}]
    assert len({bar(**keys).digest for keys in looks}) == len(looks)

"""Grids, tracks and QR codes."""

import math
from itertools import combinations, pairwise

import pytest
import zxingcpp
from PIL import Image

import cardgen
from cardgen.drawing import Rect
from tests.support import error_of, face_of, pages_of, problems, write_deck

AREA = ["10pt", "10pt", "160pt", "200pt"]
ADDRESS = "https://example.org/rules?card=7&x=a_b*c"


def labelled(folder, kind, text, card=None, **keys):
    """The box of the text in each cell or space."""
    label = {"type": "text", "text": text, "size": "5pt", "align": "center", "valign": "middle"}
    element = {"type": kind, "box": AREA, "elements": [label], **keys}
    return face_of(folder, element, card=card).boxes


def test_a_square_grid_is_centred_and_counts_from_one(tmp_path):
    boxes = labelled(tmp_path, "grid", "{{ cell.column }},{{ cell.row }}", cells=[2, 2], gap="10pt")
    assert [box.text for box in boxes] == ["1,1", "2,1", "1,2", "2,2"]
    assert (boxes[0].rect, boxes[3].rect) == (Rect(10, 30, 75, 75), Rect(95, 115, 75, 75))


@pytest.mark.parametrize(
    "typed", [".X./XOX", ". X .\nX O X\n", [".X.", "XOX"], [[".", "X"], [*"XOX"]]]
)
def test_a_pattern_gives_values_and_holes(tmp_path, typed):
    text = "{{ cell.letter }}{{ cell.row }}{{ cell.value }}"
    boxes = labelled(tmp_path, "grid", text, {"reach": typed}, cells="{{ reach }}")
    assert [box.text for box in boxes] == ["B1X", "A2X", "B2O", "C2X"]
    assert len(labelled(tmp_path, "grid", text, cells=".X./XOX", hole="none")) == 6


@pytest.mark.parametrize(
    ("shape", "cells", "sides_shared"),
    [("hex", [3, 3], 16), ("flat-hex", [3, 3], 16), ("hex", "ab/cde/fg", 12)],
)
def test_hexes_are_regular_and_meet_their_neighbours(tmp_path, shape, cells, sides_shared):
    rects = [box.rect for box in labelled(tmp_path, "grid", "x", shape=shape, cells=cells)]
    flat, long = sorted(rects[0][2:])
    assert long / flat == pytest.approx(2 / math.sqrt(3))
    apart = [math.dist(one.centre, other.centre) for one, other in combinations(rects, 2)]
    assert min(apart) == pytest.approx(flat)
    assert sum(each == pytest.approx(flat) for each in apart) == sides_shared
    assert all(Rect(10, 10, 160, 200).contains(rect) for rect in rects)


def test_a_track_goes_clockwise_round_the_edge_with_a_space_in_each_corner(tmp_path):
    boxes = labelled(tmp_path, "track", "{{ space.index }}", count=14, along="edge")
    corners = [boxes[index] for index in (0, 3, 7, 10)]
    assert [box.text for box in corners] == ["1", "4", "8", "11"]
    assert [box.rect[:2] for box in corners] == [(10, 10), (130, 10), (130, 170), (10, 170)]
    assert {box.rect[2:] for box in boxes} == {(40, 40)}


@pytest.mark.parametrize("count", [1, 2, 3, 5, 31])
@pytest.mark.parametrize("along", ["edge", "circle", {"arc": 200}, "M20 20H80V80H20"])
def test_any_count_of_spaces_are_all_apart(tmp_path, count, along):
    dot = {"type": "ellipse", "fill": "red"}
    track = {"type": "track", "box": AREA, "count": count, "along": along, "elements": [dot]}
    rects = [box.rect for box in face_of(tmp_path, track).boxes]
    assert len(rects) == count
    assert all(math.dist(a.centre, b.centre) > min(a[2:]) - 0.01 for a, b in pairwise(rects))


def test_a_dials_numbers_face_outward(tmp_path):
    keys = {"values": [0, 5, 10, 20], "along": "circle", "facing": "outward"}
    boxes = labelled(tmp_path, "track", "{{ space.value }}", **keys)
    assert [box.text for box in boxes] == ["0", "5", "10", "20"]
    assert [box.matrix[:2] for box in boxes] == [(1, 0), (0, 1), (-1, 0), (0, -1)]
    assert boxes[1].matrix.bounds(boxes[1].rect).right == pytest.approx(170)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"type": "grid", "cells": 5}, "[columns, rows]"),
        ({"type": "track"}, "needs a 'count'"),
        ({"type": "track", "count": 3, "along": "circel"}, "Did you mean 'circle'"),
        ({"type": "grid", "cells": [999, 999]}, "limit of 5,000"),
        ({"type": "grid", "cells": [9, 9], "gap": "1in"}, "No room"),
        ({"type": "qr", "text": "x" * 3000}, "2,331"),
    ],
)
def test_what_cannot_be_drawn_says_why(tmp_path, keys, words):
    assert words in error_of(tmp_path, keys).message


def code_deck(folder, side="1in", text=ADDRESS, *over, **keys):
    code = {"type": "qr", "text": "{{ link }}", "box": ["0.5in", "1in", side, side]}
    ground = {"type": "group", "box": "bleed", "fill": "navy", "color": "white", "elements": [code]}
    cards = [{"name": "One", "link": text}]
    return write_deck(folder, [ground, *over], cards, waive="no-back", **keys)


def scanned(picture):
    return [code.text for code in zxingcpp.read_barcodes(picture)]


@pytest.mark.parametrize(
    ("text", "ink"), [(ADDRESS, "full"), ("Größe 竜 ★", "low"), ("007", "full")]
)
def test_a_code_scans_from_the_printed_sheet(tmp_path, text, ink):
    result = cardgen.print_deck(code_deck(tmp_path, text=text), out=tmp_path / "out", ink=ink)
    assert not problems(result.findings)
    assert [each for page in pages_of(result.files[0], 150) for each in scanned(page)] == [text]


def test_a_code_scans_from_a_vendors_picture(tmp_path):
    result = cardgen.export_deck(code_deck(tmp_path), to="gamecrafter", out=tmp_path / "out")
    with Image.open(
        next(f for f in result.files if f.suffix == ".png" and "back" not in f.name)
    ) as face:
        assert scanned(face) == [ADDRESS]


def test_preflight_warns_of_a_code_that_would_not_scan(tmp_path):
    def codes(*arguments):
        return [
            f.code for f in problems(cardgen.check_deck(code_deck(tmp_path, *arguments)).findings)
        ]

    assert codes("8mm") == ["small-qr"]
    assert codes(
        "1in", ADDRESS, {"type": "rect", "box": ["0.5in", "1in", "0.4in", "0.4in"], "fill": "red"}
    ) == ["covered-text"]

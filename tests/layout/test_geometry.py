import pytest

from tests.support import error_of, face_of, pixels

RED, WHITE = (255, 0, 0), (255, 255, 255)


def block(**keys):
    return {"type": "rect", "fill": "red", **keys}


def rects(face):
    return [tuple(round(value, 2) for value in box.rect) for box in face.boxes]


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        ("bleed", (-9, -9, 198, 270)),
        ("safe", (9, 9, 162, 234)),
        (["-0.125in", "300px", "50%", "100% - 25.4mm"], (-9, 72, 90, 180)),
        ({"right": "10pt", "bottom": 0, "width": "20pt", "height": "10%"}, (150, 226.8, 20, 25.2)),
        ({"width": "20pt", "top": "2pt"}, (80, 2, 20, 250)),
        ({"in": "safe", "inset": "1pt"}, (10, 10, 160, 232)),
    ],
)
def test_boxes(tmp_path, box, expected):
    assert rects(face_of(tmp_path, block(box=box))) == [expected]


def test_a_row_shares_out_what_fixed_children_leave(tmp_path):
    children = [block(width="30pt"), block(), block(grow=3, height="10pt")]
    row = {"type": "row", "box": [0, 0, "100%", "40pt"], "padding": "5pt", "gap": "10pt"}
    face = face_of(tmp_path, {**row, "valign": "bottom", "elements": children})
    assert rects(face) == [(5, 5, 30, 30), (45, 5, 30, 30), (85, 25, 90, 10)]


def test_a_column_repeats_skips_and_sizes_itself(tmp_path):
    child = block(**{"for": "n in range(1, cost)", "if": "n != 2"}, height="{{ n * 10 }}pt")
    column = {"type": "column", "box": {"bottom": 0, "height": "auto"}, "gap": "2pt"}
    face = face_of(tmp_path, {**column, "elements": [child]}, card={"cost": "4"})
    assert rects(face) == [(0, 210, 180, 10), (0, 222, 180, 30)]


def test_a_multiline_row_wraps(tmp_path):
    child = block(**{"for": "n in range(3)"}, width="70pt", height="10pt")
    face = face_of(tmp_path, {"type": "row", "multiline": True, "gap": "4pt", "elements": [child]})
    assert rects(face) == [(0, 0, 70, 10), (74, 0, 70, 10), (0, 14, 70, 10)]


def test_a_row_too_narrow_for_its_children_is_an_error(tmp_path):
    row = {"type": "row", "elements": [block(width="100pt"), block(width="100pt")]}
    assert error_of(tmp_path, row).code == "overflow"


def test_table_cells_line_up(tmp_path):
    table = {
        "type": "table",
        "header": ["a", "b"],
        "rows": [["1", "word " * 30], ["2"]],
        "padding": 0,
    }
    boxes = face_of(tmp_path, {**table, "columns": [{"width": "30pt"}]}).boxes
    assert [(box.rect.x, box.rect.width) for box in boxes] == [(0, 30), (30, 150)] * 2 + [(0, 30)]
    assert boxes[4].rect.y == pytest.approx(boxes[3].rect.bottom)
    assert boxes[3].rect.height > 3 * boxes[0].rect.height


def test_rotation_is_clockwise_about_the_centre(tmp_path):
    top_left = block(box=[0, 0, "20pt", "20pt"])
    image = pixels(
        face_of(
            tmp_path,
            {
                "type": "group",
                "box": [0, 0, "100pt", "100pt"],
                "rotate": 90,
                "elements": [top_left],
            },
        )
    )
    assert (image.getpixel((90, 10)), image.getpixel((10, 10))) == (RED, WHITE)


def test_gradients_fade(tmp_path):
    image = pixels(
        face_of(tmp_path, block(fill="blue"), block(fill={"linear": ["red", "#ff000000"]}))
    )
    for y, expected in ((0, RED), (126, (127, 0, 128)), (251, (0, 0, 255))):
        assert image.getpixel((90, y)) == pytest.approx(expected, abs=4)


def test_extends_changes_an_element_where_it_stands(tmp_path):
    frame = {"elements": [block(id="ground", box="safe"), block(box=[0, 0, "5pt", "5pt"])]}
    card = {"extends": "frame", "elements": [block(id="ground", fill="blue")]}
    face = face_of(tmp_path, layouts={"frame": frame, "card": card})
    assert rects(face) == [(9, 9, 162, 234), (0, 0, 5, 5)]
    assert pixels(face).getpixel((90, 90)) == (0, 0, 255)


def test_a_card_element_shows_the_real_layout(tmp_path):
    sample = {
        "type": "card",
        "if": "name == 'One'",
        "card": {"name": "x", "tint": "red"},
        "box": [0, 0, "90pt", "126pt"],
    }
    image = pixels(face_of(tmp_path, block(fill="{{ tint }}"), sample, card={"tint": "white"}))
    assert (image.getpixel((45, 60)), image.getpixel((135, 60))) == (RED, WHITE)


def test_an_offset_moves_one_child_and_all_in_it_but_not_its_neighbours(tmp_path):
    inner = {"type": "group", "offset": ["3pt", "-10%"], "width": "20pt", "locked": True}
    children = [{**inner, "elements": [block(box="safe")]}, block(width="30pt")]
    face = face_of(tmp_path, {"type": "row", "box": [0, 0, "90pt", "40pt"], "elements": children})
    assert [tuple(box.reach) for box in face.boxes] == [(12, 5, 162, 234), (20, 0, 30, 40)]

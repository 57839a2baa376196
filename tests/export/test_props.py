"""Tents, standees, rings, battle maps, screens and forms, measured on what is printed."""

from itertools import groupby

import numpy as np
import pytest
from PIL import Image, ImageDraw
from pypdf import PdfReader

import cardgen
from tests.support import pages_of, problems, texts_of, write_deck

PPI = 200
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 160, 0)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(deck, options=None, **reading):
    result = cardgen.print_deck(deck, reading=cardgen.ReadOptions(**reading), **options or {})
    assert problems(result.findings) == []
    return result.files[0]


def saved(folder, text, name="foes.csv"):
    (folder / name).write_text(text, "utf-8")
    return name


def where(page, colour):
    return np.abs(np.asarray(page, int) - colour).max(axis=2) < 40


def extent(mask):
    """Left, top, right and bottom, in inches."""
    ys, xs = np.nonzero(mask)
    return np.array([xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]) / PPI


def middles(flags):
    """The middle of each run of true values, in inches."""
    runs = (list(run) for is_set, run in groupby(range(len(flags)), flags.__getitem__) if is_set)
    return np.array([(run[0] + run[-1] + 1) / 2 for run in runs]) / PPI


@pytest.mark.parametrize(
    ("size", "width", "height", "flap"),
    [("tent", 2, 2.5, 1), ("standee", 1, 1.75, 0.5), ("large-standee", 2, 2.75, 1)],
)
def test_the_folds_make_two_equal_sides_and_a_base(tmp_path, size, width, height, flap):
    ground = {"type": "rect", "box": "bleed", "fill": "#00a000"}
    head = {"type": "rect", "box": ["20%", "10%", "20%", "20%"], "fill": "red"}
    (page,) = pages_of(printed(write_deck(tmp_path, [ground, head], size=size)), PPI)
    green = where(page, GREEN)
    left, top, right, bottom = extent(green)
    strip = np.asarray(page)[:, round(left * PPI) + 4 : round(right * PPI) - 4]
    ridge = (top + bottom) / 2
    dashes = middles(np.abs((strip.max(axis=2) < 90).mean(axis=1) - 0.6) < 0.15)
    folds = dashes[np.abs(dashes - ridge) < height + flap - 0.1]
    assert folds - ridge == pytest.approx([-height, 0, height], abs=0.01)
    assert right - left == pytest.approx(width, abs=0.015)
    assert bottom - top == pytest.approx(2 * (height + flap * (size != "tent")), abs=0.02)
    # Both heads are next to the ridge, so neither side stands upside down.
    heads = middles(where(page, RED).any(axis=1)) - ridge
    assert heads == pytest.approx([-0.2 * height, 0.2 * height], abs=0.01)


def test_a_figure_on_a_standee_lies_behind_itself_once_it_is_folded(tmp_path):
    (tmp_path / "figures").mkdir()
    figure = Image.new("RGBA", (600, 800))
    ImageDraw.Draw(figure).polygon([(60, 60), (300, 60), (60, 700)], fill=BLUE)
    figure.save(tmp_path / "figures/Marsh Hag.png")
    pdf = printed("figures", size="standee")
    assert texts_of(pdf)[0].count("Marsh Hag") == 2
    blue = where(pages_of(pdf, PPI)[0], BLUE)
    rows = np.nonzero(blue.any(axis=1))[0]
    both = blue[rows[0] : rows[-1] + 1]
    assert (both & both[::-1]).sum() > 0.95 * both.sum() > 1000


def test_a_tent_keeps_its_figures_on_the_game_masters_side(tmp_path):
    pdf = printed(saved(tmp_path, "Name,AC,HP\nOgre,11,59\n"), {"backs": "none"}, size="tent")
    upright = {}
    PdfReader(pdf).pages[0].extract_text(
        visitor_text=lambda text, cm, *_: upright.setdefault(text.strip(), set()).add(cm[0] > 0)
    )
    assert (upright["Ogre"], len(texts_of(pdf))) == ({True, False}, 1)
    assert {way for text, ways in upright.items() if "59" in text for way in ways} == {False}


@pytest.mark.parametrize("size", ["tent", "standee", "ring"])
@pytest.mark.parametrize("ink", ["full", "low"])
def test_awkward_names_make_props_with_no_warning(tmp_path, size, ink):
    names = ["Ox", "WWW MMM", "Incapacitated", "Young Green Dragon", "Quaggy Jÿgg (2)", "Мавка"]
    rows = "".join(f"{name},{n},{'It bites hard. ' * 4 * n}\n" for n, name in enumerate(names))
    result = cardgen.check_deck(
        saved(tmp_path, f"Name,HP,Text\n{rows}"), ink=ink, reading=cardgen.ReadOptions(size=size)
    )
    assert (problems(result.findings), result.data["cards"]) == ([], len(names))
    notes = [each.message for each in result.findings if each.code == "not-printed"]
    assert len([note for note in notes if "'HP'" in note and "'Text'" in note]) == (size != "tent")


def test_a_ring_drops_over_an_inch_base_and_its_words_go_round_it(tmp_path):
    deck = saved(tmp_path, "Name,Colour\nIncapacitated,#00a000\n")
    (page,) = pages_of(printed(deck, size="ring"), PPI)
    left, top, right, bottom = (round(side * PPI) for side in extent(where(page, GREEN)))
    ring = np.asarray(page, int)[top:bottom, left:right]
    ys, xs = np.indices(ring.shape[:2]) - (np.array(ring.shape[:2])[:, None, None] - 1) / 2
    across = 2 * np.hypot(xs, ys) / PPI
    is_ground = np.abs(ring - GREEN).max(axis=2) < 40
    steps = np.arange(0.85, 1.95, 0.005)
    lines = [step for step in steps if is_ground[np.abs(across - step) < 0.004].mean() < 0.2]
    assert all(min(abs(step - cut) for cut in (1.04, 1.75)) < 0.025 for step in lines)
    assert (min(lines), max(lines)) == pytest.approx((1.04, 1.75), abs=0.025)
    assert is_ground[(np.abs(across - 1.1) < 0.02) | (np.abs(across - 1.69) < 0.02)].all()
    angles = np.degrees(np.arctan2(ys, xs))[~is_ground & (np.abs(across - 1.4) < 0.1)]
    assert len({angle // 30 for angle in angles % 360}) == 12


def green_map(folder, width, height, name="cave.png"):
    Image.new("RGB", (round(100 * width), round(100 * height)), GREEN).save(folder / name)
    return name


def grid_lines(page):
    left, top, right, bottom = (round(side * PPI) for side in extent(where(page, GREEN)))
    return np.asarray(page)[top:bottom, left:right, 1] < 110


@pytest.mark.parametrize(("cell", "inches"), [(None, 1), ("30mm", 30 / 25.4)])
def test_a_square_grid_is_true_on_every_sheet_and_across_the_joins(tmp_path, cell, inches):
    pdf = printed(green_map(tmp_path, 13, 8), size="13in,8in", grid="square", cell=cell)
    _, *tiles = pages_of(pdf, PPI)
    assert len(tiles) == 2
    for number, tile in enumerate(tiles):
        lines = grid_lines(tile)[6:-6, 6:-6]
        xs, ys = (middles(lines.mean(axis=axis) > 0.9) + 6 / PPI for axis in (0, 1))
        start = number * (6.5 - 1 / 8)  # The second sheet starts with a bleed to cut off.
        for places in (xs + start, ys):
            assert np.diff(places) == pytest.approx(inches, abs=0.008)
            assert places / inches == pytest.approx(np.round(places / inches), abs=0.015)
        assert min(len(xs), len(ys)) >= 5


def test_a_hex_is_one_cell_from_each_of_its_six_neighbours(tmp_path):
    (page,) = pages_of(printed(green_map(tmp_path, 6, 5, "Cave [6x5].png"), grid="hex"), PPI)
    lines = grid_lines(page)
    assert np.array(lines.shape) / PPI == pytest.approx([5, 6], abs=0.02)
    side = 3**-0.5
    for x, y in [(1.5, side), (2, 2.5 * side), (4.5, 7 * side)]:
        for angle in np.radians(range(0, 360, 60)):
            reach = np.arange(0, 0.8, 1 / PPI)
            xs, ys = ((c + reach * f(angle)) * PPI for c, f in ((x, np.cos), (y, np.sin)))
            crossed = reach[lines[ys.clip(0).astype(int), xs.astype(int)] & (ys > 4)]
            assert crossed.mean() == pytest.approx(0.5, abs=0.015)


def test_a_map_of_another_shape_is_neither_cropped_nor_stretched(tmp_path):
    (page,) = pages_of(printed(green_map(tmp_path, 6, 3), size="6in,5in"), PPI)
    left, top, right, bottom = extent(where(page, GREEN))
    assert (right - left, bottom - top) == pytest.approx((6, 3), abs=0.015)


@pytest.mark.parametrize(
    ("deck", "reading", "said"),
    [
        ("cave.png", {"grid": "hex"}, "--size 24in,18in"),
        ("cave.png", {"size": "49in,4in"}, "limit of 48in"),
        ("cave.png", {"size": "4in,4in", "cell": "1mm"}, "between 5mm"),
        ("cave.png", {"size": "4in,4in", "cell": "wide"}, "--cell"),
        ("cave.png", {"size": "4in,4in", "grid": "hexes"}, "hex"),
        ("counters", {"grid": "hex"}, "a map's picture"),
    ],
)
def test_a_map_that_cannot_be_made_says_why(tmp_path, deck, reading, said):
    green_map(tmp_path, 4, 4)
    (error,) = problems(cardgen.print_deck(deck, reading=cardgen.ReadOptions(**reading)).findings)
    assert said in error.message


def test_a_screen_has_a_panel_for_each_chapter_and_one_picture_across_them(tmp_path):
    vista = Image.new("RGB", (3, 1))
    vista.putdata([RED, GREEN, BLUE])
    vista.resize((7200, 3150), Image.Resampling.NEAREST).save(tmp_path / "vista.png")
    text = "# Marsh\n\n## Travel\n\nSlow.\n\n## Fights\n\nQuick.\n\n## Names\n\nAnsa.\n"
    pdf = printed(saved(tmp_path, text, "s.md"), theme="screen", vars=["picture=vista.png"])
    assert [page.split()[0] for page in texts_of(pdf)[:3]] == ["Travel", "Fights", "Names"]
    outside = pages_of(pdf, 20)[3:]
    assert all(
        where(page, colour).mean() > 0.85
        for page, colour in zip(outside, (RED, GREEN, BLUE), strict=True)
    )
    assert len(texts_of(printed("s.md", theme="screen", vars=["picture=none"]))) == 3


def test_many_small_tables_share_a_screens_panels(tmp_path):
    text = "# Marsh\n\n" + "".join(f"## Table {n}\n\n- One\n- Two\n\n" for n in range(12))
    panel, _outside = texts_of(printed(saved(tmp_path, text, "s.md"), theme="screen"))
    assert panel.count("Table") == 12


@pytest.mark.parametrize("size", ["letter", "poker", "tent"])
def test_each_copy_of_any_deck_has_its_own_fields(tmp_path, size):
    field = {"type": "field", "name": "Wounds", "box": "safe", "text": "{{ wounds }}"}
    cards = [{"name": "Ogre", "wounds": "two", "count": 2}]
    back = [{"type": "text", "box": "safe", "text": "Foe"}]
    pdf = printed(write_deck(tmp_path, [field], cards, back, size=size), {"fillable": True})
    fields = PdfReader(pdf).get_fields()
    assert {name: each["/V"] for name, each in fields.items()} == dict.fromkeys(
        ["Wounds", "Wounds 2"], "two"
    )
    assert fields["Wounds"].indirect_reference != fields["Wounds 2"].indirect_reference
    assert pdf.name == "test-letter-fillable.pdf"


def test_a_form_with_no_fields_is_refused(tmp_path):
    result = cardgen.print_deck(saved(tmp_path, "Name\nOgre\n"), fillable=True)
    assert ([each.code for each in problems(result.findings)], result.files) == (["no-fields"], [])

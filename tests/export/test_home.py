"""Rasterises home PDFs and turns the paper over, as a printer or a fold would."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

import cardgen
from cardgen.export.home.grid import UNPRINTABLE, plan_grid
from cardgen.sizes.size import Size
from cardgen.sizes.table import parse_size
from tests.support import pages_of, texts_of, write_deck

CARDS = 11  # Never a whole number of pages.
MIRROR, TUMBLE = Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM


def marked_deck(folder, **keys):
    """Each side has a patch of its own colour: top left on fronts, top right on backs."""

    def patch(edge, blue):
        box = {edge: "10%", "top": "10%", "width": "30%", "height": "20%"}
        return [{"type": "rect", "box": box, "fill": f"rgb({{{{ name * 20 }}}}, 0, {blue})"}]

    cards = [{"name": str(number)} for number in range(1, CARDS + 1)]
    return write_deck(folder, patch("left", 100), cards, patch("right", 200), **keys)


def patches(image, blue):
    pixels, found = np.asarray(image), {}
    for number in range(1, CARDS + 1):
        rows, columns = np.nonzero((pixels == (number * 20, 0, blue)).all(axis=2))
        if len(rows) > 20:
            found[number] = pytest.approx((columns.mean(), rows.mean()), abs=1.01)
    return found


def centres(image, blue):
    return {number: centre.expected for number, centre in patches(image, blue).items()}


@pytest.mark.parametrize(
    ("paper", "flip", "orientation", "bleed"),
    list(
        itertools.product(
            ["letter", "a4"], ["long", "short"], ["portrait", "landscape"], [False, True]
        )
    ),
)
def test_every_back_is_behind_its_own_front_and_upright(tmp_path, paper, flip, orientation, bleed):
    deck = marked_deck(tmp_path, orientation=orientation)
    pages = pages_of(
        cardgen.print_deck(deck, out=tmp_path, paper=paper, flip=flip, bleed=bleed).files[0]
    )
    wide = pages[0].width > pages[0].height
    assert wide == ((orientation == "landscape") != bleed)
    seen = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        # Seen through the paper, an upright back's top right is the front's top left.
        through = back.transpose(MIRROR if (flip == "long") != wide else TUMBLE)
        assert centres(through, 200) == patches(front, 100)
        seen += patches(front, 100)
    assert seen == list(range(1, CARDS + 1))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_folding_puts_each_back_behind_its_front(tmp_path, paper):
    pages = pages_of(
        cardgen.print_deck(marked_deck(tmp_path), out=tmp_path, paper=paper, backs="fold").files[0]
    )
    assert [len(patches(page, 100)) for page in pages] == [4, 4, 3]
    assert all(centres(page.transpose(TUMBLE), 200) == patches(page, 100) for page in pages)


def test_the_offset_moves_only_backs_and_warns_when_it_clips(tmp_path):
    deck = marked_deck(tmp_path)
    before = pages_of(cardgen.print_deck(deck, out=tmp_path).files[0], 72)
    result = cardgen.print_deck(deck, out=tmp_path, offset="8pt,-6pt")
    after = pages_of(result.files[0], 72)
    assert after[0] == before[0]
    assert {n: (x + 8, y - 6) for n, (x, y) in centres(before[1], 200).items()} == patches(
        after[1], 200
    )
    assert "offset-clips" in [finding.code for finding in result.findings]


def test_a_saved_offset_becomes_the_default(tmp_path):
    deck = marked_deck(tmp_path)
    asked = cardgen.print_deck(deck, out=tmp_path, offset="2mm,1mm").files[0].read_bytes()
    assert cardgen.print_deck(deck, out=tmp_path).files[0].read_bytes() != asked
    assert len(pages_of(cardgen.calibrate_printer(out=tmp_path, save="2mm,1mm").files[0])) == 2
    assert cardgen.print_deck(deck, out=tmp_path).files[0].read_bytes() == asked


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_drift_tests_cross_is_behind_its_scales_zero(tmp_path, paper):
    result = cardgen.calibrate_printer(out=tmp_path, paper=paper)
    front, back = (np.asarray(page.convert("L")) < 200 for page in pages_of(result.files[0], 144))
    y, x = (side // 2 for side in front.shape)
    assert front[y - 150 : y + 150, x - 1 : x + 1].any(axis=1).all()
    assert back[y - 140 : y - 120, x - 1 : x + 1].any(axis=1).all()


def test_the_sheet_says_how_to_print_it_and_asks_not_to_be_scaled(tmp_path):
    (pdf,) = cardgen.print_deck(marked_deck(tmp_path), out=tmp_path, paper="a4", flip="short").files
    assert "A4 at 100% (actual size), two-sided, flip on the short edge" in texts_of(pdf)[0]
    assert PdfReader(pdf).root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"


def test_backs_bleed_past_the_grid_but_a_card_without_one_stays_blank(tmp_path):
    cards = [
        {"name": "a", "rear": "rear"},
        {"name": "b", "rear": ""},
        {"name": "c", "rear": "rear"},
    ]
    ground = {"elements": [{"type": "rect", "box": "bleed", "fill": "red"}]}
    deck = write_deck(tmp_path, [], cards, layouts={"rear": ground})
    deck.write_text(deck.read_text() + "back: '{{ rear }}'\n")
    back = pages_of(cardgen.print_deck(deck, out=tmp_path).files[0], 72)[1]
    red = [x for x in range(back.width) if back.getpixel((x, 12)) == (255, 0, 0)]
    assert (red[0], red[-1]) == (216, 584)


def test_a_page_is_laid_out_afresh_for_the_paper(tmp_path):
    corner = {
        "type": "rect",
        "box": {"right": 0, "bottom": 0, "width": "9pt", "height": "9pt"},
        "fill": "red",
    }
    (page,) = pages_of(
        cardgen.print_deck(
            write_deck(tmp_path, [corner], size="letter"), out=tmp_path, paper="a4"
        ).files[0],
        72,
    )
    assert (page.size, page.getpixel((592, 838))) == ((595, 842), (255, 0, 0))


def test_poker_fits_nine_touching_and_six_with_bleed():
    poker = parse_size("poker")
    assert [plan_grid(poker, "letter", bleed).capacity for bleed in (False, True)] == [9, 6]


@given(
    st.floats(30, 250),
    st.floats(30, 250),
    st.sampled_from(["letter", "a4"]),
    st.booleans(),
    st.booleans(),
)
def test_slots_are_centred_printable_and_apart(width, height, paper, bleed, fold):
    grid = plan_grid(Size("any", width, height), paper, bleed, fold)
    slots = [grid.slot(index).grown(grid.bleed - 0.001) for index in range(grid.capacity)]
    assert grid.block.centre == pytest.approx(grid.paper.centre)
    for slot in slots:
        for side in (slot, grid.behind(slot, "long"), grid.behind(slot, "short")):
            assert grid.paper.grown(-UNPRINTABLE).contains(side)
    assert not any(first.overlap(second) for first, second in itertools.combinations(slots[:30], 2))

"""Boards, mats, tiles, booklets and boxes: their sizes, their preflight and their order."""

import json

import numpy as np
import pytest
from PIL import Image

import cardgen
from cardgen.basics.findings import Findings
from cardgen.basics.units import PIXEL
from cardgen.pipeline.editions import game_edition
from cardgen.pipeline.opening import checked_game
from cardgen.sizes.table import named_sizes, parse_size
from tests.export.games import bookmarks_of, codes, marked, part, patch, patches, write_game
from tests.support import pixels, problems, texts_of, write_deck

BOXES = [name for name, size in named_sizes().items() if size.kind == "box"]
GROUND = [{"type": "rect", "box": "bleed", "fill": "navy"}]


def label(**box):
    return [
        {
            "type": "text",
            "text": "Reeds",
            "size": "10pt",
            "box": {"width": "30pt", "height": "14pt", **box},
        }
    ]


def laid_out(source, ink="full"):
    game = game_edition(checked_game(source, findings := Findings()), findings, ink)
    return game, problems(findings)


@pytest.mark.parametrize(
    ("name", "canvas"),
    [
        ("quad-fold-board", (5475, 5475)),
        ("six-fold-board", (8175, 5475)),
        ("medium-booklet", (1125, 1575)),
        ("small-hex-tile", (675, 600)),
        ("big-mat", (3075, 4875)),
        ("small-stout-box", (3600, 3000)),
        ("tarot-tuck-box-40", (2325, 2025)),
    ],
)
def test_a_product_has_the_vendors_canvas(name, canvas):
    assert [side / PIXEL for side in parse_size(name).bleed[2:]] == pytest.approx(canvas)


def test_two_lengths_never_order_a_tile_or_a_board_by_chance():
    assert [parse_size(size).identity for size in ("2in,2in", "18in,18in")] == [None, None]
    assert parse_size("6in,4in").identity == "PostcardMat"


@pytest.mark.parametrize(
    ("orientation", "box", "found"),
    [
        ("portrait", {"left": "1in", "top": "9in"}, ["on-fold"]),
        ("portrait", {"left": "4.4in", "top": "9.2in"}, []),
        ("landscape", {"left": "8.8in", "top": "1in"}, ["on-fold"]),
        ("landscape", {"left": "1in", "top": "4.4in"}, []),
    ],
)
def test_text_on_a_boards_fold(tmp_path, orientation, box, found):
    deck = write_deck(tmp_path, label(**box), size="bi-fold-board", orientation=orientation)
    assert codes(cardgen.check_deck(deck)) == found


def test_the_spine_is_on_the_left_of_odd_pages(tmp_path):
    cards = [{"name": str(number)} for number in range(1, 5)]
    deck = write_deck(tmp_path, label(left="0.15in", top="1in"), cards, size="medium-booklet")
    found = problems(cardgen.check_deck(deck).findings)
    assert [(each.code, each.card) for each in found] == [("spine", "1"), ("spine", "3")]


@pytest.mark.parametrize(
    ("box", "size", "count", "words"),
    [
        ("small-stout-box", "poker", 300, None),
        ("small-stout-box", "poker", 340, "A medium-stout-box holds them"),
        ("small-stout-box", "quad-fold-board", 1, "9 × 9 in (229 × 229 mm) when folded"),
        ("large-stout-box", "quad-fold-board", 1, None),
        ("poker-tuck-box-54", "poker", 54, None),
        ("poker-tuck-box-54", "poker", 70, "A poker-tuck-box-72 holds them"),
        ("poker-tuck-box-108", "tarot", 2, "floor"),
        ("small-pro-box", "letter", 2, None),
        ("small-pro-box", "large-square-chit", 400, "pile"),
        ("large-stout-box", "medium-game-mat", 1, "None of"),
    ],
)
def test_parts_that_will_not_fit_the_box(tmp_path, box, size, count, words):
    inside = {**part(size, GROUND, back=GROUND), "cards": [{"name": "One", "count": count}]}
    game = write_game(tmp_path, {"things": inside, "box": {"size": box}})
    found = problems(cardgen.check_deck(game).findings)
    expected = [("box-too-small", "box", True)] if words else []
    assert [(each.code, each.part, words in each.message) for each in found] == expected


@pytest.mark.parametrize("size", BOXES)
def test_the_stock_design_suits_every_box(tmp_path, size):
    words = {"box_kicker": "A game of tides", "box_blurb": "Cross the marsh by night. " * 4}
    parts = {"heroes": part("micro", GROUND, [1, 2], GROUND), "box": {"size": size}}
    title = "The Long Night of the Saltmarsh Smugglers"
    game, found = laid_out(write_game(tmp_path, parts, vars=words, title=title, notice="By us."))
    texts = [box.text for face in game.parts[1].designs[0].faces for box in face.boxes]
    assert not found and texts.count(title) == 5 and "2 cards" in map(str.lower, texts)


@pytest.mark.parametrize("size", ["poker", "bridge", "tarot", "jumbo", "square"])
def test_nothing_covers_the_stock_tuck_boxs_picture(tmp_path, size):
    Image.new("RGB", (1200, 1300), "lime").save(tmp_path / "art.png")
    keys = {"size": size, "include": "tuck-box", "vars": {"box_art": "art.png"}}
    game, found = laid_out(write_deck(tmp_path, GROUND, back=GROUND, **keys))
    box = game.parts[0].box
    lime = (np.asarray(pixels(box, 36)) == (0, 255, 0)).all(axis=2)
    rows, columns = np.nonzero(lime)
    assert not found and box.size.name.startswith(size)
    assert lime[rows.min() : rows.max(), columns.min() : columns.max()].all()


def test_a_layout_for_the_poker_box_does_not_stop_other_cards(tmp_path):
    wide = {"type": "text", "text": "W" * 30, "size": "12pt", "wrap": "none", "box": "front"}
    keys = {"box": "carton", "layouts": {"carton": {"elements": [{**wide, "min_size": "12pt"}]}}}
    result = cardgen.check_deck(write_deck(tmp_path, GROUND, back=GROUND, size="bridge", **keys))
    assert result.ok and codes(result) == ["no-box"]


def test_a_box_of_ones_own_is_designed_by_panel(tmp_path):
    def filled(panel, colour):
        return [{"type": "rect", "box": panel, "fill": colour}]

    box = {"size": "small-pro-box", "layout": "lid", "back": "base"}
    box["layouts"] = {
        "lid": {"elements": filled("left", "red")},
        "base": {"elements": filled("back", "blue")},
    }
    game, found = laid_out(write_game(tmp_path, {"heroes": marked("poker", [1]), "box": box}))
    lid, base = (pixels(face, 30) for face in game.parts[1].designs[0].faces)
    assert (lid.getpixel((66, 135)), base.getpixel((170, 135))) == ((255, 0, 0), (0, 0, 255))
    assert {each.code for each in found} == {"no-bleed"}


def test_one_order_holds_every_kind_of_part(tmp_path):
    parts = {
        "heroes": marked("poker", [1]),
        "tiles": marked("small-hex-tile", [2]),
        "mat": part("placard-mat", patch("left", 100), [3]),
        "board": marked("bi-fold-board", [4]),
        "rules": part("small-booklet", patch("left", 100), range(5, 10)),
        "box": {"size": "small-pro-box"},
    }
    result = cardgen.export_deck(write_game(tmp_path, parts), out=tmp_path / "out", proof=True)
    folder = result.files[0].parent
    assert result.ok and {"one-sided", "blank-pages"} <= set(codes(result, "note"))
    listed = json.loads(result.files[0].read_text())["parts"]
    own = {
        p["name"]: json.loads((folder / p["folder"] / "manifest.json").read_text()) for p in listed
    }
    for name, manifest in own.items():
        files = {card[side] for card in manifest["cards"] for side in ("face", "back")} - {None}
        found = {
            file.relative_to(folder / name).as_posix() for file in (folder / name).rglob("*.png")
        }
        canvas = tuple(round(side / PIXEL) for side in parse_size(parts[name]["size"]).bleed[2:])
        assert files == found
        for file in files:
            with Image.open(folder / name / file) as picture:
                assert picture.size == canvas
    pages = [Image.open(folder / "rules" / page["face"]) for page in own["rules"]["cards"]]
    assert [list(patches(page, 100)) for page in pages] == [[5], [6], [7], [8], [9], [], [], []]
    assert (own["board"]["back"], own["mat"]["back"]) == (None, "back.png")
    steps = (folder / "UPLOAD.txt").read_text()
    assert all(each["identity"] in steps for each in listed) and "bottom.png" in steps
    proof = folder.parent / "marsh-proof.pdf"
    assert all(each["identity"] in texts_of(proof)[0] for each in listed)
    assert [title for title, *_ in bookmarks_of(proof)][1:-1] == list(parts)[:-1]


def test_a_card_may_borrow_the_boxs_styles(tmp_path):
    title = {"type": "text", "style": "box-title", "text": "Reeds", "box": "safe"}
    deck = write_deck(tmp_path, [*GROUND, title], back=GROUND, include="tuck-box")
    assert not problems(cardgen.check_deck(deck).findings)

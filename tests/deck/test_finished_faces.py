"""Pictures of whole cards, and pictures that are found in subfolders."""

import shutil

import pytest
from PIL import Image, ImageDraw

import cardgen
from cardgen.render.raster import rasterise
from tests.sources.reading import FILES, only_problem, saved
from tests.support import designs_of, pixels, problems

SHEETS = FILES / "designers"
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 128, 0)


def card_picture(path, size=(750, 1050), bleed=0):
    """Blue, in a red border 30 pixels wide, and green beyond the cut."""
    image = Image.new("RGB", size, GREEN)
    cut = (bleed, bleed, size[0] - bleed - 1, size[1] - bleed - 1)
    ImageDraw.Draw(image).rectangle(cut, BLUE, RED, 30)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path)


def across(face):
    """Colours in the bleed's corner and side, inside the cut, and on each side of the border."""
    image = next(rasterise([face.page(bleed=True)], 300))
    middle = image.height // 2
    points = [(3, 3), (10, middle), (41, middle), (64, middle), (72, middle)]
    left = [image.getpixel(point) for point in points]
    assert left == [image.getpixel((image.width - 1 - x, y)) for x, y in points]
    assert left[1:] == [image.getpixel((image.width // 2, x)) for x, _ in points[1:]]
    return left


@pytest.mark.parametrize(
    ("pixels_in_all", "bleed", "size", "beyond"),
    [
        ((750, 1050), 0, "poker", RED),
        ((744, 1039), 0, "poker", RED),
        ((1050, 750), 0, "poker", RED),
        ((825, 1125), 37, "poker", GREEN),
        ((822, 1122), 36, "poker", GREEN),
        ((1050, 1050), 0, "square", RED),
        ((1125, 1125), 37, "square", GREEN),
    ],
)
def test_bleed_is_seen_or_made(tmp_path, pixels_in_all, bleed, size, beyond):
    card_picture(tmp_path / "a.png", pixels_in_all, bleed)
    deck = saved(tmp_path, f"size: {size}\ncards: [{{image: a.png}}]", "deck.yaml")
    (design,), found = designs_of(deck)
    assert (found, across(design.front)) == ([], [beyond, beyond, RED, RED, BLUE])


def test_a_sheet_of_only_pictures_fills_face_and_back():
    folder = SHEETS / "finished-faces"
    result = cardgen.check_deck(folder / "finished-faces.csv", strict=True)
    assert (result.ok, result.data["cards"]) == (True, 3)
    heron = designs_of(folder / "finished-faces.csv")[0][0]
    for face, name in ((heron.front, "heron.png"), (heron.back, "reverse.png")):
        drawn = pixels(face, 300)
        with Image.open(folder / name) as original:
            for point in ((4, 500), (60, 500), (375, 4), (375, 525), (745, 1000)):
                assert drawn.getpixel(point) == pytest.approx(original.getpixel(point), abs=6)


def test_a_folder_of_pictures_is_a_deck(tmp_path):
    folder = tmp_path / "faces"
    for name in ("card 10[face,3]", "card 2[face]", "card 2[back]", "back"):
        card_picture(folder / f"{name}.png")
    Image.new("RGB", (750, 1050), GREEN).save(folder / "back.png")
    assert cardgen.new_deck(tmp_path / "game", source=folder).ok
    for deck in (folder, tmp_path / "game"):
        designs, found = designs_of(deck)
        assert found == []
        assert [(each.name, each.count) for each in designs] == [("card 2", 1), ("card 10", 3)]
        assert [pixels(each.back).getpixel((90, 126)) for each in designs] == [BLUE, GREEN]
    result = cardgen.export_deck(folder, out=tmp_path / "out")
    assert (result.data["cards"], problems(result.findings)) == (4, [])


def test_a_picture_of_another_shape_names_the_size_that_suits_it(tmp_path):
    card_picture(tmp_path / "faces/a.png", (825, 1425))
    assert "--size tarot" in only_problem(cardgen.check_deck(tmp_path / "faces")).message
    reading = cardgen.ReadOptions(size="tarot")
    assert cardgen.check_deck(tmp_path / "faces", strict=True, reading=reading).ok


def test_a_picture_of_another_shape_loses_nothing(tmp_path):
    card_picture(tmp_path / "faces/a.png", (600, 1050))
    (design,), _ = designs_of(tmp_path / "faces")
    image = next(rasterise([design.front.page(bleed=False)], 300))
    assert [image.getpixel((375, y)) for y in (25, 35, 1015, 1025)] == [RED, BLUE, BLUE, RED]
    assert [image.getpixel((x, 500)) for x in (5, 100, 110)] == [RED, RED, BLUE]


def test_a_named_picture_is_finished_only_when_told_or_on_a_board(tmp_path):
    card_picture(tmp_path / "a.png")
    sheet = saved(tmp_path, "Name,Image\nHeron,a.png")
    assert any("--column 'face=Image'" in f.message for f in cardgen.check_deck(sheet).findings)
    told = "cards: cards.csv\ncolumns: {face: Image}"
    (design,), _ = designs_of(saved(tmp_path, told, "deck.yaml"))
    assert across(design.front) == [RED, RED, RED, RED, BLUE]
    (board,), _ = designs_of(saved(tmp_path, "cards: cards.csv\nsize: quad-fold-board", "b.yaml"))
    assert ([box.kind for box in board.front.boxes], board.back) == (["picture"], None)


def test_columns_crop_the_picture_unless_they_are_figures(tmp_path):
    card_picture(tmp_path / "a.png")
    sheet = saved(tmp_path, "Name,Art,Focus,Zoom,Text\nA,a.png,top left,2,b\nB,a.png,,,c")
    (cropped, whole), found = designs_of(sheet)
    assert found == []
    assert (pixels(cropped.front).getpixel((90, 45)), pixels(whole.front).getpixel((90, 45))) == (
        RED,
        BLUE,
    )
    figures = saved(tmp_path, "Name,Art,Focus,Zoom\nA,a.png,3,2")
    assert cardgen.list_cards(figures).data["roles"]["labelled"] == ["Focus", "Zoom"]


def test_a_picture_is_found_in_a_subfolder_while_its_name_is_unique(tmp_path):
    folder = shutil.copytree(SHEETS / "pictures-in-subfolder", tmp_path / "game")
    (design,), found = designs_of(folder / "cards.csv")
    assert (found, "picture" in [box.kind for box in design.front.boxes]) == ([], True)
    shutil.copytree(folder / "svg", folder / "old")
    assert "old/drop.svg and svg/drop.svg" in designs_of(folder / "cards.csv")[1][0].message

"""Work that is shared among cores, or among cards, gives what each would get alone."""

import io
import multiprocessing
import random
import shutil
import zlib

import pytest
from PIL import Image

import cardgen
from cardgen.basics import cache, workers
from cardgen.render.png import deflated_rows, encode_png, png_of_samples
from tests.support import ROOT, designs_of, write_deck

ELEMENTS = [
    {"type": "rect", "box": "bleed", "fill": "{{ colour }}"},
    {"type": "image", "src": "{{ art }}", "box": ["20%", "10%", "60%", "30%"]},
    {"type": "icon", "name": "star", "box": ["45%", "20%", "10%", "10%"], "blend": "multiply"},
    {"type": "text", "text": "{{ words }}", "box": ["20%", "55%", "60%", "30%"], "opacity": 0.9},
]


def many_cards(folder):
    """Letters and pictures keep appearing that no earlier page has."""
    for number in range(5):
        Image.new("RGB", (9, 9), (50 * number, 0, 0)).save(folder / f"{number}.png")
    cards = [
        {
            "name": f"Card {number}",
            "colour": ["white", "ivory"][number % 2],
            "art": f"{number // 15}.png",
            "words": f"fine {chr(0x3B1 + number // 5)} {number}",
        }
        for number in range(72)
    ]
    return write_deck(folder, ELEMENTS, cards, [ELEMENTS[0]], waive=["low-resolution"])


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_print_has_the_same_bytes_on_any_number_of_cores(tmp_path, monkeypatch, method):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"This system cannot {method}.")
    deck = many_cards(tmp_path)
    alone = cardgen.print_deck(deck, out=tmp_path / "alone")
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "empty"))
    monkeypatch.setenv("CARDGEN_JOBS", "2")
    monkeypatch.setattr(workers, "_start_method", lambda: method)
    monkeypatch.setattr(workers, "_LONG_ENOUGH_TO_JUDGE", 0)
    monkeypatch.setattr(workers, "_WORTH_STARTING", {method: 0})
    shared = cardgen.print_deck(deck, out=tmp_path / "shared")
    assert alone.ok and shared.findings == alone.findings
    assert shared.files[0].read_bytes() == alone.files[0].read_bytes()


def test_cards_are_cached_in_batches(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    assert cardgen.check_deck(many_cards(tmp_path)).ok
    assert len(list((tmp_path / "cache").iterdir())) < 30


def test_a_shelf_gives_the_newest_entry_and_survives_the_loss_of_its_files(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    for batch in ({"a": 1, "b": 2}, {"b": 3}):
        with cache.Shelf("numbers") as shelf:
            shelf.keep(batch)
    assert [cache.Shelf("numbers").recall(key) for key in "abc"] == [1, 3, None]
    shelf = cache.Shelf("numbers")
    shutil.rmtree(tmp_path / "cache")
    assert shelf.recall("a") is None


def test_a_picture_that_cards_share_is_blamed_at_each_ones_own_cell(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    (tmp_path / "cards.csv").write_text("name,art\nFox,a.png\nOwl,a.png\nElk,a.png\n")
    found = cardgen.check_deck(write_deck(tmp_path, [ELEMENTS[1]], ["cards.csv"], [])).findings
    soft = {each.card: each.line for each in found if each.code == "low-resolution"}
    assert soft == {"Fox": 2, "Owl": 3, "Elk": 4}


@pytest.mark.parametrize(
    "element", [{"type": "icon", "name": "star"}, {"type": "text", "text": "W"}]
)
def test_a_shared_element_with_no_room_is_reported_for_every_card(tmp_path, element):
    cramped = {**element, "box": ["20%", "20%", "0.1pt", "9pt"]}
    _, found = designs_of(write_deck(tmp_path, [cramped], [{"name": name} for name in "ABCD"]))
    assert [each.card for each in found if each.code == "overflow"] == list("ABCD")


def test_a_label_that_flows_on_is_split_in_the_same_way_on_every_card(tmp_path):
    label = {"type": "text", "text": "one two six", "min_size": "9pt"}
    box = ["20%", "20%", "20pt", "13pt"]
    column = {"type": "column", "flow": "a", "box": box, "elements": [label]}
    designs, _ = designs_of(write_deck(tmp_path, [column], [{"name": name} for name in "ABC"]))
    assert [each.front.boxes[0].text for each in designs] == ["one", "two", "six"] * 3


def test_every_card_follows_the_font_of_a_label_that_they_share(tmp_path):
    label = {"type": "text", "text": "Cost", "font": "own.ttf", "box": "safe"}
    deck, pictures = write_deck(tmp_path, [label], [{"name": name} for name in "ABC"], []), []
    for style in ("Regular", "Italic"):
        shutil.copyfile(ROOT / f"fonts/alegreya/Alegreya-{style}.ttf", tmp_path / "own.ttf")
        files = cardgen.export_deck(deck, out=tmp_path / "out").files
        pictures.append({file.read_bytes() for file in files if "[face" in file.name})
    assert [len(each) for each in pictures] == [1, 1] and pictures[0] != pictures[1]


@pytest.mark.parametrize("size", [(1, 1), (5, 3), (300, 340), (40_000, 3)])
def test_a_png_is_the_same_whichever_came_before_it(size):
    noise = Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))
    strips = {}
    for row in (0, size[1] // 3, size[1] // 3 - 1, size[1] - 1):
        noise.putpixel((0, row), (row % 256, 7, 7))
        png = png_of_samples(size, noise.tobytes(), strips)
        assert png == encode_png(noise)
        assert Image.open(io.BytesIO(png)).tobytes() == noise.tobytes()
    assert len(zlib.decompress(deflated_rows(noise.tobytes(), size[1]))) > 3 * size[0] * size[1]

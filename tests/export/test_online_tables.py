"""Reads each table's files as its program would, down to the colours of the pictures."""

import io
import json
import struct
from itertools import combinations
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

import cardgen
from cardgen.export.online.leveldb import database_files
from cardgen.export.online.parts import in_rows
from tests.export.games import codes, write_game
from tests.support import write_deck

RED, BLUE, LIME, BLACK = (255, 0, 0), (0, 0, 255), (0, 255, 0), (0, 0, 0)
FRONT = [{"type": "rect", "box": "bleed", "fill": "{{ tint }}"}]
BACK = [{"type": "rect", "box": "bleed", "fill": "{{ rear }}"}]
TABLES = ["tts", "foundry", "screentop", "playingcards"]
HOST = "https://example.com/my game"


def card(name, tint, rear="black", count=1):
    return {"name": name, "tint": tint, "rear": rear, "count": count}


def part(size, *cards, back="rear", **keys):
    layouts = {"card": {"elements": FRONT}, "rear": {"elements": BACK}}
    keys |= {"back": back} if back else {}
    return {"size": size, "cards": list(cards), "layout": "card", "layouts": layouts, **keys}


@pytest.fixture
def game(tmp_path):
    heroes = card("Fox", "red", count=2), card("Owl", "blue"), card("Élan <b>", "lime", "red", 2)
    parts = {
        "heroes": part("poker", *heroes),
        "events": part("mini", card("Rain", "blue", count=2), orientation="landscape"),
        "coins": part("large-circle-chit", card("One", "red", "blue", 3), card("Five", "lime")),
        "board": part("domino-board", card("Map", "lime"), back=None),
        "rules": {"document": "rules.md", "size": "small-booklet"},
    }
    path = write_game(tmp_path, parts, notice="Fox & Owl")
    path.with_name("rules.md").write_text("# Rules\n\nDraw a card.\n")
    return path


def export(source, to, **options):
    result = cardgen.export_deck(source, to=to, out=source.parent / "out", **options)
    assert result.ok, result.findings
    return result


def read(file):
    with Image.open(file) as image:
        return image.copy()


def colour(image, index=0, columns=1, rows=1):
    """That of a cell's middle, with a lossy format's error rounded away."""
    x, y = (index % columns + 0.5) / columns, (index // columns + 0.5) / rows
    pixel = image.convert("RGB").getpixel((int(x * image.width), int(y * image.height)))
    return tuple(255 * round(channel / 255) for channel in pixel)


def local(address):
    return Path(address.removeprefix("file://"))


def table_of(source, **options):
    saved = json.loads(export(source, "tts", **options).files[0].read_bytes())
    return {state["Nickname"]: state for state in saved["ObjectStates"]}


def test_tts_sets_out_each_kind_of_part_at_its_true_size(game):
    table = table_of(game)
    assert {name: state["Name"] for name, state in table.items()} == {
        "heroes 1": "DeckCustom",
        "heroes 2": "DeckCustom",
        "events": "DeckCustom",
        "coins: One": "Bag",
        "coins: Five": "Bag",
        "Map": "Custom_Board",
        "Rules": "Custom_PDF",
    }
    assert [c["Nickname"] for c in table["heroes 1"]["ContainedObjects"]] == ["Fox", "Fox", "Owl"]
    sheets = [key for state in table.values() for key in state.get("CustomDeck", {})]
    assert sheets == ["1", "2", "3"]
    coins = table["coins: One"]["ContainedObjects"] + table["coins: Five"]["ContainedObjects"]
    sides = [
        tuple(
            colour(read(local(c["CustomImage"][key]))) for key in ("ImageURL", "ImageSecondaryURL")
        )
        for c in coins
    ]
    assert sides == [(RED, BLUE)] * 3 + [(LIME, BLACK)]
    assert coins[0]["CustomImage"]["CustomTile"]["Type"] == 2
    poker = 3.06 * table["heroes 1"]["Transform"]["scaleZ"]
    inches = [
        3.5 * units * state["Transform"]["scaleZ"] / poker
        for state, units in ((table["events"], 3.06), (coins[0], 2), (table["Map"], 23.4))
    ]
    assert inches == pytest.approx([2.5, 1, 8], abs=0.01)
    assert table["Map"]["CustomImage"]["WidthScale"] == 0.5
    assert (
        "Draw a card."
        in PdfReader(local(table["Rules"]["CustomPDF"]["PDFUrl"])).pages[1].extract_text()
    )
    places = [(state["Transform"]["posX"], state["Transform"]["posZ"]) for state in table.values()]
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > 2 for a, b in combinations(places, 2))


def test_tts_turns_a_landscape_card_upright_and_marks_it_sideways(tmp_path):
    top = {"type": "rect", "box": {"top": 0, "height": "50%"}, "fill": "blue"}
    cards = [card("Wide", "red", count=2)]
    deck = write_deck(tmp_path, [*FRONT, top], cards, BACK, orientation="landscape")
    (pile,) = table_of(deck).values()
    assert all(state["SidewaysCard"] for state in (pile, *pile["ContainedObjects"]))
    assert pile["Transform"]["rotY"] == 90
    assert [file.name for file in sorted(tmp_path.glob("out/test/tts/*"))] == [
        "back-1.png",
        "faces-1.png",
        "test.json",
    ]
    sheet = read(tmp_path / "out/test/tts/faces-1.png")
    assert sheet.size == (2 * 750, 2 * 1050)
    assert [colour(sheet, half, 4, 2) for half in (0, 1)] == [RED, BLUE]


def test_piles_are_named_by_the_words_that_tell_their_backs_apart(tmp_path):
    words = [
        {"type": "text", "text": text, "box": {"top": top, "height": "30%"}}
        for text, top in (("Marsh", "10%"), ("{{ rear }}", "50%"))
    ]
    cards = [card("Fox", "red", "Day", 2), card("Owl", "red", "Night", 2)]
    deck = write_deck(tmp_path, FRONT, cards, words, title="Marsh")
    assert list(table_of(deck)) == ["Marsh: Day", "Marsh: Night"]


def test_tts_keeps_two_sided_cards_in_one_pile(tmp_path):
    rears = ["red", "lime", "blue", "black", "yellow"]
    deck = write_deck(tmp_path, FRONT, [card(r, "red", r) for r in rears], BACK, size="micro")
    (pile,) = table_of(deck).values()
    (sheet,) = pile["CustomDeck"].values()
    backs, grid = read(local(sheet["BackURL"])), (sheet["NumWidth"], sheet["NumHeight"])
    assert sheet["UniqueBack"]
    assert [colour(backs, each % 100, *grid) for each in pile["DeckIDs"]] == [
        *(RED, LIME, BLUE, BLACK, (255, 255, 0))
    ]


def test_tts_keeps_a_boards_second_side(tmp_path):
    deck = write_deck(
        tmp_path, FRONT, [card("Map", "red", "blue")], BACK, size="small-square-board"
    )
    assert colour(read(local(table_of(deck)["Map"]["CustomImage"]["ImageSecondaryURL"]))) == BLUE


def fragments(log):
    for start in range(0, len(log), 32768):
        length, kind = struct.unpack_from("<HB", log, start + 4)
        yield kind, log[start + 7 : start + 7 + length]


def records_in(log):
    batch = io.BytesIO(b"".join(data for _, data in fragments(log)))

    def text():
        length = shift = 0
        while True:
            (byte,) = batch.read(1)
            length, shift = length | (byte & 127) << shift, shift + 7
            if byte < 128:
                return batch.read(length).decode()

    _, count = struct.unpack("<QI", batch.read(12))
    records = {text(): text() for _ in range(count) if batch.read(1) == b"\1"}
    assert not batch.read()
    return records


def documents_in(module, pack, children):
    records = records_in((module / "packs" / pack / "000003.log").read_bytes())
    documents = [json.loads(v) for key, v in records.items() if key.startswith(f"!{pack}!")]
    return {
        each["name"]: [
            json.loads(records[f"!{pack}.{children}!{each['_id']}.{own}"]) for own in each[children]
        ]
        for each in documents
    }


def test_a_pack_is_byte_for_byte_what_leveldb_writes():
    # From LevelDB itself, by way of npm's classic-level.
    assert (
        database_files({"key": "value"})["000003.log"].hex()
        == "a8efd2d417000101000000000000000100000001036b65790576616c7565"
    )


def test_a_long_pack_spans_blocks():
    records = {f"key {number}": "é" * 200 for number in range(200)}
    log = database_files(records)["000003.log"]
    assert [kind for kind, _ in fragments(log)] == [2, 3, 4] and records_in(log) == records


def test_foundry_has_a_stack_for_each_back_and_a_page_for_each_page(game):
    manifest = export(game, "foundry").files[0]
    module, listed = manifest.parent, json.loads(manifest.read_bytes())
    assert (listed["id"], listed["description"]) == ("marsh", "Fox &amp; Owl")
    assert [(each["path"], each["type"]) for each in listed["packs"]] == [
        ("packs/cards", "Cards"),
        ("packs/journal", "JournalEntry"),
    ]

    def file(address):
        return module / unquote(address).removeprefix("modules/marsh/")

    stacks = documents_in(module, "cards", "cards")
    assert {
        name: [
            (
                c["name"],
                colour(read(file(c["faces"][0]["img"]))),
                colour(read(file(c["back"]["img"]))),
            )
            for c in cards
        ]
        for name, cards in stacks.items()
    } == {
        "heroes 1": [("Fox", RED, BLACK)] * 2 + [("Owl", BLUE, BLACK)],
        "heroes 2": [("Élan <b>", LIME, RED)] * 2,
        "events": [("Rain", BLUE, BLACK)] * 2,
        "coins": [("One", RED, BLUE)] * 3 + [("Five", LIME, BLACK)],
    }
    ids = [c["_id"] for cards in stacks.values() for c in cards]
    assert len(set(ids)) == 11 and all(len(each) == 16 and each.isalnum() for each in ids)
    assert (stacks["events"][0]["width"], stacks["events"][0]["height"]) == (7, 5)
    journal = documents_in(module, "journal", "pages")
    assert colour(read(file(journal["board"][0]["src"]))) == LIME
    *pictures, pdf = journal["Rules"]
    assert len(pictures) == len(PdfReader(file(pdf["src"])).pages) > 0
    assert all(page["type"] == "image" and file(page["src"]).exists() for page in pictures)


def test_foundry_tells_apart_cards_whose_names_make_one_file_name(tmp_path):
    cards = [card("Fox!", "red"), card("fox", "blue"), card("狐", "lime")]
    module = (
        export(write_deck(tmp_path, FRONT, cards, BACK, size="micro"), "foundry").files[0].parent
    )
    (stack,) = documents_in(module, "cards", "cards").values()
    files = [module / c["faces"][0]["img"].removeprefix("modules/test/") for c in stack]
    assert [colour(read(file)) for file in files] == [RED, BLUE, LIME]


def test_the_playingcards_room_holds_every_copy_and_picture(game):
    with ZipFile(export(game, "playingcards").files[0]) as room:
        listed = json.loads(room.read("widgets.json"))
        pictures = {f"package://{n}": read(room.open(n)) for n in room.namelist() if "/" in n}
    widgets, piles = {each["id"]: each for each in listed}, {}
    assert len(widgets) == len(listed)
    for each in sorted(listed, key=lambda each: -each["z"]):
        if each["type"] == "card":
            design = widgets[each["deck"]]["cardTypes"][each["cardType"]]
            sides = colour(pictures[design["face"]]), colour(pictures[design["back"]])
            piles.setdefault(widgets[each["parent"]]["label"], []).append((*sides, each["faceup"]))
    assert piles.pop("Rules") and piles == {
        "heroes 1": [(RED, BLACK, False)] * 2 + [(BLUE, BLACK, False)],
        "heroes 2": [(LIME, RED, False)] * 2,
        "events": [(BLUE, BLACK, False)] * 2,
        "coins": [(RED, BLUE, True)] * 3 + [(LIME, BLACK, True)],
    }
    (board,) = (each for each in listed if each["type"] == "board")
    heights = {each["collectionName"]: each["cardHeight"] for each in listed if "cardTypes" in each}
    assert (heights["heroes 1"], heights["coins"], board["height"]) == (160, 46, 366)
    assert colour(pictures[board["boardImage"]]) == LIME


def test_playingcards_shrinks_a_large_game_onto_its_table_or_refuses_it(tmp_path):
    deck = write_deck(tmp_path, FRONT, [card("Map", "red", count=120)], size="small-square-board")
    assert codes(cardgen.export_deck(deck, to="playingcards", out=tmp_path), "error") == [
        "too-large"
    ]
    cards = [card("Map", "red", count=30)]
    deck = write_deck(tmp_path, FRONT, cards, size="small-square-board")
    result = export(deck, "playingcards")
    with ZipFile(result.files[0]) as room:
        _, *widgets = json.loads(room.read("widgets.json"))
    fits = all(w["x"] + w["width"] <= 1600 and w["y"] + w["height"] <= 820 for w in widgets)
    assert (len(widgets), codes(result), fits) == (30, [], True)


def test_screentop_says_where_each_design_is(game):
    manifest = export(game, "screentop").files[0]
    parts = {each["name"]: each for each in json.loads(manifest.read_bytes())["parts"]}
    assert list(parts) == ["heroes", "events", "coins", "board", "rules"]
    grids = {a["file"]: (a["columns"], a["rows"]) for p in parts.values() for a in p["assets"]}

    def shown(side):
        return colour(read(manifest.parent / side["file"]), side["index"] - 1, *grids[side["file"]])

    assert [
        (v["count"], shown(v["face"]), shown(v["back"])) for v in parts["heroes"]["variants"]
    ] == [
        (2, RED, BLACK),
        (1, BLUE, BLACK),
        (2, LIME, RED),
    ]
    assert shown(parts["board"]["variants"][0]["face"]) == LIME
    steps = manifest.with_name("UPLOAD.txt").read_text("utf-8")
    assert all(file in steps for file in grids) and "a circle 100 wide and 100 high" in steps


def test_pngs_are_trimmed_to_their_shapes_at_the_ppi_asked_for(game):
    folder = export(game, "png", ppi=100).files[0].parent.parent
    assert sorted(file.name for file in folder.glob("heroes/*")) == [
        *("Fox back.png", "Fox.png", "Owl.png", "Élan b back.png", "Élan b.png")
    ]
    fox, coin = read(folder / "heroes/Fox.png"), read(folder / "coins/One.png")
    assert fox.size == (250, 350) and fox.info["dpi"] == pytest.approx((100, 100), abs=0.1)
    assert [fox.getpixel(at)[3] for at in ((0, 0), (249, 349), (125, 0), (0, 175))] == [
        0,
        0,
        255,
        255,
    ]
    assert fox.convert("RGB").getcolors() == [(250 * 350, RED)]  # So no fringe shows on any ground.
    assert (coin.getpixel((10, 10))[3], coin.getpixel((50, 2))) == (0, (*RED, 255))
    assert read(folder / "events/back.png").size == (250, 175)
    assert read(folder / "rules/page-01.png").size == (250, 350)
    export(game, "png", ppi=50)
    assert read(folder / "heroes/Fox.png").size == (125, 175)


@pytest.mark.parametrize("to", ["tts", "foundry", "playingcards"])
def test_with_a_base_url_every_address_is_a_file_of_the_folder(game, to):
    files = export(game, to, base_url=HOST).files
    text = b"".join(f.read_bytes() for f in files if f.suffix in (".json", ".log", ".pcio"))
    assert not any(mark in text for mark in (b"file:", b"package:", b"modules/"))
    named = {rest.split(b'"')[0].decode() for rest in text.split(b"example.com/my%20game/")[1:]}
    hosted = {file for file in files if file.suffix in (".png", ".jpg", ".webp", ".pdf")}
    assert {files[0].parent / unquote(name) for name in named} == hosted


@pytest.mark.parametrize("to", TABLES)
def test_a_box_is_left_out_with_a_note(tmp_path, to):
    parts = {"cards": part("micro", card("Fox", "red")), "box": {"size": "small-stout-box"}}
    result = export(write_game(tmp_path, parts), to)
    assert [each.part for each in result.findings if each.code == "left-out"] == ["box"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"to": "png", "ppi": 0}, "from 10 to 2400"),
        ({"to": "png", "ppi": 2400}, "--ppi 503 or less"),
        ({"to": "tts", "ppi": 100}, "is for --to png"),
        ({"to": "screentop", "base_url": HOST}, "tts or foundry or playingcards"),
        ({"to": "tts", "base_url": "example.com/cards"}, "web address"),
        ({"to": "tts", "base_url": "https://example.com/folder?usp=sharing"}, "sharing link"),
        ({"to": "tts", "base_url": "https://me:secret@example.com/"}, "no password"),
    ],
)
def test_a_wrong_switch_is_refused(tmp_path, options, words):
    deck = write_deck(tmp_path, FRONT, [card("Map", "red")], size="quad-fold-board")
    result = cardgen.export_deck(deck, out=tmp_path / "out", **options)
    assert not result.ok and not result.files and words in result.findings[-1].message


@given(st.lists(st.tuples(st.integers(1, 60), st.integers(1, 60)), min_size=1, max_size=20))
def test_nothing_on_a_table_lies_on_another(things):
    places = in_rows(things, 50, 2)
    assert [(place.width, place.height) for place in places] == things
    assert max(place.right for place in places) <= max(50, *(width for width, _ in things))
    for a, b in combinations(places, 2):
        assert max(a.x - b.right, b.x - a.right, a.y - b.bottom, b.y - a.bottom) >= 2

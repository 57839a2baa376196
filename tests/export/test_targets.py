import json
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from tests.support import pages_of, run_cardgen, texts_of, write_deck

RED, BLUE, LIME = (255, 0, 0), (0, 0, 255), (0, 255, 0)
FRONT = [
    {"type": "rect", "box": "bleed", "fill": "lime"},
    {"type": "rect", "box": "trim", "fill": "{{ tint }}"},
]
BACK = [{"type": "rect", "box": "bleed", "fill": "{{ rear }}"}]
CARDS = [
    {"name": "Fire", "tint": "red", "rear": "blue", "count": 2},
    {"name": "Ice/Snow", "tint": "blue", "rear": "red", "count": 1},
]


def export(folder, cards=CARDS, front=FRONT, deck=None, **options):
    path = write_deck(folder, front, cards, BACK, **(deck or {}))
    result = cardgen.export_deck(path, out=folder / "out", **options)
    assert result.ok, result.findings
    return result


def read(path):
    with Image.open(path) as image:
        return image.copy()


@pytest.mark.parametrize(("size", "canvas"), [("poker", (822, 1122)), ("tarot", (897, 1497))])
def test_mpc_has_36_pixels_of_bleed_and_a_file_for_each_slot(tmp_path, size, canvas):
    manifest = export(tmp_path, deck={"size": size}, to="mpc").files[0]
    cards = json.loads(manifest.read_bytes())["cards"]
    assert [card["face"] for card in cards] == [
        "fronts/1 Fire.png",
        "fronts/2 Fire.png",
        "fronts/3 Ice Snow.png",
    ]
    assert [read(manifest.parent / c["back"]).getpixel((0, 0)) for c in cards] == [BLUE, BLUE, RED]
    face = read(manifest.parent / cards[1]["face"])
    assert (face.mode, face.size) == ("RGB", canvas)
    trim = face.getchannel("R").point(lambda value: value > 128).getbbox()
    assert trim == pytest.approx((36, 36, canvas[0] - 36, canvas[1] - 36), abs=1)


def test_mpc_refuses_a_size_that_it_does_not_know(tmp_path):
    result = cardgen.export_deck(write_deck(tmp_path, size="hex"), to="mpc", out=tmp_path)
    assert (result.ok, result.findings[-1].code) == (False, "no-such-product")


def dealt(pile):
    """Each card's name, and the colours at the corners of its face and back."""
    opened = {}

    def colours(url, sheet, cell):
        if url not in opened:
            opened[url] = read(Path(url.removeprefix("file://")))
        image, across, down = opened[url], *sheet
        assert image.mode == "RGB" and max(image.size) <= 4096 and across <= 10 and down <= 7
        width, height = image.width // across, image.height // down
        assert image.size == (width * across, height * down)
        x, y = cell % across * width, cell // across * height
        return {image.getpixel((x + 1, y + 1)), image.getpixel((x + width - 2, y + height - 2))}

    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
    for card in pile["ContainedObjects"]:
        number, cell = divmod(card["CardID"], 100)
        sheet = pile["CustomDeck"][str(number)]
        grid = sheet["NumWidth"], sheet["NumHeight"]
        back = (grid, cell) if sheet["UniqueBack"] else ((1, 1), 0)
        yield (
            card["Nickname"],
            colours(sheet["FaceURL"], grid, cell),
            colours(sheet["BackURL"], *back),
        )


def test_tts_deals_every_copy_trimmed_with_its_own_back(tmp_path):
    cards = [card | {"count": 2} for card in CARDS]
    fire, ice = json.loads(export(tmp_path, cards, to="tts").files[0].read_bytes())["ObjectStates"]
    assert list(dealt(fire)) == [("Fire", {RED}, {BLUE})] * 2
    assert list(dealt(ice)) == [("Ice/Snow", {BLUE}, {RED})] * 2


def test_a_long_tts_deck_spans_sheets(tmp_path):
    cards = [{"name": f"c{n}", "tint": f"#{n:02x}0000", "rear": "blue"} for n in range(71)]
    (pile,) = json.loads(export(tmp_path, cards, to="tts").files[0].read_bytes())["ObjectStates"]
    assert pile["DeckIDs"][-2:] == [169, 200]
    assert list(dealt(pile)) == [(f"c{n}", {(n, 0, 0)}, {BLUE}) for n in range(71)]


def test_the_zip_is_the_upload_folder_and_old_extras_are_pointed_out(tmp_path):
    deck = write_deck(tmp_path, FRONT, CARDS, BACK)
    files = json.loads(
        run_cardgen("export", deck, "--zip", "--proof", "--json", cwd=tmp_path).stdout
    )["files"]
    assert [Path(file).name for file in files[-3:]] == [
        "test-gamecrafter.zip",
        "test-proof.pdf",
        "test-shop.png",
    ]
    folder = tmp_path / "output/test"
    on_disk = {
        f.relative_to(folder).as_posix(): f.read_bytes() for f in folder.glob("gamecrafter/**/*.*")
    }
    with zipfile.ZipFile(tmp_path / files[-3]) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == on_disk
    again = cardgen.export_deck(deck, out=tmp_path / "output")
    assert [file.name for file in again.files[-3:]] == [Path(file).name for file in files[-3:]]


def test_the_proof_says_what_to_order_and_marks_what_is_not_waived(tmp_path):
    small = {
        "type": "text",
        "id": "tiny",
        "text": "{{ name }}",
        "size": "4pt",
        "box": "safe",
        "color": "white",
    }
    keys = {"waive": ["no-bleed"], "box": "carton", "layouts": {"carton": {"elements": []}}}
    *_, proof, shop = export(tmp_path, front=[*FRONT, small], deck=keys, proof=True).files
    summary, cards, box = texts_of(proof)
    for fact in (
        "PokerDeck",
        "3 cards, 2 designs, 2 backs",
        "1 sheet of 18",
        "PokerTuckBox36",
        "15 empty",
        "2. Ice/Snow: The field 'name' is 4.0 pt",
    ):
        assert fact in summary
    assert (
        "Fire × 2" in cards and "2. The field 'name' is 4.0 pt" in cards and "no-bleed" not in cards
    )
    assert "Tuck box" in box
    page = pages_of(proof, 144)[1]
    assert (page.getpixel((270, 370)), page.getpixel((690, 370))) == (RED, BLUE)
    colours = {colour for _, colour in page.getcolors(10**6)}
    assert (255, 138, 0) in colours  # The marks.
    assert LIME in colours  # The bleed at full strength, which only the drifted copies show.
    assert {RED, BLUE} <= {colour for _, colour in read(shop).getcolors(10**7)}


@pytest.mark.parametrize("to", ["pdf", "mpc", "tts", "foundry", "png"])
def test_another_targets_proof_orders_nothing_from_the_game_crafter(tmp_path, to):
    keys = {"box": "carton", "layouts": {"carton": {"elements": []}}, "waive": ["no-bleed"]}
    result = export(tmp_path, deck=keys, to=to, proof=True)
    assert result.findings == [] and result.files[-2].name == f"test-{to}-proof.pdf"
    words = "".join(texts_of(result.files[-2]))
    assert "3 cards" in words and "Tuck" not in words and "Charged" not in words


@pytest.mark.parametrize(("box", "codes"), [("carton", ["no-box"]), ("none", [])])
def test_a_box_that_cannot_be_made_is_noted_only_if_it_was_asked_for(tmp_path, box, codes):
    keys = {"size": "mini", "box": box, "layouts": {"carton": {"elements": []}}}
    assert [f.code for f in export(tmp_path, front=BACK, deck=keys).findings] == codes


def test_the_shop_picture_prefers_illustrated_cards(tmp_path):
    Image.new("RGB", (9, 9), "lime").save(tmp_path / "art.png")
    front = [FRONT[1], {"type": "image", "src": "art.png", "box": "safe", "if": "tint == 'white'"}]
    tints = ["red"] * 3 + ["white"] * 9
    cards = [{"name": f"c{n}", "tint": tint, "rear": "blue"} for n, tint in enumerate(tints)]
    shop = read(export(tmp_path, cards, front, {"size": "micro"}, proof=True).files[-1])
    colours = {colour for _, colour in shop.getcolors(10**7)}
    assert shop.size == (2400, 1500) and {LIME, BLUE} <= colours and RED not in colours


def test_the_home_box_shows_its_folds_on_black(tmp_path):
    carton = {"elements": [{"type": "rect", "box": "bleed", "fill": "black"}]}
    deck = write_deck(tmp_path, FRONT, CARDS, BACK, box="carton", layouts={"carton": carton})
    (page,) = pages_of(cardgen.print_deck(deck, out=tmp_path).files[1], 300)
    x, y = page.width // 2, page.height // 2
    assert page.crop((x - 400, y - 50, x + 400, y + 50)).convert("L").getextrema()[1] > 100


@pytest.mark.parametrize("size", ["hex", "medium-circle-chit", "half-mat", "letter"])
def test_build_proofs_any_size(tmp_path, size):
    result = cardgen.build_decks(write_deck(tmp_path, FRONT, CARDS[:1], size=size), out=tmp_path)
    assert result.ok
    words = texts_of(tmp_path / "test/test-proof.pdf")[1]
    assert "Fire × 2" in words and ("No back" in words) == (size != "letter")


def test_a_strict_build_writes_nothing_after_a_warning_from_the_home_pdf(tmp_path, monkeypatch):
    monkeypatch.setattr("cardgen.export.home.printer.offset_in_force", lambda *_: (0, 20))
    result = cardgen.build_decks(write_deck(tmp_path, BACK, CARDS, BACK), out=tmp_path, strict=True)
    assert not result.ok and not result.files and not any(tmp_path.glob("test/*.pdf"))

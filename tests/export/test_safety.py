"""By default nothing of the user's is moved or leaked, and an order is what the vendor needs."""

import json
import zipfile

import pytest
from PIL import Image

import cardgen
from cardgen.basics.units import INCH, PIXEL
from cardgen.sizes.table import parse_size
from tests.export.games import codes, part, write_game
from tests.export.test_products import GROUND, label, laid_out
from tests.support import write_deck

COMMANDS = {
    "png": lambda deck, **keys: cardgen.export_deck(deck, to="png", **keys),
    "export": cardgen.export_deck,
    "print": cardgen.print_deck,
    "build": cardgen.build_decks,
    "balance": cardgen.balance_deck,
    "upload": lambda deck, **keys: cardgen.upload_deck(deck, dry_run=True, **keys),
}


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("command", COMMANDS)
def test_results_never_go_in_the_decks_own_folder(tmp_path, command):
    (deck := tmp_path / "own-art" / "png").mkdir(parents=True)
    Image.new("RGB", (900, 900), "teal").save(deck / "Heron.png")
    (deck.parent / "cards.csv").write_text("name,art\nHeron,png/Heron.png")
    (deck.parent / "deck.yaml").write_text("cards: cards.csv")
    before = everything_in(tmp_path)
    assert codes(COMMANDS[command](deck.parent, out=tmp_path), "error") == ["output-holds-source"]
    assert everything_in(tmp_path) == before


@pytest.mark.parametrize("is_cached", [False, True])
def test_nor_in_a_folder_that_holds_only_its_art(tmp_path, is_cached):
    (tmp_path / "test/png").mkdir(parents=True)
    Image.new("RGB", (900, 1200), "teal").save(tmp_path / "test/png/One.png")
    deck = write_deck(tmp_path, [{"type": "image", "box": "bleed", "src": "{{ name }}.png"}])
    if is_cached:
        assert cardgen.check_deck(deck).ok
    error = cardgen.export_deck(deck, to="png", out=tmp_path).findings[-1]
    assert (error.code, error.file) == ("output-holds-source", str(tmp_path / "test/png/One.png"))


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        ('{"format": 1, "decks": {"../other.csv": [{"look": "a', "is damaged"),
        ('{"format": 1, "decks": {"../other.csv": [{"look": []}]}}', "is damaged"),
        ('{"format": 2, "decks": {}}', "is from a later cardgen"),
    ],
)
def test_a_record_that_cannot_be_read_is_set_aside(tmp_path, stored, words):
    deck = write_deck(tmp_path, GROUND, back=GROUND)
    (tmp_path / "test").mkdir()
    (tmp_path / "test/.printed.json").write_text(stored)
    result = cardgen.print_deck(deck, out=tmp_path, changed=True)
    aside = tmp_path / "test/set-aside-1/printed.json"
    (warning,) = result.findings
    assert words in warning.message and str(aside) in warning.message
    assert aside.read_text() == stored
    again = cardgen.print_deck(deck, out=tmp_path, changed=True)
    assert (again.findings, again.data["cards"]) == ([], 0)


def is_blank(file):
    with Image.open(file) as image:
        return image.convert("L").getextrema() == (255, 255)


@pytest.mark.parametrize("names", [["Ash"], ["Ash", "Elm"]])
def test_one_cards_notes_are_never_the_decks_back(tmp_path, names):
    (tmp_path / "cards.csv").write_text(
        "\n".join(["name,secret", *(f"{n},{n} lies" for n in names)])
    )
    deck = write_deck(tmp_path, GROUND, ["cards.csv"], [{"type": "text", "text": "{{ secret }}"}])
    for to in ("gamecrafter", "mpc", "png"):
        assert cardgen.export_deck(deck, to=to, out=tmp_path).ok
    (shared,) = tmp_path.rglob("back.png")
    manifest = json.loads(shared.with_name("manifest.json").read_text())
    assert is_blank(shared)
    assert [card["back"] for card in manifest["cards"]] == [f"cards/{n}[back].png" for n in names]


def test_nor_are_a_characters(tmp_path):
    (file := tmp_path / "ash.yaml").write_text("name: Ash\ntribe: wolfrider\nnotes: Ash *lies*.")
    assert cardgen.fill_sheets(file, to="gamecrafter", roll_missing=True, seed=1, out=tmp_path).ok
    folder = tmp_path / "ash/gamecrafter"
    assert is_blank(folder / "back.png") and not is_blank(folder / "cards/Ash[back].png")


def test_an_earlier_archive_is_renewed(tmp_path):
    cardgen.export_deck(write_deck(tmp_path, GROUND, size="micro"), out=tmp_path, zip=True)
    cardgen.export_deck(write_deck(tmp_path, GROUND, [{"name": "Two"}], size="micro"), out=tmp_path)
    with zipfile.ZipFile(tmp_path / "test/test-gamecrafter.zip") as archive:
        pictures = [name for name in archive.namelist() if name.endswith(".png")]
    assert pictures == ["gamecrafter/cards/Two[face].png"]


def on_the_canvas(rect):
    return [round(side / PIXEL + 37.5) for side in (rect.x, rect.y, rect.right, rect.bottom)]


@pytest.mark.parametrize(
    ("size", "folds"),
    [
        ("small-pro-box", (872, 766, 2573, 1876)),
        ("small-stout-box", (937, 940, 2663, 2060)),
        ("medium-stout-box", (976, 976, 2694, 3594)),
    ],
)
def test_the_words_on_a_base_keep_clear_of_its_own_folds(tmp_path, size, folds):
    parts = {"heroes": part("micro", GROUND, back=GROUND), "box": {"size": size}}
    game, found = laid_out(write_game(tmp_path, parts, notice="By us."))
    base = game.parts[1].designs[0].back
    words = [on_the_canvas(box.reach) for box in base.boxes if box.text]
    assert not found and len(words) == 3
    for left, top, right, bottom in words:
        assert min(left - folds[0], top - folds[1], folds[2] - right, folds[3] - bottom) >= 37


def test_preflight_knows_the_folds_of_a_base(tmp_path):
    low = label(left="4in", top=f"{1830 / 300}in")  # Safe on the lid.
    keys = {"size": "small-pro-box", "layouts": {"low": {"elements": low}}}
    box = keys | {"layout": "low", "back": "low"}
    (warning,) = laid_out(write_game(tmp_path, {"box": box}))[1]
    assert warning.code == "safe-zone" and warning.message.startswith("On the back")


@pytest.mark.parametrize(("pages", "warned"), [(20, 0), (24, 24)])
def test_a_thick_booklet_keeps_more_clear(tmp_path, pages, warned):
    cards = [{"name": str(number)} for number in range(pages)]
    deck = write_deck(tmp_path, label(left="0.3in", top="1in"), cards, size="small-booklet")
    assert codes(cardgen.check_deck(deck)) == ["safe-zone"] * warned


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_a_long_rulebook_widens_its_own_margins(tmp_path, orientation):
    pages = "\n\n\\page\n\n".join(["Cross the marsh by night, and carry all you can. " * 2] * 21)
    keys = f"size: small-booklet\norientation: {orientation}"
    (rules := tmp_path / "rules.md").write_text(f"---\n{keys}\n---\n# Marsh\n\n{pages}")
    game, found = laid_out(rules)
    faces = game.parts[0].pages()
    clear = (-3 * INCH / 8, 0) if orientation == "portrait" else (0, -3 * INCH / 8)
    assert not found and len(faces) == 24
    for face in faces:
        room = face.size.trim.grown(*clear)
        assert all(room.contains(box.reach, 0.5) for box in face.boxes if box.text)


def test_no_booklet_is_ordered_that_cannot_be_stapled(tmp_path):
    deck = write_deck(tmp_path, GROUND, [{"name": "A", "count": 44}], size="small-booklet")
    assert codes(cardgen.export_deck(deck, out=tmp_path), "error") == ["too-many-pages"]


@pytest.mark.parametrize(
    ("size", "box", "found"),
    [
        ("accordion-board", {"left": "1in", "top": "4.25in"}, ["on-fold"]),
        ("accordion-board", {"left": "1in", "top": "11.55in"}, ["on-fold"]),
        ("accordion-board", {"left": "1in", "top": "4.4in"}, []),
        ("bi-fold-board", {"left": "0.15in", "top": "1in"}, ["safe-zone"]),
        ("medium-six-fold-board", {"left": "0.27in", "top": "1in"}, ["safe-zone"]),
        ("medium-six-fold-board", {"left": "0.32in", "top": "8.15in"}, []),
    ],
)
def test_a_boards_own_folds_and_safe_line(tmp_path, size, box, found):
    assert codes(cardgen.check_deck(write_deck(tmp_path, label(**box), size=size))) == found


def test_the_safe_lines_are_the_templates():
    sizes = map(parse_size, ("bi-fold-board", "medium-six-fold-board"))
    assert [on_the_canvas(size.safe)[0] for size in sizes] == [97, 130]


def test_foundry_is_given_only_keys_that_it_knows(tmp_path):
    result = cardgen.export_deck(write_deck(tmp_path, GROUND), to="foundry", out=tmp_path)
    module = json.loads(result.files[0].read_text())
    assert "type" not in module and module["compatibility"].keys() == {"minimum", "verified"}

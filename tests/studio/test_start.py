"""The Start view, in a real browser: getting a deck, its theme and columns, and characters."""

import re
import shutil

import openpyxl
import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

import cardgen
from tests.sources import test_pull
from tests.studio.looking import button, downloaded, expect_file, open_view, settle, words_in

site = test_pull.site

SHEET = """\
Nazwa,Kind,Price,Words,Secret,How Many
Heron,Bird,2,It waits in the reeds all day.,weak,2
Pike,Fish,4,It bites whatever swims by.,strong,1
"""


@pytest.fixture(autouse=True)
def few_pictures(page, request):
    """Every cover and theme would take most of each test's time."""
    if "picture" not in request.node.name:
        unseen = re.compile(r"/api/start/(cover|theme)\?")
        page.route(unseen, lambda route: route.fulfill(json={"faces": [], "cards": 0}))


@pytest.fixture
def sheet(tmp_path):
    (file := tmp_path / "pond.csv").write_text(SHEET)
    return file


def drop(page, *files):
    sent = [{"name": name, "bytes": list(content)} for name, content in files]
    transfer = page.evaluate_handle(
        """(files) => {
          const transfer = new DataTransfer();
          for (const { name, bytes } of files) {
            transfer.items.add(new File([new Uint8Array(bytes)], name));
          }
          return transfer;
        }""",
        sent,
    )
    page.get_by_text("Drop a spreadsheet").dispatch_event("drop", {"dataTransfer": transfer})


def keys_of(file):
    return yaml.safe_load(file.read_text())


def test_a_dropped_sheet_becomes_a_deck_in_a_folder_of_its_own(page, studio, tmp_path):
    (tmp_path / "Pond Life").mkdir()
    (tmp_path / "Pond Life/notes.txt").write_text("mine")
    Image.new("RGB", (900, 900), "red").save(picture := tmp_path / "heron.png")
    cards = b"Name,Art\nHeron,heron.png\n"
    page.goto(studio())
    drop(page, ("heron.png", picture.read_bytes()), ("pond life.csv", cards))
    expect(page.get_by_label("What Art is")).to_have_value("art")
    folder = tmp_path / "pond life 2"
    expect_file(folder / "art/heron.png", picture.read_bytes())
    assert (folder / "pond life.csv").read_bytes() == cards
    assert keys_of(folder / "deck.yaml")["title"] == "Pond Life"
    expect(page.get_by_role("status")).to_have_text("Ready to print")

    button(page, "Undo").click()
    expect(button(page, "Undo")).to_have_attribute("title", "Undo Start from pond life.csv")
    button(page, "Undo").click()
    expect(page.get_by_text("Drop a spreadsheet")).to_be_visible()
    assert not list(folder.glob("*.*"))


def test_a_file_that_holds_no_cards_is_refused_and_leaves_nothing(page, studio, tmp_path):
    page.goto(studio())
    drop(page, ("rules.docx", b"PK"))
    expect(page.get_by_text("'rules.docx' is no spreadsheet")).to_be_visible()
    drop(page, ("cards.xlsx", b"not a workbook \0\1\2"))
    expect(page.locator(".toast", has_text="cards.xlsx: ")).to_be_visible()
    assert not list(tmp_path.iterdir())


def test_the_folders_decks_are_listed_with_their_pictures(page, studio, deck, sheet, tmp_path):
    (tmp_path / "named.csv").write_text("name\nOne\n")
    (tmp_path / "other.yaml").write_text("title: Other\ncards: named.csv\n")
    (tmp_path / "settings.yaml").write_text("colour: red\n")
    (tmp_path / "README.md").write_text("# Hello\n")
    page.route(re.compile(r"cover\?.*decks"), lambda route: route.fulfill(json={"faces": []}))
    page.goto(studio())
    own = page.locator("section", has_text="In this folder").last
    expect(own.locator("li b")).to_have_text(["Other", "Marsh", "pond"])
    expect(button(page, "Open Marsh").locator("img")).to_have_count(3)
    button(page, "Open Marsh").press("Enter")
    expect(page.locator("figure .name")).to_have_text(["Heron", "Pike", "Eel"])


def test_a_shipped_deck_is_printed_into_the_working_folder_or_copied(page, studio, tmp_path):
    page.goto(studio())
    button(page, "Print Trek Counters").click()
    button(page, "Make the PDF").click()
    assert "Difficulty" in words_in(downloaded(page, "counters-letter.pdf"))
    assert (tmp_path / "output/counters/counters-letter.pdf").is_file()

    page.get_by_role("tab", name="Start").click()
    expect(page.get_by_label("Title")).to_be_disabled()
    button(page, "Copy to edit").click()
    page.keyboard.type("Mine\n")
    expect(page.get_by_role("tab", name="Cards")).to_have_attribute("aria-selected", "true")
    expect(page.get_by_text("Read-only")).to_be_hidden()
    assert keys_of(tmp_path / "Mine/deck.yaml")["title"] == "Trek Counters"


@pytest.mark.parametrize("game", ["terrain-decks", "elfquest"])
def test_a_copy_of_a_shipped_game_holds_all_of_its_parts(tmp_path, game):
    assert cardgen.new_deck(tmp_path / "mine", source=game).ok
    copy = cardgen.list_cards(tmp_path / "mine")
    assert copy.ok and copy.data["parts"] == cardgen.list_cards(game).data["parts"]
    named = [
        p for p in keys_of(tmp_path / "mine/game.yaml")["parts"].values() if isinstance(p, str)
    ]
    assert named and all((tmp_path / "mine" / name / "deck.yaml").is_file() for name in named)


def test_a_blank_deck_can_be_started(page, studio, tmp_path):
    page.goto(studio())
    button(page, "Start a blank deck").click()
    button(page, "Create").click()
    expect(button(page, "Plain")).to_have_attribute("aria-pressed", "true")
    assert cardgen.check_deck(tmp_path / "My deck").ok


def test_a_linked_sheet_is_fetched_and_fetched_again(page, studio, site, tmp_path):
    page.goto(studio())
    page.get_by_label("A sheet’s link").fill(f"{site.address}/missing.csv")
    button(page, "Fetch it").click()
    button(page, "Create").click()
    expect(page.get_by_text("The site answered 404")).to_be_visible()
    assert not list(tmp_path.iterdir())

    page.get_by_label("A sheet’s link").fill(f"{site.address}/c.csv")
    page.keyboard.press("Enter")
    page.get_by_label("The deck’s name").fill("Pond")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Title")).to_have_value("Pond")
    first = (file := tmp_path / "Pond/c.csv").read_bytes()
    assert first == site.pages["/c.csv"]
    site.pages["/c.csv"] = b"Name,Cost\nHeron,3\nPike,4\nEel,1\n"
    button(page, "Fetch it again").click()
    expect(page.get_by_text("1 card added, 1 card changed")).to_be_visible()
    assert file.read_bytes() == site.pages["/c.csv"]
    expect(page.get_by_text("3 cards, 3 designs")).to_be_visible()
    button(page, "Undo").click()
    expect_file(file, first)


def test_each_theme_has_a_picture_of_the_users_cards_and_can_be_chosen(page, studio, sheet):
    open_view(page, studio(sheet), "Start")
    sample = button(page, "Starship").locator("img")
    expect(sample).to_have_count(3)
    pictured = sample.first.get_attribute("src").partition("?")[0]
    button(page, "Starship").press("Enter")
    expect_file(sheet.with_suffix(".yaml"), "theme: starship")
    page.get_by_role("tab", name="Cards").click()
    expect(page.locator(f"#grid img[src^='{pictured}']")).to_have_count(1)
    assert sheet.read_text() == SHEET


def test_a_design_of_the_decks_own_gives_way_to_a_theme_only_if_agreed(page, studio, deck):
    before = (file := deck / "deck.yaml").read_bytes()
    open_view(page, studio(deck), "Start")
    button(page, "Party").click()
    button(page, "Cancel").click()
    button(page, "Party").click()
    assert file.read_bytes() == before
    button(page, "Replace it").click()
    expect(page.get_by_label("What type is")).to_have_value("type")
    assert keys_of(file) == {"title": "Marsh", "cards": "cards.csv", "theme": "party"}
    button(page, "Undo").click()
    expect_file(file, before)


def test_columns_are_corrected_and_the_print_follows(page, studio, sheet, tmp_path):
    open_view(page, studio(sheet), "Start")
    wanted = {"Secret": "skip", "Words": "flavour", "Price": "labelled", "Kind": "title"}
    for column, role in (wanted | {"Nazwa": "type", "How Many": "count"}).items():
        page.get_by_label(f"What {column} is").select_option(role)
        expect(page.locator("#saved")).not_to_contain_text("Saving")
        settle(page)
    expect_file(file := sheet.with_suffix(".yaml"), "type: Nazwa")
    page.reload()
    for column, role in wanted.items():
        expect(page.get_by_label(f"What {column} is")).to_have_value(role)
    printed = cardgen.print_deck(file, out=tmp_path / "out")
    assert printed.data["cards"] == 3
    assert printed.data["roles"]["title"] == "Kind" and printed.data["roles"]["flavour"] == "Words"
    assert (
        "weak" not in words_in(printed.files[0]) and "PRICE" in words_in(printed.files[0]).upper()
    )


def test_the_arrow_keys_pass_over_roles_without_giving_them(page, studio, sheet):
    open_view(page, studio(sheet), "Start")
    (role := page.get_by_label("What Secret is")).focus()
    for key in ("Home", "ArrowDown", "End", "Enter"):
        page.keyboard.press(key)
    expect_file(file := sheet.with_suffix(".yaml"), "skip")
    settle(page)
    assert keys_of(file)["columns"] == {"skip": ["Secret"]}
    expect(role).to_be_focused()


def test_the_title_and_size_are_set_and_a_games_part_has_its_own(page, studio, sheet, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "Text"], ["Coin", "Spend it."]):
        book.active.append(row)
    book.save(tmp_path / "coins.xlsx")
    (game := tmp_path / "game.yaml").write_text("parts:\n  pond: pond.csv\n  coins: coins.xlsx\n")
    open_view(page, studio(game), "Start")
    page.get_by_label("Title").fill("Wet: a game")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Wet: a game")).to_be_visible()
    page.get_by_label("Card size").select_option("tarot")
    expect_file(game, "tarot")
    page.get_by_role("combobox", name="Part").select_option("coins")
    expect(page.get_by_label("What Text is")).to_be_visible()
    page.get_by_label("Card size").select_option(label="Another size…")
    page.get_by_label("Width").fill("50")
    page.keyboard.press("Enter")
    expect_file(game, "50mm")
    parts = cardgen.list_cards(game).data["parts"]
    assert [part["size"] for part in parts] == ["tarot", "50mm x 88mm"]


def test_a_character_is_rolled_and_printed(page, studio, tmp_path):
    page.goto(studio() + "#start=characters")
    page.get_by_label("Tribe", exact=True).select_option("trolls")
    button(page, "Roll a character").click()
    expect(name := page.get_by_label("Name", exact=True)).not_to_have_value("")
    button(page, "Save and print the sheet").click()
    assert name.input_value().upper() in words_in(downloaded(page, "letter.pdf")).upper()
    saved = keys_of(tmp_path / f"output/characters/{name.input_value()}.yaml")
    assert saved["tribe"] == "trolls"
    assert saved["characteristics"]["Will"] == int(page.get_by_label("Will").input_value())


def test_a_typed_character_is_checked_kept_and_never_saved_over_another(page, studio, tmp_path):
    (folder := tmp_path / "output/characters").mkdir(parents=True)
    (other := folder / "Ashleaf.yaml").write_text("name: Ashleaf\ntribe: gliders\n")
    shutil.copy(other, before := tmp_path / "before")
    page.goto(studio() + "#start=characters")
    page.get_by_label("Name", exact=True).fill("Ashleaf")
    page.get_by_label("Gear").fill("Flint knife")
    page.get_by_label("Will").fill("99")
    expect(page.get_by_text("Will is 99, but Wolfriders have 8 to 30")).to_be_visible()
    expect(page.get_by_label("Will")).to_have_attribute("aria-invalid", "true")
    expect(button(page, "Save and print the sheet")).to_be_disabled()
    page.get_by_label("Will").fill("13")
    page.reload()
    button(page, "Roll what is empty").click()
    expect(page.get_by_label("Speed")).not_to_have_value("")
    expect(page.get_by_label("Will")).to_have_value("13")
    button(page, "Save and print the sheet").click()
    assert "Flint knife" in words_in(downloaded(page, "letter.pdf"))
    assert other.read_bytes() == before.read_bytes()
    assert keys_of(folder / "Ashleaf (2).yaml")["gear"] == ["Flint knife"]
    button(page, "More").click()
    page.get_by_role("menuitem", name="Open Ashleaf", exact=True).click()
    expect(page.get_by_label("Tribe", exact=True)).to_have_value("gliders")

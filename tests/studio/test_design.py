"""The Design view in a real browser. The files are read back after each edit."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from cardgen.basics.folders import FONTS
from tests.studio.designing import (
    choose,
    chosen,
    control,
    drag,
    drop_column,
    drop_file,
    enter,
    layer,
    on_screen,
    pick,
    press,
    saved,
    typed,
)
from tests.studio.looking import edit, expect_colour, expect_file, open_view, settle

DECK = """\
cards: cards.csv
layout: card
back: back
styles:
  words: {size: 10pt}
layouts:
  frame:
    elements:
      - {id: ground, type: rect, box: bleed, fill: white}
  card:
    extends: frame
    elements:
      - {id: red, type: rect, box: [20pt, 20pt, 40pt, 30pt], fill: red}
      - {type: ellipse, box: {right: 0.25in, top: 1in, width: 30pt, height: 30pt}, fill: blue}
      - id: body
        type: column
        box: [20pt, 150pt, 140pt, 80pt]
        elements:
          - {id: title, type: text, style: words, height: 20pt, text: "{{ name }}"}
          - {id: rules, type: text, style: words, height: 40pt, text: "{{ text }}"}
  back:
    extends: frame
"""
CARDS = "name,faction,cost,text\nHeron,Air,2,It waits.\nPike,Water,,It bites and holds on.\n"


@pytest.fixture
def file(page, deck, studio):
    (deck / "cards.csv").write_text(CARDS)
    (deck / "deck.yaml").write_text(DECK)
    open_view(page, studio(deck), "Design")
    layer(page, "red").wait_for()
    return deck / "deck.yaml"


def elements(page, file):
    found = typed(page, file)["layouts"]["card"]["elements"]
    return {each.get("id", each["type"]): each for each in found}


def expect_ink(page, colour, x, y):
    expect_colour(page.locator(".sheet img"), colour, at=((x + 9) / 198, (y + 9) / 270))


def test_the_keyboard_moves_by_a_point_and_undo_gives_back_the_bytes(page, file):
    layer(page, "red").press("ArrowDown")
    expect(layer(page, "ellipse")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("application", name="Canvas")).to_be_focused()
    for key in ("ArrowLeft",) * 9 + ("Shift+ArrowDown", "Alt+ArrowDown", "Shift+Period"):
        page.keyboard.press(key)
    ellipse = elements(page, file)["ellipse"]
    assert ellipse["box"] == {
        "right": "0.375in",
        "top": "1.1389in",
        "width": "30pt",
        "height": "31pt",
    }
    assert ellipse["rotate"] == "15"
    layer(page, "title").press("Enter")
    page.keyboard.press("ArrowRight")
    assert elements(page, file)["body"]["elements"][0]["offset"] == ["1pt", "0"]
    for _ in range(12):
        page.keyboard.press("Control+z")
    expect_file(file, DECK.encode())
    assert chosen(page) == ["title"]


def test_a_drag_is_outlined_without_the_server_and_then_moves_resizes_and_turns(page, file):
    choose(page, "red")
    outline, asked = page.locator(".overlay .chosen"), []
    page.on("request", lambda request: asked.append(request.url))
    drag(page, (40, 35), (70, 65), "Alt", drops=False)
    assert outline.bounding_box()["x"] == pytest.approx(on_screen(page, 50, 0)[0], abs=3)
    assert not [address for address in asked if "design/edit" in address]
    page.mouse.up()
    assert elements(page, file)["red"]["box"] == ["50pt", "50pt", "40pt", "30pt"]
    drag(page, (90, 80), (100, 90), "Alt")
    assert elements(page, file)["red"]["box"] == ["50pt", "50pt", "50pt", "40pt"]
    expect_ink(page, "red", 95, 85)
    page.locator("[data-grip=turn]").hover()
    page.mouse.down()
    page.mouse.move(*on_screen(page, 150, 70), steps=2)
    page.mouse.up()
    assert elements(page, file)["red"]["rotate"] == "90"
    drag(page, (75, 70), (20, 20), drops=False)
    page.keyboard.press("Escape")
    page.mouse.up()
    assert elements(page, file)["red"]["box"][0] == "50pt"


def test_a_press_that_has_no_pointerdown_still_selects(page, file):
    page.evaluate("addEventListener('pointerdown', (event) => event.stopPropagation(), true)")
    page.mouse.click(*on_screen(page, 40, 190))
    assert chosen(page) == ["rules"]


def test_snapping_zoom_and_the_selection_and_what_a_reload_keeps(page, file):
    drag(page, (40, 35), (30, 35), "Shift")
    assert elements(page, file)["red"]["box"][0] == "9pt"  # The safe line.
    page.get_by_label("Snap", exact=True).uncheck()
    press(page, "Snapping and units")
    page.get_by_role("menuitemcheckbox", name="Millimetres").click()
    page.reload()
    expect(control(page, "From the left")).to_have_value("3.2")
    expect(page.get_by_label("Snap", exact=True)).not_to_be_checked()
    width = page.locator(".sheet").bounding_box()["width"]
    press(page, "Zoom in")
    assert page.locator(".sheet").bounding_box()["width"] == pytest.approx(1.25 * width, abs=1)
    drag(page, (30, 35), (31.9, 35))
    assert elements(page, file)["red"]["box"][0] == "11pt"
    edit(file, "      - {id: red", "      - {id: new, type: rect}\n      - {id: red")
    expect(layer(page, "new")).to_be_visible()
    assert chosen(page) == ["red"]


def test_a_drag_reorders_a_queued_child_and_only_the_layers_change_its_parent(page, file):
    drag(page, (60, 160), (60, 205))
    assert [each["id"] for each in elements(page, file)["body"]["elements"]] == ["rules", "title"]
    assert chosen(page) == ["title"]
    drag(page, (40, 35), (60, 190), "Alt")
    assert elements(page, file)["red"]["box"][1] == "175pt"
    layer(page, "title").drag_to(layer(page, "red"), target_position={"x": 80, "y": 3})
    assert elements(page, file)["title"]["box"] == ["20pt", "190pt", "140pt", "20pt"]
    layer(page, "red").drag_to(layer(page, "body"))
    assert elements(page, file)["body"]["elements"][1]["id"] == "red"


def test_several_are_aligned_grouped_copied_locked_and_deleted(page, file):
    drag(page, (5, 5), (175, 120))
    assert chosen(page) == ["red", "ellipse"]
    press(page, "Align tops")
    assert elements(page, file)["ellipse"]["box"]["top"] == "0.2778in"
    page.keyboard.press("Control+g")
    assert len(elements(page, file)["group"]["elements"]) == 2
    page.keyboard.press("Control+d")
    page.keyboard.press("Control+ArrowDown")
    assert list(elements(page, file)) == ["group", "body", "group2"]
    page.keyboard.press("Control+l")
    assert elements(page, file)["group2"]["locked"] == "true"
    page.keyboard.press("Delete")
    layer(page, "group2").click(button="right")
    page.get_by_role("menuitem", name="Unlock").click()
    assert "locked" not in elements(page, file)["group2"]
    page.keyboard.press("Delete")
    saved(page)
    choose(page, "group")
    page.keyboard.press("Control+Shift+g")
    assert list(elements(page, file)) == ["red", "ellipse", "body"]
    page.keyboard.press("Control+c")
    page.get_by_label("Back", exact=True).check()
    expect(layer(page, "body")).to_have_count(0)
    page.locator(".canvas").press("Control+v")
    expect_ink(page, "red", 40, 35)
    assert len(typed(page, file)["layouts"]["back"]["elements"]) == 2


def test_properties_are_typed_or_picked_by_sight_and_say_who_shares_them(page, file):
    choose(page, "ground")
    expect(page.get_by_role("note")).to_contain_text("'frame', which is shared with 'back'")
    choose(page, "title")
    control(page, "Size").focus()
    expect(page.locator("#design-help")).to_contain_text("9pt unless given")
    enter(page, "Size", "huge")
    expect(page.get_by_role("alert").filter(has_text="not a length")).to_be_visible()
    pick(page, "Font", "Cinzel")
    control(page, "Changes go to").select_option("words")
    expect(page.get_by_role("note")).to_contain_text("shared by 2 elements")
    enter(page, "Size", "11")
    assert typed(page, file)["styles"]["words"] == {"size": "11pt"}
    assert elements(page, file)["body"]["elements"][0]["font"] == "Cinzel"
    choose(page, "red", "ellipse")
    pick(page, "Fill", "Mid green")
    expect_ink(page, "#4d9f50", 147, 87)
    pick(page, "Material", "slate")
    press(page, "More of effects")
    control(page, "Blend").select_option("multiply")
    red = elements(page, file)["red"]
    assert (red["fill"], red["material"], red["blend"]) == ("#4d9f50", "slate", "multiply")


def test_words_are_saved_as_they_are_typed_and_take_columns(page, file):
    choose(page, "title")
    press(page, "Text: From name")
    press(page, "Same on every card")
    saved(page)
    control(page, "Text").fill("Costs ")
    expect_file(file, 'text: "Costs "')
    press(page, "Insert a column")
    page.get_by_role("menuitem", name="cost").click()
    assert elements(page, file)["body"]["elements"][0]["text"] == "Costs {{ cost }}"
    expect(layer(page, "title")).to_contain_text("Costs 2")


def test_a_rule_is_made_from_a_form_and_reopens_as_that_form(page, file):
    choose(page, "red")
    press(page, "Make fill depend on a column")
    form = page.get_by_role("dialog", name="Fill by column")
    form.get_by_label("Column", exact=True).select_option("faction")
    form.get_by_label("Water").click()
    press(page, "Mid teal")
    page.keyboard.press("Escape")
    press(page, "Apply")
    assert "'Water': '#2a9d96'" in elements(page, file)["red"]["fill"]
    choose(page, "ellipse")
    press(page, "Shown: Always")
    page.get_by_role("dialog").get_by_label("Column", exact=True).select_option("cost")
    press(page, "Apply")
    assert elements(page, file)["ellipse"]["if"] == "cost != ''"
    press(page, "Longest text")
    expect(page.locator(".stepper-name")).to_have_text("Pike")
    expect_ink(page, "#2a9d96", 40, 35)
    expect_ink(page, "white", 147, 87)
    page.reload()
    press(page, "Shown: When cost is not empty")
    expect(page.get_by_role("dialog").get_by_label("Test", exact=True)).to_have_value("filled")
    page.keyboard.press("Escape")
    choose(page, "red")
    press(page, "Fill: By faction")
    expect(form.get_by_label("Water")).to_have_text("#2a9d96")


def test_columns_icons_scenes_pictures_and_fonts_are_added(page, file, tmp_path):
    drop_column(page, "faction", (90, 120))
    faction = elements(page, file)["faction"]
    assert (faction["text"], faction["box"]) == ("{{ faction }}", ["65pt", "112pt", "50pt", "16pt"])
    drop_file(page, next((FONTS / "paytone-one").glob("*.ttf")), (90, 120))
    expect_file(file, "Paytone One")
    assert list((file.parent / "fonts").glob("*.ttf"))
    press(page, "Add icon")
    page.get_by_label("Search icons").fill("sword")
    press(page, "sword")
    assert elements(page, file)["icon"]["name"] == "sword"
    press(page, "Add picture")
    press(page, "dunes")
    assert "dunes" in elements(page, file)["image"]["src"]
    Image.new("RGB", (60, 30), "teal").save(picture := tmp_path / "Reed bed.png")
    drop_file(page, picture, (90, 40))
    expect_ink(page, "teal", 90, 40)
    assert (file.parent / "art" / picture.name).read_bytes() == picture.read_bytes()
    page.keyboard.press("Control+z")
    assert "image2" not in elements(page, file)
    picture.write_text("No picture.")
    drop_file(page, picture, (90, 40))
    expect(page.locator(".toast.error")).to_contain_text("Reed bed.png")
    assert not list(file.parent.glob("art/*"))


def test_a_finding_selects_its_element(page, file):
    edit(file, "[20pt, 150pt, 140pt, 80pt]", "[1pt, 150pt, 140pt, 80pt]")
    edit(file, '"{{ name }}"', "Near the edge")
    page.get_by_role("tab", name="Cards").click()
    page.get_by_title("Show the findings").click()
    page.locator("button.cause:visible", has_text="'title'").last.click()
    expect(layer(page, "title")).to_have_attribute("aria-selected", "true")


def test_a_double_click_edits_the_cell_that_a_text_shows(page, file):
    sheet, editor = file.with_name("cards.csv"), page.get_by_role("dialog", name="Edit the text")
    edit(sheet, "It waits.", "It waits. %% Too weak? %%")
    edit(file, '"{{ name }}"', '"{{ name }} ({{ cost }})"')
    expect(layer(page, "title")).to_contain_text("Heron (2)")
    before = sheet.read_text()
    page.mouse.dblclick(*on_screen(page, 40, 190))
    expect(editor.get_by_label("text, on this card")).to_have_value("It waits. %% Too weak? %%")
    (lock := sheet.with_name("~$cards.csv")).touch()
    page.keyboard.type("It wades.\n")
    expect(editor.get_by_role("alert")).to_contain_text("open in Excel")
    lock.unlink()
    page.keyboard.press("Enter")
    expect(layer(page, "rules")).to_contain_text("It wades.")
    expect(page.get_by_role("application", name="Canvas")).to_be_focused()

    layer(page, "title").press("Enter")
    page.keyboard.press("Enter")
    editor.get_by_label("name, on this card").fill("Egret")
    editor.get_by_label("cost, on this card").fill("3")
    page.mouse.click(*on_screen(page, 100, 110))
    expect_file(sheet, "Egret,Air,3,It wades.\nPike")
    expect(layer(page, "title")).to_contain_text("Egret (3)")
    for _ in range(2):
        page.keyboard.press("Control+z")
    expect_file(sheet, before.encode())


def test_a_double_click_edits_fixed_words_and_overwrites_no_other_change(page, file):
    sheet, editor = file.with_name("cards.csv"), page.get_by_role("dialog", name="Edit the text")
    page.mouse.dblclick(*on_screen(page, 40, 190))
    editor.get_by_role("textbox").fill("Mine.")
    edit(sheet, "It waits.", "Theirs.")
    page.keyboard.press("Enter")
    expect(editor.get_by_role("alert")).to_contain_text("Something else has changed this")
    page.keyboard.press("Escape")
    assert "Theirs." in sheet.read_text()
    expect(layer(page, "rules")).to_contain_text("Theirs.")
    press(page, "Add text")
    saved(page)
    page.keyboard.press("Enter")
    editor.get_by_label("On every card").fill("Pond")
    page.keyboard.press("Enter")
    expect_file(file, "text: Pond")


def test_shapes_and_fades_are_picked_by_sight_and_points_are_dragged(page, file):
    shape = "{id: red, type: polygon, points: [[0, 0], [9pt, 0], [0, 9pt]],"
    choose(page, "red")
    edit(file, "{id: red, type: rect,", shape)  # It stays chosen.
    pick(page, "Shape", "Diamond")
    expect(control(page, "Shape")).to_have_text("Diamond")
    page.mouse.dblclick(*on_screen(page, 40, 35))
    drag(page, (60, 35), (80, 35))
    saved(page)
    drag(page, (30, 42.5), (20, 48.5))
    saved(page)
    page.locator("[data-point='move 0']").click(modifiers=["Alt"])
    points = [["150%", "50%"], ["50%", "100%"], ["0%", "95%"], ["0%", "50%"]]
    assert elements(page, file)["red"]["points"] == points
    expect_ink(page, "red", 65, 37)
    press(page, "More of effects")
    pick(page, "Mask", "Fade right")
    assert elements(page, file)["red"]["mask"]["angle"] == "90"
    choose(page, "title")
    press(page, "More of text")
    pick(page, "Follows", "Gentle arch")
    assert elements(page, file)["body"]["elements"][0]["along"] == {"arc": "50"}


def test_a_column_that_is_empty_on_this_card_is_added_on_one_that_has_it(page, file):
    press(page, "Next card")
    expect(layer(page, "title")).to_contain_text("Pike")
    drop_column(page, "cost", (90, 110))
    expect(page.locator(".stepper-name")).to_have_text("Heron")
    expect(layer(page, "cost")).to_have_attribute("aria-description", "2")


def test_a_dropped_svg_is_only_ever_shown_as_pixels(page, file, tmp_path):
    (picture := tmp_path / "seal.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="document.title=1">'
        '<rect width="9" height="9" fill="lime"/></svg>'
    )
    sent = []
    page.on("response", lambda got: sent.append((got.headers.get("content-type", ""), got.url)))
    drop_file(page, picture, (90, 110))
    expect_ink(page, "lime", 90, 110)
    assert [address for kind, address in sent if "svg" in kind and "/page/" not in address] == []
    assert page.title() != "1"


def test_renaming_even_spacing_and_adding_a_back(page, file):
    edit(file, "back: back\n", "")
    edit(file, "  back:\n    extends: frame\n", "")
    press(page, "Add a back")
    expect(layer(page, "deck-title")).to_be_visible()
    assert typed(page, file)["back"] == "back"
    page.get_by_role("radio", name="Front").check()
    layer(page, "ellipse").press("Enter")
    page.keyboard.press("F2")
    page.keyboard.type("moon\n")
    expect(layer(page, "moon")).to_have_attribute("aria-selected", "true")
    choose(page, "red", "moon", "body")
    press(page, "Space evenly down")
    # The others end at 50 and begin at 150, and it is 30 tall.
    assert elements(page, file)["moon"]["box"]["top"] == "1.1806in"


def test_a_bare_spreadsheet_gains_a_deck_file_with_only_the_change(page, deck, studio):
    (sheet := deck / "birds.csv").write_text(CARDS)
    open_view(page, studio(sheet), "Design")
    layer(page, "title").press("Enter")
    page.keyboard.press("ArrowDown")
    pick(page, "Colour", "Pale yellow")
    changes = {"card/title": {"offset": ["0", "1pt"]}, "title": {"color": "#fdf6d3"}}
    assert typed(page, deck / "birds.yaml") == {
        "format": "1",
        "cards": "birds.csv",
        "changes": changes,
    }
    assert sheet.read_text() == CARDS


def test_a_shipped_box_and_a_board_are_designed_in_the_users_own_file(page, file):
    press(page, "Add a tuck box")
    expect(page.locator(".stepper-name")).to_have_text("Tuck box")
    enter(page, "Kicker", "A game of patience")
    assert typed(page, file)["vars"] == {"box_kicker": "A game of patience"}
    layer(page, "text").first.press("Enter")
    page.keyboard.press("ArrowUp")
    ((key, change),) = typed(page, file)["changes"].items()
    assert key.startswith("box-")
    assert change.keys() <= {"offset", "box"}
    press(page, "Next card")
    page.mouse.click(*on_screen(page, -14, 100))
    control(page, "Size").select_option("quad-fold-board")
    saved(page)
    settle(page)
    press(page, "Add something else")
    page.get_by_role("menuitem", name="Track").click()
    assert elements(page, file)["track"]["box"][2] == "330pt"
    expect(layer(page, "track")).to_have_attribute("aria-expanded", "true")

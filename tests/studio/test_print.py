"""The Print view, in a real browser. Its PDFs and archives are read back."""

import io
import time
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from cardgen.api import printing
from cardgen.basics.options import model, option, options_of
from cardgen.basics.output import Output
from cardgen.basics.progress import track
from cardgen.export.options import TARGETS, ExportOptions, PrintOptions
from cardgen.pipeline.result import Result
from cardgen.studio.forms import OptionsForm
from cardgen.studio.views import print as print_view
from tests.studio.looking import button, downloaded, edit, expect_file, open_view, settle, words_in
from tests.support import pages_of


def radio(page, name):
    return page.get_by_role("radio", name=name)


def pictures_in(archive):
    with zipfile.ZipFile(archive) as packed:
        files = (name for name in packed.namelist() if name.endswith(".png"))
        return {name: Image.open(io.BytesIO(packed.read(name))) for name in files}


def test_a_pdf_is_made_as_the_form_says_in_the_decks_folder(page, deck, studio, tmp_path):
    open_view(page, studio(deck), "Print")
    page.get_by_label("Paper", exact=True).select_option("a4")
    page.get_by_label("Line up the backs").fill("far")
    button(page, "Make the PDF").click()
    expect(page.get_by_text("The offset 'far' should be two lengths")).to_be_visible()
    radio(page, "Fronts only").check()
    expect(page.get_by_label("Line up the backs")).to_be_hidden()
    button(page, "Make the PDF").press("Enter")
    pdf = downloaded(page, "marsh-a4.pdf")
    assert pdf.read_bytes() == (deck / "output/marsh/marsh-a4.pdf").read_bytes()
    (sheet,) = pages_of(pdf, 72)
    assert sorted(sheet.size) == pytest.approx([595, 842], abs=1)
    assert words_in(pdf).count("Heron") == 2
    assert [entry.name for entry in tmp_path.iterdir()] == ["marsh"]
    expect(page.get_by_alt_text("page 1")).to_have_js_property("naturalHeight", 640)

    page.reload()
    expect(page.get_by_text("Your PDF is ready")).to_be_visible()
    edit(deck / "cards.csv", "It bites.", "It snaps.")
    expect(page.get_by_text("so this is out of date")).to_be_visible()


def test_only_the_filtered_cards_are_printed_though_another_has_the_same_name(page, deck, studio):
    edit(deck / "cards.csv", "Eel,1,fish", "Heron,1,fish")
    open_view(page, studio(deck), "Print")
    expect(radio(page, "the filter keeps")).to_be_disabled()
    page.get_by_label("Filter", exact=True).fill("type=fish")
    expect(radio(page, "the filter keeps 2")).to_be_checked()
    button(page, "Make the PDF").click()
    words = words_in(downloaded(page, "marsh-letter-selection.pdf"))
    assert "It slips." in words and "It bites." in words and "It waits." not in words


def test_only_the_changed_cards_are_printed(page, deck, studio):
    open_view(page, studio(deck), "Print")
    expect(radio(page, "not printed yet")).to_be_disabled()
    button(page, "Make the PDF").click()
    expect(radio(page, "Changed since last printed 0")).to_be_enabled()
    edit(deck / "cards.csv", "It bites.", "It snaps.")
    radio(page, "Changed since last printed 1").check()
    button(page, "Make the PDF").click()
    words = words_in(downloaded(page, "marsh-letter-changes.pdf"))
    assert "It snaps." in words and "Heron" not in words
    expect(page.get_by_text("Pull from its sleeve: 1 × Pike")).to_be_visible()


def test_a_filter_picks_from_the_parts_of_a_game(page, deck, studio, tmp_path):
    (tmp_path / "rules.md").write_text("# Marsh\n\nWade in.")
    (game := tmp_path / "game.yaml").write_text(
        "title: Wet\nparts:\n  animals: marsh\n  rules: rules.md\n"
        "  foes: {cards: [{name: Pike, text: It lurks.}]}\n"
    )
    open_view(page, studio(game), "Print")
    page.get_by_label("Filter", exact=True).fill("lurks")
    expect(radio(page, "the filter keeps 1")).to_be_checked()
    button(page, "Make the PDF").click()
    words = words_in(downloaded(page, "selection.pdf"))
    assert "It lurks." in words and "It bites." not in words and "Wade in." not in words


def test_an_export_of_the_changed_cards_leaves_the_whole_one_as_it_is(page, deck, studio):
    open_view(page, studio(deck), "Print")
    radio(page, "Pictures (PNG)").check()
    page.get_by_label("Resolution").fill("40")
    button(page, "Make the files").click()
    whole = pictures_in(downloaded(page, "png"))
    assert {picture.size for picture in whole.values()} == {(100, 140)}
    assert all(any(card in name for name in whole) for card in ("Heron", "Pike", "Eel"))
    edit(deck / "cards.csv", "green", "blue")
    radio(page, "Changed since last exported 1").check()
    button(page, "Make the files").click()
    expect(page.get_by_text("Saved in marsh/output/selection")).to_be_visible()
    changed = pictures_in(downloaded(page, "png"))
    (pike,) = (picture for name, picture in changed.items() if "back" not in name.lower())
    assert pike.convert("RGB").getpixel((50, 120)) == (0, 0, 255)
    assert len(list((deck / "output/marsh/png").rglob("*.png"))) == len(whole)
    expect(radio(page, "Changed since last exported 0")).to_be_checked()


def test_an_order_comes_with_its_steps(page, deck, studio):
    open_view(page, studio(deck), "Print")
    radio(page, "The Game Crafter").check()
    button(page, "Make the files").click()
    pictures = pictures_in(downloaded(page, "gamecrafter"))
    assert (825, 1125) in {picture.size for picture in pictures.values()}
    steps = (deck / "output/marsh/gamecrafter/UPLOAD.txt").read_text()
    expect(page.locator(".job details")).to_contain_text(steps.splitlines()[2])


def test_a_missed_target_withholds_an_order_but_no_playtest(page, deck, studio):
    with (deck / "deck.yaml").open("a") as file:
        file.write(
            "balance: {measures: {fish: {count: type == 'fish'}}, targets: {fish: [5, 9]}}\n"
        )
    open_view(page, studio(deck), "Print")
    button(page, "Make the PDF").click()
    assert "Heron" in words_in(downloaded(page, "marsh-letter.pdf"))
    assert "Heron" in words_in(downloaded(page, "Download PDF"))
    radio(page, "The Game Crafter").check()
    expect(button(page, "Make the files")).to_be_disabled()
    expect(page.get_by_text("misses a balance target")).to_be_visible()
    assert not printing.print_deck(deck, out=deck / "elsewhere").ok


def test_every_target_is_offered_with_its_own_options(page, deck, studio):
    open_view(page, studio(deck), "Print")
    for target in TARGETS:
        page.locator(f".rail [value={target}]").check()
        for each in (each for each in options_of(ExportOptions) if "to" in (each.when or {})):
            control = page.locator(".option-form").get_by_label(
                each.label or each.name.replace("_", " ")
            )
            expect(control).to_be_visible(visible=target in each.when["to"])


def test_a_new_option_appears_by_itself_and_reaches_the_command(page, deck, studio, monkeypatch):
    @model
    class Later(PrintOptions):
        corner_marks: int = option(default=2, help="As many as --bleed allows.", bounds=(0, 4))

    given = {}
    monkeypatch.setitem(print_view._FORMS, "print", OptionsForm(Later, ["only", "changed"]))
    monkeypatch.setattr(printing, "print_deck", lambda **own: given.update(own) or Result())
    open_view(page, studio(deck), "Print")
    expect(page.get_by_text("As many as “Bleed” allows.")).to_be_visible()
    page.get_by_label("Corner marks").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_text("There was nothing to make")).to_be_visible()
    assert given["corner_marks"] == 3 and given["out"] == deck / "output"


def test_progress_shows_and_a_job_can_be_stopped(page, deck, studio, monkeypatch):
    stage = Output.stage

    def slowly(output, name):
        stage(output, name).write_text("Half of it.")
        for _ in track(range(10_000), "Printing"):
            time.sleep(0.02)

    monkeypatch.setattr(Output, "stage", slowly)
    open_view(page, studio(deck), "Print")
    button(page, "Make the PDF").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("max", "10000")
    expect(button(page, "Make the PDF")).to_be_disabled()
    button(page, "Stop").click()
    expect(button(page, "Make the PDF")).to_be_enabled()
    assert not list(deck.rglob("*.pdf"))


def test_output_lands_only_in_the_decks_folder(page, deck, studio, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (deck / "output").symlink_to(elsewhere)
    open_view(page, studio(deck), "Print")
    button(page, "Make the PDF").click()
    expect(page.get_by_role("region", name="Result")).to_contain_text("leads out of the deck's")
    assert not list(elsewhere.iterdir())

    (deck / "output").unlink()
    send = """async (body) => {
      const { post } = await import("./page/lib/api.js");
      return post("api/print/start", body).then(() => "started", (error) => error.code);
    }"""
    assert page.evaluate(send, {"command": "upload"}) == "usage"
    profile = {"to": "pdf", "profile": "../elsewhere/press.icc"}
    assert page.evaluate(send, {"command": "export", "values": profile}) == "missing-file"
    assert page.evaluate(send, {"command": "print", "values": {"out": str(elsewhere)}}) == "started"
    expect_file(deck / "output/marsh/marsh-letter.pdf", "%PDF")
    assert not list(elsewhere.iterdir())


def test_errors_hold_the_print_back_but_not_the_test_page(page, deck, studio):
    open_view(page, studio(deck), "Print")
    edit(deck / "deck.yaml", "title: Marsh", "title: [Marsh")
    expect(page.get_by_text("Mend the errors")).to_be_visible()
    settle(page)
    radio(page, "Your own printer").press("ArrowDown")
    button(page, "Make the test page").click()
    assert len(pages_of(downloaded(page, "calibration-letter.pdf"))) == 2

"""Designs a deck from a bare spreadsheet, using only the studio's page, and takes its picture."""

import shutil
import tempfile

from playwright.sync_api import expect

from docs.make.studio import DOCS, save
from tests.studio.designing import choose, control, drop_column, enter, pick, press, saved
from tests.studio.driving import chromium, preview_command

FIGURES = ("From the left", "From the top", "Wide", "Tall")


def put(page, *points: float) -> None:
    for label, figure in zip(FIGURES, points):
        enter(page, label, f"{figure}pt")


def by_faction(page, **picks: str) -> None:
    press(page, "Make fill depend on a column")
    form = page.get_by_role("dialog", name="Fill by column")
    form.get_by_label("Column", exact=True).select_option("Faction")
    for faction, colour in picks.items():
        form.get_by_label(faction).click()
        press(page, colour)
        page.keyboard.press("Escape")
    press(page, "Apply")
    saved(page)


def frame(page) -> None:
    press(page, "Start from a blank card…")
    press(page, "Start blank")
    saved(page)
    choose(page, "ground")
    by_faction(page, Ember="Deep red", Tide="Deep blue", Grove="Deep green")
    drop_column(page, "Scene", (90, 70))
    put(page, -9, -9, 198, 158)
    press(page, "Add rectangle")
    saved(page)
    put(page, 10, 146, 160, 88)
    pick(page, "Material", "parchment")


def words(page) -> None:
    drop_column(page, "Name", (90, 141))
    pick(page, "Font", "Cinzel")
    pick(page, "Material", "gilt")
    pick(page, "Colour", "Pale yellow")
    enter(page, "Size", "13")
    by_faction(page)
    drop_column(page, "Text", (90, 188))
    put(page, 20, 157, 140, 50)
    drop_column(page, "Flavour", (90, 215))
    put(page, 38, 207, 104, 20)
    enter(page, "Size", "8")
    pick(page, "Font", "Alegreya")
    control(page, "Italic").check()


def badges(page) -> None:
    for column, at, material in (
        ("Cost", (24, 24), "gilt"),
        ("Attack", (23, 229), "wax"),
        ("Health", (157, 229), "slate"),
    ):
        drop_column(page, column, at)
        enter(page, "Corners", "50%")
        pick(page, "Material", material)
        pick(page, "Colour", "White")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        sheet = shutil.copy(DOCS / "examples/emberfall.csv", scratch)
        with preview_command(sheet, name="studio") as (address, _):
            page = browser.new_page(viewport={"width": 1360, "height": 820})
            page.set_default_timeout(120_000)
            expect.set_options(timeout=120_000)
            page.goto(f"{address}#view=design")
            for step in (frame, words, badges):
                step(page)
            choose(page, "name")
            save(page, "studio-design")

"""Writes the screenshots of the studio's Start, Balance and Print views, from a real browser."""

import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import Queue
from threading import Event

from playwright.sync_api import expect
from studio import DOCS, save

import cardgen
from tests.studio.driving import chromium
from tests.studio.looking import button

FANNED = """() => [...document.querySelectorAll(".fan.waiting, .fan.stale")].every((fan) =>
  !fan.checkVisibility() || fan.getBoundingClientRect().top > innerHeight)"""
PATIENCE = 120_000


def start(page) -> None:
    button(page, "Open Cave").wait_for()
    page.wait_for_function(FANNED)
    save(page, "studio-start")
    page.get_by_label("Spreadsheet").set_input_files(DOCS / "examples/fenland.csv")
    button(page, "Fantasy").click()
    page.locator("[aria-label=Fantasy] img").first.wait_for()
    page.emulate_media(color_scheme="dark")
    expect(page.get_by_role("status")).to_have_text("Ready to print")
    page.wait_for_function(FANNED)
    save(page, "studio-themes")


def balance(page) -> None:
    page.get_by_role("tab", name="Balance").click()
    button(page, "Add a target").click()
    page.get_by_label("Lowest").fill("2.4")
    page.get_by_label("Highest").fill("3.2")
    button(page, "Add").click()
    page.get_by_text("1 of 1 met").wait_for()
    page.locator(".panel:not(.stale) .outliers img").wait_for()
    save(page, "studio-balance")


def printing(page) -> None:
    page.emulate_media(color_scheme="light")
    page.get_by_role("tab", name="Print").click()
    button(page, "Make the PDF").click()
    page.get_by_alt_text("page 1", exact=True).wait_for()
    save(page, "studio-print")


def character(page) -> None:
    page.get_by_role("tab", name="Start").click()
    page.get_by_role("radio", name="Elfquest character").check()
    page.get_by_label("Name", exact=True).fill("Ashleaf")
    button(page, "Roll what is empty").click()
    expect(page.get_by_label("Speed")).not_to_have_value("")
    page.locator(".character-sheet:not(.stale) img").wait_for()
    save(page, "studio-character")


if __name__ == "__main__":
    expect.set_options(timeout=PATIENCE)
    ready, stop, home = Queue(), Event(), Path.cwd()
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        os.chdir(scratch)
        with ThreadPoolExecutor() as pool:
            pool.submit(cardgen.open_studio, port=0, on_ready=ready.put, stop=stop)
            try:
                page = browser.new_page(
                    viewport={"width": 1360, "height": 780}, reduced_motion="reduce"
                )
                page.set_default_timeout(PATIENCE)
                page.goto(ready.get())
                for visit in (start, balance, printing, character):
                    visit(page)
            finally:
                stop.set()
        os.chdir(home)

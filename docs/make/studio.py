"""Writes the screenshots of the studio's Cards and Data views, from a real browser."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.studio.driving import chromium, preview_command
from tests.studio.looking import settle

DOCS = Path(__file__).parents[1]
LOADED = """() => [...document.images].every((image) =>
  image.complete || !image.checkVisibility() || image.getBoundingClientRect().top > innerHeight)"""


def save(page, name: str) -> None:
    settle(page)
    page.wait_for_function(LOADED, timeout=300_000)
    Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(
        DOCS / f"images/{name}.jpg", quality=88
    )


if __name__ == "__main__":
    expect.set_options(timeout=300_000)
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        sheet = shutil.copy(DOCS / "examples/fenland.csv", scratch)
        with preview_command(sheet, "--theme", "fantasy", name="studio") as (address, _):
            page = browser.new_page(viewport={"width": 1360, "height": 780})
            page.goto(address)
            save(page, "studio-cards")
            page.emulate_media(color_scheme="dark")
            page.get_by_role("tab", name="Data").click()
            page.get_by_role("rowheader", name="4", exact=True).click()
            save(page, "studio-data")

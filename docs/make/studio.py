"""Writes the screenshots of the studio's Cards and Data views, from a real browser."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image

from tests.studio.driving import chromium, preview_command
from tests.studio.looking import settle

DOCS = Path(__file__).parents[1]
LOADED = """() => [...document.images].every((image) =>
  image.complete || !image.checkVisibility() || image.getBoundingClientRect().top > innerHeight)"""


def save(page, name: str) -> None:
    settle(page)
    page.wait_for_function(LOADED)
    Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(
        DOCS / f"images/{name}.jpg", quality=88
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        book = shutil.copy(DOCS / "examples/saltmarsh.xlsx", scratch)
        switches = "--sheet", "Smugglers", "--theme", "fantasy"
        with preview_command(book, *switches, name="studio") as (address, _):
            page = browser.new_page(viewport={"width": 1360, "height": 780})
            page.goto(address)
            save(page, "studio-cards")
            page.emulate_media(color_scheme="dark")
            page.get_by_role("tab", name="Data").click()
            page.get_by_role("gridcell").nth(8).click()
            save(page, "studio-data")

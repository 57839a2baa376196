"""Finds things on the preview's page. Colours are read from the screen."""

import io
import time

from PIL import Image, ImageColor
from playwright.sync_api import expect

expect.set_options(timeout=20_000)


def visit(page, address, status="Ready to print"):
    page.goto(address)
    expect(page.get_by_role("status")).to_have_text(status)


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def tile(page, name):
    return page.locator("figure", has=page.get_by_text(name, exact=True))


def names(page):
    return page.locator("figure:visible .name")


def expect_colour(locator, colour, at=(0.5, 0.5)):
    deadline, wanted = time.monotonic() + 20, ImageColor.getrgb(colour)
    while True:
        shot = Image.open(io.BytesIO(locator.screenshot())).convert("RGB")
        seen = shot.getpixel((shot.width * at[0], shot.height * at[1]))
        if seen == wanted or time.monotonic() > deadline:
            assert seen == wanted
            return


def expect_card(page, name, colour, **where):
    expect_colour(tile(page, name).locator(".card"), colour, **where)

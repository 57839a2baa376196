"""Finds things on the preview's page. Colours are read from the screen."""

import io
import re
import time

from PIL import Image, ImageColor
from playwright.sync_api import expect

from tests.support import texts_of

expect.set_options(timeout=20_000)


def visit(page, address, status="Ready to print"):
    page.goto(address)
    expect(page.get_by_role("status")).to_have_text(status)


def open_view(page, address, tab):
    """Waits until the deck is checked, and goes to a view."""
    page.goto(address)
    settle(page)
    page.get_by_role("tab", name=tab).click()


def settle(page):
    """Waits until every edit is saved, laid out and checked."""
    expect(page.get_by_role("status")).to_have_text(re.compile(r"^(?!Checking)\w"))


def expect_file(file, holds):
    """Waits until a file's text has `holds` in it, or its bytes are `holds`."""
    deadline = time.monotonic() + 20
    while True:
        content = file.read_bytes() if file.exists() else b""
        is_met = content == holds if isinstance(holds, bytes) else holds.encode() in content
        if is_met or time.monotonic() > deadline:
            assert is_met, repr(content)
            return
        time.sleep(0.02)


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


def cell(page, text):
    return page.get_by_role("gridcell", name=text, exact=True).first


def column_texts(page, number):
    return page.locator(f"[role=gridcell]:nth-child({number + 1})")


def type_into(page, old, new):
    cell(page, old).click()
    page.keyboard.type(f"{new}\n")


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+v")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def downloaded(page, link):
    """The file that a link gives, once the link is there."""
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("link", name=link).click(timeout=60_000)
    return download.value.path()


def words_in(pdf):
    return " ".join(" ".join(texts_of(pdf)).split())

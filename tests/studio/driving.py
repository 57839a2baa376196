"""Runs the real preview command and a real browser, for the tests and the benchmark."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

ADVICE = (
    "The studio's tests need Chromium. Install it, or run: .venv/bin/playwright install chromium"
)


def find_chromium(playwright):
    """The machine's own, or else the one from `playwright install chromium`."""
    names = ("chromium", "google-chrome", playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        program = find_chromium(playwright)
        assert program, ADVICE
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@contextmanager
def preview_command(deck, *switches, port=0, python=sys.executable, name="preview"):
    """The address that it announces, and its process, which Ctrl+C ends."""
    command = [python, "-P", "-m", "cardgen", name, deck, "--port", str(port), *switches]
    # A test run in the background ignores Ctrl+C, and would pass that on.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    run = subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    signal.signal(signal.SIGINT, earlier)
    with run:
        try:
            yield re.search(r"http://\S+", run.stderr.readline())[0], run
        finally:
            run.send_signal(signal.SIGINT)
            run.wait(30)


if __name__ == "__main__":  # `make test` gets a browser this way.
    with sync_playwright() as driver:
        is_there = find_chromium(driver)
    if not is_there:
        print("Fetching Chromium, for the studio's tests.")
        if subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
            sys.exit(ADVICE)

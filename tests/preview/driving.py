"""Runs the real preview command and a real browser, for the tests and the benchmark."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright


class NoBrowser(Exception):
    pass


@contextmanager
def chromium():
    """The machine's own, or else the one from `playwright install chromium`."""
    with sync_playwright() as playwright:
        names = ("chromium", "google-chrome", playwright.chromium.executable_path)
        if not (program := next(filter(None, map(shutil.which, names)), None)):
            raise NoBrowser("Install Chromium, or run: playwright install chromium")
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@contextmanager
def preview_command(deck, *switches):
    """The address that it announces, and its process, which Ctrl+C ends."""
    command = [sys.executable, "-m", "cardgen", "preview", deck, "--port", "0", *switches]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as run:
        try:
            yield re.search(r"http://\S+", run.stderr.readline())[0], run
        finally:
            run.send_signal(signal.SIGINT)
            run.wait(30)

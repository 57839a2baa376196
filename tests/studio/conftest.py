from concurrent.futures import ThreadPoolExecutor
from queue import Queue
from threading import Event

import pytest

import cardgen
from tests.studio.driving import chromium

DECK = """\
title: Marsh
cards: cards.csv
layout: card
back: back
layouts:
  card:
    elements:
      - {type: rect, box: bleed, fill: "{{ colour }}"}
      - {type: image, if: art, box: [60pt, 90pt, 60pt, 60pt], src: "{{ art }}"}
      - {type: text, box: [20pt, 20pt, 140pt, 40pt], text: "{{ name }} {{ text }}", color: white}
  back:
    elements:
      - {type: rect, box: bleed, fill: black}
"""
CARDS = """\
name,count,type,colour,text,art
Heron,2,bird,navy,It waits.,
Pike,1,fish,green,It bites.,
Eel,1,fish,maroon,It slips.,
"""


def pytest_collection_modifyitems(items):
    """A busy machine can stall a browser, so its tests get a second try, which is reported."""
    for item in items:
        if "page" in item.fixturenames and item.path.parent.name == "studio":
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture
def deck(tmp_path):
    (folder := tmp_path / "marsh").mkdir()
    (folder / "deck.yaml").write_text(DECK)
    (folder / "cards.csv").write_text(CARDS)
    return folder


def _starter(function):
    stop, runs = Event(), []

    def start(*deck, **options):
        ready = Queue()
        runs.append(pool.submit(function, *deck, port=0, on_ready=ready.put, stop=stop, **options))
        return ready.get(timeout=30)

    with ThreadPoolExecutor() as pool:
        yield start
        stop.set()
    for run in runs:
        run.result()


@pytest.fixture
def serve():
    """Starts a preview, and gives its address."""
    yield from _starter(cardgen.preview_deck)


@pytest.fixture
def studio(tmp_path, monkeypatch):
    """Starts a studio whose working folder is `tmp_path`, and gives its address."""
    monkeypatch.chdir(tmp_path)
    yield from _starter(cardgen.open_studio)


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser):
    """It fails the test if a script throws, or breaks the page's content policy."""
    context = browser.new_context(reduced_motion="reduce", viewport={"width": 1360, "height": 820})
    page, crashes = context.new_page(), []
    page.on("pageerror", lambda error: crashes.append(error))
    page.on("console", lambda said: "Security Policy" in said.text and crashes.append(said.text))
    yield page
    context.close()
    assert not crashes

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


@pytest.fixture
def deck(tmp_path):
    (folder := tmp_path / "marsh").mkdir()
    (folder / "deck.yaml").write_text(DECK)
    (folder / "cards.csv").write_text(CARDS)
    return folder


@pytest.fixture
def serve():
    """Starts a preview, and gives its address."""
    stop, runs = Event(), []

    def start(deck, **options):
        ready = Queue()
        runs.append(
            pool.submit(
                cardgen.preview_deck, deck, port=0, on_ready=ready.put, stop=stop, **options
            )
        )
        return ready.get(timeout=30)

    with ThreadPoolExecutor() as pool:
        yield start
        stop.set()
    for run in runs:
        run.result()


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser):
    page, crashes = browser.new_page(reduced_motion="reduce"), []
    page.on("pageerror", lambda error: crashes.append(error))
    yield page
    page.close()
    assert not crashes

import json
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

import cardgen
from tests.sources.reading import only_problem
from tests.studio.driving import preview_command


def get(address, path, **headers):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=30)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def settled(address, version=""):
    while (state := json.loads(get(address, f"/state?after={version}")[1]))["checking"]:
        version = state["version"]
    return json.loads(get(address, "/state")[1])


def test_other_hosts_are_refused(deck, serve):
    address = serve(deck)
    port = urlsplit(address).port
    assert address == f"http://127.0.0.1:{port}/"
    for path in ("/", "/state", "/deck.pdf"):
        assert get(address, path, Host=f"localhost:{port}")[0] == 200
        for host in (f"cards.example:{port}", f"localhost.example:{port}", "127.0.0.1", ""):
            assert get(address, path, Host=host)[0] == 403


def test_only_this_decks_renders_are_served(deck, serve):
    address = serve(deck)
    face = settled(address)["tiles"][0]["sides"][0]["face"]
    assert get(address, f"/faces/{face}.png")[1].startswith(b"\x89PNG")
    others = [
        "/deck.yaml",
        "/cards.csv",
        "/page/../server.py",
        "/page/%2e%2e/server.py",
        f"/{deck}/cards.csv",
    ]
    for path in (*others, "/faces/../cards.csv", "/faces/0.png", f"/faces/{face}.png?width=huge"):
        assert get(address, path)[0] == 404


def test_a_failed_expectation_still_shows_edits_but_gives_no_pdf(deck, serve):
    with (deck / "deck.yaml").open("a") as file:
        file.write("expect: {cards: 4}\n")
    address = serve(deck)
    before = settled(address)
    with (deck / "cards.csv").open("a") as file:
        file.write("Newt,1,,teal,,\n")
    assert settled(address, before["version"])["cards"] == 5
    assert get(address, "/deck.pdf")[0] == 409


def test_a_finding_stays_off_another_card_of_the_same_name(tmp_path, serve):
    (sheet := tmp_path / "cards.csv").write_text("name,art\nRat,\nRat,large.png")
    state = settled(serve(sheet))
    (missing,) = (each for each in state["findings"] if each["code"] == "missing-file")
    assert missing["tiles"] == [state["tiles"][1]["key"]]


def test_a_missing_deck_or_a_taken_port_is_an_error(deck, serve):
    assert only_problem(cardgen.preview_deck(deck / "none.csv")).code == "missing-file"
    taken = urlsplit(serve(deck)).port
    assert only_problem(cardgen.preview_deck(deck, port=taken)).code == "port"


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process there.")
def test_the_command_runs_until_interrupted_and_writes_nothing(deck):
    with preview_command(deck, "--json") as (address, run):
        assert settled(address)["title"] == "Marsh"
    assert run.returncode == 0
    assert sorted(file.name for file in deck.iterdir()) == ["cards.csv", "deck.yaml"]

"""`cardgen pull` and `cardgen new --from URL`, against a server on this machine."""

import io
import json
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import openpyxl
import pytest

import cardgen
from cardgen.sources.downloads import download_address
from tests.sources.reading import only_problem, records
from tests.support import problems, run_cardgen

CARDS = b"Name,Cost\nHeron,2\nPike,4\n"
SHEETS = "https://docs.google.com/spreadsheets"
SIGN_IN = b"<!DOCTYPE html><html><title>Sign in</title></html>"


@pytest.fixture
def site():
    """`pages` has the body for each path, or its status, headers and body."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            page = server.pages.get(self.path, (404, {}, b""))
            status, headers, body = page if isinstance(page, tuple) else (200, {}, page)
            if not status:
                server.ended.wait()
                return
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.asked, server.ended = {"/c.csv": CARDS}, [], threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.ended.set()
        server.shutdown()


def linked(folder, links):
    folder.mkdir(exist_ok=True)
    (folder / "deck.yaml").write_text(f"cards: cards.csv\nlinks: {json.dumps(links)}\n")
    return folder


@pytest.fixture
def deck(tmp_path, site):
    deck = linked(tmp_path / "marsh", {"cards.csv": f"{site.address}/c.csv"})
    assert "cardgen pull" in only_problem(cardgen.check_deck(deck)).message
    assert not problems(cardgen.pull_deck(deck).findings)
    return deck


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in (["Name", "Cost"], *rows):
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("link", "suffix", "wanted"),
    [
        ("/d/a-B_1/edit?usp=sharing#gid=7", ".xlsx", "/d/a-B_1/export?format=xlsx"),
        ("/u/1/d/ID/edit?gid=7#gid=7", ".csv", "/d/ID/export?gid=7&format=csv"),
        ("/d/ID?resourcekey=0-k", ".ods", "/d/ID/export?resourcekey=0-k&format=ods"),
        ("/d/e/2PACX-1/pubhtml", ".xlsx", "/d/e/2PACX-1/pub?output=xlsx"),
        (
            "/d/e/2PACX-1/pub?gid=7&output=csv",
            ".tsv",
            "/d/e/2PACX-1/pub?gid=7&single=true&output=tsv",
        ),
        ("/d/ID/gviz/tq?tqx=out:csv", ".csv", "/d/ID/gviz/tq?tqx=out:csv"),
    ],
)
def test_a_google_sheets_link_becomes_its_download(link, suffix, wanted):
    assert str(download_address(SHEETS + link, suffix)) == SHEETS + wanted


def test_a_deck_starts_from_a_link_and_a_pull_says_what_changed(tmp_path, site):
    export = "/spreadsheets/d/ID/export?format=xlsx"
    site.pages[export] = workbook(["Heron", 2], ["Pike", 4])
    link = f"{site.address}/spreadsheets/d/ID/edit#gid=0"
    assert run_cardgen("new", "marsh", "--from", link, cwd=tmp_path).returncode == 0
    site.pages[export] = workbook(["Heron", 3], ["Otter", 1])
    ran = run_cardgen("pull", "marsh", cwd=tmp_path)
    assert "warning" not in ran.stderr and ran.returncode == 0
    for line in ("1 added, 1 cut, 1 changed", "+ Otter", "- Pike", "~ Heron: Cost 2 → 3"):
        assert line in ran.stdout
    assert [card["Name"] for card in records(tmp_path / "marsh")] == ["Heron", "Otter"]


@pytest.mark.parametrize(
    ("path", "body", "name"),
    [("/My%20Set.csv", CARDS, "My Set.csv"), ("/get?id=1", b'[{"name": "A"}]', "cards.json")],
)
def test_a_deck_starts_from_any_data_file(tmp_path, site, path, body, name):
    site.pages[path] = body
    assert cardgen.new_deck(tmp_path / "set", source=site.address + path).ok
    (link,) = cardgen.pull_deck(tmp_path / "set").data["links"]
    assert link == {"file": str(tmp_path / "set" / name), "changed": False, "kept": None}


def test_a_link_that_fails_starts_no_deck(tmp_path, site):
    site.pages["/c.csv"] = SIGN_IN
    assert not cardgen.new_deck(tmp_path / "set", source=f"{site.address}/c.csv").ok
    assert not (tmp_path / "set").exists()


def test_no_other_command_fetches(deck, site, tmp_path):
    assert cardgen.check_deck(deck).ok and cardgen.print_deck(deck, out=tmp_path / "out").ok
    assert site.asked == ["/c.csv"]


def test_an_edited_copy_is_kept(deck, site):
    for number in (1, 2):
        (deck / "cards.csv").write_bytes(own := CARDS + b"Mine,%d\n" % number)
        assert only_problem(cardgen.pull_deck(deck)).code == "edited-copy"
        assert (deck / f"cards.edited-{number}.csv").read_bytes() == own
        assert (deck / "cards.csv").read_bytes() == CARDS


def test_the_links_of_a_game_and_of_its_parts_are_pulled(tmp_path, site):
    link = f"{site.address}/c.csv"
    linked(tmp_path / "birds", {"cards.csv": link})
    game = {"parts": {"birds": "birds", "fish": "fish.csv"}, "links": {"fish.csv": link}}
    (tmp_path / "game.yaml").write_text(json.dumps(game))
    result = cardgen.pull_deck(tmp_path)
    assert not problems(result.findings) and len(result.data["added"]) == 4


@pytest.mark.parametrize(
    ("page", "words"),
    [
        (SIGN_IN, "Anyone with the link"),
        ((200, {"Content-Type": "text/html"}, b"<div>Sign in</div>"), "web page"),
        ((401, {}, b"No"), "answered 401"),
        ((500, {}, b"No"), "Try again"),
        (b"\n", "empty"),
        (b"PK\3\4", "and not .csv"),
        ((200, {"Content-Length": 900}, CARDS), "Cannot fetch"),
        ((302, {"Location": "/elsewhere.csv"}, b""), "not https://"),
        (CARDS * 100, "over the limit"),
        ((0, {}, b""), "seconds"),
    ],
)
def test_a_reply_that_is_not_the_data_replaces_nothing(deck, site, monkeypatch, page, words):
    monkeypatch.setattr("cardgen.basics.limits.FILE_BYTES", 1000)
    monkeypatch.setattr("cardgen.basics.limits.DOWNLOAD_SECONDS", 0.3 if words == "seconds" else 60)
    site.pages["/c.csv"], before = page, {file: file.read_bytes() for file in deck.iterdir()}
    error = only_problem(cardgen.pull_deck(deck))
    assert words in error.message and (error.level, error.line) == ("error", 2)
    assert {file: file.read_bytes() for file in deck.iterdir()} == before
    assert set(site.asked) == {"/c.csv"}


@pytest.mark.parametrize("name", ["../cards.csv", "deck.yaml", "model.py"])
def test_only_a_file_of_cards_in_the_decks_folder_is_written(tmp_path, site, name):
    deck = linked(tmp_path / "marsh", {name: f"{site.address}/c.csv"})
    assert "fetched only into" in only_problem(cardgen.pull_deck(deck)).message
    assert not site.asked


@pytest.fixture
def mocked(monkeypatch):
    """The requests that reach a transport which opens no socket."""
    asked = []

    def answer(request):
        asked.append(str(request.url))
        if request.url.path == "/data":
            return httpx.Response(200, content=CARDS)
        return httpx.Response(307, headers={"Location": request.url.params.get("to", "/again")})

    client = partial(httpx.Client, transport=httpx.MockTransport(answer))
    monkeypatch.setattr("httpx.Client", client)
    return asked


@pytest.mark.parametrize(
    ("link", "requests", "is_ok"),
    [
        ("https://sheets.invalid/?to=https://files.invalid/data", 2, True),
        ("https://sheets.invalid/?to=http://files.invalid/data", 1, False),
        ("https://sheets.invalid/again", 11, False),
        ("http://sheets.invalid/data", 0, False),
        ("cards.csv", 0, False),
    ],
)
def test_only_https_is_followed(tmp_path, mocked, link, requests, is_ok):
    assert cardgen.pull_deck(linked(tmp_path, {"cards.csv": link})).ok == is_ok
    assert len(mocked) == requests

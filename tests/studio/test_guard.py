"""Only the studio's own page can write, and only in the deck's folder."""

import json
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit

import pytest

from tests.studio.conftest import CARDS
from tests.studio.test_server import get, settled


def post(address, state, edits, **changed):
    """As the page would send it, but for the headers that are `changed`."""
    headers = {"Origin": address.rstrip("/"), "X-Cardgen-Token": state["token"]} | changed
    body = json.dumps({"label": "Test", "edits": edits, "versions": state["versions"]})
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=30)) as connection:
        sent = {name: value for name, value in headers.items() if value is not None}
        connection.request("POST", "/api/edit", body, sent)
        response = connection.getresponse()
        return response.status, response.read().decode()


def renaming(deck, name="Perch"):
    place = {"file": str(deck / "cards.csv"), "line": 3, "column": "A"}
    return [{"kind": "set", "place": place, "value": name}]


def rewriting(file):
    return [{"kind": "rewrite", "place": {"file": str(file)}, "content": "name\nX\n"}]


def test_a_write_needs_this_runs_token_and_its_own_origin(deck, studio):
    state = settled(address := studio(deck))
    for changed in (
        {"X-Cardgen-Token": None},
        {"X-Cardgen-Token": state["token"][::-1]},
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "http://cards.example"},
        {"Host": "cards.example", "Origin": "http://cards.example"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert post(address, state, renaming(deck), **changed)[0] == 403, changed
    assert get(address, "/state", **{"Sec-Fetch-Site": "cross-site"})[0] == 403
    assert (deck / "cards.csv").read_text() == CARDS
    assert post(address, state, renaming(deck))[0] == 200
    assert "Perch" in (deck / "cards.csv").read_text()


def test_a_write_lands_only_in_the_decks_folder(deck, studio):
    (outside := deck.parent / "other.csv").write_text("Theirs")
    (unread := deck / "notes.csv").write_text("Theirs")
    files = {
        outside: "outside-folder",
        deck / "../new.csv": "outside-folder",
        deck / "model.py": "unknown-format",
        deck / ".git/notes.txt": "unknown-format",
        unread: "changed-meanwhile",
    }
    if sys.platform != "win32":
        (deck / "link.csv").symlink_to(outside)
        files[deck / "link.csv"] = "outside-folder"
    state, before = settled(address := studio(deck)), sorted(deck.parent.rglob("*"))
    for file, code in files.items():
        assert json.loads(post(address, state, rewriting(file))[1])["code"] == code
        assert get(address, f"/api/data/content?id={quote(str(file))}")[0] == 409
    assert sorted(deck.parent.rglob("*")) == before
    assert outside.read_text() == unread.read_text() == "Theirs"


def test_the_preview_is_read_only(deck, serve):
    state = settled(address := serve(deck))
    assert post(address, state, renaming(deck))[0] == 403
    assert (deck / "cards.csv").read_text() == CARDS


def test_a_shipped_deck_is_read_only(deck, studio, monkeypatch):
    monkeypatch.setattr("cardgen.studio.workspace.DECKS", deck.resolve())
    state = settled(address := studio(deck))
    assert state["readOnly"] == "shipped"
    assert json.loads(post(address, state, renaming(deck))[1])["code"] == "read-only"


@pytest.mark.parametrize(("kind", "status"), [("set", 200), ("delete", 409)])
def test_an_edit_follows_its_own_tabs_last_unless_that_moved_rows(deck, studio, kind, status):
    state = settled(address := studio(deck))
    row = [{"kind": "delete", "place": {"file": str(deck / "cards.csv"), "line": 2}}]
    assert post(address, state, renaming(deck) if kind == "set" else row)[0] == 200
    assert post(address, state, renaming(deck, "Zander"))[0] == status
    assert ("Zander" in (deck / "cards.csv").read_text()) == (status == 200)


def test_a_body_past_the_limit_is_refused(deck, studio, monkeypatch):
    state = settled(address := studio(deck))
    monkeypatch.setattr("cardgen.basics.limits.FILE_BYTES", 1000)
    assert post(address, state, renaming(deck, "x" * 1000))[0] == 413

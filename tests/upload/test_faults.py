"""Lost replies, kills, limits, and records that are missing or someone else's."""

import json
from itertools import pairwise

import pytest

from cardgen.export.upload.record import upload_lock
from tests.upload.accounts import (
    CARDS,
    Killed,
    cards_at,
    deck,
    problems,
    record_of,
    upload,
    use_account,
)
from tests.upload.stand_in import Fault

CREATING = "POST /(?!session)"
EEL = {"name": "Eel", "shade": 30, "count": 1}


def assert_whole(site):
    counts = [len(site.all(type)) for type in ("game", "folder", "file", "deck")]
    assert counts == [1, 2, 3, 1]  # The account came with one folder.
    assert cards_at(site) == [("Heron", 2), ("Pike", 1)]
    assert all(card["face_id"] for card in site.all("card"))
    assert site.late == []


@pytest.mark.parametrize(
    ("how", "when"), [("drop", "first"), ("drop", "late"), (502, "first"), (200, "first")]
)
def test_every_reply_may_be_lost(tmp_path, site, how, when):
    site.faults = [Fault(CREATING, how, when, times=99)]
    assert problems(upload(deck(tmp_path), site)) == []
    assert_whole(site)


def test_a_call_that_never_arrived_is_made_again(tmp_path, site):
    site.faults = [Fault("POST /card", "drop"), Fault("POST /file", 500), Fault("GET", 502)]
    assert problems(upload(deck(tmp_path), site)) == []
    assert_whole(site)


@pytest.mark.parametrize("when", ["never", "first", "late"])
def test_a_kill_in_any_creating_call_duplicates_nothing(tmp_path, site, clock, when):
    path = deck(tmp_path)
    for run in range(8):
        # Where the last run's call did nothing, this one first makes it again.
        site.faults = [Fault(CREATING, clock.kill, when, skip=int(when == "never" and run > 0))]
        with pytest.raises(Killed):
            upload(path, site)
        assert json.loads(record_of(path).read_text())["pending"]
    assert problems(upload(path, site)) == []
    assert_whole(site)


def test_a_lost_reply_that_cannot_be_looked_up_stays_pending(tmp_path, site):
    site.faults = [Fault("POST /card", "drop", "first"), Fault("GET /deck/.*/cards", 403)]
    assert problems(upload(path := deck(tmp_path), site)) == ["no-reply"]
    assert problems(upload(path, site)) == []
    assert_whole(site)


def test_a_lost_new_game_is_not_mistaken_for_the_users(tmp_path, site):
    theirs = site.add("game", name="Marsh", owner=site.one("user")["id"])
    site.faults = [Fault("POST /game", "drop")]
    result = upload(deck(tmp_path), site, new_game=True)
    assert site.one("deck")["game_id"] == result.data["game_id"] != theirs["id"]


def test_lost_replies_to_an_update_and_a_removal(tmp_path, site):
    upload(deck(tmp_path), site)
    site.faults = [Fault("PUT", "drop", "first"), Fault("DELETE", "drop", "first")]
    assert problems(upload(deck(tmp_path, [CARDS[0] | {"count": 3}]), site, remove=True)) == []
    assert cards_at(site) == [("Heron", 3)]


def test_it_keeps_to_the_rate_and_waits_when_told(tmp_path, site):
    site.faults = [Fault("POST /deck", 452), Fault("POST /card", 429)]
    assert problems(upload(deck(tmp_path), site)) == []
    gaps = sorted(later[0] - earlier[0] for earlier, later in pairwise(site.log))
    assert gaps[0] > 0.25
    assert gaps[-3] < 1 < 60 <= gaps[-2]
    assert_whole(site)


def test_it_reads_every_page_of_a_list(tmp_path, site):
    site.largest_page = 2
    for name in ("One", "Two", "Three", "Four", "marsh"):
        site.add("game", name=name, owner=site.one("user")["id"])
    assert problems(upload(deck(tmp_path), site)) == ["no-record"]


def test_a_lapsed_session_is_renewed(tmp_path, site):
    def lapse():
        site.sessions.clear()
        return 401

    site.faults = [Fault("POST /card", lapse)]
    assert problems(upload(deck(tmp_path), site)) == []
    assert len(site.issued) == 2
    assert_whole(site)


def test_a_warning_inside_a_success_is_shown_and_the_picture_tried_again(tmp_path, site):
    site.rejects_pictures = True
    result = upload(path := deck(tmp_path), site)
    assert (result.ok, set(problems(result))) == (False, {"site-warning", "not-kept"})
    assert any('"Pike"' in f.message and "wrong size" in f.message for f in result.findings)
    site.rejects_pictures = False
    assert problems(upload(path, site)) == []
    assert site.changes() == {"PUT /deck": 1, "PUT /card": 2}
    assert_whole(site)


@pytest.mark.parametrize(("status", "code"), [(442, "site-refused"), (500, "no-reply")])
def test_a_run_that_stops_is_carried_on(tmp_path, site, status, code):
    site.faults = [Fault("POST /card", status, skip=1, times=99)]
    result = upload(path := deck(tmp_path), site)
    assert (problems(result), result.summary[-1]) == ([code], "It stopped with 1 change to go.")
    site.faults = []
    assert problems(upload(path, site)) == []
    assert site.changes() == {"POST /card": 1}
    assert_whole(site)


def test_without_its_record_the_game_is_left_alone(tmp_path, site):
    upload(path := deck(tmp_path), site)
    record_of(path).unlink()
    assert (problems(upload(path, site)), site.changes()) == (["no-record"], {})
    for _ in range(2):
        assert problems(upload(path, site, new_game=True)) == []
        assert len(site.all("game")) == 2


def test_an_old_copy_of_the_record_duplicates_nothing(tmp_path, site):
    upload(path := deck(tmp_path), site)
    old = record_of(path).read_bytes()
    upload(deck(tmp_path, [*CARDS, EEL]), site)
    record_of(path).write_bytes(old)
    assert (problems(upload(path, site)), site.changes()) == (["already-at-site"], {})
    site.delete(site.one("card", name="Eel"))
    assert (problems(upload(path, site)), site.changes()) == ([], {"POST /card": 1})


@pytest.mark.parametrize("whose", ["account", "address", "deck"])
def test_anothers_record_is_neither_used_nor_changed(tmp_path, site, monkeypatch, whose):
    upload(path := deck(tmp_path), site)
    record = record_of(path)
    stored = record.read_bytes()
    if whose == "account":
        site.add_account("bittern", "boom-boom", "OTHER-KEY")
        use_account(monkeypatch, "bittern", "boom-boom", "OTHER-KEY")
    elif whose == "address":
        monkeypatch.setenv("TGC_API_URL", f"{site.address}/other")
    else:
        (tmp_path / "other").mkdir()
        path = deck(tmp_path / "other", [EEL])
    result = upload(path, site, out=tmp_path / "output", remove=True, new_game=True)
    assert (problems(result)[-1], site.changes()) == ("other-record", {})
    assert record.read_bytes() == stored


def test_a_damaged_or_newer_record_stops_the_run_and_is_kept(tmp_path, site):
    upload(path := deck(tmp_path), site)
    sound = record_of(path).read_text()
    edits = [('"format": 1', '"format": 2'), ('"id": "', '"id": "../'), ('"game": {', '"g": {')]
    for text in ["", "[]", sound[:300], *(sound.replace(*edit) for edit in edits)]:
        record_of(path).write_text(text)
        assert (problems(upload(path, site)), site.log) == (["bad-record"], [])
        assert record_of(path).read_text() == text
    record_of(path).write_text(sound, "utf-8-sig", newline="\r\n")
    assert (problems(upload(path, site)), site.changes()) == ([], {})


def test_two_uploads_do_not_run_at_once(tmp_path, site):
    upload(path := deck(tmp_path), site, dry_run=True)
    with upload_lock(record_of(path)):
        assert (problems(upload(path, site)), site.log) == (["upload-running"], [])

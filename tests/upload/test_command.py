"""The real command, and the pages that show it, against the stand-in."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.docs.test_pages import BLOCK, follow
from tests.support import ROOT
from tests.upload.accounts import CARDS, cards_at, deck, problems, upload
from tests.upload.stand_in import Fault

pytestmark = pytest.mark.usefixtures("untimed")


def shown(page, language):
    blocks = BLOCK.findall((ROOT / "docs" / page).read_text("utf-8"))
    return next(body for each, body in blocks if each == language)


def start(path, **streams):
    command = [sys.executable, "-m", "cardgen", "upload", path.name, "--json"]
    return subprocess.Popen(command, cwd=path.parent, stdout=subprocess.PIPE, **streams)


def test_the_page_on_uploading(tmp_path, site):
    calls = follow("guides/upload.md", tmp_path)["cardgen upload pond.csv --dry-run"]["calls"]
    listed = [re.sub(r"\w{12}\.", "….", "{method} {path}: {what}".format(**c)) for c in calls]
    assert listed == shown("guides/upload.md", "text").splitlines()[:-1]
    assert cards_at(site) == [("Newt", 12), ("Toad", 6)]


def test_every_route_in_the_publishers_guide(tmp_path):
    follow("guides/publisher.md", tmp_path)
    folder, guide = tmp_path / "output/fen", (ROOT / "docs/guides/publisher.md").read_text("utf-8")
    manifest = json.loads((folder / "gamecrafter/manifest.json").read_text("utf-8"))
    assert manifest == json.loads(shown("guides/publisher.md", "json"))
    files = re.findall(r"`(fen-[\w-]+\.pdf|mpc/\w+/)`", guide)
    assert len(files) == 3
    assert all((folder / file).exists() for file in files)


def test_a_killed_command_is_carried_on(tmp_path, site):
    def kill():
        process.kill()
        return "drop"

    site.faults = [Fault("POST /card", kill, "first")]
    with start(path := deck(tmp_path)) as process:
        assert process.wait(120) != 0
    assert problems(upload(path, site)) == []
    assert site.changes() == {"POST /file": 1, "POST /card": 1}
    assert cards_at(site) == [("Heron", 2), ("Pike", 1)]


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="It needs a terminal.")
@pytest.mark.parametrize(("answer", "left"), [(b"y\n", 1), (b"\n", 2)])
def test_it_asks_at_a_terminal(tmp_path, site, answer, left):
    upload(deck(tmp_path), site)
    screen, terminal = os.openpty()
    with start(deck(tmp_path, CARDS[:1]), stdin=terminal, stderr=terminal) as process:
        os.close(terminal)
        seen = b""
        while b"[y/N]" not in seen:
            seen += os.read(screen, 4096)
        os.write(screen, answer)
        report = json.load(process.stdout)
    os.close(screen)
    assert b'card "Pike" of test' in seen
    assert (len(site.all("card")), len(report["calls"])) == (left, 2 - left)


def test_a_yes_that_is_piped_in_removes_nothing(tmp_path, site):
    upload(deck(tmp_path), site)
    with start(deck(tmp_path, CARDS[:1]), stdin=subprocess.PIPE) as process:
        report = json.loads(process.communicate(b"y\n")[0])
    assert "not-removed" in [finding["code"] for finding in report["findings"]]
    assert len(site.all("card")) == 2

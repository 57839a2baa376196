"""A made-up account, a clock that never waits, and a small deck to upload."""

from cardgen import upload_deck
from tests.support import write_deck

USERNAME, PASSWORD, KEY = "reed-warbler", "tide&lantern 7", "0A1B2C3D-KEY"
CARDS = ({"name": "Heron", "shade": 10, "count": 2}, {"name": "Pike", "shade": 20, "count": 1})


class Killed(BaseException):
    pass


class FakeClock:
    def __init__(self):
        self.seconds, self.is_dying = 0.0, False

    def now(self):
        return self.seconds

    def sleep(self, seconds):
        if self.is_dying:
            self.is_dying = False
            raise Killed
        self.seconds += seconds

    def kill(self):
        """As a fault: the run gets no reply, and ends before it can do anything more."""
        self.is_dying = True
        return "drop"


def use_account(monkeypatch, username, password, key):
    monkeypatch.setenv("TGC_USERNAME", username)
    monkeypatch.setenv("TGC_PASSWORD", password)
    monkeypatch.setenv("TGC_API_KEY_ID", key)


def fill(colour):
    return [{"type": "rect", "box": "bleed", "fill": colour}]


def deck(folder, cards=CARDS, **keys):
    keys = {"size": "micro", "title": "Marsh", "back": fill("navy"), **keys}
    return write_deck(folder, fill("rgb({{ shade }}, 0, 0)"), cards, **keys)


def upload(path, site, **switches):
    """The site's log then has just this run."""
    site.log.clear()
    return upload_deck(path, **{"out": path.parent / "output", **switches})


def record_of(path):
    return path.parent / "output" / "test" / "upload-record.json"


def problems(result):
    return [finding.code for finding in result.findings if finding.level != "note"]


def cards_at(site):
    return sorted((card["name"], card["quantity"]) for card in site.all("card"))

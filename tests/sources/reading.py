"""Helpers for tests that start from a user's file."""

from pathlib import Path

import cardgen
from tests.support import problems, texts_of

FILES = Path(__file__).with_name("files")
TYPED = FILES / "typed"


def saved(folder, content, name="cards.csv", encoding="utf-8"):
    (folder / name).write_bytes(content.encode(encoding))
    return folder / name


def listed(path, **switches):
    return cardgen.list_cards(path, reading=cardgen.ReadOptions(**switches))


def records(path, **switches):
    result = listed(path, **switches)
    assert not problems(result.findings)
    return result.data["records"]


def only_problem(result):
    (finding,) = problems(result.findings)
    return finding


def printed_text(path, out, **switches):
    """Everything in the home PDF, with each run of white space as one space."""
    result = cardgen.print_deck(path, out=out, reading=cardgen.ReadOptions(**switches))
    assert not problems(result.findings)
    return " ".join(" ".join(texts_of(result.files[0])).replace("\u200b", "").split())

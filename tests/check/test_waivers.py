"""`waive`, and the list of codes that it is held to."""

import ast
import re

from cardgen import check_deck
from cardgen.check.waivers import known_codes
from tests.support import ROOT, problems, write_deck

REPORTERS = re.compile(r"error|warning|note|InputError|Fault|add|\w*(report|warn)\w*")
LEVELS = {"error", "warning", "note"}


def codes_in_source():
    """The first word in quotes that is given to anything that reports a finding."""
    for path in (ROOT / "cardgen").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if not isinstance(call, ast.Call) or len(call.args) < 2:
                continue
            if ast.unparse(call.func) == "surface.add":  # It draws, and takes a kind of Box.
                continue
            if REPORTERS.fullmatch(getattr(call.func, "attr", getattr(call.func, "id", ""))):
                if getattr(call.func, "attr", "") == "add" and len(call.args) < 3:
                    continue
                words = [each.value for each in call.args[:2] if isinstance(each, ast.Constant)]
                codes = [word for word in words if re.fullmatch(r"[a-z]+(-[a-z]+)*", str(word))]
                yield from [code for code in codes if code not in LEVELS][:1]


def test_every_code_that_the_source_gives_is_listed():
    assert set(codes_in_source()) - known_codes() == set(), "Add these to check/codes.txt."


def test_a_misspelt_code_is_a_warning_with_the_nearest(tmp_path):
    text = {"type": "text", "box": "safe", "text": "{{ name }}"}
    deck = write_deck(tmp_path, [text], waive=["no-back", "safe-zon"])
    (warning,) = problems(check_deck(deck).findings)
    assert warning.code == "unknown-waiver" and "Did you mean 'safe-zone'" in warning.message
    assert "safe-zon" in deck.read_text("utf-8").splitlines()[warning.line - 1]
    assert not check_deck(deck, strict=True).ok

"""That each limit is refused by name. How fast is for tests/benchmarks/limits.py."""

import pytest

import cardgen
from tests.benchmarks.limits import CASES, write_case
from tests.sources.reading import listed, only_problem, saved
from tests.support import problems

SMALL = [label for label in CASES if "49 MB" not in label and "00,000 " not in label[:8]]


@pytest.mark.parametrize("label", SMALL)
def test_past_a_limit_nothing_is_written(tmp_path, label):
    result = cardgen.print_deck(write_case(label, tmp_path), out=tmp_path / "output")
    assert CASES[label][2] in problems(result.findings)[0].message
    assert not result.ok
    assert not list(tmp_path.rglob("*.pdf"))


def test_a_deck_at_the_limits_is_read(tmp_path):
    rows = ["name,qty,text", *["A,999,b"] * 20, f"B,20,{'x' * 20_000}"]
    result = listed(saved(tmp_path, "\n".join(rows)))
    assert (result.ok, result.data["cards"]) == (True, 20_000)


def test_a_quote_that_swallows_a_long_file_is_named(tmp_path):
    finding = only_problem(
        listed(saved(tmp_path, 'name,text\nA,"open\n' + "Card,words\n" * 19_000))
    )
    assert (finding.line, "never closed" in finding.message) == (2, True)

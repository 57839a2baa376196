import re
import tomllib

import pytest

import cardgen
from cardgen.basics.folders import shipped_decks
from cardgen.scenery.pieces import pieces
from tests.support import ROOT

MANUAL = sorted((ROOT / "docs").rglob("*.md"))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page",
    [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "art/README.md", *MANUAL],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_every_link_leads_somewhere(page):
    without_code = re.sub(r"`[^`\n]*`", "", prose(page))
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", without_code):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    readme = prose(ROOT / "README.md")
    pages = [page.relative_to(ROOT).as_posix() for page in MANUAL]
    assert [page for page in pages if f"({page})" not in readme] == []


def test_the_gallery_and_the_scenery_page_leave_nothing_out():
    gallery, scenery = (
        prose(ROOT / "docs" / page) for page in ("reference/gallery.md", "reference/scenery.md")
    )
    assert set(re.findall(r"^## .*`(.*)`", gallery, re.MULTILINE)) == set(shipped_decks())
    assert set(re.findall(r"([\w-]+)` \|", scenery)) == set(pieces()), "Run: make docs"


def test_the_architecture_page_draws_the_layers_that_are_checked():
    contract = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    layers = [re.findall(r"\w+", layer) for layer in contract["contracts"][0]["layers"]]
    table = prose(ROOT / "docs/architecture.md").split("| Package |")[1].split("\n\n")[0]
    assert [re.findall(r"\w+", row.split("|")[1]) for row in table.splitlines()[2:]] == layers


def test_the_api_page_names_every_public_name():
    page = prose(ROOT / "docs/reference/api.md")
    assert [name for name in cardgen.__all__ if f"| `{name}" not in page] == []

"""What the project depends on, and what it says of itself."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

import cardgen
from tests.support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
NEEDED = [Requirement(line) for line in PROJECT["dependencies"]]
EXTRAS = [
    Requirement(line) for lines in PROJECT["optional-dependencies"].values() for line in lines
]
PINS = dict(line.split("==") for line in (ROOT / "constraints.txt").read_text().splitlines())
# The owner's six, each with the name that it is imported by and the folder that imports it.
OWNERS = {
    "reportlab": ("reportlab", "cardgen"),
    "pillow": ("PIL", "cardgen"),
    "jinja2": ("jinja2", "cardgen"),
    "pyyaml": ("yaml", "cardgen"),
    "typer": ("typer", "cardgen"),
    "pytest": ("pytest", "tests"),
}


@pytest.mark.parametrize("package", OWNERS)
def test_each_of_the_owners_packages_is_required_and_used(package):
    module, folder = OWNERS[package]
    assert package in {each.name for each in (NEEDED if folder == "cardgen" else EXTRAS)}
    sources = (file.read_text("utf-8") for file in (ROOT / folder).rglob("*.py"))
    assert any(re.search(rf"^ *(from|import) {module}\b", text, re.MULTILINE) for text in sources)


def test_the_pins_are_names_and_versions_only():
    assert all(name == canonicalize_name(name) and Version(pin) for name, pin in PINS.items())


def test_every_requirement_is_pinned_to_a_version_that_it_allows():
    for each in (*NEEDED, *EXTRAS):
        assert PINS[canonicalize_name(each.name)] in each.specifier, "Run: make pins"


def test_a_dependency_below_version_one_has_an_upper_bound():
    for each in NEEDED:
        if Version(PINS[canonicalize_name(each.name)]).major == 0:
            assert {"<", "=="} & {bound.operator for bound in each.specifier}, each.name


def test_the_changelog_starts_with_this_version():
    headings = re.findall(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)
    assert headings[0] == cardgen.__version__

"""An SVG that uses parts of other files."""

import pytest

from cardgen.basics.folders import Folders
from cardgen.layout.pictures import Pictures
from tests.render.looking import BLUE, GREEN, RED, WHITE, art_of, picture, seen, svg
from tests.support import error_of, face_of


def gradient(colour):
    return f'<linearGradient id="g"><stop stop-color="{colour}"/></linearGradient>'


def test_a_part_keeps_its_own_files_styles_and_inherits_from_where_it_is_used(tmp_path):
    (tmp_path / "lib").mkdir()
    parts = (
        f"<style>.a{{fill:url(#g)}}</style>{gradient('red')}"
        '<g id="p"><rect class="a" width="30" height="100"/><use href="more.svg#m"/></g>'
    )
    svg(tmp_path, parts, "lib/my parts.svg")
    svg(tmp_path, '<rect id="m" x="30" width="30" height="100"/>', "lib/more.svg")
    body = (
        f'<style>.a{{fill:black}}</style>{gradient("lime")}<rect x="60" width="20" height="100" '
        'fill="url(#g)"/><use href="lib/my%20parts.svg?v=2#p" fill="blue"/>'
    )
    face = face_of(tmp_path, picture(svg(tmp_path, body)))
    assert seen(face, (15, 50), (45, 50), (70, 50), (90, 50)) == [RED, BLUE, GREEN, WHITE]
    assert art_of(face)


@pytest.mark.parametrize("href", ["b.svg", "a.svg#own"])
def test_a_whole_file_or_its_own_name(tmp_path, href):
    square = '<rect id="own" width="50" height="100" fill="red"/>'
    svg(tmp_path, square, "b.svg")
    name = svg(tmp_path, f'<defs>{square}</defs><use href="{href}" x="50"/>')
    assert seen(face_of(tmp_path, picture(name)), (25, 50), (75, 50)) == [WHITE, RED]


def test_a_change_to_the_other_file_is_a_change_to_the_card(tmp_path):
    name = svg(tmp_path, '<use href="b.svg#p"/>')
    svg(tmp_path, '<rect id="p" width="100" height="100" fill="red"/>', "b.svg")
    assert seen(face_of(tmp_path, picture(name)), (50, 50)) == [RED]
    pictures = Pictures(Folders(tmp_path), "full")
    pictures.picture(name)
    ((key, stamp),) = pictures.asked.items()
    svg(tmp_path, '<rect id="p" width="100" height="100" fill="blue"/>', "b.svg")
    assert pictures.digest_now(key) not in (stamp, None)
    assert seen(face_of(tmp_path, picture(name)), (50, 50)) == [BLUE]


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ('<g id="p"><use href="a.svg#top"/></g>', "lead in a circle"),
        ('<g id="q"/>', "link to 'b.svg', which has no part 'p'"),
        ("<g", "link to 'b.svg', which is not a valid SVG"),
        ('<use id="p" href="gone.svg#x"/>', "link to 'gone.svg', which is not there"),
    ],
)
def test_a_link_that_leads_nowhere_is_an_error(tmp_path, other, words):
    svg(tmp_path, other, "b.svg")
    finding = error_of(tmp_path, picture(svg(tmp_path, '<use id="top" href="b.svg#p"/>')))
    assert (finding.code, words in finding.message) == ("bad-picture", True)

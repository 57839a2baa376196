"""Every construct is printed, and whatever is not has a finding with its line."""

import base64
import io

import pytest
from PIL import Image

from tests.documents.setting import attempt, box_with, boxes_on, edition_of, pages_of, words_on


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("**a** *b* ~~c~~ `d:coin:`\ne", ["a b c d:coin: e"]),
        ('"It\'s" (c) 2*3', ["“It’s” (c) 2*3"]),
        ("{{ 1 + 1 }} {% if %} <Fire> &amp; \\:coin:", ["{{ 1 + 1 }} {% if %} <Fire> & :coin:"]),
        ("3. a\n4. b\n   - c", ["3.", "a", "4.", "b", "–", "c"]),
        ("- [x] a\n- [ ] b", ["☑", "a", "☐", "b"]),
        ("a\n\n##Setup\nb", ["a", "Setup", "b"]),
        ("{{note\n##### a\nb\n}}\nc", ["NOTE", "A", "b", "c"]),
        ("Term\n: Meaning", ["Term", "Meaning"]),
        ("> [!TIP]\n> Run.", ["TIP", "Run."]),
        ("::: sidebar Hint\na\n::: note\nb\n:::\n:::\nc", ["HINT", "a", "NOTE", "b", "c"]),
        ("a[^z] b[^y]\n\n[^y]: Y.\n[^z]: Z.", ["a1 b2", "1.", "Z.", "2.", "Y."]),
        ("| | |\n|-|-|\n| a | b |", ["a", "b"]),
        ("<table><tr><th colspan=2>a<tr><td>b<td>c</table>", ["a", "b", "c"]),
        ("<details><summary>a</summary>\n\nb\n\n</details>\n\n<!-- c -->", ["a", "b"]),
        ('<div class="x">\n## a\n**b**\n</div>', ["a", "b"]),
        ("---\n\na\n\n---\n\nb", ["a", "b"]),
    ],
)
def test_it_prints(tmp_path, typed, printed):
    (page,) = pages_of(tmp_path, typed)
    assert words_on(page) == printed


@pytest.mark.parametrize(
    ("typed", "level", "code", "kept"),
    [
        ("![A map](missing.png)", "error", "missing-file", "[A map]"),
        ("![A badge](https://example.org/a.svg)", "warning", "not-printed", "[A badge]"),
        ("![](scene: forset)", "error", "bad-recipe", ""),
        ("![](card:Wolf)", "error", "unknown-card", ""),
        ("\\parts", "error", "no-parts", ""),
        ("\\contnets", "warning", "markdown", "\\contnets"),
        ("::: colums\nkept\n:::", "warning", "markdown", "kept"),
        ("<table><tr><td><!-- pagebreak --></table>", "warning", "markdown", "page"),
        (":::", "warning", "markdown", ""),
        ("<script>alert(1)</script>", "warning", "not-printed", ""),
        ("```mermaid\ngraph\n```", "warning", "not-printed", "graph"),
        ("[^lost]: Kept all the same.", "warning", "markdown", "Kept all the same."),
        ("[back](#nowhere)", "warning", "broken-link", "back"),
        ("|" + "Column|" * 30 + "\n|" + "-|" * 30, "error", "overflow", ""),
        ("|" + "Immeasurably|" * 12 + "\n|" + "-|" * 12, "warning", "wide-table", "Immeasurably"),
        ("\\layout missing", "error", "unknown-layout", ""),
    ],
)
def test_what_cannot_be_set_has_its_line(tmp_path, typed, level, code, kept):
    edition, findings = attempt(tmp_path, f"First.\n\n{typed}\n", title="T")
    assert [(each.level, each.code, each.line) for each in findings] == [(level, code, 6)]
    assert kept in " ".join(words_on(edition.designs[0].front))


def test_a_cell_too_many_is_kept(tmp_path):
    edition, (finding,) = attempt(tmp_path, "| a | b |\n|---|---|\n| c | d | e |")
    assert (finding.level, finding.line) == ("warning", 3)
    assert words_on(edition.designs[0].front) == ["a", "b", "c", "d | e"]


def test_a_missing_letter_is_blamed_on_its_own_line(tmp_path):
    _, (finding,) = attempt(tmp_path, "One\ntwo\nthree \U00013000\nfour")
    assert (finding.code, finding.line) == ("missing-glyph", 3)


@pytest.mark.parametrize("typed", ["", "\\page", "<!-- To do -->"])
def test_an_empty_document_is_an_error(tmp_path, typed):
    edition, (finding,) = attempt(tmp_path, typed)
    assert (edition, finding.code) == (None, "no-cards")


def test_nesting_has_a_limit(tmp_path):
    _, (finding,) = attempt(tmp_path, "a\n\n" + "> " * 150 + "deep")
    assert (finding.code, finding.line) == ("limit", 3)


@pytest.mark.parametrize(
    "saved",
    [
        b"---\r\ntheme: reference\r\nauthor: Ann\r\n---\r\n# T\r\n\r\nCaf\xc3\xa9\r\n",
        b"\xef\xbb\xbf\n--- \ntheme: Reference\nauthor: Ann\n...\n# T\n\nCaf\xc3\xa9",
        b"---\rtheme: reference\rauthor: Ann\r---\r# T\r\rCaf\xc3\xa9",
    ],
)
def test_front_matter_as_people_save_it(tmp_path, saved):
    (tmp_path / "a.md").write_bytes(saved)
    edition, findings = edition_of(tmp_path / "a.md")
    assert (findings, edition.deck.title, edition.deck.size.name) == ([], "T", "letter")
    assert [box.text for box in edition.designs[0].front.boxes if box.text] == ["T", "Ann", "Café"]


@pytest.mark.parametrize(
    ("keys", "code", "hint"),
    [
        ({"theme": "leter"}, "bad-value", "letter"),
        ({"them": "letter"}, "unknown-key", "theme"),
        ({"vars": "{columns: many}"}, "bad-value", "from 1 to 4"),
        ({"vars": "{accent: reddish}"}, "bad-value", "reddish"),
        ({"vars": "{picture: cover.png}"}, "missing-file", "cover.png"),
        ({"layout": "post"}, "unused-key", "theme"),
    ],
)
def test_mistakes_in_front_matter(tmp_path, keys, code, hint):
    _, (finding,) = attempt(tmp_path, "Text.", **keys)
    assert (finding.code, finding.line, finding.file) == (code, 2, str(tmp_path / "text.md"))
    assert hint in finding.message


def test_pictures_keep_their_shape_and_take_their_size(tmp_path):
    picture, data = Image.new("RGB", (1200, 600), "teal"), io.BytesIO()
    picture.save(tmp_path / "my map.png")
    picture.save(data, "PNG")
    embedded = f"data:image/png;base64,{base64.b64encode(data.getvalue()).decode()}"
    text = f"![The marsh](my map.png){{width=2in}}\n\n<img src='{embedded}' width='96'>"
    (page,) = pages_of(tmp_path, text)
    sizes = [box.ink[0][2:] for box in boxes_on(page, "picture")]
    assert sizes == [pytest.approx((144, 72)), pytest.approx((72, 36))]
    first, second = boxes_on(page, "picture")
    assert first.rect.bottom <= box_with(page, "The marsh").rect.y < second.rect.y


def test_preflight_sees_a_page_as_it_sees_a_card(tmp_path):
    Image.new("RGB", (300, 200)).save(tmp_path / "soft.png")
    text = "Pale.\n\n![](soft.png){width=100%}"
    _, findings = attempt(tmp_path, text, vars="{text_color: '#dddddd'}")
    assert {(each.code, each.line) for each in findings} == {
        ("low-contrast", 4),
        ("low-resolution", 6),
    }

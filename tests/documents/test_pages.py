"""Where pages and columns break, and what a long document gains."""

import random
import re
from itertools import combinations

import pypdf
import pytest

import cardgen
from cardgen.documents import THEMES
from tests.documents.setting import SENTENCE, attempt, box_with, boxes_on, pages_of, words_on
from tests.support import ink_of, pixels, problems, texts_of


def numbered_document(seed, blocks=45):
    """Every kind of block, in which the words are w0, w1, w2 and so on."""
    rng, counter = random.Random(seed), iter(range(10**6))

    def words(most):
        return " ".join(f"w{next(counter)}" for _ in range(rng.randint(1, most)))

    kinds = [
        lambda: words(90),
        lambda: words(90),
        lambda: f"{'#' * rng.randint(2, 4)} {words(4)}\n\n{words(60)}",
        lambda: "\n".join(f"- {words(25)}" for _ in range(rng.randint(1, 6))),
        lambda: f"> {words(60)}",
        lambda: f"::: sidebar {words(2)}\n{words(70)}\n\n1. {words(30)}\n:::",
        lambda: "|A|B|\n|-|-|\n" + "\n".join(f"|{words(1)}|{words(20)}|" for _ in range(9)),
        lambda: f"![](picture.svg){{{rng.choice(['left', 'right', 'width=50%'])}}}\n\n{words(70)}",
        lambda: f"::: columns\n{words(80)}\n\n{words(50)}\n:::",
    ]
    return "\n\n".join(rng.choice(kinds)() for _ in range(blocks)), next(counter)


@pytest.mark.parametrize(
    ("seed", "theme", "size"),
    [
        (1, "rulebook", "medium-booklet"),
        (2, "reference", "a5"),
        (3, "rulebook", "a5"),
        (4, "reference", "letter"),
    ],
)
def test_every_word_is_set_once_with_nothing_stranded_or_overlapping(tmp_path, seed, theme, size):
    (tmp_path / "picture.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0H4V3z"/></svg>'
    )
    text, count = numbered_document(seed)
    pages = pages_of(tmp_path, text, theme=theme, size=size, vars="{contents: false}")
    printed = re.findall(
        r"w\d+", " ".join(words for page in pages for words in words_on(page)).lower()
    )
    assert printed == [f"w{number}" for number in range(count)]
    for page in pages:
        boxes = boxes_on(page) + boxes_on(page, "picture")
        for one, other in combinations(boxes, 2):
            assert not one.rect.grown(-0.1).overlap(other.rect.grown(-0.1)), (one.text, other.text)
        for heading in (box for box in boxes if box.element == "the heading"):
            below = heading.rect._replace(y=heading.rect.bottom + 1, height=20)
            assert any(below.overlap(box.rect) for box in boxes), heading.text


@pytest.mark.parametrize("lines_before", range(19, 27))
def test_no_line_is_left_alone(tmp_path, lines_before):
    filler, lines = "\\\n".join(["x"] * lines_before), "\\\n".join("abcde")
    pages = pages_of(tmp_path, f"{filler}\n\n## Head\n\n{lines}", size="medium-booklet")
    parts = [box for page in pages for box in boxes_on(page) if box.element == "the paragraph"]
    assert min(len(box.ink) for box in parts) >= 2
    assert next(words_on(page) for page in pages if "Head" in words_on(page))[-1] != "Head"


def test_a_table_repeats_its_header_and_keeps_its_columns(tmp_path):
    rows = "\n".join(f"| {n} | {'long ' * (1 + n // 50 * 9)} |" for n in range(70))
    pages = pages_of(tmp_path, f"| Roll | Result |\n|--:|---|\n{rows}")
    assert len(pages) > 1
    assert all(words_on(page)[:2] == ["Roll", "Result"] for page in pages)
    assert len({box_with(page, "Result").rect.x for page in pages}) == 1


def test_a_row_taller_than_the_page_goes_on(tmp_path):
    pages = pages_of(tmp_path, f"| A | B |\n|-|-|\n| one | {SENTENCE * 40} |", size="a6")
    assert sum(words.count("heart") for page in pages for words in words_on(page)) == 40


def test_columns_balance_and_breaks_are_obeyed(tmp_path):
    text = (
        f"::: columns\n{SENTENCE * 8}\n:::\n\nBelow.\n\n\\page\n\n::: columns\na\n\\column\nb\n:::"
    )
    first, second = pages_of(tmp_path, text)
    left, right, below = boxes_on(first)
    assert left.rect.right < right.rect.x
    assert abs(len(left.ink) - len(right.ink)) <= 1
    assert below.rect.y >= left.rect.bottom
    a, b = boxes_on(second)
    assert (a.rect.y, a.rect.x < b.rect.x) == (b.rect.y, True)


def test_text_runs_beside_a_picture_and_then_below_it(tmp_path):
    (page,) = pages_of(tmp_path, f"![](scene: dunes){{right}}\n\n{SENTENCE * 16}")
    (picture,), (beside, below) = boxes_on(page, "picture"), boxes_on(page)
    assert beside.rect.right < picture.rect.x
    assert below.rect.y >= picture.rect.bottom
    assert below.rect.right == pytest.approx(picture.rect.right)


def test_a_long_document_has_true_contents_bookmarks_and_links(tmp_path):
    chapters = "".join(f"## Part {name}\n\n{SENTENCE * 50}\n\n" for name in "ABCDEF")
    source = tmp_path / "long.md"
    source.write_text(f"# Long\n\nSee [](#part-e), or <https://example.org>.\n\n{chapters}")
    result = cardgen.print_deck(source, out=tmp_path)
    assert problems(result.findings) == []
    texts, pdf = texts_of(result.files[0]), pypdf.PdfReader(result.files[0])
    pages = {each.title: pdf.get_destination_page_number(each) for each in _flat(pdf.outline)}
    for name in "ABCDEF":
        index = pages[f"Part {name}"]
        assert re.search(rf"Part\s{name}\s+The marsh", texts[index])
        assert re.search(rf"Part\s{name}\s+{index + 1}\b", texts[0])
        assert texts[index].split()[-1] == str(index + 1)
    assert re.search(rf"See\spage\s{pages['Part E'] + 1},", texts[0])
    links = [each.get_object() for each in pdf.pages[0]["/Annots"]]
    reached = [
        pdf.get_page_number(each["/Dest"][0].get_object()) for each in links if "/Dest" in each
    ]
    assert sorted(reached) == sorted([pages["Part E"], *(pages[f"Part {n}"] for n in "ABCDEF")])
    assert len([each for each in links if "/A" in each]) == 1


def _flat(outline):
    return [
        leaf for each in outline for leaf in (_flat(each) if isinstance(each, list) else [each])
    ]


def test_contents_may_have_a_page_of_their_own(tmp_path):
    pages = pages_of(tmp_path, "Before.\n\n\\page\n\\contents\n\\page\n\n## One\n\nAfter.")
    assert [words_on(page) for page in pages] == [["Before."], ["Contents"], ["One", "After."]]
    assert [box.text for box in pages[1].boxes if box.text][1:3] == ["One", "3"]


def test_a_booklet_is_padded_with_a_note_and_has_a_limit(tmp_path):
    text = "# Title\n\n" + "\n\n\\page\n\n".join("abcd")
    edition, (note,) = attempt(tmp_path, text, size="small-booklet")
    assert (len(edition.designs), note.level, note.code) == (8, "note", "padded")
    assert [words_on(design.front) for design in edition.designs[1:5]] == [[c] for c in "abcd"]
    _, (error,) = attempt(tmp_path, "a\n\n\\page\n\n" * 41, size="small-booklet")
    assert (error.level, error.code) == ("error", "too-many-pages")


def test_a_notice_grows_to_fill_its_page_and_a_letter_shrinks_to_keep_to_one(tmp_path):
    def size_of(text, theme):
        (page,) = pages_of(tmp_path, text, theme=theme)
        return box_with(page, "marsh").size

    assert size_of(SENTENCE, "notice") > 1.5 * size_of(SENTENCE * 26, "notice")
    assert size_of(SENTENCE * 38, "letter") < 15


SAMPLE = f"""# Saltmarsh
{SENTENCE} Pay 2 :coin:, `roll`, and read [the rest](#tides).
## Tides
> {SENTENCE}
### Ebb
::: example
{SENTENCE}
:::
| Roll | Result |
|---|---|
| 1 | Fog |
| 2 | Rain |

1. {SENTENCE}
"""


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_suits_each_size_and_has_a_low_ink_form(tmp_path, theme):
    for size in ("small-booklet", "large-booklet", "a6"):
        assert pages_of(tmp_path, SAMPLE, theme=theme, size=size)
    assert pages_of(tmp_path, SAMPLE, theme=theme, size="medium-booklet", orientation="landscape")
    full, low = (pages_of(tmp_path, SAMPLE, ink, theme=theme)[0] for ink in ("full", "low"))
    assert ink_of(pixels(low, 24)) < min(0.9 * ink_of(pixels(full, 24)), 0.1)


def test_a_document_may_restyle_itself_and_place_layouts(tmp_path):
    keys = {
        "tables": "{prices: [3, 5]}",
        "styles": "{doc-secret: {fill: black, color: white, padding: 4pt}}",
        "layouts": "{total: {elements: [{type: text, text: '{{ cardgen.tables.prices | sum }}'}]}}",
    }
    (page,) = pages_of(tmp_path, "::: secret\nHidden\n:::\n\n\\layout total", **keys)
    assert box_with(page, "Hidden").color.hex == "#ffffff"
    assert box_with(page, "8").rect.y > box_with(page, "Hidden").rect.bottom

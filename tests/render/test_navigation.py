import io
from functools import partial

import pytest
from pypdf import PdfReader

from cardgen.drawing import Anchor, Art, Group, Link, Matrix, Page, Rect, paths
from tests.support import pdf_of

BLANK = Page(100, 200, [])


def read(pages, **options):
    return PdfReader(io.BytesIO(pdf_of(pages, **options)), strict=True)


def links_of(page):
    return [each.get_object() for each in page.get("/Annots", [])]


def test_bookmarks_nest_by_level_and_lead_to_their_pages():
    marks = [("Rules (é)", 0, 1), ("Deep", 1, 3), ("Set-up", 1, 2), ("Cards", 2, 1)]
    reader = read([BLANK] * 3, bookmarks=marks)

    def shown(items):
        return [
            shown(item)
            if isinstance(item, list)
            else (item.title, reader.get_destination_page_number(item))
            for item in items
        ]

    assert shown(reader.outline) == [("Rules (é)", 0), [("Deep", 1), ("Set-up", 1)], ("Cards", 2)]


def test_a_link_is_placed_through_groups_and_each_use_of_an_art():
    address = "https://example.org/a b)é?x=1%20"
    art = Art("linked", Rect(0, 0, 50, 50), partial(list, [Link(Rect(1, 2, 3, 4), address)]))
    uses = [Group([art], Matrix.scale(2), opacity=0.5), Group([art], Matrix.move(10, 20))]
    first, second = links_of(read([Page(100, 200, uses)]).pages[0])
    assert first["/Rect"] == pytest.approx([2, 188, 8, 196])
    assert second["/Rect"] == pytest.approx([11, 174, 14, 178])
    assert first["/A"]["/URI"] == "https://example.org/a%20b)%C3%A9?x=1%20"


def test_a_link_leads_to_a_later_page_unless_it_is_clipped_away_or_the_page_is_absent():
    box, elsewhere = Rect(0, 0, 9, 9), paths.rectangle(Rect(50, 50, 9, 9))
    nodes = [Link(box, 1), Link(box, 7), Group([Link(box, 0)], clip=elsewhere)]
    reader = read([Page(100, 200, nodes), BLANK])
    (link,) = links_of(reader.pages[0])
    assert link["/Dest"][0] == reader.pages[1].indirect_reference


def test_a_link_to_an_anchor_finds_it_on_any_page():
    anchored = Art("anchored", Rect(0, 0, 50, 50), partial(list, [Anchor("combat", (5, 10))]))
    links = [Link(Rect(0, 0, 9, 9), "#combat"), Link(Rect(0, 0, 9, 9), "#nowhere")]
    later = Page(100, 200, [Group([anchored], Matrix.scale(2))])
    reader = read([Page(100, 200, links), BLANK, later])
    (link,) = links_of(reader.pages[0])
    assert link["/Dest"][:4] == [reader.pages[2].indirect_reference, "/XYZ", 10, 180]

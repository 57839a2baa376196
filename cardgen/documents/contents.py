"""The list of a document's headings, with their pages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardgen.documents.compositor import Compositor
from cardgen.documents.extras import ContentsPlace
from cardgen.documents.galley import Galley
from cardgen.documents.inline import as_typed
from cardgen.documents.theme import DocumentTheme
from cardgen.layout.blocks.block import Block, Origin
from cardgen.layout.blocks.pieces import Heading, Keep, PagePiece, Pages
from cardgen.sources.html_tree import Tag

_MOST_ENTRIES = 60  # With more than this, only chapters are listed.
_LONGEST_IN_COLUMNS = 30


def with_contents(compositor: Compositor, places: Sequence[ContentsPlace]) -> list[PagePiece]:
    pieces = list(compositor.galley.pieces)
    for place in reversed(places):
        listing = _listing(compositor, place)
        if listing and place.at < len(pieces):
            after = pieces[place.at]
            pieces[place.at] = replace(after, gap=max(after.gap, compositor.gap("chapter")))
        pieces[place.at : place.at] = listing
    return pieces


def _listing(compositor: Compositor, place: ContentsPlace) -> list[PagePiece]:
    theme, pieces, setting = compositor.theme, compositor.galley.pieces, place.setting
    # Contents that a heading of the text's own stands over need no other.
    own_heading = pieces[place.at - 1] if place.at and pieces[place.at - 1].heading else None
    headed = [piece for piece in pieces if piece.heading and piece is not own_heading]
    entries = [(piece.heading, piece.block.origin) for piece in headed if piece.heading]
    deepest = 2 if sum(heading.level <= 2 for heading, _ in entries) <= _MOST_ENTRIES else 1
    entries = [entry for entry in entries if entry[0].level <= deepest]
    if not entries:
        return []
    galley = Galley(compositor.galley.rhythm)
    galley.start(place.starts)
    if not own_heading:
        where = entries[0][1].place
        words = Tag("text", where, text=theme.deck.translate("Contents"))
        title = Tag("dt", where, children=[words])
        replace(compositor, galley=galley).label("chapter", title, setting)
    are_short = all(len(heading.title) <= _LONGEST_IN_COLUMNS for heading, _ in entries)
    if are_short and not setting.frames and setting.columns == 1:
        setting = replace(setting, columns=int(theme.number("doc_contents_columns", 1, 4)))
    for index, (heading, origin) in enumerate(entries):
        entry = partial(_entry, theme, heading, origin)
        has_sections = index + 1 < len(entries) and entries[index + 1][0].level > heading.level
        if index and heading.level < deepest:
            galley.space(compositor.gap("contents-entry"))
        key = theme.facts["scale"], heading.title, heading.level
        if key not in theme.set_blocks:  # This one is only measured.
            theme.set_blocks[key] = entry({})
        galley.add(
            theme.set_blocks[key],
            setting,
            with_pages=entry,
            link=theme.target(heading.anchor),
            keep=Keep.PREFERRED if has_sections else Keep.FREE,
        )
    return galley.pieces


def _entry(theme: DocumentTheme, heading: Heading, origin: Origin, pages: Pages) -> Block:
    text, page = as_typed(heading.title), pages.get(heading.anchor, 0)
    names = {"text": text, "level": heading.level, "page": page}
    return theme.layout("contents-entry", origin, names)

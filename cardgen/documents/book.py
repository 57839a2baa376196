"""From a deck that names a Markdown file to its pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.basics.findings import Findings, Place
from cardgen.basics.progress import track
from cardgen.basics.wording import short
from cardgen.deck.model import Deck
from cardgen.documents.draft import Draft, best_draft
from cardgen.documents.manuscript import manuscript_of
from cardgen.documents.paging import placed_on
from cardgen.documents.text_boxes import Poured
from cardgen.documents.theme import Theme
from cardgen.drawing import Bookmark
from cardgen.layout.edition import Edition
from cardgen.layout.face import Design, Face

_LONGEST_RUNNING_HEAD = 36


def set_document(deck: Deck, findings: Findings, ink: str, others: Sequence[Edition]) -> Edition:
    manuscript = manuscript_of(deck, findings)
    if manuscript.title and not deck.spec.title:
        title = manuscript.title.plain
        deck = replace(deck, title=title, cards=[replace(deck.cards[0], name=title)])
    theme = Theme(deck, manuscript, ink, findings)
    theme.learn_words_of(others)
    draft = best_draft(manuscript, theme, others)
    try:
        faces = list(_faces(draft, Place(str(manuscript.path), 1)))
    finally:
        findings.extend(draft.maker.theme.findings)
    designs = [
        Design(deck.cards[0], face, None, number, len(faces))
        for number, face in enumerate(faces, 1)
    ]
    return Edition(deck, designs, ink=ink, bookmarks=list(_bookmarks(draft)))


def _bookmarks(draft: Draft) -> Iterator[Bookmark]:
    for index, text in enumerate(draft.texts, draft.first - 1):
        for heading in (placed.piece.heading for placed in placed_on(text)):
            if heading:
                yield Bookmark(heading.title, index, heading.level)


def _faces(draft: Draft, start: Place) -> Iterator[Face]:
    maker, used = draft.maker, draft.first - 1 + len(draft.texts)
    total = _legal_total(used, maker.theme, start)
    maker.theme.facts["pages"] = total
    if draft.first == 2:
        yield maker.face("cover", 1)
    section = ""
    for number, text in enumerate(track(draft.texts, "Laying out"), draft.first):
        pieces = [placed.piece for placed in placed_on(text)]
        chapters = [
            each.heading.title for each in pieces if each.heading and each.heading.level == 1
        ]
        shown = short(chapters[0] if chapters else section, _LONGEST_RUNNING_HEAD)
        poured = Poured(text, draft.pages, maker.theme.target)
        yield maker.face("page", number, poured, section=shown)
        section = chapters[-1] if chapters else section
    for number in range(used + 1, total + 1):
        yield maker.face("back" if number == total and draft.first == 2 else "blank", number)


def _legal_total(used: int, theme: Theme, place: Place) -> int:
    size = theme.deck.size
    total = size.legal_pages(used)
    if size.most_pages and total > size.most_pages:
        message = (
            f"This makes {used} pages, and The Game Crafter staples {size.most_pages} at most. "
            "Choose a larger size or a smaller 'text_size', or split it in two."
        )
        theme.findings.error("too-many-pages", message, place)
    elif total > used:
        message = (
            f"A booklet's pages come in fours, so it is made up from {used} to {total}, "
            "with pages added at the end."
        )
        theme.findings.note("padded", message, place)
    return total

"""Sets a Markdown document as pages. The work is imported only for a deck that has one."""

import re
from collections.abc import Sequence

from cardgen.basics.findings import Findings, InputError
from cardgen.deck.model import Deck
from cardgen.layout.edition import Edition
from cardgen.sources.front_matter import split_markdown

_LIST_OF_PARTS = re.compile(r"^[ \t>]*\\parts[ \t]*$", re.MULTILINE | re.IGNORECASE)


def document_edition(
    deck: Deck, findings: Findings, ink: str, others: Sequence[Edition]
) -> Edition:
    """`others` are the game's other parts that are laid out already."""
    from cardgen.documents.book import set_document

    return set_document(deck, findings, ink, others)


def lists_parts(deck: Deck) -> bool:
    """Such a document is laid out after the others, so that its list has them."""
    if not deck.spec.document:
        return False
    try:
        text = split_markdown(deck.folders.find(deck.spec.document), deck.options.encoding)[1]
    except InputError:
        return False  # Laying it out will report that.
    return bool(_LIST_OF_PARTS.search(text))

"""A Markdown file, read, with its title set apart from its text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.values import as_text
from cardgen.deck.model import Deck, Untranslated
from cardgen.documents.markdown import MarkdownReader
from cardgen.sources.front_matter import front_matter, split_markdown
from cardgen.sources.html_tree import HEADINGS, Tag

_EMBEDDED_PICTURE = re.compile(r";base64,[\w+/]+")
_FOR_CARDS = {"cards", "layout", "back"}


@dataclass(frozen=True)
class Manuscript:
    """`levels` are the tags of the headings in `body`, highest first."""

    path: Path
    title: Tag | None
    translated_subtitle: str
    body: Sequence[Tag]
    levels: Sequence[str]


def _is_translation(deck: Deck) -> bool:
    """As `rules.de.md` is, in an edition in German."""
    ending = f".{deck.spec.lang}".lower()
    return bool(deck.options.lang) and Path(deck.spec.document).stem.lower().endswith(ending)


def manuscript_of(deck: Deck, findings: Findings) -> Manuscript:
    path = deck.folders.find(deck.spec.document)
    for key in sorted(_FOR_CARDS & deck.document.data.keys()):
        message = f"'{key}' is for cards, so it does nothing here. A document has a 'theme'."
        findings.warning("unused-key", message, deck.document.place(key))
    text = split_markdown(path, deck.options.encoding, findings)[1]
    if len(_EMBEDDED_PICTURE.sub("", text)) > limits.DOCUMENT_CHARACTERS:
        message = f"The document is over the limit of {limits.DOCUMENT_CHARACTERS:,} characters."
        raise InputError("limit", message, Place(str(path)))
    translate = Untranslated() if _is_translation(deck) else deck.translate
    root = MarkdownReader(str(path), translate, findings).read(text, deck.spec.lang)
    body = [tag for tag in root.children if not tag.is_space]
    # A translation is set with the original's front matter, but has its own words for these.
    own = front_matter(path, deck.options.encoding).data if _is_translation(deck) else {}
    names = own["vars"] if isinstance(own.get("vars"), dict) else {}
    given, subtitle = as_text(own.get("title")), as_text(names.get("subtitle"))
    title = _title_heading(body, given or deck.spec.title)
    if title:
        body.remove(title)
    elif given or deck.spec.title or (deck.game and deck.size.kind == "booklet"):
        place = deck.document.place("title")
        title = Tag("h1", place, children=[Tag("text", place, text=given or deck.title)])
    used = {each.name for tag in body for each in tag.walk()}
    return Manuscript(path, title, subtitle, body, [name for name in HEADINGS if name in used])


def _title_heading(body: Sequence[Tag], given: str) -> Tag | None:
    """The `# Heading` that the text starts with, if it is the only one, or repeats the title."""
    if not body or (first := body[0]).name != "h1" or not first.plain or first.pictures:
        return None
    is_alone = sum(each.name == "h1" for tag in body for each in tag.walk()) == 1
    return first if is_alone or first.plain.casefold() == given.casefold() else None

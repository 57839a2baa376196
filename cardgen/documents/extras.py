"""What Markdown itself lacks: `:::` fences, `\\commands`, and GitHub's alerts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardgen.basics.findings import InputError, Place, suggest
from cardgen.documents.compositor import Compositor
from cardgen.documents.galley import Surroundings
from cardgen.documents.theme import MOST_COLUMNS, DocumentTheme
from cardgen.layout.blocks.block import Origin
from cardgen.layout.edition import Edition
from cardgen.layout.text.markup import Span
from cardgen.layout.vocabulary import with_number
from cardgen.sizes.counting import counted
from cardgen.sources.html_tree import Tag

_TITLED = ("note", "tip", "example", "important", "warning", "caution", "info")
_ALIGNMENTS = {"center": "center", "centre": "center", "left": "left", "right": "right"}
_FENCES = ("sidebar", "columns", "wide", *_TITLED, "center", "right")
_COMMANDS = ("page", "column", "contents", "parts", "keywords", "layout")
_ALSO_CALLED = {
    "newpage": "page",
    "pagebreak": "page",
    "clearpage": "page",
    "columnbreak": "column",
    "toc": "contents",
    "tableofcontents": "contents",
}
_ALERT = re.compile(r"\[!(\w+)\][+-]?\s*(.*)")
_PAGE_BREAK = re.compile(r"break-(?:before|after):\s*(?:always|page)")


class ContentsPlace(NamedTuple):
    """Where the text asks for its contents: before the piece `at`."""

    at: int
    setting: Surroundings
    starts: str = ""


@dataclass
class Extras:
    others: Sequence[Edition]
    contents: list[ContentsPlace] = field(default_factory=list)

    def __call__(self, compositor: Compositor, tag: Tag, setting: Surroundings) -> bool:
        if _PAGE_BREAK.search(style := tag.attributes.get("style", "")):
            if "before" in style:
                compositor.galley.start("page")
            compositor.set_all([replace(tag, attributes={})], setting)
            if "after" in style:
                compositor.galley.start("page")
        elif tag.name == "fence":
            self._fence(compositor, tag, setting)
        elif tag.name == "command":
            self._command(compositor, tag, setting)
        elif alert := _alert(tag):
            self._fence(compositor, alert, setting)
        else:
            return False
        return True

    def _fence(self, compositor: Compositor, tag: Tag, setting: Surroundings) -> None:
        theme, kind, title = compositor.theme, tag.attributes["kind"], tag.attributes["title"]
        if kind in ("columns", "wide"):
            compositor.set_all(tag.children, _in_columns(compositor, tag, setting))
        elif kind in _ALIGNMENTS and not title:
            lettering = {**setting.lettering, "align": _ALIGNMENTS[kind]}
            compositor.set_all(tag.children, replace(setting, lettering=lettering))
        elif kind in _TITLED or kind in theme.style_names:
            if kind in _TITLED and not title:
                title = theme.deck.translate(kind.capitalize())
            style = kind if kind in theme.style_names else "sidebar"
            compositor.framed(style, tag, tag.children, setting, title)
        else:
            message = (
                f"'::: {kind}' is not known, so it is set as a sidebar.{suggest(kind, _FENCES)}"
            )
            theme.findings.warning("markdown", message, tag.place)
            title = f"{kind.capitalize()} {title}"
            compositor.framed("sidebar", tag, tag.children, setting, title)

    def _command(self, compositor: Compositor, tag: Tag, setting: Surroundings) -> None:
        theme, galley, typed = compositor.theme, compositor.galley, tag.attributes["words"]
        word, *rest = typed.split()
        word = _ALSO_CALLED.get(word.lower(), word.lower())
        if word == "layout" and rest:
            with theme.findings.catching(tag.place), galley.spaced(compositor.gap("table")):
                origin = Origin(f"the layout '{rest[0]}'", tag.place)
                galley.add(theme.users_layout(rest[0], origin), setting)
        elif word not in _COMMANDS or word == "layout" or rest:
            hint = "" if word in _COMMANDS else suggest(word, _COMMANDS)
            message = f"'\\{typed}' is no command, so it is printed as it is typed.{hint}"
            theme.findings.warning("markdown", message, tag.place)
            compositor.set_all([Tag("text", tag.place, text=f"\\{typed}")], setting)
        elif word == "contents":
            self.contents.append(ContentsPlace(len(galley.pieces), setting, galley.take_start()))
        elif word == "parts":
            compositor.set_all([self._parts(compositor, tag)], setting)
        elif word == "keywords":
            with theme.findings.catching(tag.place):
                compositor.set_all(_glossary(theme, tag.place), setting)
        else:
            galley.start(word)

    def _parts(self, compositor: Compositor, tag: Tag) -> Tag:
        theme, place = compositor.theme, tag.place
        parts = [part for part in self.others if part.deck.is_ordered]
        if not (parts or theme.deck.stock):
            message = (
                "\\parts lists the other parts of a game, and this document has none. "
                "List it in game.yaml's parts, and print the game with --part."
            )
            theme.findings.error("no-parts", message, place)
        rows = []
        for part in parts:
            deck = part.deck
            title = deck.title if deck.spec.title or deck.title != theme.deck.title else deck.name
            rows.append((title, counted(deck.size, part.copies, theme.deck.translate)))
        items = []
        for title, count in [*rows, *((each.title, str(each.copies)) for each in theme.deck.stock)]:
            name = Tag("text", place, text=f"{title[:1].upper()}{title[1:]}: ")
            words = [Tag("b", place, children=[name]), Tag("text", place, text=count)]
            items.append(Tag("li", place, children=words))
        return Tag("ul", place, children=items)


def _glossary(theme: DocumentTheme, place: Place) -> list[Tag]:
    """Each keyword with its reminder, in the order of the edition's alphabet."""
    import icu

    vocabulary, terms = theme.vocabulary(), {}
    if not vocabulary.library.keywords:
        message = "\\keywords lists what is under 'keywords:', and this game has none."
        raise InputError("missing-key", message)
    for keyword in vocabulary.library.keywords.values():
        name = with_number(vocabulary.value(keyword["name"]), "N")
        reminder = vocabulary.reminder_of(keyword, "N") if "reminder" in keyword else ()
        terms[name] = [
            Tag("dt", place, children=[Tag("text", place, text=name)]),
            Tag("dd", place, children=[_tag_of(span, place) for span in reminder]),
        ]
    in_order = sorted(terms, key=icu.Collator.createInstance(icu.Locale(theme.lang)).getSortKey)
    return [tag for name in in_order for tag in terms[name]]


def _tag_of(span: Span, place: Place) -> Tag:
    tag = Tag("text", place, text=f":{span.text}:" if span.icon else span.text)
    for name in ["b"] * span.bold + ["i"] * span.italic:
        tag = Tag(name, place, children=[tag])
    return tag


def _in_columns(compositor: Compositor, tag: Tag, setting: Surroundings) -> Surroundings:
    findings, typed = compositor.theme.findings, tag.attributes["title"]
    count = 1 if tag.attributes["kind"] == "wide" else 2
    if typed in map(str, range(1, MOST_COLUMNS + 1)):
        count = int(typed)
    elif typed:
        message = f"'{typed}' should be a number of columns, from 1 to {MOST_COLUMNS}."
        findings.error("bad-value", message, tag.place)
    if setting.frames:
        message = "Columns cannot change inside a list, a quote or a sidebar, so these do not."
        findings.warning("markdown", message, tag.place)
        return setting
    width = compositor.theme.column_width(compositor.measure, count)
    return replace(setting, columns=count, width=width)


def _alert(tag: Tag) -> Tag | None:
    """A quote that starts with `[!NOTE]`, as the fence that means the same."""
    if tag.name != "blockquote" or not tag.children or not tag.children[0].children:
        return None
    opening, *others = tag.children
    if not (found := _ALERT.fullmatch(opening.children[0].text)):
        return None
    kind, title = found[1].lower(), found[2]
    if kind not in _TITLED:
        kind, title = "sidebar", title or kind.capitalize()
    body = [replace(opening, children=opening.children[1:]), *others]
    return Tag("fence", tag.place, {"kind": kind, "title": title}, body)

"""Breaks marked-up text into words, and words into lines. Widths are in ems."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardgen.layout.pictures import Picture
from cardgen.layout.text.markup import Paragraph, Span
from cardgen.layout.text.shaping import Run, Shaper, shape

BULLET_INDENT = 0.8
ICON_HEIGHT, ICON_DROP, ICON_MARGIN = 0.92, 0.13, 0.05

_SPACE = " \t\u2002-\u2006\u2008-\u200a\u3000"
_CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    "、。，．・：；？！）」』】〕〉》］｝ー々ゝゞヽヾ…ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
    "\u3099\u309a\ufe00-\ufe0f,.:;?!)\\]”’%"
)
_NEVER_LAST = "（「『【〔〈《［｛(\\[“‘"
# French sets a space before some marks, and they must not start a line.
_BREAK = re.compile(
    rf"[{_SPACE}]++(?![:;?!»](?:\s|$))|(?<=[^\W\d][-/])(?=[^\W\d])|(?<=\S[—–\u200b])(?=[^\W\d])"
    rf"|(?:(?<=[{_CJK}])|(?<=.)(?=[{_CJK}]))(?<![{_NEVER_LAST}{_SPACE}])(?![{_NEVER_FIRST}])"
)


class Icon(NamedTuple):
    picture: Picture
    width: float
    above: float = ICON_HEIGHT - ICON_DROP
    below: float = ICON_DROP


class Word(NamedTuple):
    """What a line cannot break inside, and the space after it. A blank line has no parts."""

    parts: tuple[Run | Icon, ...]
    width: float
    space: tuple[Run, ...] = ()
    space_width: float = 0.0
    first: bool = False  # in its paragraph
    bullet: bool = False


class Line(NamedTuple):
    words: Sequence[Word]
    width: float


def words_of(
    paragraphs: Sequence[Paragraph],
    shaper_for: Callable[[Span], Shaper],
    icon_for: Callable[[str], Picture],
) -> list[Word]:
    words: list[Word] = []
    for paragraph in paragraphs:
        parts: tuple[Run | Icon, ...] = ()
        first = True
        for more, space in (*_pieces(paragraph, shaper_for, icon_for), ((), ())):
            parts += more
            if space is not None and (parts or space or first):
                widths = sum([part.width for part in parts]), sum([run.width for run in space])
                words.append(Word(parts, widths[0], space, widths[1], first, paragraph.bullet))
                parts, first = (), False
    return words


def _pieces(
    paragraph: Paragraph, shaper_for: Callable[[Span], Shaper], icon_for: Callable[[str], Picture]
) -> Iterator[tuple[tuple[Run | Icon, ...], tuple[Run, ...] | None]]:
    """Shaped stretches, each with the space that follows it, or None if no break may."""
    previous = None
    for span in paragraph.spans:
        if span.icon:
            if previous and previous.icon:
                yield (), ()
            picture = icon_for(span.text)
            yield (Icon(picture, ICON_HEIGHT * picture.aspect + 2 * ICON_MARGIN),), None
        else:
            shaper, text, start = shaper_for(span), span.text.replace("\t", " "), 0
            for gap in _BREAK.finditer(text):
                yield shape(text[start : gap.start()], shaper), shape(gap[0], shaper)
                start = gap.end()
            yield shape(text[start:], shaper), None
        previous = span


def wrap(words: Sequence[Word], measure: float) -> list[Line]:
    """Greedy lines. A word wider than `measure` gets a line of its own, which is too wide."""
    lines: list[Line] = []
    start, width, space = 0, 0.0, 0.0
    for index, word in enumerate(words):
        if index == start or word.first or width + space + word.width > measure:
            if index > start:
                lines.append(Line(words[start:index], width))
            start, width, space = index, BULLET_INDENT * word.bullet, 0.0
        width, space = width + space + word.width, word.space_width
    return [*lines, Line(words[start:], width)] if words else []


def balance(words: Sequence[Word], measure: float) -> list[Line]:
    """As many lines as `wrap` gives, but as even as they can be."""
    best = wrap(words, measure)
    narrow, wide = measure / 2, measure
    while len(best) > 1 and wide - narrow > 0.2:
        trial = wrap(words, middle := (narrow + wide) / 2)
        if len(trial) == len(best):
            best, wide = trial, middle
        else:
            narrow = middle
    return best


def split_long(words: Sequence[Word], measure: float) -> Iterator[Word]:
    """The same text, with a break allowed after every glyph of a word too wide for a line."""
    for word in words:
        if word.width + BULLET_INDENT * word.bullet <= measure:
            yield word
            continue
        pieces: list[Run | Icon] = []
        for part in word.parts:
            if isinstance(part, Icon):
                pieces.append(part)
            else:
                pieces += [part._replace(glyphs=(g,), width=g.advance) for g in part.glyphs]
        for index, piece in enumerate(pieces):
            whole = word if index == len(pieces) - 1 else word._replace(space=(), space_width=0)
            yield whole._replace(parts=(piece,), width=piece.width, first=word.first and not index)

"""Card text's only markup: **bold**, *italic*, line breaks, "- " lists, :icons: and escapes."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, repeat
from typing import Any, NamedTuple

from cardgen.basics.escaping import FIGURE, JOINER, escape
from cardgen.drawing import Color
from cardgen.layout.text.emphasis import Stars, in_word, pair
from cardgen.layout.text.parts import Drawable

# A word joiner beside asterisks makes them markup wherever they stand.
_TOKEN = re.compile(
    r"\\(?P<escaped>[\\*:-])|(?P<stars>\u2060?\*+\u2060?)|:(?=(?P<icon>[\w-]+(?:/[\w-]+)?):)"
)
_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_SPACES = re.compile(r"[ \t\r\n]+")
_SCRIPTS = {"raised": {"scale": 0.7, "rise": 0.33}, "lowered": {"scale": 0.7, "rise": -0.15}}
_BULLET = re.compile(r"\s*- +(?=\S)")
_SIGNED = re.compile(r"\s*[-+] +\S")
_LABELLED = re.compile(
    r"(?P<label>\*\*[^*]{1,60}\*\*:?|[^:|-][^:|]{0,60}:) +(?P<mark>- |\|)(?P<rest>.+)"
)


class Span(NamedTuple):
    """Text in one style, or an icon's name. Markup sets only the first four fields."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    link: str | int = ""  # A web address, or a page counted from 0.
    struck: bool = False
    underlined: bool = False
    font: tuple[str, ...] = ()
    color: Color | None = None
    scale: float = 1
    rise: float = 0  # In ems of the text around it.
    picture: Drawable | None = None  # Drawn in place of the named icon.
    is_symbol: bool = False  # A row of them is a cost, which stays on one line.
    lettering: tuple[tuple[str, Any], ...] = ()  # Properties of named styles. The last wins.


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    bullet: bool = False
    doubtful: str = ""  # Words whose asterisks print as typed, but may be meant as markup.

    @property
    def text(self) -> str:
        return "".join([span.text for span in self.spans if not span.icon])


class ParsedText(str):
    """Text that is parsed already. As a str, it is the plain text, escaped."""

    paragraphs: tuple[Paragraph, ...]

    @classmethod
    def of(cls, paragraphs: Iterable[Paragraph]) -> "ParsedText":
        kept = tuple(paragraphs)
        lines = ("".join(span.text for span in paragraph.spans) for paragraph in kept)
        marked = cls(escape("\n".join(lines)))
        marked.paragraphs = kept
        return marked

    def __str__(self) -> str:
        return self


def emphasised(span: Span, emphasis: Mapping[str, Any]) -> Span:
    """With what HTML's tags or styles ask for."""
    for name, value in emphasis.items():
        span = span._replace(**_SCRIPTS.get(name, {name: value}))
    return span


def html_paragraphs(spans: Iterable[Span | None]) -> list[Paragraph]:
    """None is a line break. Runs of spaces become one, and none is left at the ends of a line."""
    lines: list[list[Span]] = [[]]
    for span in spans:
        if span is None:
            lines.append([])
            continue
        line, text = lines[-1], _SPACES.sub(" ", span.text)
        if not line or line[-1].text.endswith(" "):
            text = text.lstrip(" ")
        line += [span._replace(text=text)] if text else []
    for line in filter(None, lines):
        line[-1] = line[-1]._replace(text=line[-1].text.rstrip(" "))
    while lines and not lines[-1]:
        lines.pop()
    return [Paragraph(joined(line)) for line in lines]


def parse(text: str, icons: Container[str], markup: bool = True) -> list[Paragraph]:
    if isinstance(text, ParsedText):
        return list(text.paragraphs)
    if not markup:
        return [Paragraph((Span(line),)) for line in _LINE_BREAK.split(text.strip())]
    lines = lines_of(text)
    bullets = _bullets(lines) if "- " in text else repeat(False)
    return [_paragraph(line, bullet, icons) for line, bullet in zip(lines, bullets)]


def lines_of(text: str) -> list[str]:
    """A list or a table that a layout has put straight after a label starts a line of its own."""
    lines = _LINE_BREAK.split(text.strip())
    for at in reversed(range(len(lines) - 1)):
        if (found := _LABELLED.fullmatch(lines[at])) and lines[at + 1].startswith(found["mark"]):
            lines[at : at + 1] = found["label"], found["mark"] + found["rest"]
    return lines


def _bullets(lines: Sequence[str]) -> Iterator[bool]:
    """Whether each line is a bullet. A dash before a figure is a minus, unless it is in a list.

    Beside lines that start with a plus, every dash is one.
    """
    for is_signed, alike in groupby(lines, lambda line: bool(_SIGNED.match(line))):
        signed = list(alike)
        dashes = [_BULLET.match(line) for line in signed]
        is_list = is_signed and all(dashes)
        is_list = is_list and not all(
            FIGURE.match(dash.string, dash.end()) for dash in dashes if dash
        )
        yield from [is_list] * len(signed)


def _paragraph(line: str, bullet: bool, icons: Container[str]) -> Paragraph:
    if bullet:
        line = _BULLET.sub("", line, 1)
        line = line[1:] if line[0] == JOINER and FIGURE.match(line, 1) else line
    if line and not any(mark in line for mark in "*:\\"):
        return Paragraph((Span(line),), bullet)
    tokens = _tokens(line, icons)
    doubtful = pair([token for token in tokens if isinstance(token, Stars)], line)
    return Paragraph(joined(_spans(tokens)), bullet, doubtful)


def icon_at(match: re.Match[str], icons: Container[str]) -> str | None:
    """The common set's names are everyday words, so `turn:move:attack` is left as text."""
    name, line = match["icon"], match.string
    if name in icons:
        return name
    start, end = match.start(), match.end("icon") + 1
    before, after = line[start - 1 : start], line[end : end + 1]
    stands_apart = not (before.isalpha() and in_word(before)) and not (
        after.isalpha() and in_word(after)
    )
    return f"common/{name}" if stands_apart and f"common/{name}" in icons else None


def _tokens(line: str, icons: Container[str]) -> list[Span | Stars]:
    tokens: list[Span | Stars] = []
    position = 0
    for match in _TOKEN.finditer(line):
        if match.start() < position:
            continue
        token: Span | Stars
        if match["escaped"]:
            token, end = Span(match["escaped"]), match.end()
        elif match["stars"]:
            token, end = Stars(line, *match.span()), match.end()
        elif icon := icon_at(match, icons):
            token, end = Span(icon, icon=True), match.end("icon") + 1
        else:
            continue
        tokens += [Span(line[position : match.start()]), token]
        position = end
    return [*tokens, Span(line[position:])]


def _spans(tokens: list[Span | Stars]) -> Iterator[Span]:
    depth = {1: 0, 2: 0}
    for token in tokens:
        if isinstance(token, Span):
            yield Span(token.text, depth[2] > 0, depth[1] > 0, token.icon)
            continue
        for width in token.closed:
            depth[width] -= 1
        yield Span("*" * token.unused, depth[2] > 0, depth[1] > 0)
        for width in token.opened:
            depth[width] += 1


def joined(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Like spans become one, so that their letters are kerned. Empty ones go."""
    kept: list[Span] = []
    for _, alike in groupby((span for span in spans if span.text), lambda span: span[1:]):
        first, *rest = alike
        if first.icon or not rest:
            kept += [first, *rest]
        else:
            kept.append(first._replace(text="".join([span.text for span in (first, *rest)])))
    return tuple(kept)

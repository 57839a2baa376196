"""Gathers words into lines. Widths are in ems."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.layout.text import breaks
from cardgen.layout.text.parts import Word, divided


class Line(NamedTuple):
    """Its width counts its indent and its hyphen."""

    words: Sequence[Word]
    width: float


def wrap(words: Sequence[Word], measure: float, reluctant: bool = False) -> list[Line]:
    """Greedy lines. A word wider than `measure` gets a line of its own, which is too wide.

    If `reluctant`, it hyphenates only a word that no line could hold.
    """
    lines: list[Line] = []
    start = 0
    while start < len(words):
        lines.append(next_line(words, start, measure, reluctant))
        start += len(lines[-1].words)
    return lines


def next_line(words: Sequence[Word], start: int, measure: float, reluctant: bool = False) -> Line:
    word = words[start]
    width, space, end = word.indent + word.width, word.space_width, len(words)
    for index in range(start + 1, end):
        word = words[index]
        wider = width + space + word.width
        if wider > measure or word.first:
            end = index
            break
        width, space = wider, word.space_width
    if words[end - 1].hyphen:
        return _hyphenated(words[start:end], measure, reluctant)
    return Line(words[start:end], width)


def _hyphenated(words: Sequence[Word], measure: float, reluctant: bool) -> Line:
    """The longest line from `words` that has room for its hyphen, or needs none."""
    width = words[0].indent
    best: Line | None = None
    forced: Line | None = None
    for count, word in enumerate(words, 1):
        width += word.width
        if not word.hyphen:
            best = Line(words[:count], width)
        elif width + word.hyphen.width <= measure or count == 1:
            forced = Line(words[:count], width + word.hyphen.width)
            if not (reluctant or word.reluctant):
                best = forced
        width += word.space_width
    return best or forced or Line(words, width)


def least_measure(words: Sequence[Word]) -> float:
    widths = [w.least_measure if w.bullet or w.hyphen else w.width for w in words]
    return max(widths, default=0)


def balance(words: Sequence[Word], measure: float) -> list[Line]:
    """As many lines as `wrap` gives, but as even as they can be, and with no more hyphens."""
    best, sparing = wrap(words, measure), wrap(words, measure, reluctant=True)
    if reluctant := len(sparing) == len(best):
        best = sparing
    narrow, wide = measure / 2, measure
    while len(best) > 1 and wide - narrow > 0.2:
        trial = wrap(words, middle := (narrow + wide) / 2, reluctant)
        if len(trial) == len(best) and _hyphens(trial) <= _hyphens(best):
            best, wide = trial, middle
        else:
            narrow = middle
    return best


def _hyphens(lines: Sequence[Line]) -> int:
    return len([line for line in lines if line.words[-1].hyphen])


def loosened(words: Sequence[Word], measure: float, lang: str) -> Iterator[Word]:
    """The same text, with every break that Unicode allows inside a word too wide for a line."""
    for word in words:
        if word.least_measure <= measure:
            yield word
        else:
            text = "".join([part.text for part in word.parts])
            yield from divided(word, breaks.unicode_offsets(text, lang))


def split_long(words: Sequence[Word], measure: float) -> Iterator[Word]:
    """The same text, with a break allowed after every letter of a word too wide for a line."""
    for word in words:
        if word.least_measure <= measure:
            yield word
        else:
            yield from divided(word, range(sum([len(part.text) for part in word.parts])))

"""Puts a line's runs and icons in their order from left to right, and justifies it."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from cardgen.layout.text.direction import in_visual_order
from cardgen.layout.text.lines import Line
from cardgen.layout.text.parts import BULLET_INDENT, Part, Word
from cardgen.layout.text.shaping import Run, Shaper, shape

# Scripts with no spaces between their words: Thai and its neighbours, Chinese and Japanese.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff\uff00-\uffef\U00020000-\U0003ffff]"
)


def justified(lines: Sequence[Line], measures: Iterable[float], continues: bool) -> list[Line]:
    """A paragraph's last line is left as it is. If the text `continues`, it has not come yet."""
    ends = [line.words[0].first for line in lines[1:]] + [not continues]
    return [
        line if is_last else _stretched(line, measure)
        for line, measure, is_last in zip(lines, measures, ends)
    ]


def _stretched(line: Line, measure: float) -> Line:
    words = list(line.words)
    gaps = [index for index, pair in enumerate(pairwise(words)) if _may_stretch(*pair)]
    if not gaps:
        return line
    extra = (measure - line.width) / len(gaps)
    for index in gaps:
        word = words[index]
        if word.space:
            words[index] = word._replace(space=_widened(word.space, extra))
        else:
            words[index] = word._replace(parts=_widened(word.parts, extra))
    return Line(words, measure)


def _may_stretch(word: Word, following: Word) -> bool:
    if word.space:
        return bool(word.parts)
    neighbours = word.text[-1:] + following.text[:1]
    return bool(word.parts and isinstance(word.parts[-1], Run) and _UNSPACED.search(neighbours))


def _widened(parts: tuple[Part, ...], extra: float) -> tuple[Part, ...]:
    run = parts[-1]
    assert isinstance(run, Run)
    glyph = run.glyphs[-1]
    wider = glyph._replace(advance=glyph.advance + extra / run.look.scale)
    return *parts[:-1], run._replace(glyphs=(*run.glyphs[:-1], wider), width=run.width + extra)


def parts_of(words: Sequence[Word], shaper: Shaper) -> list[Part]:
    """With the line's bullet and hyphen, and without its last space."""
    first, last = words[0], words[-1]
    parts: list[Part] = [_bullet(shaper, first.backwards)] if first.bullet and first.first else []
    for word in words[:-1]:
        parts += word.parts
        parts += word.space
    parts += last.parts
    if last.hyphen:
        parts.append(last.hyphen)
    if not any(levels := [part.level for part in parts]):
        return parts
    return [_facing_left(part) for part in in_visual_order(parts, levels)]


def _bullet(shaper: Shaper, backwards: bool) -> Run:
    run = shape("•", shaper, 1 if backwards else 0)[0]
    dot = run.glyphs[0]._replace(advance=BULLET_INDENT)
    if backwards:
        dot = dot._replace(dx=BULLET_INDENT - run.width)
    return run._replace(glyphs=(dot,), width=BULLET_INDENT)


def _facing_left(part: Part) -> Part:
    if not isinstance(part, Run) or part.level % 2 == 0:
        return part
    return part._replace(glyphs=tuple([g for cluster in part.clusters()[::-1] for g in cluster]))

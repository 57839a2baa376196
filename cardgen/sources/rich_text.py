"""Bold, italic, coloured, raised and struck text, from a workbook or from HTML, as card markup."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from cardgen.basics.escaping import JOINER, escape, has_word
from cardgen.drawing import Color

_RAISED = str.maketrans(
    "0123456789+-−=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
)
_LOWERED = str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
_ORDINAL = re.compile(r"st|nd|rd|th|er?|re|ème", re.IGNORECASE)
_BRACKETS_PAIRED = re.compile(r"(?:[^\[\]]|\[[^\[\]]*\])+")
_NEARLY_GREY, _NEARLY_BLACK, _NEARLY_WHITE = 0.1, 0.3, 0.85


class RunStyle(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    raised: bool = False
    lowered: bool = False
    underlined: bool = False
    color: Color | None = None


class TextRun(NamedTuple):
    text: str
    style: RunStyle = RunStyle()


def own_colour(color: Color) -> Color | None:
    """Black and white are only the plain text of a sheet or a page, and a card has its own."""
    darkest, lightest = min(color[:3]), max(color[:3])
    is_plain = lightest < _NEARLY_BLACK or darkest > _NEARLY_WHITE
    return None if is_plain and lightest - darkest < _NEARLY_GREY else Color(*color[:3])


def as_seen(runs: Iterable[TextRun]) -> list[TextRun]:
    """Without struck text or the second space that it leaves, and with raised letters raised."""
    seen: list[TextRun] = []
    follows_struck = False
    for text, style in runs:
        if style.struck:
            follows_struck = True
            continue
        if follows_struck and seen and seen[-1].text.endswith(" "):
            text = text.lstrip(" ")
        # Few fonts have raised letters, and 1st reads as well without them.
        if style.raised and not _ORDINAL.fullmatch(text.strip()):
            text = text.translate(_RAISED)
        elif style.lowered:
            text = text.translate(_LOWERED)
        seen.append(TextRun(text, style))
        follows_struck = False
    return seen


def plain_text(runs: Iterable[TextRun]) -> str:
    return "".join(run.text for run in runs)


def marked_up(runs: Iterable[TextRun]) -> str:
    pieces = []
    for names, alike in groupby(runs, lambda run: _style_names(run.style)):
        lines = _with_stars(alike).split("\n")
        pieces.append("\n".join(_styled(names, line) for line in lines))
    return "".join(pieces)


def _style_names(style: RunStyle) -> str:
    return " ".join(
        [*([style.color.hex] if style.color else []), *["underline"] * style.underlined]
    )


def _styled(names: str, line: str) -> str:
    before, words, after = _parts_of(line)
    if not (names and words):
        return line
    return before + _BRACKETS_PAIRED.sub(lambda inside: f"[{inside[0]}]{{{names}}}", words) + after


def _with_stars(runs: Iterable[TextRun]) -> str:
    text = ""
    for stars, alike in groupby(runs, lambda run: "**" * run.style.bold + "*" * run.style.italic):
        piece = "\n".join(_between(stars, line) for line in plain_text(alike).split("\n"))
        # Stars that touch a letter or other stars are markup only beside a word joiner.
        touching = re.fullmatch(r"[\w*]\*|\*\w", text[-1:] + piece[:1])
        text += JOINER + piece if touching else piece
    return text


def _between(stars: str, line: str) -> str:
    before, words, after = _parts_of(line)
    if not (stars and words):
        return line
    inside = re.sub(r"\*|\\$", lambda mark: escape(mark[0]), words)
    is_doubtful = not has_word(words) or "/" in (words[0], words[-1])
    mark = stars + JOINER if is_doubtful else stars
    return f"{before}{mark}{inside}{mark}{after}"


def _parts_of(line: str) -> tuple[str, ...]:
    """Markup ends with its line, and leaves out the spaces and the bullet at its ends."""
    words = line.strip().removeprefix("- ").lstrip()
    return line.rpartition(words) if words else (line, "", "")

"""Bold, italic, raised and struck text, from a workbook or from HTML, as card markup."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from cardgen.basics.escaping import escape

_RAISED = str.maketrans(
    "0123456789+-−=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
)
_LOWERED = str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
_ORDINAL = re.compile(r"st|nd|rd|th|er?|re|ème", re.IGNORECASE)


class RunStyle(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    raised: bool = False
    lowered: bool = False
    underlined: bool = False


class TextRun(NamedTuple):
    text: str
    style: RunStyle = RunStyle()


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
    for stars, alike in groupby(runs, lambda run: _stars(run.style)):
        lines = plain_text(alike).split("\n")
        pieces.append("\n".join(_between(stars, line) for line in lines))
    text = ""
    for piece in pieces:
        # Stars that touch a letter or other stars are markup only beside a word joiner.
        touching = re.fullmatch(r"[\w*]\*|\*\w", text[-1:] + piece[:1])
        text += f"\u2060{piece}" if touching else piece
    return text


def _stars(style: RunStyle) -> str:
    return ("**" if style.bold else "") + ("*" if style.italic else "")


def _between(stars: str, line: str) -> str:
    """Markup ends with its line, and may not start or end on a space."""
    if not stars or not (words := line.strip()):
        return line
    inside = re.sub(r"\*|\\$", lambda mark: escape(mark[0]), words)
    return line.replace(words, f"{stars}{inside}{stars}", 1)

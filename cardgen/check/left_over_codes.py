"""Finds another tool's codes, and misspelt icons, that reach the printed card as typed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from cardgen.basics.findings import Findings, Place
from cardgen.basics.values import as_text
from cardgen.basics.wording import named, quoted, some
from cardgen.deck.model import Deck
from cardgen.layout.face import Design
from cardgen.layout.icons import COMMON, Icons

_CODE = re.compile(
    r"\[\[[^\[\]\n]{1,40}\]\]"  # A trait, or a link in a wiki.
    r"|\[[^\W\d][\w:-]{0,24}\]"  # An icon.
    r"|(?<![{$])\{[\w+½∞#-][\w/:+½∞# -]{0,39}\}(?!\})"  # A pip.
    r"|\$\{\w{1,24}\}|(?<!\w)([%$@])[^\W\d][\w-]{1,24}\1"  # A variable.
    r"|<\w{1,24}[:=][^<>\s]{1,24}>|<\w{1,24} ?/>|<\*\w{1,24}\*>"
    r"|(?<=[\w.>])<[a-z]{1,12}>(?=[\w+<])"  # A break. A word such as <creature> has spaces.
    r"|(?<![\w:\\]):[^\W\d][\w-]{1,30}:(?![\w:])"
)
_MAY_START_ONE = re.compile(r"[\[{$%@<:]")  # Many times as quick to look for.
_LIKENESS = 0.8
_MOST_COMPARED = 200


def check_left_over_codes(deck: Deck, designs: Sequence[Design], findings: Findings) -> None:
    """What a symbol, a style or a template has replaced is not in print, and so is not counted."""
    if deck.options.replace == "none" or "none" in (deck.options.replace or ()):
        return
    uses: Counter[str] = Counter()
    firsts: dict[str, tuple[Place, str]] = {}
    for design in designs:
        for code, column, times in _printed_codes(design):
            uses[code] += times
            firsts.setdefault(code, (design.card.place_of(column), design.card.label))
    between_colons = [code for code in uses if code.startswith(":")][:_MOST_COMPARED]
    icons = (
        [name.removeprefix(f"{COMMON}/") for name in Icons(deck.folders)] if between_colons else []
    )
    for code in between_colons:
        others = (name for name in icons if name != code[1:-1])
        if close := get_close_matches(code[1:-1].lower(), list(others), 1, _LIKENESS):
            message = f"'{code}' is no icon, so it prints as typed. Did you mean ':{close[0]}:'?"
            findings.warning("unknown-icon", message, *firsts[code])
            del uses[code]
    if uses.total() > 1:
        commonest = uses.most_common(1)[0][0]
        codes = named(f"'{code}'" for code, _ in uses.most_common())
        message = (
            f"{some(uses.total(), 'code')} of another tool print as typed: {codes}. Give each an "
            f"icon or words, as in --replace {quoted(f'{commonest}=:star:')} or under 'symbols' "
            "in a deck file; --replace none keeps them."
        )
        findings.warning("left-over-code", message, *firsts[commonest])


def _printed_codes(design: Design) -> Iterator[tuple[str, str, int]]:
    """Each code of the card's own cells, its column, and how often this design prints it."""
    typed = {
        match[0]: column
        for column, value in design.card.fields.items()
        if _MAY_START_ONE.search(text := as_text(value))
        for match in _CODE.finditer(text)
    }
    if typed:
        printed = " ".join(box.text for face in design.faces for box in face.boxes)
        for code, column in typed.items():
            # Its stars may have been read as italics.
            if times := printed.count(code) or printed.count(code.replace("*", "")):
                yield code, column, times

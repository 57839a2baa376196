"""Where a line may break: where ICU's Unicode algorithm says, less the breaks inside a term.

Unicode would break "+1/+1", "1–3" and "10-foot", which are read as one thing on a card. So
between Latin, Greek or Cyrillic characters, a break needs a space or the joint of a compound.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

DEFAULT_LANGUAGE = "en"
ICON = "\ufffc"  # Stands for an icon in a paragraph's text.
SYMBOL = "#"  # Stands for a symbol, which holds to its neighbours as a letter does.
SPACES = " \t\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u3000"
SPACE = re.compile(f"[{SPACES}]")

_WESTERN = (
    "[\0-\u052f\u1d00-\u200c\u2010-\u2029\u202f-\u2065\u2070-\u2bff\ue000-\uf8ff\ufb00-\ufb06]"
)
_JOINT = r"(?:(?<=[^\W\d][-/])|(?<=\S[—–\u200b]))[^\W\d]"
_INSIDE_A_TERM = re.compile(f"(?<![{SPACES}])(?<={_WESTERN})(?!{_JOINT}){_WESTERN}")
_BETWEEN_ICONS = re.compile(f"{ICON}(?={ICON})")
_UNCOMBINED = re.compile("[\0-\u02ff\u0370-\u0482\u1e00-\u200a\u2010-\u20cf]*")


def offsets(text: str, lang: str) -> list[int]:
    """The end of the text is one of them. An icon holds to a word, but not to another icon."""
    lettered = text.replace(ICON, SYMBOL)
    found = [
        at
        for at in unicode_offsets(lettered, lang)
        if lettered[at - 1] == " " or not _INSIDE_A_TERM.match(lettered, at)
    ]
    return found + [icon.end() for icon in _BETWEEN_ICONS.finditer(text)]


def unicode_offsets(text: str, lang: str) -> list[int]:
    return _boundaries(_line_breaker(lang), text)


def clusters_of(text: str) -> Sequence[str]:
    """What a reader takes for single characters: a letter with its marks, or a whole emoji."""
    if _UNCOMBINED.fullmatch(text):
        return text
    edges = [0, *_boundaries(_cluster_breaker(), text)]
    return [text[start:end] for start, end in pairwise(edges)]


def code_units(text: str) -> Sequence[int]:
    """The offset in `text` of each UTF-16 unit, in which ICU counts, and then of its end."""
    if not text or max(text) <= "\uffff":
        return range(len(text) + 1)
    units = (at for at, each in enumerate(text) for _ in range(2 if each > "\uffff" else 1))
    return [*units, len(text)]


def _boundaries(breaker: Any, text: str) -> list[int]:
    breaker.setText(text)
    if text.isascii():
        return list(breaker)
    units = code_units(text)
    return [units[unit] for unit in breaker]


@lru_cache(maxsize=16)
def _line_breaker(lang: str) -> Any:
    import icu

    # Strictly, no line of Japanese starts with a small kana.
    locale = icu.Locale(f"{lang.partition('-')[0]}@lb=strict")
    return icu.BreakIterator.createLineInstance(locale)


@lru_cache(maxsize=1)
def _cluster_breaker() -> Any:
    import icu

    return icu.BreakIterator.createCharacterInstance(icu.Locale.getRoot())

"""Writes card text's markup, and keeps a user's words from being read as it."""

import re
import unicodedata

JOINER = "\u2060"  # It prints nothing, and makes certain that the mark beside it is markup.
FIGURE = re.compile(r"[$€£]?\.?\d|d\d|[XN]\b")


def has_word(text: str, or_symbol: bool = False) -> bool:
    """Whether there is anything in it for asterisks to emphasise."""
    kinds = ("L", "N", "S", "Co") if or_symbol else ("L", "N", "So", "Co")
    return any(unicodedata.category(character).startswith(kinds) for character in text)


def bullet(text: str) -> str:
    """A dash before a figure would be a minus."""
    return f"- {JOINER}{text}" if FIGURE.match(text) else f"- {text}"


def escape(text: str) -> str:
    return re.sub(r"[\\*:-]", r"\\\g<0>", text)

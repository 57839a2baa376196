"""Names and figures as they stand in a sentence."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

_MOST_NAMED, _LONGEST_NAMED = 4, 70


def short(name: str, longest: int = 32) -> str:
    return name if len(name) <= longest else f"{name[: longest - 1]}…"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def percent(share: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    return "<1%" if 0 < share <= 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def some(number: int, thing: str, plural: str = "") -> str:
    return f"{number} {thing if number == 1 else plural or f'{thing}s'}"


def named(names: Iterable[str]) -> str:
    """The first few, and how many more."""
    listed = [short(name, _LONGEST_NAMED) for name in dict.fromkeys(names)]
    if len(listed) > _MOST_NAMED:
        listed[_MOST_NAMED - 1 :] = [f"{len(listed) - _MOST_NAMED + 1} more"]
    return " and ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table, as lines for a terminal."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def wrapped(sentences: Sequence[str]) -> list[str]:
    """Sentences, as lines for a terminal."""
    return [line for text in sentences for line in wrap(text, 96, subsequent_indent="  ")]


def quoted(value: str) -> str:
    """A switch's value, as it is typed in a terminal."""
    return f'"{value}"' if "'" in value else f"'{value}'"

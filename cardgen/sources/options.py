"""The switches that say how to read a deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """Each is worked out from the file when left as None.

    `columns` gives roles their columns, as `{"title": "Nazwa"}` or `["title=Nazwa"]`, and
    `replace` takes its pairs in the same two ways.
    """

    sheet: str | Sequence[str] | None = None
    where: str | None = None
    columns: Mapping[str, str | Sequence[str]] | Sequence[str] = ()
    skip: str | Sequence[str] = ()
    separator: str | None = None
    encoding: str | None = None
    count_column: str | None = None
    header: bool | None = None
    stacked: bool | None = None
    comment: str | None = None
    line_break: str | None = None
    replace: Mapping[str, str] | Sequence[str] | None = None
    fill_in: bool | None = None
    html: bool | None = None
    rich_text: bool | None = None
    hidden_rows: bool | None = None
    spill: bool | None = None
    size: str | None = None
    fonts: Sequence[str] = ()
    allow: Sequence[str | Path] = ()
    theme: str | None = None
    art: str | None = None
    lang: str | None = None
    vars: Mapping[str, str] | Sequence[str] = ()
    parts: Sequence[str] = ()


def as_list(given: str | Sequence[str] | None) -> list[str]:
    """A switch that may be repeated, however it was given."""
    if given is None:
        return []
    return [given] if isinstance(given, str) else list(given)

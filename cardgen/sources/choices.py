"""The user's own word on the columns: `--column title=Nazwa` and `--skip 'Helper*'`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from cardgen.basics.findings import InputError, suggest
from cardgen.basics.options import as_list
from cardgen.sources.card import identifier
from cardgen.sources.options import ReadOptions

ROLES = ("title", "type", "cost", "art", "face", "colour", "text", "flavour", "id", "back")
_OTHER_SPELLINGS = {"name": "title", "color": "colour", "flavor": "flavour", "image": "art"}


def chosen_columns(options: ReadOptions) -> dict[str, list[str]]:
    """Each role that was given, with its columns as typed. `none` gives it no columns."""
    if isinstance(options.columns, Mapping):
        pairs = [(role, each) for role, given in options.columns.items() for each in as_list(given)]
    else:
        split = (given.partition("=") for given in as_list(options.columns))
        pairs = [(role, column) for role, _, column in split]
    chosen: dict[str, list[str]] = {}
    for typed, column in pairs:
        role = _OTHER_SPELLINGS.get(typed.strip().lower(), typed.strip().lower())
        if not column.strip():
            raise InputError("usage", "--column takes a role and a column, as in title=Nazwa.")
        if role not in ROLES:
            hint = " Use --count-column." if role == "count" else suggest(role, ROLES)
            raise InputError("usage", f"--column has no role '{typed}'.{hint}")
        earlier = chosen.get(role, []) if role in ("text", "title") else []
        chosen[role] = [] if column.strip().lower() == "none" else [*earlier, column.strip()]
    return chosen


def replacements(options: ReadOptions) -> dict[str, str]:
    """As a switch, `OLD=NEW` is cut at its last `=`, and `\\n` in NEW is a line break."""
    if isinstance(options.replace, Mapping):
        pairs = dict(options.replace)
    else:
        split = (given.rpartition("=") for given in as_list(options.replace) if given != "none")
        pairs = {old: new.replace("\\n", "\n") for old, _, new in split}
    if "" in pairs:
        raise InputError("usage", "--replace takes old and new text, as in '{W}=:sun:'.")
    return pairs


def for_columns(options: ReadOptions, columns: list[str]) -> ReadOptions:
    """Without the choices that name other columns than these."""
    kept = {
        role: found or "none"
        for role, given in chosen_columns(options).items()
        if (found := [typed for typed in given if column_called(typed, columns)]) or not given
    }
    skip = [pattern for pattern in as_list(options.skip) if skipped_columns([pattern], columns)]
    counted = options.count_column
    if counted and counted.lower() != "none" and not column_called(counted, columns):
        counted = None
    return replace(options, columns=kept, skip=skip, count_column=counted)


def column_called(typed: str, columns: Iterable[str]) -> str | None:
    """In whatever case and spacing it was typed."""
    columns = list(columns)
    if typed in columns:
        return typed
    return next((c for c in columns if identifier(c) == identifier(typed) != ""), None)


def skipped_columns(patterns: Iterable[str], columns: Iterable[str]) -> set[str]:
    """Only `*` and `?` are special, since headings often hold brackets."""
    columns, skipped = list(columns), set[str]()
    for pattern in patterns:
        if exact := column_called(pattern, columns) if "*" not in pattern else None:
            skipped.add(exact)
        else:
            wild = re.escape(pattern.strip()).replace(r"\*", ".*").replace(r"\?", ".")
            skipped |= {c for c in columns if re.fullmatch(wild, c, re.IGNORECASE)}
    return skipped

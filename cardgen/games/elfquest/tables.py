"""Loads the shipped tables, lays a game master's over them, and checks the result."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

from cardgen.balance.dice import parse_dice
from cardgen.basics.findings import Findings, InputError, Place, Stop, suggest
from cardgen.basics.folders import DECKS
from cardgen.basics.values import as_text
from cardgen.deck.model import Deck
from cardgen.games.elfquest.schema import SENDING, TELEPATHY, Tables, match
from cardgen.sources.validate import validate
from cardgen.sources.yaml_file import Document, Key, YamlMap, read_yaml

FOLDER = DECKS / "elfquest"
FIGURE = re.compile(r"\{([^{}]*)\}")

_Problem = tuple[str, str, tuple[Key, ...]]


def read_tables(source: str | Path) -> list[Document]:
    """A file of tables, or every one in a folder."""
    path = Path(source)
    files = [path]
    if path.is_dir():
        files = [file for file in sorted(path.glob("*.y*ml")) if file.stem != "game"]
    if not files or not files[0].is_file():
        raise InputError("missing-file", f"There are no tables at '{source}'.")
    return [read_yaml(file) for file in files]


def load_tables(findings: Findings, changes: Sequence[Document] = ()) -> Tables:
    """Mappings merge key by key, and lists are replaced whole. Errors stop the run."""
    documents = [*read_tables(FOLDER), *changes]
    for each in documents:
        if not isinstance(each.data, YamlMap):
            message = "Tables are 'key: value' lines, such as 'tribes:'."
            raise InputError("bad-value", message, each.start)
    document = Document(reduce(_merged, (each.data for each in documents)), Place(str(FOLDER)))
    tables = validate(Tables, document, findings)
    if tables is None:
        raise Stop
    problems = [*_tribe_problems(tables), *_d100_problems(tables), *_other_problems(tables)]
    for code, message, path in problems:
        findings.error(code, message, document.place(*path))
    if problems:
        raise Stop
    return tables


def _merged(under: Any, over: Any) -> Any:
    if not (isinstance(under, YamlMap) and isinstance(over, YamlMap)):
        return over
    merged = YamlMap(under, under.places)
    for typed, value in over.items():
        key = match(typed, under) or typed
        merged[key], merged.places[key] = _merged(under.get(key), value), over.places[typed]
    return merged


def _undescribed(tables: Tables, name: str, *path: Key) -> Iterator[_Problem]:
    if name not in tables.abilities:
        hint = suggest(name, tables.abilities) or " Add it there, with its 'use'."
        yield "unknown-ability", f"'{name}' is not under 'abilities'.{hint}", path


def _tribe_problems(tables: Tables) -> Iterator[_Problem]:
    for key, tribe in tables.tribes.items():
        at = ("tribes", key, "characteristics")
        missing = [name for name in tables.characteristics if name not in tribe.characteristics]
        if missing and not tribe.human:
            yield "missing-key", f"{tribe.name} have no range for {', '.join(missing)}.", at
        for name, score in tribe.characteristics.items():
            if name not in tables.characteristics:
                hint = suggest(name, tables.characteristics)
                yield "unknown-key", f"'{name}' is no Characteristic.{hint}", (*at, name)
            elif not score.min <= score.base <= score.max:
                message = (
                    f"{tribe.name}: the base of {name}, {score.base}, is not between its "
                    f"minimum, {score.min}, and its maximum, {score.max}."
                )
                yield "base-out-of-range", message, (*at, name)
        for name in tribe.abilities:
            yield from _undescribed(tables, name, "tribes", key, "abilities", name)


def _d100_problems(tables: Tables) -> Iterator[_Problem]:
    covered: Counter[int] = Counter()
    for index, row in enumerate(tables.psionics):
        at = ("psionics", index)
        yield from _undescribed(tables, row.ability, *at)
        if not 1 <= row.from_ <= row.to <= 100:
            message = f"{row.ability}: {row.from_} to {row.to} is not a run within 1 to 100."
            yield "d100", message, at
        rolls = range(max(row.from_, 1), min(row.to, 100) + 1)
        if twice := [roll for roll in rolls if covered[roll]]:
            yield "d100", f"{row.ability}: an earlier row also covers {_runs(twice)}.", at
        covered.update(rolls)
    if gaps := [roll for roll in range(1, 101) if not covered[roll]]:
        yield "d100", f"No row of the psionics table covers {_runs(gaps)}.", ("psionics",)


def _runs(numbers: list[int]) -> str:
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    return ", ".join(str(a) if a == b else f"{a} to {b}" for a, b in zip(firsts, lasts))


def _other_problems(tables: Tables) -> Iterator[_Problem]:
    if tables.default_era not in tables.eras:
        yield "bad-value", f"There is no era {tables.default_era}.", ("default_era",)
    starts = [band.after for band in tables.skill_years]
    if starts != sorted(set(starts)):
        yield "bad-value", "List the bands from the youngest age up.", ("skill_years",)
    for name in (SENDING, TELEPATHY):
        yield from _undescribed(tables, name, "abilities")
    described = {("abilities", name): each for name, each in tables.abilities.items()}
    for at, ability in [*described.items(), (("magic_feeling",), tables.magic_feeling)]:
        for name in (*ability.brings, *ability.choice):
            yield from _undescribed(tables, name, *at)
        for formula in FIGURE.findall(ability.figures):
            try:
                parse_dice(formula, tuple(tables.characteristics))
            except ValueError as error:
                yield "bad-value", str(error), (*at, "figures")


def tables_of(deck: Deck, findings: Findings) -> Tables:
    """The shipped tables, under the files that the deck's `tables` includes, under the rest."""
    own = deck.document.data.get("tables")
    if not own:
        return load_tables(findings)
    names, changes = own.get("include", []), []
    for name in names if isinstance(names, list) else [names]:
        with findings.catching(own.places["include"]):
            changes += read_tables(deck.folders.find(as_text(name)))
    rest = own.only(key for key in own if key != "include")
    return load_tables(findings, [*changes, Document(rest, deck.document.place("tables"))])

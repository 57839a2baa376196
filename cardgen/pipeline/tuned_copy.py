"""Writes a tuned deck as a folder of the user's own files, with only the edited values changed."""

import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardgen.balance.measure import TargetRange
from cardgen.balance.survey import DeckSurvey
from cardgen.balance.tuning.files import PARTY_FILE, changed_values, file_edit, keys_to_set
from cardgen.balance.tuning.search import Tuning
from cardgen.basics.findings import Findings, InputError, Place, Stop
from cardgen.basics.folders import noting_reads
from cardgen.basics.output import Output
from cardgen.basics.values import texts_in
from cardgen.deck.model import Deck
from cardgen.pipeline.opening import open_game
from cardgen.sources.card import identifier
from cardgen.sources.editing import Set, formula_cells, prepare
from cardgen.sources.unpacking import find_picture
from cardgen.sources.yaml_file import Keys

_FILE_NAME = re.compile(r"[^\n]{1,200}\.[A-Za-z]\w{1,4}")
_OWN_FOLDERS = ("art", "fonts", "lang")


def write_copy(
    survey: DeckSurvey,
    targets: Mapping[str, TargetRange],
    tuning: Tuning,
    output: Output,
    findings: Findings,
) -> Path | None:
    """The file to open. None, with a warning, if the copy would not read back as what was tuned."""
    with TemporaryDirectory() as scratch:
        draft = Path(scratch).resolve()
        try:
            entry = _draft(survey, targets, tuning, draft, findings)
            _measure_again(_read_back(entry, tuning.deck), survey, targets, tuning)
        except InputError as error:
            message = f"No copy was written, so make the listed edits yourself. {error.message}"
            findings.warning("no-copy", message, survey.deck.document.start)
            return None
        folder = _free_folder(survey.deck, output)
        others = sorted(path for path in draft.rglob("*") if path.is_file() and path != entry)
        for path in (entry, *others):
            shutil.copyfile(path, output.stage(f"{folder}/{path.relative_to(draft).as_posix()}"))
        return output.folder / folder / entry.name


def _free_folder(deck: Deck, output: Output) -> str:
    """An earlier copy may have been edited since, so each goes in a folder of its own."""
    names = (f"{deck.name}-tuned" if n == 1 else f"{deck.name}-tuned-{n}" for n in count(1))
    staged = {file.relative_to(output.folder).parts[0] for file in output.files}
    return next(n for n in names if n not in staged and not (output.folder / n).exists())


def _draft(
    survey: DeckSurvey,
    targets: Mapping[str, TargetRange],
    tuning: Tuning,
    draft: Path,
    findings: Findings,
) -> Path:
    deck = survey.deck
    source = Path(deck.game.start.file or "") if deck.game else deck.path
    home, has_keys = source.parent.resolve(), _has_a_deck_file(deck)
    entry = draft / ("deck.yaml" if has_keys and not deck.game else source.name)
    copies = {file: draft / file.relative_to(home) for file in _files_of(source, deck, home)}
    copies = {file: copy for file, copy in copies.items() if copy != entry}
    copies[source.resolve()] = entry
    for file, copy in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)

    def copy_of(file: Path) -> Path:
        if file.resolve() not in copies:
            raise InputError("no-copy", f"{file} is outside the folder of {source.name}.")
        return copies[file.resolve()]

    edits = [file_edit(edit) for edit in tuning.edits if edit.card]
    if has_keys:
        keys = keys_to_set(survey, targets, tuning, findings)
        if keys.get(("balance", "party")) == PARTY_FILE and survey.solver:
            shutil.copyfile(survey.solver.party_file, copy_of(deck.path).with_name(PARTY_FILE))
        within = ("parts", deck.name) if deck.game and deck.path == source else ()
        top = Place(str(deck.path), keys=within)
        edits += [Set(top.inside(*_as_spelt(deck.document.data, k)), v) for k, v in keys.items()]
    for file, content in prepare(edits, deck.options).after.items():
        copy_of(file).write_bytes(content or b"")
    return entry


def _as_spelt(data: Any, keys: Keys) -> Keys:
    """With each key in the case and spacing that the deck has for it."""
    if not keys or not isinstance(data, dict | list):
        return keys
    own = dict(enumerate(data)) if isinstance(data, list) else data
    key = next((k for k in own if identifier(str(k)) == identifier(str(keys[0]))), keys[0])
    return (key, *_as_spelt(own.get(key), keys[1:]))


def _has_a_deck_file(deck: Deck) -> bool:
    """A bare list of cards has only the deck file that cardgen makes up for it."""
    is_yaml = deck.path.suffix.lower() in (".yaml", ".yml")
    return is_yaml and deck.document.data.get("cards") != deck.path.name


def _files_of(source: Path, deck: Deck, home: Path) -> Iterator[Path]:
    """Those under `home` that the whole game reads or names, with its art, fonts and languages."""
    paths: list[Path] = []
    with noting_reads() as read:
        for part in open_game(source, Findings(), replace(deck.options, parts=())).parts:
            typed = [library.data for library in part.libraries]
            for name in set(_file_names([*typed, *(dict(card.fields) for card in part.cards)])):
                with suppress(InputError):
                    find_picture(part.folders, name)
            for folder in {part.path.parent, home}:
                paths += [path for own in _OWN_FOLDERS for path in folder.glob(f"{own}/**/*")]
    for path in (*read, *paths):
        with suppress(OSError, ValueError):  # Text that is no file's name.
            if (real := path.resolve()).is_relative_to(home) and real.is_file():
                yield real


def _file_names(value: Any) -> Iterator[str]:
    for _, text in texts_in(value):
        yield from re.findall(r"!\[[^\]]*\]\(([^)\s]+)", text)
        if _FILE_NAME.fullmatch(text):
            yield text


def _read_back(entry: Path, tuned: Deck) -> Deck:
    """The copy, in which only the results of formulas may differ from what was tuned."""
    options = replace(tuned.options, parts=[tuned.name] if tuned.game else ())
    formulas = cache(formula_cells)
    with suppress(InputError, Stop):
        copy = open_game(entry, Findings(), options).parts[0]
        tables = (each.document.data.get("tables") for each in (copy, tuned))
        are_formulas = (at in formulas(Path(at.file or "")) for at in _differences(copy, tuned))
        if all(are_formulas) and not any(changed_values(*tables)):
            return copy
    message = "The same edits to its files would change other cards too, or none at all."
    raise InputError("no-copy", message)


def _measure_again(
    copy: Deck, survey: DeckSurvey, targets: Mapping[str, TargetRange], tuning: Tuning
) -> None:
    """The search took the results of formulas to be fixed."""
    if any(formula_cells(Path(file or "")) for file in {card.place.file for card in copy.cards}):
        aims = {k: aim for k, aim in survey.aims_for(targets).items() if k not in tuning.missed}
        for miss in survey.misses(survey.read([copy], aims, "full", tuning.seed)[0], aims).values():
            raise InputError("no-copy", f"Once its formulas are worked out again, {miss}")


def _differences(copy: Deck, tuned: Deck) -> Iterator[Place]:
    """Where the copy's numbers are not those that were tuned."""
    if len(copy.cards) != len(tuned.cards):
        yield copy.document.start
    for own, meant in zip(copy.cards, tuned.cards):
        if own.count != meant.count:
            yield own.place_of(own.count_column or "")
        for column in own.fields:
            if column != own.count_column and own.number(column) != meant.number(column):
                yield own.place_of(column)

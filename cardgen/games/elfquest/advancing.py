"""`cardgen advance`: spends experience on saved characters, in their own file."""

import re
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from random import Random

from cardgen.basics.file_names import safe_name
from cardgen.basics.findings import Findings, InputError, suggest
from cardgen.basics.output import publishing
from cardgen.basics.wording import named
from cardgen.games.elfquest.abilities import Abilities, Purchases, holds, purchases_of
from cardgen.games.elfquest.character import Character, as_json
from cardgen.games.elfquest.options import AdvanceOptions
from cardgen.games.elfquest.parts import SheetDesign, write_for_home
from cardgen.games.elfquest.reading import read_characters
from cardgen.games.elfquest.roller import fresh_seed
from cardgen.games.elfquest.saving import advancing, undoing
from cardgen.games.elfquest.schema import TELEPATHY, Tables, plain
from cardgen.games.elfquest.tables import load_tables, read_tables
from cardgen.pipeline.result import Result, command
from cardgen.sources.editing import version_of
from cardgen.sources.options import ReadOptions

_LEVEL = re.compile(r"[\s:]*[\d(].*")  # As in "Sending 5", or "Healing (from Leetah)".


@command(AdvanceOptions, characters=[])
def advance_characters(options: AdvanceOptions, result: Result, findings: Findings) -> None:
    """Spend experience on a character in `file`, save it there, and print the new sheet.

    `data` holds the `characters` with their `dice`, the `seed`, and the `copy` kept of the file.
    """
    file, reading = Path(options.file), options.reading or ReadOptions()
    if file.is_dir():
        raise InputError("usage", "Name the character's own file, not its folder.")
    if options.undo:
        _undo(file, options, result)
        return
    tables = load_tables(findings, read_tables(options.tables) if options.tables else ())
    version = version_of(file)
    everyone = read_characters(file, tables, findings, reading, options.any_score)
    findings.stop_if_failed()
    chosen = _chosen(everyone, options.name)
    purchases = purchases_of(options.tries, options.telepathy, tables, [c.tribe for c in chosen])
    seed = result.data["seed"] = fresh_seed() if options.seed is None else options.seed
    if len(chosen) == 1:
        _refuse_what_is_held(chosen[0], purchases, tables)
    grown = [_grown(each, options.experience, purchases, tables, seed, findings) for each in chosen]
    change, copy = advancing(file, version, list(zip(chosen, grown)), reading)
    design = SheetDesign(tables, options.ink, options.layout, None, file.parent, reading)
    name, is_saved = safe_name(file.stem, "characters"), False
    try:
        with publishing(Path(options.out) / name, findings, file) as output:
            if options.sheet:
                is_all = len(chosen) == len(everyone)
                stem = name if is_all else safe_name(f"{name}-{grown[0].name}", name)
                write_for_home(grown, design, options, output, findings, stem)
            findings.stop_if_failed()
            change.save()
            is_saved = True
    except BaseException:
        if is_saved:  # A player who is told of a failure runs it again, and must not gain twice.
            change.reversed().save()
        raise
    result.files = [*output.files, file]
    result.data["characters"] = [as_json(each, tables, with_dice=True) for each in grown]
    result.data["copy"] = str(copy)
    for before, after in zip(chosen, grown):
        result.summary += _told(before, after, options.experience)
    result.summary.append(f"Seed {seed}. The file as it was is {copy}, and --undo puts it back.")


def _undo(file: Path, options: AdvanceOptions, result: Result) -> None:
    if options.experience or options.tries or options.telepathy or options.name:
        raise InputError("usage", "--undo puts the whole file back, so give it alone.")
    change, copy = undoing(file)
    change.save()
    result.files, result.data["copy"] = [file], str(copy)
    result.summary.append(f"{file} is as it was before its last advance. What it held is {copy}.")


def _chosen(everyone: list[Character], typed: str) -> list[Character]:
    if not typed and len(everyone) == 1:
        return everyone
    names = [each.name for each in everyone if each.name]
    if not typed:
        message = f"The file holds {named(names) or 'several'}. Pick one with --name, or 'all'."
        raise InputError("usage", message)
    called = [each for each in everyone if plain(each.name) == plain(typed)]
    if len(called) > 1:
        message = f"Two characters are called '{typed}'. Rename one."
        raise InputError("same-name", message, called[1].place)
    if not called and plain(typed) != "all":
        raise InputError("usage", f"Nobody in the file is called '{typed}'.{suggest(typed, names)}")
    return called or everyone


def _refuse_what_is_held(character: Character, purchases: Purchases, tables: Tables) -> None:
    """The experience would otherwise go on the table, which is not what was asked for."""
    held = [_meant(typed, character, tables) for typed in character.abilities or ()]
    asked = [*purchases.tries, *[TELEPATHY] * purchases.telepathy]
    if had := [name for name in asked if holds(held, name)]:
        message = f"{character.name or 'This character'} has {named(had)} already."
        raise InputError("usage", f"{message} Nothing was spent.")


def _grown(
    character: Character,
    earned: int,
    purchases: Purchases,
    tables: Tables,
    seed: int,
    findings: Findings,
) -> Character:
    tribe, name = tables.tribes[character.tribe], character.name or "This character"
    if tribe.human:
        message = f"{name} grows by Interworld's basic rules, as all {tribe.name} do: edit by hand."
        raise InputError("not-rolled", message, character.place)
    if character.abilities is None:
        message = f"{name}'s abilities are not settled. Type them under 'abilities', or 'none'."
        raise InputError("missing-key", message, character.place)
    experience = (character.experience or 0) + earned
    if experience < (price := purchases.price(tables)):
        message = f"That costs {price} experience, and {name} would have {experience}."
        raise InputError("usage", f"{message} Add what was earned with --experience.")
    held = [_meant(typed, character, tables) for typed in character.abilities]
    # A seed that is used on every evening must not repeat the same dice.
    random = Random(f"{seed}/{character.name}/{held}/{character.tries}")
    dice: list[str] = []
    abilities = Abilities(tables, tribe, random, dice, held, character.tries)
    left = abilities.spend(experience, purchases)
    purchases.note_unmet(abilities.names, character.name, findings)
    kept = [
        typed if was == now else re.sub(was, now, typed, flags=re.IGNORECASE)
        for typed, was, now in zip(character.abilities, held, abilities.names)
    ]
    gained = abilities.names[len(held) :]
    return replace(
        character, abilities=[*kept, *gained], experience=left, tries=abilities.tries, dice=dice
    )


def _meant(typed: str, character: Character, tables: Tables) -> str:
    """What is held decides what may be rolled, so a misspelling cannot be passed over."""
    if name := tables.ability_name(typed) or tables.ability_name(_LEVEL.sub("", typed)):
        return name
    if close := get_close_matches(typed[:100].title(), tables.abilities, n=1, cutoff=0.8):
        message = f"Spell '{typed}' as '{close[0]}', or add it to your own --tables."
        raise InputError("unknown-ability", message, character.places["abilities"])
    return typed


def _told(before: Character, after: Character, earned: int) -> list[str]:
    gained = [name for name in after.abilities or () if name not in (before.abilities or ())]
    had = (before.experience or 0) + earned
    return [
        f"{after.name or 'The character'} spends {had - (after.experience or 0)} of {had} "
        f"experience, and gains {named(gained) or 'nothing'}.",
        *(f"  {working}" for working in after.dice),
    ]

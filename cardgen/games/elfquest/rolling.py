"""`cardgen roll`."""

from itertools import chain
from itertools import count as counting
from pathlib import Path

from cardgen.balance.dice import parse_dice
from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError
from cardgen.basics.output import publishing, safe_name
from cardgen.games.elfquest.character import Character, as_json, as_yaml, described
from cardgen.games.elfquest.options import RollOptions
from cardgen.games.elfquest.roller import Purchases, Roller, fresh_seed
from cardgen.games.elfquest.schema import SENDING, TELEPATHY, Tables, plain
from cardgen.games.elfquest.tables import load_tables, read_tables
from cardgen.pipeline.result import Result, command
from cardgen.sizes.papers import parse_paper


@command(RollOptions, characters=[])
def roll_characters(options: RollOptions, result: Result, findings: Findings) -> None:
    """Roll Elfquest characters, save a file for each, and print their sheets.

    `data` holds `characters`, and the `seed` that rolls them again. No file is replaced.
    """
    seed = result.data["seed"] = fresh_seed() if options.seed is None else options.seed
    paper = parse_paper(options.paper).name
    rules = load_tables(findings, read_tables(options.tables) if options.tables else ())
    key = "" if plain(options.tribe) == "random" else _rollable(options.tribe, rules)
    _check_request(options, rules, findings)
    purchases = _purchases(options, rules, key)
    roller = Roller(rules, seed, purchases)
    wanted = Character(
        options.name.strip(), key, options.era, options.year, psionic=options.psionic
    )
    wanted.experience = options.experience or None
    characters = [roller.complete(wanted) for _ in range(options.count)]
    for character in characters:
        if options.telepathy and TELEPATHY not in (character.abilities or ()):
            message = f"With no {SENDING} to turn into {TELEPATHY}, the experience is kept."
            findings.note("no-sending", message, card=character.name)
    if options.sheet:
        # Imported here, so that rolling for data alone loads no PDF library.
        from cardgen.export.home.imposition import home_pdf
        from cardgen.export.home.printer import Printer
        from cardgen.games.elfquest.parts import SheetDesign, for_home

        design = SheetDesign(rules, options.ink, options.layout)
        sheets = for_home(characters, design, paper, findings, options.fillable)
    with publishing(Path(options.out) / "characters", findings) as output:
        taken = {file.name.casefold() for file in output.folder.iterdir()}
        if options.sheet:
            title = characters[0].name if options.count == 1 else f"{key or 'random'}-{seed}"
            file = output.stage(_free_name(title, f"-{paper}.pdf", taken))
            home_pdf(file, sheets, Printer(paper), findings, options.fillable)
        for character in characters:
            output.write(
                _free_name(character.name, ".yaml", taken), as_yaml(character, options.dice)
            )
    result.files = output.files
    result.data["characters"] = [
        as_json(character, rules, options.dice) for character in characters
    ]
    result.summary = [*described(characters, rules, options.dice), f"Seed {seed}."]


def _rollable(tribe: str, tables: Tables) -> str:
    key = tables.tribe_key(tribe)
    if key not in tables.rollable:
        message = (
            f"{tables.tribes[key].name} follow Interworld's basic rules, which the tables lack. "
            f"Type their scores for 'cardgen sheet FILE', or use 'cardgen sheet --blank {key}'."
        )
        raise InputError("not-rolled", message)
    return key


def _check_request(options: RollOptions, tables: Tables, findings: Findings) -> None:
    count, era, year = options.count, options.era, options.year
    youngest, _ = parse_dice(tables.age).span()
    faults = {
        f"--count is 1 to {limits.CHARACTERS:,}.": not 1 <= count <= limits.CHARACTERS,
        f"--era is one of {', '.join(map(str, tables.eras))}.": era not in (None, *tables.eras),
        f"--year is {youngest} or later: nobody is younger.": year is not None and year < youngest,
        "--experience is 0 or more.": options.experience < 0,
        "--name is for one character, so leave out --count.": bool(options.name) and count > 1,
    }
    if failed := [message for message, is_wrong in faults.items() if is_wrong]:
        raise InputError("usage", " ".join(failed))
    if era is not None and year is not None and tables.era_of(year) != era:
        findings.note("other-era", f"Era {era} is {tables.eras[era].span}, not the year {year:,}.")


def _purchases(options: RollOptions, tables: Tables, key: str) -> Purchases:
    tries, telepathy = options.tries, options.telepathy
    tribal = tables.chances(tables.tribes[key]) if key else tables.abilities
    names = [tables.ability_name(typed) or typed for typed in tries]
    for name in names:
        if name not in tribal:
            choices = ", ".join(tribal) or "it has none"
            raise InputError("usage", f"--try takes an ability of the tribe's ({choices}).")
    prices = tables.experience
    needed = (prices.telepathy if telepathy else 0) + (prices.ability if tries else 0)
    if options.experience < needed:
        raise InputError("usage", f"That purchase needs --experience {needed} or more.")
    return Purchases(names, telepathy)


def _free_name(title: str, ending: str, taken: set[str]) -> str:
    stem = safe_name(title, "Character")
    names = chain([stem + ending], (f"{stem} ({number}){ending}" for number in counting(2)))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name

"""`cardgen sheet`, and the sample characters of `cardgen build`."""

from pathlib import Path

from cardgen.basics.findings import Findings, InputError
from cardgen.basics.output import Output, publishing, safe_name
from cardgen.export.home import Printer, home_pdf
from cardgen.export.options import ExportOptions
from cardgen.export.targets import gamecrafter
from cardgen.export.unchanged import digest_of_game, write_unless_unchanged
from cardgen.games.elfquest.character import Character, as_json, as_yaml
from cardgen.games.elfquest.describing import described
from cardgen.games.elfquest.parts import SheetDesign, for_home, for_vendor
from cardgen.games.elfquest.reading import read_characters
from cardgen.games.elfquest.roller import Roller, fresh_seed
from cardgen.games.elfquest.schema import plain
from cardgen.games.elfquest.tables import load_tables, read_tables
from cardgen.layout.edition import GameEdition
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import require
from cardgen.sources.options import ReadOptions

SAMPLES = "elfquest-characters"
_SAMPLE_SEED = 1


def fill_sheets(
    file: str | Path | None = None,
    *,
    blank: str | None = None,
    to: str = "home",
    out: str | Path = "output",
    paper: str = "letter",
    ink: str = "full",
    fillable: bool = False,
    roll_missing: bool = False,
    seed: int | None = None,
    dice: bool = False,
    any_score: bool = False,
    tables: str | Path | None = None,
    layout: str | None = None,
    card_layout: str | None = None,
    reading: ReadOptions | None = None,
) -> Result:
    """Print Elfquest sheets for the characters in `file`, or a `blank` one for a tribe (or "all").

    `data["characters"]` holds them as they were printed.
    """
    result, reading = Result(data={"characters": []}), reading or ReadOptions()
    with reporting(result) as findings:
        require("--to", to, ("home", "gamecrafter"))
        if (file is None) == (blank is None):
            raise InputError("usage", "Give either a file of characters or --blank TRIBE.")
        if fillable and to != "home":
            raise InputError("usage", "--fillable is for a home PDF, not for a printer's files.")
        rules = load_tables(findings, read_tables(tables) if tables else ())
        if file is None:
            keys = list(rules.tribes) if plain(blank or "") == "all" else []
            characters = [Character(tribe=key) for key in keys or [rules.tribe_key(blank or "")]]
            name, home = f"blank-{'all' if keys else characters[0].tribe}", Path()
        else:
            characters = read_characters(Path(file), rules, findings, reading, any_score)
            name = safe_name(Path(file).stem, "characters")
            home = Path(file) if Path(file).is_dir() else Path(file).parent
        findings.stop_if_failed()
        if roll_missing:
            seed = result.data["seed"] = fresh_seed() if seed is None else seed
            roller = Roller(rules, seed)
            roller.names |= {character.name for character in characters}
            characters = [roller.complete(character) for character in characters]
        design = SheetDesign(rules, ink, layout, card_layout, home, reading)
        with publishing(Path(out) / name, findings, Path(file) if file else None) as output:
            if to == "home":
                sheets = for_home(characters, design, paper, findings, fillable)
                stem = sheets.named(f"{name}-{paper}") + ("-fillable" if fillable else "")
                output.write(f"{stem}.pdf", home_pdf(sheets, Printer(paper), findings, fillable))
            else:
                order = for_vendor(characters, design, findings)
                gamecrafter.export(order, output, findings, ExportOptions())
        result.files = output.files
        result.data["characters"] = [as_json(character, rules, dice) for character in characters]
        result.summary = described(characters, rules, dice)
        if roll_missing:
            result.summary.append(f"Seed {seed}.")
    return result


def write_samples(output: Output, findings: Findings, paper: str, ink: str) -> None:
    """A character and a blank sheet for each tribe."""
    tables = load_tables(findings)
    roller, design = Roller(tables, _SAMPLE_SEED), SheetDesign(tables, ink)
    characters = [roller.complete(Character(tribe=key, psionic=True)) for key in tables.rollable]
    sheets = for_home(characters, design, paper, findings)
    blanks = for_home(
        [Character(tribe=key) for key in tables.tribes], design, paper, findings, True
    )
    order = for_vendor(characters, design, findings)

    def write(output: Output, findings: Findings) -> None:
        printer, ending = Printer(paper), sheets.named(paper)
        output.write(f"{SAMPLES}-{ending}.pdf", home_pdf(sheets, printer, findings))
        output.write(f"blank-{ending}-fillable.pdf", home_pdf(blanks, printer, findings, True))
        for character in characters:
            output.write(f"samples/{character.tribe}.yaml", as_yaml(character))
        gamecrafter.export(order, output, findings, ExportOptions())

    key = digest_of_game(order) + digest_of_game(GameEdition.of(sheets, [blanks]))
    write_unless_unchanged(key, output, findings, write)

"""`cardgen export`."""

from dataclasses import fields
from pathlib import Path

from cardgen.basics.findings import InputError
from cardgen.basics.output import publishing
from cardgen.export import targets
from cardgen.export.extras import write_extras
from cardgen.export.options import ExportOptions
from cardgen.pipeline.editions import count_into, game_edition
from cardgen.pipeline.opening import checked_game
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import Source, require
from cardgen.sources.options import ReadOptions


def export_deck(
    deck: Source,
    *,
    to: str = "gamecrafter",
    out: str | Path = "output",
    ink: str = "full",
    proof: bool = False,
    zip: bool = False,
    strict: bool = False,
    cmyk: bool = False,
    profile: str | Path | None = None,
    ppi: int | None = None,
    base_url: str | None = None,
    reading: ReadOptions | None = None,
) -> Result:
    """Write a deck's or a game's files for a printer or a virtual tabletop.

    `proof` adds a proof PDF and a shop picture, and `zip` an archive of the files to upload.
    `ppi` is the resolution of `to="png"`. `base_url` is where the target's folder will be hosted.
    """
    result = Result(data={"designs": 0, "cards": 0}, strict=strict)
    with reporting(result) as findings:
        require("--to", to, targets.NAMES)
        target = targets.target(to)
        press = Path(profile) if profile else None
        options = ExportOptions(cmyk=cmyk, profile=press, ppi=ppi, base_url=base_url)
        _refuse_others_options(to, options)
        options.check()
        opened = checked_game(deck, findings, reading)
        game = game_edition(opened, findings, ink, target.size_for)
        count_into(result, game)
        findings.stop_if_failed(strict)
        with publishing(Path(out) / game.name, findings, opened.path) as output:
            target.export(game, output, findings, options)
            write_extras(game, to, output, findings, options, proof=proof, archive=zip)
            findings.stop_if_failed(strict)
        result.files = output.files
    return result


def _refuse_others_options(to: str, options: ExportOptions) -> None:
    for name, default in ((field.name, field.default) for field in fields(options)):
        if getattr(options, name) is not default and name not in targets.target(to).OPTIONS:
            takers = [each for each in targets.NAMES if name in targets.target(each).OPTIONS]
            message = f"--{name.replace('_', '-')} is for --to {' or '.join(takers)}, not {to}."
            raise InputError("usage", message)

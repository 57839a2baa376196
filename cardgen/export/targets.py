"""Each value of `export --to`, whose module is imported when asked for, and what goes with any."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol, cast

from cardgen.basics.findings import Findings, InputError
from cardgen.basics.options import options_of
from cardgen.basics.output import Output
from cardgen.export.manifest import write_archive
from cardgen.export.options import TARGETS, ExportOptions, TargetOptions
from cardgen.layout.edition import GameEdition
from cardgen.sizes.size import Size


class ExportTarget(Protocol):
    """What a target's module provides."""

    VENDOR: str
    """Whom the files are for, as the proof names them."""

    def export(
        self, game: GameEdition, output: Output, findings: Findings, options: TargetOptions
    ) -> None:
        """Stage the files, the main one first."""


def target(name: str) -> ExportTarget:
    return cast(ExportTarget, import_module(f"cardgen.export.{TARGETS[name]}.{name}"))


def resize_for(chosen: ExportTarget) -> Callable[[Size], Size]:
    """A vendor with sizes of its own has a `size_for`, which raises InputError for any other."""
    return getattr(chosen, "size_for", Size.unlisted)


def chosen_target(options: ExportOptions) -> ExportTarget:
    """Refuses the options that only other targets take."""
    chosen = target(options.to)
    for each in options_of(TargetOptions):
        takers = (each.when or {}).get("to", TARGETS)
        if getattr(options, each.name) is not each.default and options.to not in takers:
            message = f"{each.switch} is for --to {' or '.join(takers)}, not {options.to}."
            raise InputError("usage", message)
    options.check_address()
    return chosen


def write_extras(
    game: GameEdition,
    to: str,
    output: Output,
    findings: Findings,
    options: TargetOptions,
    *,
    proof: bool,
    archive: bool,
) -> None:
    """The archive, the proof and the shop picture. Call it once the target's files are staged."""
    name = game.name
    # The other targets have no box, so their proofs must not replace one that shows it.
    stem = name if to == "gamecrafter" else f"{name}-{to}"
    zip_name = f"{game.named(f'{name}-{to}')}.zip"
    proof_name = f"{game.named(f'{stem}-proof')}.pdf"
    # Those of an earlier export are renewed, lest the old cards be ordered or approved.
    if archive or (output.folder / zip_name).exists():
        members = [file.relative_to(output.folder).as_posix() for file in output.files]
        write_archive(output.stage(zip_name), {member: output.stage(member) for member in members})
    if proof or (output.folder / proof_name).exists():
        from cardgen.export.proofs.proof import proof_pdf
        from cardgen.export.proofs.shop import shop_png
        from cardgen.export.vendors.presses import proof_colours

        colours, about_colours = proof_colours(to, options, findings.waived)
        vendor = target(to).VENDOR
        proof_pdf(
            output.stage(proof_name), game.ordered, vendor, findings.waived, colours, about_colours
        )
        output.write(f"{game.named(f'{stem}-shop')}.png", shop_png(game.ordered))

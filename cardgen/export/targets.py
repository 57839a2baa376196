"""What each value of `export --to` provides, and its module, which is imported when asked for."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol, cast

from cardgen.basics.findings import Findings, InputError
from cardgen.basics.options import options_of
from cardgen.basics.output import Output
from cardgen.export.options import TARGETS, ExportOptions, TargetOptions
from cardgen.layout.edition import GameEdition
from cardgen.sizes.size import Size


class ExportTarget(Protocol):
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

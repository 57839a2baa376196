"""What each value of `export --to` provides, and its module, which is imported when asked for."""

from importlib import import_module
from typing import Protocol, cast

from cardgen.basics.findings import Findings, InputError
from cardgen.basics.options import options_of
from cardgen.basics.output import Output
from cardgen.export.options import TARGETS, ExportOptions, TargetOptions
from cardgen.layout.edition import GameEdition
from cardgen.sizes.table import Size


class Target(Protocol):
    VENDOR: str
    """Whom the files are for, as the proof names them."""
    OPTIONS: tuple[str, ...]
    """The fields of TargetOptions that it takes."""

    def size_for(self, size: Size) -> Size:
        """The size to lay a part out at. Raises InputError if the vendor has none like it."""

    def export(
        self, game: GameEdition, output: Output, findings: Findings, options: TargetOptions
    ) -> None:
        """Stage the files, the main one first."""


def target(name: str) -> Target:
    return cast(Target, import_module(f"cardgen.export.{TARGETS[name]}.{name}"))


def chosen_target(options: ExportOptions) -> Target:
    """Refuses the options that only other targets take."""
    chosen = target(options.to)
    for each in options_of(TargetOptions):
        if getattr(options, each.name) is not each.default and each.name not in chosen.OPTIONS:
            takers = " or ".join(name for name in TARGETS if each.name in target(name).OPTIONS)
            raise InputError("usage", f"{each.switch} is for --to {takers}, not {options.to}.")
    options.check_address()
    return chosen

"""The Typer app, and what its commands have in common."""

import inspect
from collections.abc import Callable, Collection
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from cardgen import __version__
from cardgen.cli.reading import reading_switches

if TYPE_CHECKING:
    from cardgen.pipeline.result import Result

Paper = StrEnum("Paper", ["letter", "a4"])
Flip = StrEnum("Flip", ["long", "short"])
Ink = StrEnum("Ink", ["full", "low"])

DECK_HELP = "A shipped name, a deck or game's folder or file, a spreadsheet, or Markdown."
DeckArgument = Annotated[str, Argument(help=DECK_HELP)]
OutOption = Annotated[Path, Option(help="The folder for results.")]
PaperOption = Annotated[Paper, Option(case_sensitive=False, help="The home printer's paper.")]
FlipOption = Annotated[Flip, Option(case_sensitive=False, help="The edge that duplex flips on.")]
InkOption = Annotated[Ink, Option(case_sensitive=False, help="'low' is the line-art edition.")]
StrictOption = Annotated[bool, Option("--strict", help="Fail on warnings too.")]
ModelOption = Annotated[
    Path | None, Option(help="A Python file of your own rules, to run. It defines play().")
]
OUTPUT = Path("output")

_Command = Callable[..., "Result"]
_COMMANDS: dict[str, _Command] = {}


def _json_switch(
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Its parameter is added to every command."""


def command(name: str) -> Callable[[_Command], None]:
    """Registers a function that returns a Result. It gains `--json`, and for a parameter called
    `reading`, the switches that make a ReadOptions."""

    def register(function: _Command) -> None:
        _COMMANDS[name] = function

    return register


def _with_switches(function: _Command) -> Callable[..., None]:
    own = dict(inspect.signature(function).parameters)
    reading = inspect.signature(reading_switches).parameters if own.pop("reading", None) else {}
    parameters = [
        *own.values(),
        *reading.values(),
        *inspect.signature(_json_switch).parameters.values(),
    ]

    def run(as_json: bool, **given: Any) -> None:
        from cardgen.cli.terminal import run_and_show
        from cardgen.sources.options import ReadOptions

        if reading:
            switches = {key: given.pop(key) for key in reading}
            given["reading"] = ReadOptions(**{k: v for k, v in switches.items() if v is not None})
        raise typer.Exit(run_and_show(lambda: function(**given), as_json))

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _only_listed() -> None:
    """Stands in for a command that is not on the command line."""


def _show_version(asked: bool) -> None:
    if asked:
        print(f"cardgen {__version__}")
        raise typer.Exit


def _cardgen(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Lay decks out as print-ready cards, and check that they are complete and fair."""


def app_for(words: Collection[str]) -> typer.Typer:
    """Switches are slow to build, so only a command among the `words` typed gets its own."""
    # Typer's rich help would double the time that `--help` takes.
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        callback=_cardgen,
    )
    for name, function in _COMMANDS.items():
        run = _with_switches(function) if name in words else _only_listed
        app.command(name, help=inspect.getdoc(function))(run)
    return app

"""The command line. Each command is one call into the API, which it imports only when run."""

from importlib import import_module

from cardgen.cli.app import app

_COMMAND_MODULES = (
    "decks",
    "export",
    "elfquest",
)


def main() -> None:
    for name in _COMMAND_MODULES:
        import_module(f"cardgen.cli.{name}")
    app(prog_name="cardgen")

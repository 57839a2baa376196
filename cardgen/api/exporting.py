"""The commands that make a vendor's files: `export`, `upload` and `build`."""

from pathlib import Path

from cardgen.basics.findings import Findings
from cardgen.basics.folders import shipped_decks
from cardgen.basics.output import publishing
from cardgen.deck.rules import rule_names, rules_named
from cardgen.export.options import BuildOptions, ExportOptions, UploadOptions
from cardgen.export.targets import chosen_target, resize_for, write_extras
from cardgen.layout.edition import GameEdition
from cardgen.pipeline.editions import count_into, game_edition
from cardgen.pipeline.opening import checked_game, for_an_order, ordered_parts
from cardgen.pipeline.result import Result, command

_UNTRIED = (
    "No real upload has been tried: cardgen has been tested only against a stand-in for the site. "
    "Check every part there before you order."
)


@command(ExportOptions, designs=0, cards=0)
def export_deck(options: ExportOptions, result: Result, findings: Findings) -> None:
    """Write a deck's or a game's files for a printer or a virtual tabletop.

    `proof` adds a proof PDF and a shop picture, and `zip` an archive of the files to upload.
    `ppi` is the resolution of `to="png"`. `base_url` is where the target's folder will be hosted.
    """
    _export(options, result, findings)


def _export(options: ExportOptions, result: Result, findings: Findings) -> GameEdition:
    target = chosen_target(options)
    opened = for_an_order(checked_game(options.deck, findings, options.reading))
    if options.to not in ("pdf", "png"):  # Those give each part files of its own.
        opened = ordered_parts(opened)
    game = game_edition(opened, findings, options.ink, resize_for(target))
    count_into(result, game)
    findings.stop_if_failed(options.strict)
    with publishing(Path(options.out) / game.name, findings, opened.path) as output:
        target.export(game, output, findings, options)
        write_extras(
            game, options.to, output, findings, options, proof=options.proof, archive=options.zip
        )
        findings.stop_if_failed(options.strict)
    result.files = output.files
    return game


@command(UploadOptions, designs=0, cards=0, game_id=None, calls=[], prices={})
def upload_deck(options: UploadOptions, result: Result, findings: Findings) -> None:
    """Export a deck or a game, and make or update it at The Game Crafter.

    The credentials come from TGC_API_KEY_ID, TGC_USERNAME and TGC_PASSWORD. `remove` says whether
    to delete there what has left the game: it may be a function that is shown the list.
    """
    # They bring the HTTP client, which an export should not wait for.
    from cardgen.export.upload.site import read_address, read_credentials
    from cardgen.pipeline.uploading import upload_game

    findings.note("untried", _UNTRIED)
    address = read_address()
    credentials = None if options.dry_run else read_credentials()
    shared = {key: getattr(options, key) for key in ("deck", "out", "strict", "reading")}
    game = _export(ExportOptions(to="gamecrafter", **shared), result, findings)
    upload_game(game, address, credentials, options, result, findings)


@command(BuildOptions, designs=0, cards=0)
def build_decks(options: BuildOptions, result: Result, findings: Findings) -> None:
    """Check, print and export decks: with none named, the shipped decks and sample characters."""
    from cardgen.pipeline.building import build_all

    named = [options.decks] if isinstance(options.decks, str | Path) else options.decks
    samples = [] if named else [s for name in rule_names() if (s := rules_named(name).samples)]
    sources = list(dict.fromkeys(named or shipped_decks().values()))
    build_all(sources, samples, options, result, findings)

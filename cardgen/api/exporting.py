"""`cardgen export`."""

from pathlib import Path

from cardgen.basics.findings import Findings
from cardgen.basics.output import publishing
from cardgen.export.extras import write_extras
from cardgen.export.options import ExportOptions
from cardgen.export.targets import chosen_target, resize_for
from cardgen.pipeline.editions import count_into, game_edition
from cardgen.pipeline.opening import checked_game, for_an_order, ordered_parts
from cardgen.pipeline.result import Result, command


@command(ExportOptions, designs=0, cards=0)
def export_deck(options: ExportOptions, result: Result, findings: Findings) -> None:
    """Write a deck's or a game's files for a printer or a virtual tabletop.

    `proof` adds a proof PDF and a shop picture, and `zip` an archive of the files to upload.
    `ppi` is the resolution of `to="png"`. `base_url` is where the target's folder will be hosted.
    """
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

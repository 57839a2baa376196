"""The commands for a home printer: `print` and `calibrate`."""

from dataclasses import replace
from pathlib import Path

from cardgen.basics.findings import Findings
from cardgen.basics.output import publishing
from cardgen.export.home.printer import printer_for, save_offset
from cardgen.export.options import CalibrateOptions, PrintOptions
from cardgen.pipeline.home import DRIFT_TEST, drift_test, print_game
from cardgen.pipeline.opening import checked_game
from cardgen.pipeline.result import Result, command
from cardgen.render.pdf import write_pdf


@command(PrintOptions, designs=0, cards=0)
def print_deck(options: PrintOptions, result: Result, findings: Findings) -> None:
    """Write a deck's home PDF, or a game's print-and-play PDF.

    `booklet` imposes pages to fold and staple. With `changed`, `data["pull"]` lists the cards that
    are outdated.
    """
    printer = printer_for(findings, options.paper, options.backs, options.flip, options.offset)
    printer = replace(printer, bleed=options.bleed, booklet=options.booklet)
    printer = replace(printer, back_marks=options.back_marks, cut_files=options.cut_files)
    printer = replace(printer, fillable=options.fillable)
    findings.waived |= {"empty-places", "many-copies"}  # They matter only to a vendor.
    if options.playtest:
        findings.lenient.add("off-target")
    game = checked_game(options.deck, findings, options.reading)
    print_game(game, printer, options, result, findings)


@command(CalibrateOptions)
def calibrate_printer(options: CalibrateOptions, result: Result, findings: Findings) -> None:
    """Write the drift test page, moved by `offset`. `save` keeps an offset as the default."""
    printer = printer_for(
        findings, options.paper, flip=options.flip, offset=options.offset or options.save or "0,0"
    )
    pages, name = drift_test(printer, findings), f"calibration-{printer.paper}.pdf"
    with publishing(Path(options.out) / "calibration", findings) as output:
        write_pdf(output.stage(name), pages, DRIFT_TEST, duplex=options.flip)
    result.files = output.files
    if options.save:
        result.files.append(save_offset(options.save))
        result.summary.append(f"From now on 'cardgen print' moves backs by {options.save}.")

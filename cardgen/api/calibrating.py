"""`cardgen calibrate`."""

from pathlib import Path

from cardgen.basics.findings import Findings
from cardgen.basics.folders import SHIPPED, Folders
from cardgen.basics.output import publishing
from cardgen.basics.units import MM
from cardgen.deck.load import deck_of
from cardgen.drawing import Group, Matrix
from cardgen.export.home.printer import printer_for, save_offset
from cardgen.export.options import CalibrateOptions
from cardgen.pipeline.result import Result, command
from cardgen.pipeline.steps import edition_of
from cardgen.render.pdf import write_pdf
from cardgen.sizes.table import on_paper, parse_size
from cardgen.sources.card import Card


@command(CalibrateOptions)
def calibrate_printer(options: CalibrateOptions, result: Result, findings: Findings) -> None:
    """Write the drift test page, moved by `offset`. `save` keeps an offset as the default."""
    printer = printer_for(
        findings, options.paper, flip=options.flip, offset=options.offset or options.save or "0,0"
    )
    right, down = (round(distance / MM, 2) for distance in printer.offset)
    record = Card(
        "Drift test", {"instructions": printer.instructions, "right": right, "down": down}
    )
    deck = deck_of(
        "calibration",
        record.name,
        [record],
        on_paper(parse_size("letter"), printer.paper),
        "calibration",
        Folders(SHIPPED),
        findings,
    )
    front, back = (
        face.page()._replace(trim=None) for face in edition_of(deck, findings).designs[0].faces
    )
    back = back._replace(nodes=[Group(back.nodes, Matrix.move(*printer.offset))])
    with publishing(Path(options.out) / deck.name, findings) as output:
        write_pdf(
            output.stage(f"calibration-{printer.paper}.pdf"),
            [front, back],
            deck.title,
            duplex=options.flip,
        )
    result.files = output.files
    if options.save:
        result.files.append(save_offset(options.save))
        result.summary.append(f"From now on 'cardgen print' moves backs by {options.save}.")

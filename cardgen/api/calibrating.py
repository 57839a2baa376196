"""`cardgen calibrate`."""

from pathlib import Path

from cardgen.api.printing import printer_for
from cardgen.basics.folders import SHIPPED, Folders
from cardgen.basics.output import publishing
from cardgen.basics.units import MM
from cardgen.drawing import Group, Matrix
from cardgen.export.offset import save_offset
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import deck_of, edition_of
from cardgen.render.pdf import write_pdf
from cardgen.sizes.table import on_paper, parse_size
from cardgen.sources.card import Card


def calibrate_printer(
    *,
    out: str | Path = "output",
    paper: str = "letter",
    flip: str = "long",
    offset: str | None = None,
    save: str | None = None,
) -> Result:
    """Write the drift test page, moved by `offset`. `save` keeps an offset as the default."""
    result = Result()
    with reporting(result) as findings:
        printer = printer_for(findings, paper, flip=flip, offset=offset or save or "0,0")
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
        with publishing(Path(out) / deck.name, findings) as output:
            output.write(
                f"calibration-{printer.paper}.pdf",
                write_pdf([front, back], deck.title, duplex=flip),
            )
        result.files = output.files
        if save:
            result.files.append(save_offset(save))
            result.summary.append(f"From now on 'cardgen print' moves backs by {save}.")
    return result

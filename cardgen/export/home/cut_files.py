"""An SVG of each home sheet's cuts and folds, for a cutting machine."""

from collections.abc import Iterator
from itertools import groupby

from cardgen.basics.units import MM
from cardgen.drawing import Matrix, Outline, paths
from cardgen.export.home.sheets import PaperSheet, PrintRun
from cardgen.sizes.boxes import die_line, folds_of

# A machine's software gives each colour a tool of its own.
_SHEET, _FOLD, _CUT = "#00a000", "#0000ff", "#ff0000"


def cut_files(run: PrintRun) -> Iterator[tuple[str, str]]:
    """Each file's name, after the PDF's pages that it is for, and its text."""
    drawn = [
        (start + 1, sheet.cuts and _svg(sheet)) for sheet, start in zip(run.sheets, run.starts)
    ]
    for svg, alike in groupby(drawn, lambda each: each[1]):
        first, *rest = (page for page, _ in alike)
        if isinstance(svg, str):
            yield f"pages-{first:02}-to-{rest[-1]:02}.svg" if rest else f"page-{first:02}.svg", svg


def _svg(sheet: PaperSheet) -> str:
    """In millimetres, since programs disagree on the size of a pixel."""
    in_mm, width, height = Matrix.scale(1 / MM), sheet.paper.width / MM, sheet.paper.height / MM
    # Folds come before cuts, while the piece is still held by the sheet.
    layers: list[tuple[str, str, list[Outline]]] = [
        ("sheet", _SHEET, [paths.rectangle(sheet.paper)]),
        ("fold", _FOLD, [paths.transformed(folds_of(size), at) for size, at in sheet.cuts]),
        ("cut", _CUT, [paths.transformed(die_line(size), at) for size, at in sheet.cuts]),
    ]
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.3f}mm" height="{height:.3f}mm" '
        f'viewBox="0 0 {width:.3f} {height:.3f}">'
    ]
    for name, colour, outlines in layers:
        if data := [paths.svg_data(paths.transformed(each, in_mm)) for each in outlines if each]:
            lines.append(f'<g id="{name}" fill="none" stroke="{colour}" stroke-width="0.1">')
            lines += [*(f'<path d="{each}"/>' for each in data), "</g>"]
    return "\n".join([*lines, "</svg>\n"])

"""Pages to a PDF that is to be saved. The same pages give the same bytes."""

from collections.abc import Iterable, Sequence

from cardgen.drawing import Page
from cardgen.render.bitmaps import Quality
from cardgen.render.colours import SRGB, Colours
from cardgen.render.document import Bookmarks, PdfFile, PdfTarget, writing_pdf
from cardgen.render.raster import rasterise


def write_pdf(
    target: PdfTarget,
    pages: Iterable[Page],
    title: str = "",
    *,
    duplex: str | None = None,
    fillable: bool = False,
    lossless: bool = False,
    ppi: float = 300,
    colours: Colours = SRGB,
    bookmarks: Bookmarks = (),
) -> None:
    """Writes the pages to a file. Those of a list are drawn on every core.

    `duplex` is "long" or "short": the flip that the print dialogue should offer.

    Pictures are kept at `ppi` or finer. A file for a press is `lossless`: it makes no JPEGs.
    `bookmarks` is read after the last page, so it may be a list that fills as pages are made.
    """
    with writing_pdf(target, Quality(rasterise, lossless, ppi, colours), fillable=fillable) as pdf:
        if isinstance(pages, Sequence):
            pdf.add_all(pages, "Printing")
        else:
            for page in pages:
                pdf.add(page)
        pdf.finish(title, bookmarks)
        set_preferences(pdf, duplex)


def set_preferences(pdf: PdfFile, duplex: str | None = None) -> None:
    """Asks a viewer to show its title, and to print it at its true size."""
    pdf.canvas.setViewerPreference("PrintScaling", "None")
    pdf.canvas.setViewerPreference("DisplayDocTitle", "true")
    if duplex:
        pdf.canvas.setViewerPreference("Duplex", f"DuplexFlip{duplex.title()}Edge")

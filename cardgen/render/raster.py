"""Pages to pixels, by way of the same PDF drawing that is printed."""

from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c
from PIL import Image

from cardgen.drawing import Page
from cardgen.render.pdf import write_pdf


def rasterise(pages: Sequence[Page], ppi: float = 300) -> Iterator[Image.Image]:
    """One opaque RGB image for each page. PDFium is not thread-safe: use processes."""
    return rasterise_pdf(write_pdf(pages, compress=False), ppi)


def rasterise_pdf(pdf: bytes, ppi: float = 300) -> Iterator[Image.Image]:
    with closing(pdfium.PdfDocument(pdf)) as document:
        for index in range(len(document)):
            with closing(document[index]) as page:
                # `page.render` rounds up, which makes a poker card 826 px wide.
                width, height = (max(1, round(side * ppi / 72)) for side in page.get_size())
                bitmap = pdfium.PdfBitmap.new_native(
                    width, height, pdfium_c.FPDFBitmap_BGRx, rev_byteorder=True
                )
                with closing(bitmap):
                    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
                    flags = pdfium_c.FPDF_REVERSE_BYTE_ORDER | pdfium_c.FPDF_ANNOT
                    pdfium_c.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
                    image = Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", "RGBX")
            yield image

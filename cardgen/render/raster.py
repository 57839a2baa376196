"""Pages to pixels, by way of the same PDF drawing that is printed."""

import ctypes
import io
from collections.abc import Iterator, Sequence

import pypdfium2.raw as pdfium_c
from PIL import Image

from cardgen.drawing import BitmapFile, Page
from cardgen.render.bitmaps import Quality
from cardgen.render.colours import SRGB, Colours
from cardgen.render.document import writing_pdf
from cardgen.render.png import Strips, png_of_samples
from cardgen.render.read_pdf import OpenPdf
from cardgen.render.survey import bitmaps_in

_FLAGS = pdfium_c.FPDF_REVERSE_BYTE_ORDER | pdfium_c.FPDF_ANNOT
_MOST_PICTURE_PIXELS = 10_000_000  # In one PDF, which holds them uncompressed.
_LARGEST_CARD = 12_000_000  # Bytes of pixels. A board's are too many to hold for the next.


def rasterise(
    pages: Sequence[Page], ppi: float = 300, colours: Colours = SRGB
) -> Iterator[Image.Image]:
    """One opaque RGB image for each page."""
    return (image for pdf in _pdfs(pages, ppi, colours) for image in rasterise_pdf(pdf, ppi))


def rasterise_pdf(pdf: bytes, ppi: float = 300) -> Iterator[Image.Image]:
    return (Image.frombytes("RGB", size, rgb) for size, rgb in _pixels(pdf, ppi))


def pngs_of(pages: Sequence[Page]) -> Iterator[bytes]:
    strips: Strips = {}
    for pdf in _pdfs(pages):
        for size, rgb in _pixels(pdf, 300):
            yield png_of_samples(size, rgb, strips if len(rgb) < _LARGEST_CARD else None)


def pdf_to_rasterise(pages: Sequence[Page], ppi: float = 300, colours: Colours = SRGB) -> bytes:
    """Quick to write, but large, and with its pictures whole. It must never be saved."""
    quality = Quality(rasterise=None, ppi=max(ppi, 300), colours=colours)
    with writing_pdf(file := io.BytesIO(), quality) as pdf:
        for page in pages:
            pdf.add(page, has_links=False)
        pdf.finish("")
    return file.getvalue()


def _pdfs(pages: Sequence[Page], ppi: float = 300, colours: Colours = SRGB) -> Iterator[bytes]:
    """As few as memory allows, since pages in one PDF share their fonts and pictures."""
    start = 0
    held: set[BitmapFile] = set()
    for index, page in enumerate(pages):
        held |= (own := set(bitmaps_in(page.nodes)))
        if held != own and sum(file.width * file.height for file in held) > _MOST_PICTURE_PIXELS:
            yield pdf_to_rasterise(pages[start:index], ppi, colours)
            start, held = index, own
    if pages:
        yield pdf_to_rasterise(pages[start:], ppi, colours)


def _pixels(pdf: bytes, ppi: float) -> Iterator[tuple[tuple[int, int], bytearray]]:
    """Each page is drawn over the last, since fresh memory is slow to get."""
    rgb = bytearray()
    with OpenPdf(pdf) as document:
        for index in range(document.length):
            with document.page(index) as page:
                # `page.render` rounds up, which makes a poker card 826 px wide.
                width, height = (max(1, round(side * ppi / 72)) for side in page.get_size())
                if len(rgb) != 3 * width * height:
                    rgb = bytearray(3 * width * height)
                memory = (ctypes.c_ubyte * len(rgb)).from_buffer(rgb)
                ctypes.memset(memory, 0xFF, len(rgb))
                bitmap = pdfium_c.FPDFBitmap_CreateEx(
                    width, height, pdfium_c.FPDFBitmap_BGR, memory, 3 * width
                )
                pdfium_c.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, _FLAGS)
                pdfium_c.FPDFBitmap_Destroy(bitmap)
            yield (width, height), rgb

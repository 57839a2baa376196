"""A page of a PDF as a picture."""

import re
from functools import partial
from pathlib import Path

from PIL import Image

from cardgen.basics.cache import cached
from cardgen.basics.findings import InputError
from cardgen.drawing import Color, Node, Rect
from cardgen.drawing.nodes import Crop
from cardgen.layout.bitmaps import drawn_bitmap
from cardgen.render.decoding import require_unchanged

_NAME = re.compile(r"(.*\.(?:pdf|ai))#(?:page=)?(\d{1,6})", re.IGNORECASE)


def is_pdf(path: Path) -> bool:
    """Illustrator's files are PDFs too."""
    return path.suffix.lower() in (".pdf", ".ai")


def file_and_page(name: str) -> tuple[str, int]:
    """`art.pdf#2` and `art.pdf#page=2` name the second page."""
    return (match[1], int(match[2])) if (match := _NAME.fullmatch(name)) else (name, 1)


def aspect_of(path: Path, digest: str, number: int) -> float:
    return cached(f"pdf page {digest} {number}", partial(_examine, path, number))


def _examine(path: Path, number: int) -> float:
    import pypdfium2 as pdfium

    from cardgen.render.read_pdf import OpenPdf

    try:
        with OpenPdf(path) as document:
            if 1 <= number <= document.length:
                with document.page(number - 1) as page:
                    width, height = page.get_size()
                return float(width / height)
            fault = f"has no page {number}: its last is {document.length}"
    except pdfium.PdfiumError as error:
        fault = "cannot be read as a PDF. Save it again as one, or export a PNG"
        if "password" in str(error).lower():
            fault = "needs a password. Save a copy without one"
    raise InputError("bad-picture", f"'{path.name}' {fault}.")


def draw_page(path: Path, digest: str, number: int, box: Rect, _: Color) -> Node:
    return drawn_bitmap(partial(_pixels, path, digest, number), f"{digest} page {number}", box)


def _pixels(path: Path, digest: str, number: int, size: tuple[int, int], crop: Crop) -> Image.Image:
    """Bare paper is left transparent."""
    import pypdfium2 as pdfium

    from cardgen.render.read_pdf import OpenPdf

    require_unchanged(path, digest)
    left, top, right, bottom = crop
    part = right - left, bottom - top
    with OpenPdf(path) as document, document.page(number - 1) as page:
        bitmap = pdfium.PdfBitmap.new_native(*part, pdfium.raw.FPDFBitmap_BGRA)
        flags = pdfium.raw.FPDF_ANNOT | pdfium.raw.FPDF_PRINTING
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, -left, -top, *size, 0, flags)
        image = Image.frombytes("RGBA", part, bitmap.buffer, "raw", "BGRA")
        bitmap.close()
    return image

import io
import tracemalloc

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader

from cardgen.drawing import (
    BLACK,
    WHITE,
    Art,
    Bitmap,
    BitmapFile,
    Color,
    Field,
    Group,
    Page,
    Rect,
    Shape,
    paths,
)
from cardgen.render import document
from cardgen.render.pdf import write_pdf
from cardgen.render.raster import rasterise
from tests.support import pdf_of

BOX = Rect(0, 0, 10, 10)
RED = Color(1, 0, 0)


def square(color):
    return Shape(paths.rectangle(BOX), color)


def test_the_id_depends_on_the_contents_and_on_nothing_else():
    def identity(color):
        pdf = pdf_of([Page(10, 10, [square(color)])], "One title")
        return PdfReader(io.BytesIO(pdf), strict=True).trailer["/ID"]

    assert identity(BLACK) == identity(BLACK) != identity(WHITE)


def test_art_is_made_once_for_every_pdf_and_png():
    made = []

    def make():
        made.append(1)
        return [square(RED)]

    page = Page(10, 10, [Art("counted", BOX, make)])
    first = pdf_of([page])
    assert next(rasterise([page], 72)).getpixel((5, 5)) == (255, 0, 0)
    assert pdf_of([page]) == first
    assert len(made) == 1


def test_a_colour_set_inside_a_group_is_set_again_after_it():
    page = Page(10, 10, [square(BLACK), Group([square(RED)]), square(WHITE), Group([square(RED)])])
    page = page._replace(nodes=[*page.nodes, square(BLACK), Group([square(RED)]), square(RED)])
    assert next(rasterise([page], 72)).getpixel((5, 5)) == (255, 0, 0)


def test_reportlab_writes_it_with_no_author_no_date_and_no_font_of_its_own(monkeypatch):
    pdf = pdf_of([Page(10, 10, [square(RED)])], "Mine")
    assert b"ReportLab" in pdf[:80]
    assert b"/Font" not in pdf
    assert set(PdfReader(io.BytesIO(pdf), strict=True).metadata) == {"/Producer", "/Title"}
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    assert pdf_of([Page(10, 10, [square(RED)])], "Mine") == pdf


def test_a_form_embeds_the_font_that_is_typed_in():
    pdf = pdf_of([Page(10, 10, [Field("name", BOX, "", (), 9)])], fillable=True)
    form = PdfReader(io.BytesIO(pdf), strict=True).trailer["/Root"]["/AcroForm"]
    name = form["/Fields"][0].get_object()["/DA"].split()[0]
    font = form["/DR"]["/Font"][name]
    program = TTFont(io.BytesIO(font["/FontDescriptor"]["/FontFile2"].get_data()))
    for letter in "Aé€":
        glyph = program.getBestCmap()[ord(letter)]
        assert program["glyf"][glyph].numberOfContours > 0
        width = program["hmtx"][glyph][0] * 1000 / program["head"].unitsPerEm
        assert font["/Widths"][letter.encode("cp1252")[0] - 32] == round(width)
    assert b"Helvetica" not in pdf


def test_a_large_pdf_is_never_whole_in_memory(tmp_path, monkeypatch):
    def noise(size, crop):
        return Image.fromarray(dice.integers(256, size=(*size, 3), dtype="uint8"))

    monkeypatch.setattr(document, "_HELD_IN_MEMORY", 100_000)
    monkeypatch.setenv("CARDGEN_JOBS", "1")
    dice, whole = np.random.default_rng(1), Rect(0, 0, 24, 24)
    files = [BitmapFile(noise, str(number), 100, 100) for number in range(300)]
    pages = [Page(24, 24, [Bitmap(file, whole)]) for file in files]
    pdf_of(pages[:1])  # So that its imports are not counted.
    tracemalloc.start()
    write_pdf(tmp_path / "a.pdf", pages, lossless=True)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < (tmp_path / "a.pdf").stat().st_size / 2

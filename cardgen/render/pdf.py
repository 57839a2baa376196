"""Pages to a PDF. The same pages give the same bytes."""

from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen import __version__
from cardgen.drawing import Field, Group, Matrix, Page
from cardgen.render.content import Content
from cardgen.render.forms import Form
from cardgen.render.objects import array, convert, text
from cardgen.render.resources import Resources


def write_pdf(
    pages: Iterable[Page],
    title: str = "",
    *,
    duplex: str | None = None,
    fillable: bool = False,
    compress: bool = True,
) -> bytes:
    """`duplex` is "long" or "short": the flip that the print dialogue should offer."""
    document = pdfdoc.PDFDocument(invariant=True, pdfVersion=(1, 7))
    resources = Resources(document, compress)
    form = Form(resources) if fillable else None
    for page in pages:
        _add_page(document, resources, page, form)
    resources.finish()
    preferences = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
    if duplex:
        preferences["Duplex"] = f"/DuplexFlip{duplex.title()}Edge"
    document.Catalog.ViewerPreferences = convert(preferences)
    document.Catalog.Outlines = None
    if form:
        document.Catalog.AcroForm = convert(form.dictionary())
    document.info = convert({"Title": text(title), "Producer": text(f"cardgen {__version__}")})
    document.updateSignature(text(title))
    return bytes(document.format())


def _add_page(document: Any, resources: Resources, page: Page, form: Form | None) -> None:
    fields: list[tuple[Field, Matrix]] = []
    top_down = Group(page.nodes, Matrix(d=-1, f=page.height))
    content = Content(resources, fields if form else None).draw([top_down])
    paper = array(0, 0, page.width, page.height)
    entries = {
        "Type": "/Page",
        "Parent": document.Reference(document.Pages),
        "MediaBox": paper,
        "Contents": content.stream(),
        "Resources": content.used,
    }
    if trim := page.trim:
        entries["BleedBox"] = paper
        entries["TrimBox"] = array(
            trim.x, page.height - trim.bottom, trim.right, page.height - trim.y
        )
    reserved = resources.reserve()
    if form:
        entries["Annots"] = [form.add(*placed, reserved.reference) for placed in fields]
    document.Pages.addPage(resources.add(entries, reserved).reference)

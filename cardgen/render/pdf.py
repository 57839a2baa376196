"""Pages to a PDF. The same pages give the same bytes."""

import io
from collections.abc import Iterable
from typing import Any, BinaryIO

from cardgen import __version__
from cardgen.drawing import Anchor, Field, Group, Link, Matrix, Page, Rect
from cardgen.render.bitmaps import Quality
from cardgen.render.colours import SRGB, Colours
from cardgen.render.content import Content
from cardgen.render.forms import Form
from cardgen.render.navigation import annotation, destinations_of, outline
from cardgen.render.objects import Indirect, array, text
from cardgen.render.resources import Resource, Resources
from cardgen.render.writer import Writer

PRODUCER = f"cardgen {__version__}"


def write_pdf(
    pages: Iterable[Page],
    title: str = "",
    *,
    duplex: str | None = None,
    fillable: bool = False,
    compress: bool = True,
    lossless: bool = False,
    ppi: float = 300,
    colours: Colours = SRGB,
    bookmarks: Iterable[tuple[str, int, int]] = (),
) -> bytes:
    """`duplex` is "long" or "short": the flip that the print dialogue should offer.

    Pictures are kept at `ppi` or finer. A file for a press is `lossless`: it makes no JPEGs.
    `bookmarks` is read after the last page, so it may be a list that fills as pages are made.
    """
    file = io.BytesIO()
    document = Document(file, Quality(compress, lossless, ppi, colours), fillable=fillable)
    for page in pages:
        document.add(page)
    document.finish(title, bookmarks)
    if duplex:
        document.catalogue["ViewerPreferences"]["Duplex"] = f"/DuplexFlip{duplex.title()}Edge"
    document.close()
    return file.getvalue()


class Document:
    """Add the pages, `finish`, amend `catalogue` and `about` if need be, and `close`."""

    def __init__(
        self,
        file: BinaryIO,
        quality: Quality,
        version: str = "1.7",
        fillable: bool = False,
        has_links: bool = True,
    ) -> None:
        self.writer = Writer(file, version)
        self.catalogue: dict[str, Any] = {"Type": "/Catalog"}
        self.about: dict[str, Any] = {"Producer": text(PRODUCER)}
        self._resources = Resources(self.writer, quality)
        self._form = Form(self._resources) if fillable else None
        self._has_links = has_links
        self._tree = self._resources.reserve()
        self._pages: list[tuple[Resource, dict[str, Any], list[Link | Anchor]]] = []

    def add(self, page: Page, **more: Any) -> None:
        """`more` is for the page's dictionary."""
        fields: list[tuple[Field, Matrix]] = []
        top_down = Group(page.nodes, Matrix(d=-1, f=page.height))
        content = Content(self._resources, fields if self._form else None).draw([top_down])
        if self._resources.has_blends:
            content.lay_paper(Rect(0, 0, page.width, page.height))
        paper, reserved = array(0, 0, page.width, page.height), self._resources.reserve()
        entries = {
            "Type": "/Page",
            "Parent": self._tree.reference,
            "MediaBox": paper,
            "Contents": Resource(self.writer.add(content.stream())).reference,
            "Resources": content.used,
            **more,
        }
        if trim := page.trim:
            entries["BleedBox"] = paper
            entries["TrimBox"] = array(
                trim.x, page.height - trim.bottom, trim.right, page.height - trim.y
            )
        if self._form:
            entries["Annots"] = [self._form.add(*placed, reserved.reference) for placed in fields]
        self._pages.append((reserved, entries, content.places if self._has_links else []))

    def finish(self, title: str, bookmarks: Iterable[tuple[str, int, int]] = ()) -> None:
        resources = self._resources
        pages = [reserved.reference for reserved, _, _ in self._pages]
        destinations = destinations_of(
            pages, ([p for p in places if isinstance(p, Anchor)] for _, _, places in self._pages)
        )
        for reserved, entries, places in self._pages:
            for place in places:
                if isinstance(place, Link) and (made := annotation(place, destinations)):
                    entries.setdefault("Annots", []).append(resources.add(made).reference)
            resources.add(entries, reserved)
        resources.add({"Type": "/Pages", "Kids": pages, "Count": len(pages)}, self._tree)
        resources.finish()
        self.about["Title"] = text(title)
        self.catalogue["Pages"] = self._tree.reference
        self.catalogue["ViewerPreferences"] = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
        if contents := outline(bookmarks, pages, resources):
            self.catalogue.update(Outlines=contents, PageMode="/UseOutlines")
        if self._form:
            self.catalogue["AcroForm"] = Indirect(self._form.dictionary())

    def close(self) -> None:
        self.writer.close(self.catalogue, self.about)

"""One PDF as reportlab writes it: its pages, their boxes and links, and its bookmarks."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote

from cardgen import __version__
from cardgen.basics.progress import track
from cardgen.basics.workers import in_batches_if_slow
from cardgen.drawing import Anchor, Field, Link, Matrix, Page, Rect
from cardgen.render.bitmaps import Quality
from cardgen.render.content import ContentStream
from cardgen.render.forms import FillableForm
from cardgen.render.objects import Reference, numbers, text
from cardgen.render.resources import NewResources, Resources
from cardgen.render.store import Store

if TYPE_CHECKING:
    from cardgen.render.canvas import PdfCanvas

PRODUCER = f"cardgen {__version__}"
PdfTarget = Path | IO[bytes]
Bookmarks = Iterable[tuple[str, int, int]]
_HELD_IN_MEMORY = 32 * 2**20  # Bytes. A larger PDF's objects wait in a temporary file.
_KEPT_IN_ADDRESS = "%/:?#[]@!$&'()*+,;="


class _DrawnPage(NamedTuple):
    """A page as plain data, which is not yet part of any PDF."""

    entries: dict[str, Any]
    places: Sequence[Link | Anchor]
    fields: Sequence[tuple[Field, Matrix]]
    resources: NewResources


class _Painter:
    """Draws pages by their indices, in this process or another."""

    def __init__(self, quality: Quality, fillable: bool, pages: Sequence[Page] = ()) -> None:
        self.resources, self.pages, self._fillable = Resources(quality), pages, fillable

    def __reduce__(self) -> tuple[Any, ...]:
        return _Painter, (self.resources.quality, self._fillable, self.pages)

    def __call__(self, indices: Sequence[int]) -> list[_DrawnPage]:
        return [self.drawn(self.pages[index]) for index in indices]

    def drawn(self, page: Page) -> _DrawnPage:
        fields: list[tuple[Field, Matrix]] = []
        content = ContentStream(self.resources, fields if self._fillable else None).draw_page(page)
        entries = {"Contents": content.stream(), "Resources": dict(content.used)}
        return _DrawnPage(entries, content.places, fields, self.resources.hand_over())


class _StoredPage(NamedTuple):
    """It joins the canvas last, once it is known which links lead anywhere."""

    page: Page  # Without its nodes.
    entries: dict[str, Reference]
    places: Sequence[Link | Anchor]
    fields: Sequence[dict[str, Any]]


class PdfFile:
    """A PDF that is being written.

    Add the pages, and then `finish`. `info` and the canvas's catalogue may be amended after.
    """

    def __init__(self, canvas: "PdfCanvas", quality: Quality, fillable: bool) -> None:
        self.canvas = canvas
        self.info = {"Producer": text(PRODUCER)}
        self._store, self._painter = Store(canvas, quality), _Painter(quality, fillable)
        self._resources = Resources(quality)  # For what is drawn outside any page.
        self._form = FillableForm(self._resources) if fillable else None
        self._pages: list[_StoredPage] = []

    def add(self, page: Page, has_links: bool = True, **more: Any) -> None:
        """Draws the next page. `more` is for the page's dictionary."""
        drawn = self._painter.drawn(page)
        places = drawn.places if has_links else []
        self._add_drawn(page, drawn._replace(entries=drawn.entries | more, places=places))

    def add_all(self, pages: Sequence[Page], label: str) -> None:
        """Draws them on every core, if that is quicker. `label` is for the progress bar."""
        self._painter.pages = pages
        every = in_batches_if_slow(self._painter, range(len(pages)))
        for drawn, page in zip(track(every, label, len(pages)), pages):
            self._add_drawn(page, drawn)

    def _add_drawn(self, page: Page, drawn: _DrawnPage) -> None:
        self._store.take(drawn.resources)
        stored = {key: self._store.add(value) for key, value in drawn.entries.items()}
        widgets = [self._form.widget(*placed) for placed in drawn.fields] if self._form else []
        widgets = [self._resolved(widget) for widget in widgets]
        self._pages.append(_StoredPage(page._replace(nodes=()), stored, drawn.places, widgets))

    def _resolved(self, drawn_here: Any) -> Any:
        self._store.take(self._resources.hand_over())
        return self._store.resolved(drawn_here)

    def finish(self, title: str, bookmarks: Bookmarks = ()) -> None:
        self.info["Title"] = text(title)
        for handle, (art, style) in list(self._store.drawings.items()):
            form = ContentStream(self._resources).seen_form(art, style, self._store.views[handle])
            self._store.add(self._resolved(form), handle)
        self._store.finish()
        anchors = {
            f"#{place.name}"
            for drawn in self._pages
            for place in drawn.places
            if isinstance(place, Anchor)
        }
        targets = {*range(len(self._pages)), *anchors}
        outline, fields = self._outline(bookmarks), []
        for index, drawn in enumerate(self._pages):
            for key in (str(index), *outline.get(index, ())):
                self.canvas.bookmarkPage(key)
            for place in drawn.places:
                if isinstance(place, Link):
                    self._link(place, targets)
                elif (key := f"#{place.name}") in anchors:  # Of those with one name, the first.
                    anchors.remove(key)
                    self.canvas.bookmarkPage(key, "XYZ", *place.point)
            for widget in drawn.fields:
                fields.append(self.canvas.annotate({**widget, "P": self.canvas.this_page}))
            self._set_boxes(drawn.page)
            self.canvas.end_page(**drawn.entries)
        if self._form:
            self.canvas.set_catalogue(AcroForm=self._form.dictionary(fields))

    def _set_boxes(self, page: Page) -> None:
        def corners(box: Rect) -> Any:
            # As text, since reportlab would round a number to six digits.
            return numbers(box.x, page.height - box.bottom, box.right, page.height - box.y).split()

        paper = corners(Rect(0, 0, page.width, page.height))
        self.canvas.setPageSize(paper[2:])
        self.canvas.setBleedBox(page.trim and paper)
        self.canvas.setTrimBox(page.trim and corners(page.trim))

    def _link(self, link: Link, targets: set[int | str]) -> None:
        """A link to a place that this PDF lacks is left out, as when one page is drawn alone."""
        box, target = link
        corners = box.x, box.y, box.right, box.bottom
        if isinstance(target, str) and not target.startswith("#"):
            self.canvas.linkURL(quote(target, _KEPT_IN_ADDRESS, errors="replace"), corners)
        elif target in targets:
            self.canvas.linkAbsolute("", str(target), corners)

    def _outline(self, bookmarks: Bookmarks) -> dict[int, list[str]]:
        """Gives the keys that each page must define: reportlab wants one for each title."""
        keys: dict[int, list[str]] = {}
        above: list[int] = []
        for number, (title, page, level) in enumerate(bookmarks):
            above = [each for each in above if each < level]
            keys.setdefault(page, []).append(key := f"bookmark {number}")
            self.canvas.addOutlineEntry(title.encode(errors="replace").decode(), key, len(above))
            self.canvas.showOutline()
            above.append(level)
        return keys


@contextmanager
def writing_pdf(
    target: PdfTarget, quality: Quality, version: tuple[int, int] = (1, 7), fillable: bool = False
) -> Iterator[PdfFile]:
    """The PDF is saved as the block ends."""
    from cardgen.render.canvas import PdfCanvas

    with ExitStack() as held:
        file = held.enter_context(target.open("wb")) if isinstance(target, Path) else target
        spool = held.enter_context(SpooledTemporaryFile(_HELD_IN_MEMORY))
        pdf = PdfFile(PdfCanvas(file, spool, version), quality, fillable)
        yield pdf
        pdf.canvas.set_info(**pdf.info)
        pdf.canvas.save()

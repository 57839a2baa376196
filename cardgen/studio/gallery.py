"""What the preview shows: the last good picture of each card, and the latest findings."""

import io
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from threading import Condition, Lock, RLock
from typing import Any

from cardgen.basics.findings import Finding, Findings
from cardgen.basics.units import INCH
from cardgen.export.home.imposition import home_pdf
from cardgen.export.home.printer import Printer
from cardgen.export.print_and_play import print_and_play_pdf
from cardgen.layout.edition import Edition, GameEdition
from cardgen.layout.face import Design, Face
from cardgen.render.png import encode_png
from cardgen.render.raster import rasterise

# The longer side of a picture in pixels: for the grid, and for a card that is zoomed.
SCALES = {"small": 720, "large": 1800}
_MOST_BYTES = 100_000_000


@dataclass(frozen=True)
class View:
    """`printable` is the game as saved, when it is checked and has no errors."""

    title: str
    parts: Sequence[Edition] = ()
    balance: Sequence[dict[str, Any]] = ()
    findings: Sequence[Finding] = ()
    printable: GameEdition | None = None
    checking: bool = True
    version: str = ""

    @property
    def designs(self) -> list[Design]:
        return [design for part in self.parts for design in part.designs]

    @property
    def faces(self) -> dict[str, Face]:
        sides = (face for design in self.designs for face in design.faces)
        boxes = (part.box for part in self.parts if part.box)
        return {face.digest: face for face in (*sides, *boxes)}


class Gallery:
    """Shared between the thread that lays the deck out and those that serve it."""

    def __init__(self, title: str, printer: Printer) -> None:
        self.view, self.printer = View(title, version=secrets.token_hex(8)), printer
        self._faces: dict[str, Face] = {}
        self._pictures: dict[tuple[str, str], bytes] = {}
        self._news = Condition()
        self.drawing = RLock()  # PDFium is not thread-safe.
        self._queue = Lock()  # Requests wait here, so that an edit waits for one of them at most.

    def show(self, **changes: Any) -> None:
        view = replace(self.view, **changes, version=secrets.token_hex(8))
        faces = view.faces
        with self._news:
            self.view, self._faces = view, faces
            self._news.notify_all()

    def close(self) -> None:
        """Lets the picture in hand finish, and draws no more: PDFium may be needed elsewhere."""
        with self.drawing:
            self._faces = {}

    def view_after(self, version: str, patience: float) -> View:
        with self._news:
            self._news.wait_for(lambda: self.view.version != version, patience)
            return self.view

    def picture(self, digest: str, scale: str) -> bytes | None:
        """A PNG with bleed, drawn when first asked for."""
        if png := self._pictures.get((digest, scale)):
            return png
        with self._queue:
            return self.draw(digest, scale)

    def draw(self, digest: str, scale: str) -> bytes | None:
        """As `picture`, but ahead of the requests that are waiting."""
        with self.drawing:
            if not (face := self._faces.get(digest)) or scale not in SCALES:
                return None
            if (digest, scale) not in self._pictures:
                self._make_room()
                longest = max(face.size.bleed.width, face.size.bleed.height)
                (image,) = rasterise([face.page()], SCALES[scale] * INCH / longest)
                self._pictures[digest, scale] = encode_png(image)
            return self._pictures[digest, scale]

    def _make_room(self) -> None:
        kept = {key: png for key, png in self._pictures.items() if key[0] in self._faces}
        self._pictures = kept if sum(map(len, kept.values())) < _MOST_BYTES else {}

    def pdf(self) -> tuple[str, bytes] | None:
        """The file name and content that `cardgen print` would give."""
        with self._news:
            self._news.wait_for(lambda: not self.view.checking, 120)
        if not (game := self.view.printable):
            return None
        name = f"{game.named(f'{game.name}-{self.printer.paper}')}.pdf"
        with self.drawing, io.BytesIO() as file:
            if game.listed_parts:
                print_and_play_pdf(file, game, self.printer, Findings())
            else:
                home_pdf(file, game.parts[0], self.printer, Findings())
            return name, file.getvalue()

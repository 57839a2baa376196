"""Faces as PNGs for the page, drawn from the PDF when they are first asked for."""

from collections import OrderedDict
from threading import Lock
from typing import NamedTuple

from cardgen.basics.units import INCH
from cardgen.layout.face import Face
from cardgen.studio.turns import Turns, Urgency

_MOST_BYTES = 100_000_000
_MOST_OFFERED = 2000
_LONGEST_SIDE = 5000  # Pixels.


class PictureSize(NamedTuple):
    width: int = 512
    bleed: bool = True


class FacePictures:
    def __init__(self, turns: Turns) -> None:
        self._turns, self._lock = turns, Lock()
        self._drawn: OrderedDict[tuple[str, PictureSize], bytes] = OrderedDict()
        self._bytes = 0
        self._offered: OrderedDict[str, Face] = OrderedDict()

    def offer(self, face: Face) -> str:
        """Lets the page show a Face that is not the open deck's, by the digest that this gives."""
        with self._lock:
            self._offered[face.digest] = face
            self._offered.move_to_end(face.digest)
            if len(self._offered) > _MOST_OFFERED:
                self._offered.popitem(last=False)
        return face.digest

    def offered(self, digest: str) -> Face | None:
        return self._offered.get(digest)

    def png(self, face: Face, size: PictureSize, urgency: Urgency = Urgency.ANSWER) -> bytes:
        key = face.digest, size
        if png := self._drawn.get(key):
            return png
        with self._turns.take(urgency):
            if not (png := self._drawn.get(key)):
                png = self._drawn[key] = _draw(face, size)
                self._bytes += len(png)
                while self._bytes > _MOST_BYTES:
                    self._bytes -= len(self._drawn.popitem(last=False)[1])
            return png


def _draw(face: Face, size: PictureSize) -> bytes:
    from cardgen.render.png import encode_png
    from cardgen.render.raster import rasterise

    page = face.page(size.bleed)
    scale = min(max(size.width, 16) / page.width, _LONGEST_SIDE / max(page.width, page.height))
    (image,) = rasterise([page], scale * INCH)
    return encode_png(image)

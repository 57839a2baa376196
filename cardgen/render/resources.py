"""The fonts, pictures and drawings of one PDF, each stored once."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from cardgen.drawing import Anchor, BitmapFile, FontFile, Link, Rect
from cardgen.render.bitmaps import Need, Quality, embed_all, is_costly
from cardgen.render.colours import Colours
from cardgen.render.fonts import EmbeddedFont
from cardgen.render.writer import Writer


class Resource(NamedTuple):
    number: int

    @property
    def reference(self) -> str:
        return f"{self.number} 0 R"


class Resources:
    def __init__(self, writer: Writer, quality: Quality) -> None:
        self.quality, self.compress = quality, quality.compress
        self.arts: dict[str, tuple[Resource, Sequence[Link | Anchor]]] = {}
        self.has_blends = False
        self._writer = writer
        self._fonts: dict[FontFile, tuple[EmbeddedFont, Resource]] = {}
        self._bitmaps: dict[Hashable, tuple[Need, Resource]] = {}

    def add(self, value: Any, reserved: Resource | None = None) -> Resource:
        resource = reserved or self.reserve()
        self._writer.add(value, resource.number)
        return resource

    def reserve(self) -> Resource:
        return Resource(self._writer.reserve())

    def font(self, file: FontFile) -> tuple[EmbeddedFont, Resource]:
        if file not in self._fonts:
            self._fonts[file] = EmbeddedFont(file), self.reserve()
        return self._fonts[file]

    def bitmap(
        self, file: BitmapFile, width: float, height: float, window: Rect, colours: Colours
    ) -> Resource:
        """The picture at this size in points, of which the shares in `window` are seen."""
        pixels = self.quality.ppi / 72
        scale = max(width * pixels / file.width, height * pixels / file.height)
        need = Need(file, scale, window, colours)
        # A saved PDF keeps one copy that serves every use. In one made for rasterising, a card's
        # pixels must not depend on which other cards share its PDF.
        key: Hashable = file, colours
        if not self.compress:
            key = need if is_costly(need) else (file, colours, need.factor)
        earlier, resource = self._bitmaps.get(key) or (need, self.reserve())
        self._bitmaps[key] = earlier.joined(need), resource
        return resource

    def finish(self) -> None:
        for font, resource in self._fonts.values():
            self.add(font.dictionary(self.compress), resource)
        needs = [need for need, _ in self._bitmaps.values()]
        for (_, resource), image in zip(self._bitmaps.values(), embed_all(needs, self.quality)):
            self.add(image, resource)

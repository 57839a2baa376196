"""The fonts, pictures and drawings of one PDF, each stored once."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from cardgen.drawing import Anchor, BitmapFile, FontFile, Link, Rect
from cardgen.render.bitmaps import PictureUse, Quality, embed_all, is_costly
from cardgen.render.colours import Colours
from cardgen.render.fonts import EmbeddedFont
from cardgen.render.objects import Reference

if TYPE_CHECKING:
    from cardgen.render.canvas import PdfCanvas


class Resources:
    def __init__(self, canvas: "PdfCanvas", quality: Quality) -> None:
        self.quality, self.compress = quality, quality.compress
        self.arts: dict[str, tuple[Reference, Sequence[Link | Anchor]]] = {}
        self.has_blends = False
        self.add, self._reserve = canvas.add, canvas.reserve
        self._fonts: dict[FontFile, tuple[EmbeddedFont, Reference]] = {}
        self._bitmaps: dict[Hashable, tuple[PictureUse, Reference]] = {}

    def font(self, file: FontFile) -> tuple[EmbeddedFont, Reference]:
        if file not in self._fonts:
            self._fonts[file] = EmbeddedFont(file), self._reserve()
        return self._fonts[file]

    def bitmap(
        self, file: BitmapFile, width: float, height: float, window: Rect, colours: Colours
    ) -> Reference:
        """The picture at this size in points, of which the shares in `window` are seen."""
        pixels = self.quality.ppi / 72
        scale = max(width * pixels / file.width, height * pixels / file.height)
        use = PictureUse(file, scale, window, colours)
        # A saved PDF keeps one copy that serves every use. In one made for rasterising, a card's
        # pixels must not depend on which other cards share its PDF.
        key: Hashable = file, colours
        if not self.compress:
            key = use if is_costly(use) else (file, colours, use.factor)
        earlier, resource = self._bitmaps.get(key) or (use, self._reserve())
        self._bitmaps[key] = earlier.joined(use), resource
        return resource

    def finish(self) -> None:
        for font, resource in self._fonts.values():
            self.add(font.dictionary(self.compress), resource)
        uses = [use for use, _ in self._bitmaps.values()]
        for (_, resource), image in zip(self._bitmaps.values(), embed_all(uses, self.quality)):
            self.add(image, resource)

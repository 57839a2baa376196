"""The fonts, pictures and drawings of one PDF, each stored once."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardgen.drawing import Anchor, BitmapFile, FontFile, Link, Rect
from cardgen.render.bitmaps import PictureUse, Quality, embed_all, is_costly
from cardgen.render.colours import Colours
from cardgen.render.fonts import EmbeddedFont
from cardgen.render.objects import Reference, Stream
from cardgen.render.sight import Sighting, View

if TYPE_CHECKING:
    from cardgen.render.canvas import PdfCanvas


FormMaker = Callable[[Mapping[str, View]], Stream]


class StoredArt(NamedTuple):
    """An Art's form, and the links and pictures in it, which each use must place anew."""

    form: Reference
    places: Sequence[Link | Anchor] = ()
    sightings: Sequence[Sighting] = ()


class Resources:
    def __init__(self, canvas: "PdfCanvas", quality: Quality) -> None:
        self.quality = quality
        self.arts: dict[str, StoredArt] = {}
        self.has_blends = False
        self.add, self._reserve = canvas.add, canvas.reserve
        self._fonts: dict[FontFile, tuple[EmbeddedFont, Reference]] = {}
        self._bitmaps: dict[Hashable, tuple[PictureUse, Reference]] = {}
        self._drawings: dict[Reference, FormMaker] = {}
        self._views: defaultdict[Reference, dict[str, View]] = defaultdict(dict)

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
        if not self.quality.is_saved:
            key = use if is_costly(use) else (file, colours, use.factor)
        earlier, reference = self._bitmaps.get(key) or (use, self._reserve())
        self._bitmaps[key] = earlier.joined(use), reference
        return reference

    def drawing(self, make: FormMaker) -> Reference:
        """A form that is made last, once it is known what is seen of it."""
        self._drawings[reference := self._reserve()] = make
        return reference

    def note_seen(self, sightings: Iterable[Sighting]) -> None:
        for sighting in sightings:
            self._views[sighting.picture][sighting.view.digest] = sighting.view

    def finish(self) -> None:
        for reference, make in self._drawings.items():
            self.add(make(self._views[reference]), reference)
        for font, reference in self._fonts.values():
            self.add(font.dictionary(self.quality.is_saved), reference)
        pictures = self._bitmaps.values()
        uses = [use._replace(views=self._views[reference]) for use, reference in pictures]
        for (_, reference), image in zip(pictures, embed_all(uses, self.quality)):
            self.add(image, reference)

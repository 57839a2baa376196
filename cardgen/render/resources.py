"""The pictures and forms that pages use, as one process meets them in drawing."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from cardgen.drawing import Anchor, Art, BitmapFile, Link, Rect
from cardgen.render.bitmaps import PictureUse, Quality, is_costly
from cardgen.render.colours import Colours
from cardgen.render.objects import Handle, Stream, TextStream
from cardgen.render.sight import Sighting, View


class ArtStyle(NamedTuple):
    """What an Art's form depends on, besides the Art."""

    zoom: float
    is_icon: bool
    colours: Colours
    is_pruned: bool


class DrawnArt(NamedTuple):
    """The links and pictures in an Art, which each use must place anew."""

    places: Sequence[Link | Anchor] = ()
    sightings: Sequence[Sighting] = ()
    has_blends: bool = False


class NewResources(NamedTuple):
    """What has been met since the last page. A form comes after those that it uses.

    `drawings` are a user's, which are made last, once it is known what is seen of them.
    """

    forms: dict[Handle, Stream | TextStream]
    bitmaps: list[tuple[Handle, PictureUse]]
    drawings: dict[Handle, tuple[Art, ArtStyle]]
    views: list[tuple[Handle, str, View]]


class Resources:
    """It touches no PDF, so that pages can be drawn in any process. The Store takes its `new`."""

    def __init__(self, quality: Quality) -> None:
        self.quality = quality
        self.arts: dict[Handle, DrawnArt] = {}
        self.new = NewResources({}, [], {}, [])
        self._met: set[Hashable] = set()

    def hand_over(self) -> NewResources:
        new, self.new = self.new, NewResources({}, [], {}, [])
        return new

    def bitmap(
        self, file: BitmapFile, width: float, height: float, window: Rect, colours: Colours
    ) -> Handle:
        """The picture at this size in points, of which the shares in `window` are seen."""
        pixels = self.quality.ppi / 72
        scale = max(width * pixels / file.width, height * pixels / file.height)
        use = PictureUse(file, scale, window, colours)
        # A saved PDF keeps one copy that serves every use. In one made for rasterising, a card's
        # pixels must not depend on which other cards share its PDF.
        key: Hashable = file, colours
        if not self.quality.is_saved:
            key = use if is_costly(use) else (file, colours, use.factor)
        if use not in self._met:
            self._met.add(use)
            self.new.bitmaps.append((Handle(key), use))
        return Handle(key)

    def note_seen(self, sightings: Iterable[Sighting]) -> None:
        for sighting in sightings:
            if (key := (sighting.picture, sighting.view.digest)) not in self._met:
                self._met.add(key)
                self.new.views.append((*key, sighting.view))

"""A drawing as one CMYK picture.

It is blended in sRGB, as its designer saw it, and then converted. Whatever was given as inks must
not pass through sRGB, so it is drawn apart, and added in the measure that it shows.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from cardgen.drawing import BLACK, Color, Group, Node, Page, Rect, Shape, paths
from cardgen.drawing.nodes import Crop
from cardgen.render.colours import Colours
from cardgen.render.press.inks import Press
from cardgen.render.raster import rasterise
from cardgen.render.survey import has_blends, traits_of

_NOTHING = (0, 0, 0)


@dataclass(frozen=True)
class _AllButInks(Colours):
    knows_inks = True

    def of(self, color: Color, is_fine: bool = False) -> tuple[float, ...]:
        return _NOTHING if color.inks else color[:3]

    def of_picture(self, image: Image.Image) -> Image.Image:
        return Image.new("RGB", image.size) if image.mode == "CMYK" else image


@dataclass(frozen=True)
class _ThreePlates(Colours):
    """Three of cyan, magenta, yellow, black, and where inks were given, as red, green and blue."""

    press: Press
    plates: tuple[int, int, int]

    knows_inks = True

    def of(self, color: Color, is_fine: bool = False) -> tuple[float, ...]:
        if not color.inks:
            return _NOTHING
        return tuple((*self.press.of(color), 1)[plate] for plate in self.plates)

    def of_picture(self, image: Image.Image) -> Image.Image:
        if image.mode != "CMYK":
            return Image.new("RGB", image.size)
        bands = (*self.press.of_picture(image).split(), Image.new("L", image.size, 255))
        return Image.merge("RGB", [bands[plate] for plate in self.plates])


def plates(page: Page, press: Press, size: tuple[int, int], crop: Crop) -> Image.Image:
    return _plates(page, press, size).crop(crop)


def _plates(page: Page, press: Press, size: tuple[int, int]) -> Image.Image:
    ppi = 72 * size[0] / page.width
    if not traits_of(page.nodes).has_inks:
        return press.of_picture(next(rasterise([page], ppi)))
    if has_blends(page.nodes):
        # A blend makes new colours, so inks are kept only where it changes nothing.
        plain = page._replace(nodes=_unblended(page.nodes))
        blended, unblended = rasterise([page, plain], ppi)
        is_changed = (np.asarray(blended) != np.asarray(unblended)).any(axis=2)
        converted_blend, kept = press.of_picture(blended), _plates(plain, press, size)
        return Image.composite(converted_blend, kept, Image.fromarray(is_changed))

    def drawn(page: Page, colours: Colours) -> np.ndarray:
        return np.asarray(next(rasterise([page], ppi, colours)), np.float32)

    bare = Shape(paths.rectangle(Rect(0, 0, page.width, page.height).grown(1)), BLACK)
    on_black = page._replace(nodes=[bare, *page.nodes])
    given = np.dstack(
        [drawn(on_black, _ThreePlates(press, three)) for three in ((0, 1, 2), (3, 4, 4))]
    )
    rest = 1 - given[..., 4:5] / 255
    screen = (drawn(page, _AllButInks()) / np.maximum(rest, 1e-3)).clip(0, 255)
    converted = np.asarray(press.of_picture(Image.fromarray(screen.round().astype(np.uint8))))
    inks = (given[..., :4] + np.floor(converted * rest)).clip(0, 255)
    return Image.frombytes("CMYK", size, inks.astype(np.uint8).tobytes())


def _unblended(nodes: Iterable[Node]) -> list[Node]:
    return [
        node._replace(children=_unblended(node.children)) if isinstance(node, Group) else node
        for node in nodes
        if not isinstance(node, Group) or node.blend == "normal"
    ]

"""How a PDF states its colours. This is plain sRGB, and `press/` has the other ways."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from PIL import Image

from cardgen.drawing import Color

THIN_LINE, LARGEST_ICON = 1.5, 30  # Points. Up to these sizes, each is as fine as text.


@dataclass(frozen=True)
class Colours:
    """Plain sRGB. Its `repr` is part of the key of whatever is cached in these colours."""

    space: ClassVar[str] = "/DeviceRGB"
    fill_operator: ClassVar[str] = "rg"
    knows_inks: ClassVar[bool] = False  # Whether `of_picture` is given CMYK pictures as they are.
    gradient_steps: ClassVar[int] = 1  # Between two stops, to follow a conversion that bends.

    def of(self, color: Color, is_fine: bool = False) -> tuple[float, ...]:
        """Its channels in this space. `is_fine` is for text, thin lines and icons."""
        return color[:3]

    def of_picture(self, image: Image.Image) -> Image.Image:
        return image


@dataclass(frozen=True)
class MaskGreys(Colours):
    """The greys of a soft mask, which lets through as much as it is white."""

    by_lightness: bool

    space = "/DeviceGray"
    fill_operator = "g"

    def of(self, color: Color, is_fine: bool = False) -> tuple[float, ...]:
        lightness = 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue  # As Pillow's.
        return (lightness if self.by_lightness else 1,)

    def of_picture(self, image: Image.Image) -> Image.Image:
        return image.convert("L") if self.by_lightness else Image.new("L", image.size, 255)


SRGB = Colours()


@lru_cache(maxsize=4096)
def operands(colours: Colours, color: Color, is_fine: bool) -> str:
    return " ".join([f"{min(max(channel, 0), 1):.3f}" for channel in colours.of(color, is_fine)])

"""Pictures of Faces as they are once cut, for a screen."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.basics.units import INCH
from cardgen.drawing import BLACK, WHITE, Shape, paths
from cardgen.layout.face import Face
from cardgen.sizes.table import Size

LONGEST_SIDE = 4096  # In pixels: the largest texture that every graphics card takes.
_SAVING: dict[str, dict[str, Any]] = {
    ".png": {"compress_level": 3},
    ".jpg": {"quality": 88, "subsampling": 0},
    ".webp": {"quality": 88, "method": 2},
}


class Trimming(NamedTuple):
    """If `is_clear`, what lies outside the cut is transparent. If not, the bleed fills it."""

    ppi: float
    is_clear: bool

    @classmethod
    def for_screen(cls, size: Size, ppi: float, is_clear: bool) -> "Trimming":
        """At `ppi`, or as near to it as a texture allows."""
        return cls(min(ppi, LONGEST_SIDE * INCH / max(size.width, size.height)), is_clear)


def write_trimmed(jobs: Sequence[tuple[Face, int, Path]], trimming: Trimming) -> None:
    """Each job is a Face, its turn, and a file whose suffix gives the format."""
    from cardgen.render.raster import rasterise
    from cardgen.render.sight import blank_unseen, with_margin

    ppi, masks = trimming.ppi, {}
    pages = [face.page(bleed=False, turn=turn) for face, turn, _ in jobs]
    for (face, turn, path), image in zip(jobs, rasterise(pages, ppi)):
        size = face.size
        if trimming.is_clear and size.shape != "page":
            if (size, turn) not in masks:
                (mask,) = rasterise([_silhouette(size).page(bleed=False, turn=turn)], ppi)
                masks[size, turn] = (alpha := mask.getchannel("G")), with_margin(alpha)
            alpha, seen = masks[size, turn]
            blank_unseen(image, seen)
            image.putalpha(alpha)
        image.save(path, dpi=(ppi, ppi), **_SAVING[path.suffix])


def _silhouette(size: Size) -> Face:
    return Face(size, (Shape(paths.rectangle(size.bleed), BLACK), Shape(size.outline(), WHITE)), ())

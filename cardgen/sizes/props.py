"""Pieces for a game master to cut out and fold at home: tents, standees and rings."""

from cardgen.basics.units import INCH
from cardgen.drawing import Rect, paths
from cardgen.sizes.size import Size, Stand

_MARGIN = 4.0  # A hand follows the printed line, so it drifts less than a press's cut.
_RING = Rect(0, 0, 1.75 * INCH, 1.75 * INCH)
_HOLE = 1.04 * INCH  # It drops over a base of an inch.


def _standing(name: str, width: float, height: float, stand: Stand) -> Size:
    inches = width * INCH, height * INCH
    return Size(name, *inches, margin=_MARGIN, shape="page", kind="tokens", stand=stand)


PROPS = (
    _standing("tent", 2, 2.5, Stand(INCH, is_open=True)),
    _standing("standee", 1, 1.75, Stand(INCH / 2)),
    _standing("large-standee", 2, 2.75, Stand(INCH)),
    Size(
        "ring",
        _RING.width,
        _RING.height,
        margin=1,
        shape="path",
        kind="tokens",
        sides=1,
        cut=paths.ellipse(_RING) + paths.ellipse(_RING.grown((_HOLE - _RING.width) / 2)),
        hole=_HOLE,
    ),
)

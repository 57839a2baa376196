"""The register of settings, subjects and effects. A decorated function is all that one needs."""

import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple, TypeVar

from cardgen.scenery.pen import Pen
from cardgen.scenery.stage import Layer, Stage


class Spot(NamedTuple):
    """Where a recipe puts a piece. None leaves it to the piece."""

    x: float | None = None
    y: float | None = None
    size: float = 1
    depth: float | None = None
    turn: float = 0
    flip: bool = False


class Piece(NamedTuple):
    """`palette` is a setting's own. `preview` is a recipe's other words, for the docs."""

    kind: str
    about: str
    paint: Callable[[Stage, Spot], None]
    palette: str = ""
    preview: str = ""


Painter = TypeVar("Painter", bound=Callable[..., None])
_PIECES: dict[str, Piece] = {}
SUBJECT_DEPTH = 0.27


def _register(function: Callable[..., None], piece: Piece) -> None:
    name = function.__name__.replace("_", "-")
    if name in _PIECES:
        raise ValueError(f"Two pieces are called '{name}'.")
    _PIECES[name] = piece._replace(about=function.__doc__ or "")


def setting(palette: str) -> Callable[[Painter], Painter]:
    """For a function of a Stage."""

    def register(function: Painter) -> Painter:
        _register(function, Piece("setting", "", lambda stage, _: function(stage), palette))
        return function

    return register


def effect(preview: str = "glade") -> Callable[[Painter], Painter]:
    """For a function of a Stage and a Spot."""

    def register(function: Painter) -> Painter:
        _register(function, Piece("effect", "", function, preview=preview))
        return function

    return register


def subject(
    preview: str = "glade", *, shadow: float = 0, flat: bool = False, depth: float = SUBJECT_DEPTH
) -> Callable[[Painter], Painter]:
    """For a function of a Pen. `shadow` is half the width of the patch of ground that it darkens,
    and a `flat` subject lies on the ground, under all that stands."""

    def register(function: Painter) -> Painter:
        def place(stage: Stage, spot: Spot) -> None:
            distance = depth if spot.depth is None else spot.depth
            x, y = spot.x or 0, stage.ground(distance) + (spot.y or 0)
            if shadow and not spot.y:
                patch: Pen = stage.pen(distance, Layer.FLAT)
                patch.glow(x, y, shadow * spot.size * 1.5, "dark", 0.9, squash=0.16)
            pen = stage.pen(distance, Layer.FLAT if flat else Layer.STANDING, bold=True)
            with pen.at(x, y, spot.size, spot.turn, spot.flip):
                function(pen)

        _register(function, Piece("subject", "", place, preview=preview))
        return function

    return register


@cache
def pieces() -> dict[str, Piece]:
    for kind in ("settings", "subjects", "effects"):
        package = import_module(f"cardgen.scenery.{kind}")
        for module in pkgutil.iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")
    return _PIECES

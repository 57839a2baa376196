"""The register of the painter's words. A decorated function is all that a new one needs."""

import pkgutil
from collections.abc import Callable, Collection, Mapping
from functools import cache
from importlib import import_module
from typing import NamedTuple, TypeVar

from cardgen.drawing import Group
from cardgen.scenery.camera import Upright
from cardgen.scenery.figure.look import Look
from cardgen.scenery.stage import Footing, Layer, Stage
from cardgen.scenery.tones import HIDE

Options = Callable[[], Mapping[str, Collection[str]]]


class Spot(NamedTuple):
    """Where a recipe puts a piece. None leaves it to the piece. `look` is its other options."""

    x: float | None = None
    y: float | None = None
    size: float = 1
    depth: float | None = None
    turn: float = 0
    flip: bool = False
    look: tuple[tuple[str, str], ...] = ()


class Piece(NamedTuple):
    """`kind` is setting, viewpoint, effect or subject. `palette` is a setting's own. `preview` is
    a recipe's other words, for the docs."""

    kind: str
    about: str
    paint: Callable[[Stage, Spot], None]
    palette: str = ""
    preview: str = ""
    is_person: bool = False
    options: Options = dict  # The words that its brackets take, if it is not a person.


Painter = TypeVar("Painter", bound=Callable[..., None])
_PIECES: dict[str, Piece] = {}
SUBJECT_DEPTH = 0.27
_IN_THE_AIR = 7  # A subject lifted by more than this is clear of any water.


def _registering(piece_of: Callable[[Painter], Piece]) -> Callable[[Painter], Painter]:
    def register(function: Painter) -> Painter:
        name = function.__name__.replace("_", "-")
        if name in _PIECES:
            raise ValueError(f"Two pieces are called '{name}'.")
        _PIECES[name] = piece_of(function)._replace(about=function.__doc__ or "")
        return function

    return register


def setting(palette: str) -> Callable[[Painter], Painter]:
    """For a function of a Stage."""
    return _registering(lambda draw: Piece("setting", "", lambda stage, _: draw(stage), palette))


def viewpoint(preview: str) -> Callable[[Painter], Painter]:
    """For a function of a Stage and a Spot, which draws nothing."""
    return _registering(lambda move: Piece("viewpoint", "", move, preview=preview))


def effect(preview: str = "glade") -> Callable[[Painter], Painter]:
    """For a function of a Stage and a Spot."""
    return _registering(lambda draw: Piece("effect", "", draw, preview=preview))


def subject(
    preview: str = "glade", *, shadow: float = 0, draught: float | None = None,
    flat: bool = False, depth: float = SUBJECT_DEPTH, made_of: str = "", look: Look | None = None,
    options: Options = dict,
) -> Callable[[Painter], Painter]:  # fmt: skip
    """For a function of a Pen, and also of a Look if it has a `look`, or of its `options`' words.

    `shadow` is half the width on which it stands, and `draught` how much of it water covers.
    With neither, it touches no ground. A `flat` subject lies under all that stands."""

    def piece_of(draw: Painter) -> Piece:
        def place(stage: Stage, spot: Spot) -> None:
            distance = depth if spot.depth is None else spot.depth
            lifted = spot.y or 0
            x, y = spot.x or 0, stage.ground(distance) + lifted
            pen = stage.pen(distance, Layer.FLAT if flat else Layer.STANDING, bold=True)
            if made_of == HIDE:  # From further off, so that it does not veil those who stand near.
                stage.pen(distance + 0.12).haze(x, y + 26 * spot.size, 56 * spot.size, 0.6)
            with pen.at(x, y, spot.size, spot.turn, spot.flip), pen.made_of(made_of):
                if look:
                    draw(pen, look.asked(spot.look))
                elif options():
                    draw(pen, dict(spot.look))
                else:
                    draw(pen)
            if look and isinstance(placed := pen.nodes[0], Group):
                pen.nodes = [Upright(*placed)]
            if (shadow or draught is not None) and abs(lifted) < _IN_THE_AIR:
                covered = (3 if draught is None else draught) * spot.size
                reach = shadow * spot.size
                stage.footings.append(Footing(pen, x, y, reach, covered, lifted != 0, bool(look)))

        return Piece("subject", "", place, preview=preview, is_person=bool(look), options=options)

    return _registering(piece_of)


@cache
def pieces() -> dict[str, Piece]:
    import_module("cardgen.scenery.viewpoints")
    for kind in ("settings", "subjects", "effects"):
        package = import_module(f"cardgen.scenery.{kind}")
        for module in pkgutil.iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")
    return _PIECES

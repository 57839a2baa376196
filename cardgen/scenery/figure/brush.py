"""Paints the pieces of one figure in tones of the scene's own palette, lit from its one source."""

from cardgen.drawing import Color, Gradient, Group, Node, Outline, Shape
from cardgen.scenery.figure.cloth import Cutting
from cardgen.scenery.figure.look import Look
from cardgen.scenery.figure.skeleton import Skeleton
from cardgen.scenery.pen import Pen, Tone
from cardgen.scenery.shapes import box
from cardgen.scenery.tones import MATERIALS, brightness, dyed, highlight

# Where a role's shade and light lie on the palette's ramp, and how much of its dye it takes.
_ROLES = {
    "flag": (0.1, 0.52, 0.8),
    "lining": (0, 0.06, 0.6),
    "cloth": (0.02, 0.33, 0.34),
    "skin": (0.03, 0.38, 0.3),
    "face": (0.05, 0.41, 0.32),
    "hair": (0, 0.28, 0.4),
    "leather": (0, 0.27, 0.1),
    "fur": (0.1, 0.52, 0.15),
    "metal": (0.01, 0.5, 0.06),
}
# Some auras take the colour out of a figure: the tone that they lend it, and how much.
_WASHES: dict[str, tuple[Tone, float]] = {
    "spirit": ("light", 0.72),
    "hidden": ("lit", 0.55),
    "stone": (-0.08, 0.35),
    "shadow": ("dark", 0.88),
}
_OWN_LIGHTS = ("torch", "lantern", "wand", "flame", "orb", "shard")
_MODELLED_FROM = 0.1  # Scene units to one of the figure's.


class Brush:
    """`side` is 1 if the light is in front of the figure, and -1 if it is behind."""

    def __init__(self, pen: Pen, skeleton: Skeleton, look: Look) -> None:
        self.pen, self.skeleton, self.look = pen, skeleton, look
        self.butt = 62.0  # How far a pole may reach below the hand before it meets the ground.
        shining = look.holds in _OWN_LIGHTS or look.aura in ("hands", "stream", "mind")
        self.side = 1 if shining else pen.lit_side

    def paint(self, cut: Cutting) -> None:
        pen = self.pen
        shade, lit = self._tones(cut.role, cut.tone)
        inside: list[Node] = []
        if pen.weight:
            pen.fill(cut.outline, "dim" if cut.role in ("flag", "lining") else "body")
            fold = pen.palette.shade.faded(0.8 if cut.role == "face" else 0.16)
        else:
            # The light is strongest on the shoulder that faces it, and dies towards the feet.
            x, y = self.skeleton.neck
            high, low = (x + 14 * self.side, y + 8), (x - 16 * self.side, y - 70)
            fold = self._tones("lining", cut.tone)[0].faded(0.55)
            pen.opaque(cut.outline, Gradient(((0, shade.mix(lit, 0.3)), (1, shade)), high, low))
            if cut.lights:
                top = highlight(lit, pen.palette).mix(lit, 0.72 if cut.role == "flag" else 0.9)
                stops = (0, top), (0.4, lit.mix(shade, 0.15))
                light = Gradient((*stops, (1, lit.mix(shade, 0.6))), high, low)
                inside.append(Shape(cut.lights, light))
        if cut.folds:
            inside.append(Shape(cut.folds, fold))
        if inside and pen.zoom >= _MODELLED_FROM:
            pen.nodes.append(Group(inside, clip=cut.outline))

    def held(self, outline: Outline, tone: str = "leather") -> None:
        """Steel has a bright half and a dark one, so that it shows against any ground."""
        if self.pen.weight:
            self.pen.fill(outline)
            return
        shade, lit = self._tones("metal" if tone == "steel" else "cloth", tone)
        self.pen.fill(outline, shade if tone in ("leather", "iron", "steel") else lit)
        if tone == "steel":
            with self.pen.inside(outline):
                self.pen.fill(box(20.2, -30, 40, 100), lit)

    def _tones(self, role: str, tone: str) -> tuple[Color, Color]:
        pen, aura = self.pen, self.look.aura
        dark, bright, share = _ROLES[role]
        own = MATERIALS.get(tone, pen.palette.accent)
        distance = max(pen.depth - 0.26, 0)
        # What is pale stays paler than the rest, even against the light.
        pale = (brightness(own) - 0.36) * (0.14 if role in ("skin", "face", "metal") else 0.36)
        if aura in _WASHES:
            dark, bright, share, pale = 0.05, 0.55, 0, 0
        shade = dyed(
            pen.palette.at(dark + distance + pale * 0.6), own, share * 0.75 * (1 - distance)
        )
        lit = dyed(pen.palette.at(bright + distance + pale * 1.4), own, share * (1 - distance))
        if wash := _WASHES.get(aura):
            return shade.mix(pen.color(wash[0]), wash[1]), lit.mix(pen.color(wash[0]), wash[1])
        return shade, lit

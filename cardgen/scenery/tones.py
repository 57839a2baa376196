"""Turns the tones that pieces name into colours, in the light of one scene."""

from functools import lru_cache

from cardgen.drawing import Color
from cardgen.scenery.palette import Palette

# A name, a material, or a step from the pen's own tone: -0.1 is a little darker.
Tone = str | float | Color

MATERIALS = {
    name: Color.parse(code)
    for name, code in {
        "black": "#26222b",
        "blue": "#2f62b0",
        "bone": "#eadfc4",
        "brown": "#6b4226",
        "copper": "#b9552a",
        "gold": "#e5a92e",
        "green": "#3f7d3a",
        "grey": "#77787f",
        "iron": "#4c525e",
        "leather": "#4a2f24",
        "olive": "#7f8f45",
        "orange": "#e8742a",
        "peach": "#efb890",
        "pink": "#e86a9a",
        "purple": "#66399a",
        "red": "#bd2a2a",
        "sand": "#d2a566",
        "steel": "#aab6c4",
        "tan": "#c4855a",
        "teal": "#168a8a",
        "umber": "#8a5234",
        "white": "#f4f1ea",
    }.items()
}
HIDE = "hide"  # The material of a creature that is seen against the light.
_GLEAMING = ("white", "gold")  # Its teeth and eyes.
_FIRE, _WATER = Color.parse("#ff8a2a"), Color.parse("#3fb0d0")


@lru_cache(maxsize=4096)
def color_of(tone: Tone, palette: Palette, depth: float, material: str) -> Color:
    """With no `material`, a body is a silhouette in the palette's own ramp."""
    if isinstance(tone, Color):
        return tone
    if tone in MATERIALS:
        unlit = 0.72 if material == HIDE and tone not in _GLEAMING else 0
        return _in_scene(MATERIALS[tone], palette, depth).mix(silhouette(palette, depth), unlit)
    if material and (shaded := _of_material(tone, palette, depth, material)):
        return shaded
    if not isinstance(tone, str):
        return palette.at(depth + tone)
    match tone:
        case "body":
            return palette.at(depth)
        case "dark":
            return palette.at(depth * 0.7 - 0.09)
        case "lit":
            return palette.at(depth + 0.32)
        case "pale":
            return palette.at(depth + 0.6).mix(palette.light, 0.55)
        case "dim":
            return palette.at(depth).mix(palette.accent, 0.55)
        case "magic":
            return palette.accent.mix(palette.light, 0.42)
        case "water":
            return palette.sky.mix(palette.haze, 0.3).mix(_WATER, 0.45)
        case "fire":
            return _FIRE
    return palette.colors()[tone]


def _of_material(tone: str | float, palette: Palette, depth: float, material: str) -> Color | None:
    steps = {"body": 0, "dark": -0.17, "lit": 0.34, "pale": 0.75}
    step = steps.get(tone) if isinstance(tone, str) else tone
    if step is None:
        return None
    if material == HIDE:
        return silhouette(palette, depth).mix(palette.at(depth + 0.3), min(max(step, 0) * 1.5, 1))
    # A large mass is darker than a detail would be, so that it holds against the light behind it.
    own = _in_scene(MATERIALS[material], palette, depth).mix(palette.at(depth * 0.45), 0.32)
    if step < 0:
        return own.mix(palette.shade, min(-3.2 * step, 0.9))
    return own.mix(palette.haze.mix(palette.light, step), min(step * 1.1, 1))


def _in_scene(own: Color, palette: Palette, depth: float) -> Color:
    """The palette's tone of the same brightness, dyed, and lost in the haze further off."""
    near = dyed(palette.at(brightness(own) * 0.95 - 0.04), own, 0.5)
    return near.mix(palette.at(depth + 0.08), min(0.08 + 1.3 * max(depth - 0.2, 0), 0.9))


def silhouette(palette: Palette, depth: float) -> Color:
    """The darkest tone that the haze allows at a depth."""
    return palette.at(max(depth - 0.27, 0) * 0.9 + 0.015)


def brightness(color: Color) -> float:
    return 0.3 * color.red + 0.55 * color.green + 0.15 * color.blue


def dyed(ground: Color, dye: Color, share: float) -> Color:
    """Takes on some of a dye's hue, and keeps its own brightness."""
    # A grey has little hue to give, and would only dull the scene's.
    share *= min(0.3 + 1.4 * (max(dye[:3]) - min(dye[:3])) / max(*dye[:3], 0.05), 1)
    gain = brightness(ground) / max(brightness(dye), 0.05)
    return ground.mix(Color(*(min(part * gain, 1) for part in dye[:3])), share)


@lru_cache(maxsize=4096)
def highlight(color: Color, palette: Palette) -> Color:
    """Light is added, not mixed in: a mixture of dark and pale would be grey."""
    light = palette.haze.mix(palette.far, 0.6 if color.luminance < 0.06 else 0.24)
    return Color(
        *(min(1, own * 1.18 + 0.62 * glow * (1 - own)) for own, glow in zip(color[:3], light))
    )


@lru_cache(maxsize=4096)
def shadow(color: Color, palette: Palette) -> Color:
    return color.mix(palette.at(0.05), 0.6)

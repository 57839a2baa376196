"""What a CMYK press will do to a part: colours that it cannot match, and too much ink."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from PIL import Image

from cardgen.basics.cache import cached
from cardgen.basics.findings import Findings
from cardgen.drawing import Art, Bitmap, BitmapFile, Color, Field, Group, Node
from cardgen.layout.edition import Edition
from cardgen.layout.face import Box
from cardgen.render.decoding import decode
from cardgen.render.press.inks import Press, SoftProof, most_ink
from cardgen.render.survey import colors_of, traits_of

_BAD_SHIFT = 8  # CIE94 units. About 2 can just be seen, side by side.
_MUCH_OF_A_PICTURE = 0.25
_FAINT = 0.5  # The opacity under which a colour's shift is lost in its ground.
_MOST_NAMED = 8
_THUMBNAIL = 96  # Pixels
_TO_XYZ = np.array([(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)])


@dataclass
class _Use:
    box: Box
    cards: dict[str, None] = field(default_factory=dict)


def check_for_press(edition: Edition, press: Press, findings: Findings) -> None:
    uses: dict[Color | BitmapFile, _Use] = {}
    for design in edition.designs:
        for box in (box for face in design.faces for box in face.boxes):
            for paint in _paints([box.node]):
                uses.setdefault(paint, _Use(box)).cards[design.name] = None
    for code, faults in (
        ("ink-limit", list(_too_much_ink(uses, press))),
        ("colour-shift", list(_shifts(uses, press))),
    ):
        faults.sort(key=lambda fault: -fault[0])
        for number, (_, paint, words) in enumerate(faults[:_MOST_NAMED], 1):
            box, (card, *others) = uses[paint].box, uses[paint].cards
            subject = paint.text if isinstance(paint, Color) else "the picture"
            message = f"In {box.element}, {subject} {words}."
            if others:
                message += f" It is on {len(others) + 1} cards."
            if number == _MOST_NAMED < len(faults):
                message += f" There are {len(faults) - number} milder cases, not listed."
            findings.add("warning", code, message, box.place, card, box.element)


def _paints(nodes: Iterable[Node]) -> Iterator[Color | BitmapFile]:
    for node in nodes:
        if isinstance(node, Group | Field):
            yield from _paints(node.children if isinstance(node, Group) else node.appearance)
        elif isinstance(node, Bitmap):
            yield node.file
        elif isinstance(node, Art) and _has_chosen_colours(node):
            yield from _paints(node.make())
        else:
            yield from (color for color in colors_of(node) if color.inks or color.alpha >= _FAINT)


def _has_chosen_colours(art: Art) -> bool:
    """A scene is always translucent, and has hundreds of colours that nobody typed."""
    traits = traits_of([art])
    return traits.has_inks or traits.has_text or not traits.is_translucent


def _too_much_ink(
    paints: Iterable[Color | BitmapFile], press: Press
) -> Iterator[tuple[float, Color | BitmapFile, str]]:
    for paint in paints:
        if isinstance(paint, Color):
            total = 100 * sum(paint.inks)
        else:
            total = _most_ink_in(paint) if paint.is_cmyk else 0
        if round(total) > press.limit:
            words = (
                f"has {total:.0f}% of ink, and the press takes {press.limit}%. It was given less, "
                "and may look lighter. To send it as it is, waive ink-limit"
            )
            yield total, paint, words


def _most_ink_in(file: BitmapFile) -> float:
    size = _shrunk(file, 1000)
    return cached(f"ink in {file.digest}", lambda: most_ink(decode(file, size, True).colour))


def _shifts(
    paints: Iterable[Color | BitmapFile], press: Press
) -> Iterator[tuple[float, Color | BitmapFile, str]]:
    proof = SoftProof(press)
    colors = [paint for paint in paints if isinstance(paint, Color) and not paint.inks]
    if colors:
        typed = _strip(colors)
        printed = proof.of_picture(typed)
        for color, shift, shown in zip(
            colors, _differences(typed, printed), np.asarray(printed)[0]
        ):
            if shift > _BAD_SHIFT:
                nearest = Color(*(channel / 255 for channel in shown)).hex
                yield shift, color, f"is beyond what the press can print, and will be {nearest}"
    for file in (paint for paint in paints if isinstance(paint, BitmapFile) and not paint.is_cmyk):
        if (share := _share_shifted(file, proof)) > _MUCH_OF_A_PICTURE:
            words = f"will be duller: the press cannot print the colours of {share:.0%} of it"
            yield _BAD_SHIFT * (1 + share), file, words


def _share_shifted(file: BitmapFile, proof: SoftProof) -> float:
    def measure() -> float:
        colour, alpha, _ = decode(file, _shrunk(file, _THUMBNAIL))
        is_bad = _differences(colour, proof.of_picture(colour)) > _BAD_SHIFT
        if alpha:
            is_bad &= np.asarray(alpha).ravel() > 255 * _FAINT
        return float(is_bad.mean())

    return cached(f"shift of {file.digest} {proof}", measure)


def _shrunk(file: BitmapFile, longest: int) -> tuple[int, int]:
    scale = min(1, longest / max(file.width, file.height))
    return max(1, round(file.width * scale)), max(1, round(file.height * scale))


def _strip(colors: Sequence[Color]) -> Image.Image:
    levels = np.array([[color[:3] for color in colors]]).clip(0, 1) * 255
    return Image.fromarray(levels.round().astype(np.uint8))


def _differences(typed: Image.Image, printed: Image.Image) -> np.ndarray:
    """CIE94, for each pixel."""
    first, second = _lab(typed), _lab(printed)
    chroma, other_chroma = (np.hypot(lab[:, 1], lab[:, 2]) for lab in (first, second))
    hue_squared = ((first - second)[:, 1:] ** 2).sum(axis=1) - (chroma - other_chroma) ** 2
    squares = (
        (first[:, 0] - second[:, 0]) ** 2
        + ((chroma - other_chroma) / (1 + 0.045 * chroma)) ** 2
        + hue_squared.clip(0) / (1 + 0.015 * chroma) ** 2
    )
    return np.asarray(np.sqrt(squares))


def _lab(image: Image.Image) -> np.ndarray:
    rgb = np.asarray(image).reshape(-1, 3) / 255
    xyz = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4) @ _TO_XYZ.T
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=1)

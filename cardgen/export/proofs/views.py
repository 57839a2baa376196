"""A Face as a proof shows it: with its guides and faults, or cut as badly as it may be."""

from collections.abc import Sequence

from cardgen.drawing import WHITE, Color, Group, Matrix, Node, Rect, Shape, paths
from cardgen.export.home.boxes import fold_lines
from cardgen.export.home.marks import hairlines
from cardgen.layout.caption import GREY, caption
from cardgen.layout.face import Box, Face
from cardgen.sizes.boxes import PANEL_MARGIN, die_line

CUT, SAFE, FAULT = Color.parse("#e0002a"), Color.parse("#0077e6"), Color.parse("#ff8a00")
SAFE_DASH = (3.0, 2.0)


def with_guides(
    face: Face, marks: Sequence[tuple[int, Box]], scale: float, page: int | None = None
) -> list[Node]:
    """`scale` is that at which it will be shown, so that lines keep their weight.

    `page` is its number in a booklet, whose spine is shaded.
    """
    size, weight = face.size, 0.6 / scale
    cut = die_line(size) if size.panels else size.outline()
    zones = [paths.rectangle(panel.grown(-PANEL_MARGIN)) for _, panel in size.panels]
    safe = sum(zones, ()) or size.outline(size.margin)
    nodes: list[Node] = [
        face.art,
        Shape(paths.rectangle(size.bleed) + cut, WHITE.faded(0.6), even_odd=True),
        Shape(cut, None, CUT, weight),
        # The pale line under the dashes shows them on dark art.
        Shape(safe, None, WHITE.faded(0.6), weight),
        Shape(safe, None, SAFE, weight, tuple(dash / scale for dash in SAFE_DASH), cap=0),
    ]
    if size.panels:
        nodes.append(fold_lines(size)._replace(stroke=CUT, stroke_width=weight))
    if size.creases:
        nodes.append(
            hairlines(*size.creases, dash=(6 / scale, 3 / scale))._replace(
                stroke=CUT, stroke_width=weight
            )
        )
    if page and size.kind == "booklet":
        nodes.append(Shape(paths.rectangle(size.spine(page)), SAFE.faded(0.2)))
    tags: list[Rect] = []
    for number, box in marks:
        whole = Rect.around(box.matrix.apply(corner) for ink in box.ink for corner in ink.corners)
        ring = whole.grown(1).overlap(size.bleed) or size.bleed
        tag = Rect(ring.x, ring.y - 9 / scale, 15 / scale, 9 / scale)
        if tag.y < size.bleed.y:
            tag = tag._replace(y=min(ring.bottom, size.bleed.bottom - tag.height))
        while any(tag.overlap(other) for other in tags):
            tag = tag._replace(x=tag.right + 1)
        tags.append(tag)
        nodes += [
            Shape(paths.rectangle(ring), None, FAULT, 2 * weight),
            Shape(paths.rectangle(tag), FAULT),
            *caption(str(number), tag, 7 / scale, "center"),
        ]
    return nodes


def drifted(face: Face, way: int, scale: float) -> list[Node]:
    """The card when its cut is off by the whole bleed, down and right (1) or up and left (-1)."""
    size, cut = face.size, face.size.outline()
    # Round and hex cards have their margin in every direction, not along each axis.
    reach = way * (0.5**0.5 if size.shape in ("circle", "hex") else 1)
    dx, dy = (reach * min(size.margin, bleed) for bleed in (size.bleed_across, size.bleed_down))
    art = Group([face.art], Matrix.move(-dx, -dy))
    return [Group([art], clip=cut), Shape(cut, None, GREY, 0.3 / scale)]

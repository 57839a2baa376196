"""How far a drawing's ink may reach. Each answer errs on the large side."""

from collections.abc import Iterable

from cardgen.drawing import paths
from cardgen.drawing.geometry import Rect
from cardgen.drawing.glyphs import Glyphs
from cardgen.drawing.nodes import Art, Bitmap, Field, Group, Node, Shape


def bounds_of(node: Node) -> Rect | None:
    """A box round all that it draws, or None if that is nothing."""
    if isinstance(node, Glyphs):
        width = node.size * sum(glyph.advance for glyph in node.glyphs)
        return Rect(node.x, node.y - node.size, width, 1.3 * node.size).grown(node.size / 4)
    if isinstance(node, Shape) and node.outline:
        reach = node.stroke_width * (node.mitre_limit / 2 if node.join == 0 else 1)
        return paths.bounds(node.outline).grown(reach if node.stroke else 0)
    if isinstance(node, Group):
        box = bounds_of_all(node.children)
        if box and node.clip:
            box = box.overlap(paths.bounds(node.clip))
        return box and node.transform.bounds(box)
    return node.box if isinstance(node, Art | Bitmap | Field) else None


def bounds_of_all(nodes: Iterable[Node]) -> Rect | None:
    corners = [corner for node in nodes if (box := bounds_of(node)) for corner in box.corners]
    return Rect.around(corners) if corners else None

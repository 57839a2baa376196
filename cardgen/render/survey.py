"""What a drawing holds, found without drawing it."""

from collections.abc import Iterable, Iterator

from cardgen.drawing import Bitmap, BitmapFile, Group, Node


def bitmaps_in(nodes: Iterable[Node]) -> Iterator[BitmapFile]:
    """Those inside an Art are left out, since making it may be slow."""
    for node in nodes:
        if isinstance(node, Bitmap):
            yield node.file
        elif isinstance(node, Group):
            yield from bitmaps_in(node.children)

"""QR codes."""

from functools import lru_cache
from itertools import groupby

from cardgen.basics import limits
from cardgen.basics.findings import InputError
from cardgen.drawing import BLACK, WHITE, Group, Matrix, Node, Outline, Rect, Shape, paths
from cardgen.layout.blocks.block import Block, Content, Surface

_QUIET_ZONE = 4  # The clear squares that the standard asks for on every side.


class QrCode(Content):
    stretches, aspect = True, 1.0

    def __init__(self, text: str) -> None:
        if len(text.encode()) > limits.QR_BYTES:
            raise InputError(
                "bad-value", f"A QR code holds at most {limits.QR_BYTES:,} bytes of text."
            )
        self._outline, self._across = _dark_squares(text)

    def height(self, width: float, squeeze: float) -> float:
        return width

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        side = min(rect.width, rect.height)
        if side < 0.5:
            surface.report("overflow", f"No room is left for {block.origin.label}.", block.origin)
            return []
        whole = Rect(*rect.centre, 0, 0).grown(side / 2)
        square = side / (self._across + 2 * _QUIET_ZONE)
        code, color = whole.grown(-_QUIET_ZONE * square), block.values.get("color", BLACK)
        nodes = []
        if "fill" not in block.values:
            nodes += surface.add("shape", block.origin, rect, Shape(paths.rectangle(whole), WHITE))
        onto = Matrix.onto(Rect(0, 0, self._across, self._across), code)
        node = Group((Shape(self._outline, color),), onto)
        return nodes + surface.add("qr", block.origin, rect, node, code, color=color, size=square)


@lru_cache(maxsize=64)
def _dark_squares(text: str) -> tuple[Outline, int]:
    """As one shape, so that no seams show, and how many squares it is across."""
    import segno

    rows = segno.make_qr(text, error="m", encoding="utf-8", eci=not text.isascii()).matrix
    outline: list[paths.Segment] = []
    for y, row in enumerate(rows):
        for is_dark, run in groupby(range(len(row)), row.__getitem__):
            if is_dark:
                columns = list(run)
                outline += paths.rectangle(Rect(columns[0], y, len(columns), 1))
    return tuple(outline), len(rows)

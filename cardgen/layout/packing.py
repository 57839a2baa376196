"""Faces as bytes, for the cache and for other processes. Most are never unpacked.

Several are packed in one bundle, which holds the glyphs, fonts and frames that they share once.
"""

import io
import pickle
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from cardgen.basics.findings import Place
from cardgen.drawing import Node
from cardgen.layout.face import Box, Face
from cardgen.sizes.size import Size

_OPEN_BUNDLES = 8


class Pack(NamedTuple):
    """One Face, which is at `position` in its `bundle`."""

    digest: str
    bitmaps: list[str]
    passed_preflight: bool
    bundle: bytes
    position: int


def bundle_of(faces: Sequence[Face]) -> bytes:
    """The nodes come first, since drawing a Face needs nothing else."""
    pickler = pickle.Pickler(bundle := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
    pickler.dump([face.nodes for face in faces])
    pickler.dump([face.boxes for face in faces])
    return bundle.getvalue()


@lru_cache(maxsize=_OPEN_BUNDLES)
def _nodes_in(bundle: bytes) -> list[tuple[Node, ...]]:
    nodes: list[tuple[Node, ...]] = pickle.loads(bundle)
    return nodes


@lru_cache(maxsize=_OPEN_BUNDLES)
def _nodes_and_boxes_in(bundle: bytes) -> list[tuple[tuple[Node, ...], tuple[Box, ...]]]:
    unpickler = pickle.Unpickler(io.BytesIO(bundle))
    return list(zip(unpickler.load(), unpickler.load()))


class PackedFace(Face):
    """`moved` says where its card's cells are now, if that is not where they were."""

    def __init__(self, size: Size, packed: Pack, moved: Mapping[Place, Place]) -> None:
        self.size, self._packed, self._moved = size, packed, moved
        self.digest, self.bitmaps, self.passed_preflight, _, _ = packed

    def __reduce__(self) -> tuple[Any, ...]:
        return PackedFace, (self.size, self._packed, self._moved)

    @cached_property
    def _unpacked(self) -> tuple[tuple[Node, ...], tuple[Box, ...]]:
        nodes, boxes = _nodes_and_boxes_in(self._packed.bundle)[self._packed.position]
        return nodes, tuple(
            box._replace(place=self._moved[box.place]) if box.place in self._moved else box
            for box in boxes
        )

    def to_draw(self) -> tuple[Node, ...]:
        return _nodes_in(self._packed.bundle)[self._packed.position]

    @property
    def nodes(self) -> tuple[Node, ...]:
        return self._unpacked[0]

    @property
    def boxes(self) -> tuple[Box, ...]:
        return self._unpacked[1]

"""Faces as bytes, for the cache and for other processes. Most are never unpacked."""

import io
import pickle
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.basics.findings import Place
from cardgen.drawing import Node
from cardgen.layout.face import Box, Face
from cardgen.sizes.size import Size


class Pack(NamedTuple):
    digest: str
    bitmaps: list[str]
    passed_preflight: bool
    content: bytes


def pack(face: Face, passed_preflight: bool) -> Pack:
    """The nodes come first, since drawing a Face needs nothing else."""
    pickler = pickle.Pickler(content := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
    pickler.dump(face.nodes)
    pickler.dump(face.boxes)
    return Pack(face.digest, face.bitmaps, passed_preflight, content.getvalue())


class PackedFace(Face):
    """`moved` says where its card's cells are now, if that is not where they were."""

    def __init__(self, size: Size, packed: Pack, moved: Mapping[Place, Place]) -> None:
        self.size, self._packed, self._moved = size, packed, moved
        self.digest, self.bitmaps, self.passed_preflight, _ = packed

    def __reduce__(self) -> tuple[Any, ...]:
        return PackedFace, (self.size, self._packed, self._moved)

    @cached_property
    def _unpacked(self) -> tuple[tuple[Node, ...], tuple[Box, ...]]:
        unpickler = pickle.Unpickler(io.BytesIO(self._packed.content))
        nodes, boxes = unpickler.load(), unpickler.load()
        return nodes, tuple(
            box._replace(place=self._moved[box.place]) if box.place in self._moved else box
            for box in boxes
        )

    def to_draw(self) -> tuple[Node, ...]:
        nodes: tuple[Node, ...] = pickle.loads(self._packed.content)
        return nodes

    @property
    def nodes(self) -> tuple[Node, ...]:
        return self._unpacked[0]

    @property
    def boxes(self) -> tuple[Box, ...]:
        return self._unpacked[1]

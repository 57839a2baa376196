"""Whether a game's parts go in its box."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.basics.findings import Findings
from cardgen.basics.units import INCH, MM
from cardgen.layout.edition import Edition
from cardgen.sizes.size import Size
from cardgen.sizes.table import named_sizes

_SLACK = 0.01 * INCH
_LOOSE_TOKENS = 0.6  # The share of their room that tokens fill, when they are poured in.


class Stack(NamedTuple):
    """All of one part as it is packed: its `pieces`, each folded to `short` by `long`."""

    name: str
    short: float
    long: float
    thickness: float
    pieces: int
    is_loose: bool = False


def stack_of(part: Edition, box: Size) -> Stack:
    size, count = part.deck.size, part.copies
    columns, rows = size.folds
    short, long = sorted((size.width / columns, size.height / rows))
    thickness = size.thickness * columns * rows
    if size.kind == "booklet":
        return Stack(part.deck.name, short, long, thickness * count, 1)
    while size.is_paper and not _lies_in(short, long, box):
        short, long = sorted((short, long / 2))
        thickness *= 2
    count = math.ceil(count / part.deck.kind.sides_to_a_leaf)
    return Stack(part.deck.name, short, long, thickness, count, size.kind == "tokens")


def _floor(box: Size) -> tuple[float, float, float]:
    assert box.inside
    short, long = sorted(box.inside[:2])
    return short + _SLACK, long + _SLACK, box.inside[2]


def _lies_in(short: float, long: float, box: Size) -> bool:
    width, length, _ = _floor(box)
    return short <= width and long <= length


def depth_needed(stacks: Sequence[Stack], box: Size) -> float:
    """An estimate. Pieces of one size lie in as many piles as the floor takes, size upon size.

    Loose tokens, dice and pawns first fill what room is left beside those piles.
    """
    width, length, _ = _floor(box)
    heights: dict[tuple[float, float], float] = {}
    thickest: dict[tuple[float, float], float] = {}
    volume = thickest_loose = 0.0
    for _, short, long, thickness, count, is_loose in stacks:
        if is_loose:
            thickest_loose = max(thickest_loose, thickness)
            volume += short * long * thickness * count / _LOOSE_TOKENS
            continue
        volume += short * long * thickness * count
        heights[short, long] = heights.get((short, long), 0) + thickness * count
        thickest[short, long] = max(thickest.get((short, long), 0), thickness)
    piled = 0.0
    for (short, long), height in heights.items():
        piles = max((width // short) * (length // long), (width // long) * (length // short))
        piled += max(height / piles, thickest[short, long])
    return max(piled, thickest_loose, volume / (width * length))


def _stacks(parts: Sequence[Edition], box: Size) -> list[Stack]:
    stock = (each for part in parts[:1] for each in part.deck.stock)
    return [
        *(stack_of(part, box) for part in parts),
        *(
            Stack(s.name, s.measures[1], s.measures[2], s.measures[0], s.copies, True)
            for s in stock
        ),
    ]


def fits(parts: Sequence[Edition], box: Size) -> bool:
    stacks = _stacks(parts, box)
    if not all(_lies_in(stack.short, stack.long, box) for stack in stacks):
        return False
    return depth_needed(stacks, box) <= _floor(box)[2]


def check_packing(game: Sequence[Edition], findings: Findings) -> None:
    """A game may have several boxes, one inside another, so the largest must hold it all."""
    game = [part for part in game if part.deck.is_ordered]
    parts = [part for part in game if part.deck.kind.is_packed]
    if not (boxes := [part for part in game if not part.deck.kind.is_packed]):
        return
    box = max(boxes, key=lambda part: math.prod(_floor(part.deck.size)))
    size = box.deck.size
    if fits(parts, size):
        return
    width, length, depth = _floor(size)
    stacks = _stacks(parts, size)
    folded = {part.deck.name for part in parts if part.deck.size.folds != (1, 1)}
    reasons = [
        f"'{stack.name}' is {_measures(stack.short, stack.long)}"
        + (" when folded" if stack.name in folded else "")
        for stack in stacks
        if not _lies_in(stack.short, stack.long, size)
    ]
    if reasons:
        reason = f"{', and '.join(reasons)}, but its floor is {_measures(width, length)}"
    else:
        needed = _measures(depth_needed(stacks, size))
        reason = f"they pile about {needed} high, but it is {_measures(depth)} deep"
    message = f"The parts will not fit the {size.name}: {reason}. {_advice(parts)}"
    with findings.of_part(box.deck.part, box.deck.spec.waive) as own:
        own.warning("box-too-small", message, box.deck.document.place("size"))


def _measures(*lengths: float) -> str:
    inches = " × ".join(f"{round(length / INCH, 1):g}" for length in lengths)
    return f"{inches} in ({' × '.join(f'{length / MM:.0f}' for length in lengths)} mm)"


def _advice(parts: Sequence[Edition]) -> str:
    roomy = [box for box in named_sizes().values() if box.inside and fits(parts, box)]
    if not roomy:
        return "None of The Game Crafter's boxes that cardgen knows holds them."
    return f"A {min(roomy, key=lambda box: math.prod(_floor(box))).name} holds them."

"""The charts of a deck's report, as plain data for `decks/layouts/balance.yaml`.

Places are percentages of a chart's plotting area, from its top left.
"""

import math
import random
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.balance.fairness.pricing import figure
from cardgen.balance.measure import Measure, TargetRange
from cardgen.balance.report import ReportPart
from cardgen.basics.wording import percent, short

COLOURS = ("#356b8c", "#e3b04b", "#4f9a7f", "#8a5a9e", "#d9814a", "#9cc3d9", "#a8a193")
_MOST_DOTS, _MOST_NAMED_DOTS = 400, 6
_LABEL_WIDTH, _LABEL_HEIGHT = 28, 6.5


class Dot(NamedTuple):
    name: str
    x: float
    y: float
    colour: str
    is_marked: bool = False


def columns(
    title: str, labels: Sequence[str], stacks: Mapping[str, Sequence[int]], tallest: int = 0
) -> ReportPart:
    """A column for each label, stacked from the counts of each colour."""
    totals = [sum(counts) for counts in zip(*stacks.values())]
    scale = 100 / (tallest or max(totals, default=0) or 1)
    drawn = []
    for index, (label, total) in enumerate(zip(labels, totals)):
        blocks, below = [], 0
        for colour, counts in stacks.items():
            if count := counts[index]:
                below += count
                top, height = round(100 - below * scale, 2), round(count * scale, 2)
                blocks.append({"colour": colour, "top": top, "height": height})
        top = round(100 - total * scale, 2)
        drawn.append({"label": label, "total": f"{total or ''}", "top": top, "blocks": blocks})
    return {"part": "columns", "title": title, "columns": drawn}


def ring(title: str, counts: Mapping[str, int], colours: Mapping[str, str]) -> ReportPart:
    total, start, slices = sum(counts.values()), 0.0, []
    for name, count in counts.items():
        end = start + count / total
        shown = {"name": short(name, 18), "count": f"{count:,}", "share": percent(count / total)}
        slices.append(shown | {"colour": colours[name], "d": _sector(start, end)})
        start = end
    return {"part": "ring", "title": title, "total": f"{total:,}", "slices": slices}


def _sector(start: float, end: float) -> str:
    """In two arcs, since one cannot go the whole way round."""

    def at(turn: float, radius: int) -> str:
        angle = math.tau * turn
        return f"{50 + radius * math.sin(angle):.2f} {50 - radius * math.cos(angle):.2f}"

    middle = (start + end) / 2
    outer = "".join(f"A50 50 0 0 1 {at(turn, 50)}" for turn in (middle, end))
    inner = "".join(f"A30 30 0 0 0 {at(turn, 30)}" for turn in (middle, start))
    return f"M{at(start, 50)}{outer}L{at(end, 30)}{inner}Z"


class _Axis:
    def __init__(self, values: Sequence[float]) -> None:
        low, high = min(values), max(values)
        rough = (high - low) / 10 or 1
        unit = 10 ** math.floor(math.log10(rough))
        self.step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= rough)
        if high - low >= 2:
            self.step = max(1, self.step)
        self.low: float = low - 0.6 * self.step
        self.high: float = high + 0.6 * self.step

    def at(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    def ticks(self) -> list[dict[str, Any]]:
        steps = range(math.ceil(self.low / self.step), math.floor(self.high / self.step) + 1)
        return [{"at": self.at(n * self.step), "text": figure(n * self.step, 4)} for n in steps]


def scatter(title: str, names: tuple[str, str], dots: Sequence[Dot], band: float = 0) -> ReportPart:
    """With a `band`, the line on which x is y is drawn, and that much shaded either side."""
    across, up = _Axis([dot.x for dot in dots]), _Axis([dot.y for dot in dots])
    rng, marked = random.Random(1), [dot for dot in dots if dot.is_marked]
    plain = [dot for dot in dots if not dot.is_marked]
    # Costs are whole numbers, so dots are nudged sideways to keep them from hiding each other.
    nudge = across.at(across.low + 0.17 * across.step)
    drawn = [
        {"x": round(across.at(d.x) + rng.uniform(-nudge, nudge), 2), "y": 100 - up.at(d.y)}
        | {"colour": d.colour}
        for d in rng.sample(plain, min(len(plain), _MOST_DOTS))
    ]

    def diagonal(offset: float, *ends: float) -> str:
        return "L".join(f"{across.at(x)} {100 - up.at(x + offset):.2f}" for x in ends)

    low, high = across.low, across.high
    return {
        "part": "scatter",
        "title": title,
        "names": names,
        "across": across.ticks(),
        "up": up.ticks(),
        "dots": drawn,
        "marks": _labelled([(d.name, across.at(d.x), 100 - up.at(d.y)) for d in marked[:60]]),
        "line": f"M{diagonal(0, low, high)}" if band else "",
        "band": f"M{diagonal(band, low, high)}L{diagonal(-band, high, low)}Z" if band else "",
    }


def _labelled(marks: Sequence[tuple[str, float, float]]) -> list[dict[str, Any]]:
    """A name goes on the side away from the crowd, unless the edge or another name is there."""
    drawn, taken = [], [(x, x, y) for _, x, y in marks]
    for name, x, y in marks:
        spans = {"left": (x - _LABEL_WIDTH, x - 0.1, y), "right": (x + 0.1, x + _LABEL_WIDTH, y)}
        sides = ("left", "right") if x < 100 - y else ("right", "left")
        free = [side for side in sides if _is_free(spans[side], taken)]
        is_named = bool(free) and len(taken) - len(marks) < _MOST_NAMED_DOTS
        label = {"name": ""}
        if is_named:
            taken.append(spans[free[0]])
            anchor = "right" if free[0] == "left" else "left"
            width = f"{min(62, 4 + 4.1 * len(name)):.0f}pt"
            label = {"name": short(name, 19), "anchor": anchor, "width": width}
        drawn.append({"x": x, "y": round(y, 2), **label})
    return drawn


def _is_free(span: tuple[float, float, float], taken: Sequence[tuple[float, float, float]]) -> bool:
    start, end, y = span
    clashes = (start <= e and s <= end and abs(y - other) < _LABEL_HEIGHT for s, e, other in taken)
    return start >= -2 and end <= 102 and not any(clashes)


def measure_bar(
    name: str, measure: Measure, shown: str, values: Sequence[float], target: TargetRange | None
) -> dict[str, Any]:
    """A measure's row: a mark for each value, on a scale that shades its target."""
    ends = [end for end in (target or ())[:2] if math.isfinite(end)]
    low, high = 0.0, 1.0
    if not measure.is_share and (values or ends):
        low, high = min([*values, *ends]), max([*values, *ends])
        margin = (high - low) / 3 or abs(high) / 3 or 1
        low, high = low - margin, high + margin

    def at(value: float) -> float:
        return round(100 * (min(high, max(low, value)) - low) / (high - low), 2)

    marks = [{"at": at(v), "missed": bool(target and not target.holds(v))} for v in values]
    return {
        "name": short(name),
        "about": short(measure.about, 240),
        "value": shown,
        "marks": marks if target or measure.is_share else [],
        "missed": bool(target) and (not marks or any(mark["missed"] for mark in marks)),
        "band": [at(target.low), round(at(target.high) - at(target.low), 2)] if target else [],
        "target": target.show(measure) if target else "",
    }

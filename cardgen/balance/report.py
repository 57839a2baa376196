"""The parts of a balance report, as plain data for `decks/layouts/balance.yaml`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.basics.wording import percent, short, wrapped
from cardgen.deck.model import Deck
from cardgen.layout.face import Design, Face
from cardgen.sources.card import Card

ReportPart = dict[str, Any]
_ROWS_A_PAGE, _MOST_ROWS, _LONGEST_PLAYER = 40, 160, 14
_MOST_COLUMNS, _MOST_CELLS_ACROSS, _MOST_GROUPS, _SHADES = 14, 20, 6, 6
Designs = Mapping[str, Sequence[Design]]
"""Cards as they print, by identity. Those that cannot be laid out are missing."""
LayOut = Callable[[Deck, Sequence[Card]], Designs]


@dataclass
class ReportOutline:
    """`data` is for JSON, the `verdict` is in sentences, and `parts` follow it in the report."""

    data: dict[str, Any] = field(default_factory=dict)
    verdict: list[str] = field(default_factory=list)
    concerns: list[str] = field(default_factory=list)
    parts: list[ReportPart] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)

    def warn(self, sentence: str) -> None:
        """Adds to the verdict something that the designer should look into, after the others."""
        self.verdict.insert(len(self.concerns), sentence)
        self.concerns.append(sentence)

    def verdict_lines(self) -> list[str]:
        return wrapped([f"{'!' if line in self.concerns else '-'} {line}" for line in self.verdict])


class Chapter(NamedTuple):
    """Pages under one title. `fan` is the cards in its banner, or None for a trek's mountains."""

    deck: Deck
    title: str
    subtitle: str
    parts: Sequence[ReportPart]
    fan: Sequence[Face] | None = None


def fan_of(deck: Deck) -> list[Card]:
    """The cards for a banner: the first, the middle one and the last."""
    last = len(deck.cards) - 1
    return [card for index, card in enumerate(deck.cards) if index in (0, (last + 1) // 2, last)]


def fronts(cards: Iterable[Card], designs: Designs) -> list[Face]:
    return [designs[card.identity][0].front for card in cards if card.identity in designs]


def face_of(card: Card, designs: Designs, side: str = "front") -> Face | str:
    """Empty if there is none, as a layout wants it."""
    return (getattr(designs[card.identity][0], side) or "") if card.identity in designs else ""


def heading(title: str, text: str = "") -> ReportPart:
    return {"part": "heading", "title": title, "text": text}


def points(lines: Iterable[str], marked: Iterable[str] = ()) -> ReportPart:
    marked = set(marked)
    return {"part": "points", "lines": [{"text": line, "marked": line in marked} for line in lines]}


def tiles(figures: Iterable[tuple[str, str, str, bool]]) -> ReportPart:
    """Each has a label, a figure, a note, and whether it is a cause for concern."""
    keys = ("label", "value", "note", "missed")
    drawn: list[ReportPart] = [dict(zip(keys, figure)) for figure in figures]
    note_lines = max(len(tile["note"].splitlines()) for tile in drawn)
    return {"part": "tiles", "tiles": drawn, "height": 42 + 10 * note_lines}


def abreast(*parts: ReportPart) -> ReportPart:
    return {"part": "abreast", "parts": parts}


def in_rows(parts: Sequence[ReportPart], across: int) -> list[ReportPart]:
    """The last row is filled up, so that all are of one width."""
    filled = [*parts, *[{"part": "nothing"}] * (-len(parts) % across)]
    return [abreast(*filled[start : start + across]) for start in range(0, len(filled), across)]


def _paged(rows: Sequence[Any]) -> list[Sequence[Any]]:
    shown = min(len(rows), _MOST_ROWS)
    return [rows[start : start + _ROWS_A_PAGE] for start in range(0, shown, _ROWS_A_PAGE)]


def _left_off(rows: Sequence[Any]) -> list[ReportPart]:
    more = len(rows) - _MOST_ROWS
    return [points([f"{more:,} more rows are in the output of --json."])] if more > 0 else []


def tables(
    header: Sequence[str], rows: Iterable[Sequence[object]], labels: int = 1
) -> list[ReportPart]:
    """One table to a page. The first `labels` columns hold words, and the rest figures."""
    cells = [[short(str(cell)) for cell in row] for row in rows]
    table = {"part": "table", "header": [*map(short, header)], "labels": labels}
    return [*(table | {"rows": page} for page in _paged(cells)), *_left_off(cells)]


def bars(
    title: str,
    rows: Sequence[tuple[str, float, str]],
    marked: Iterable[str] = (),
    band: tuple[float, float] = (0, 0),
    longest: float = 0,
    pitch: int = 12,
) -> ReportPart:
    """A bar for each label, value and caption, over a shaded range. Below zero points left.

    The scale reaches `longest` at least, and `pitch` is the points from one bar to the next.
    """
    rows, marked = rows[:_ROWS_A_PAGE], set(marked)
    values = [0, longest, *band, *(value for _, value, _ in rows)]
    low, scale = min(values), 100 / ((max(values) - min(values)) or 1)

    def span(start: float, end: float) -> dict[str, float]:
        return {"start": round((start - low) * scale, 2), "length": round((end - start) * scale, 2)}

    drawn = [
        {
            "label": short(label),
            "text": text,
            "marked": label in marked,
            **span(*sorted((0, value))),
        }
        for label, value, text in rows
    ]
    zero = span(0, 0)["start"]
    scales = {"zero": zero, "band": span(*band), "pitch": pitch}
    return {"part": "bars", "title": title, "bars": drawn, **scales}


def histogram(title: str, values: NDArray[Any], worst: int) -> ReportPart:
    """The share of treks at each value. The last column holds the far tail too."""
    low, high = int(values.min()), int(np.quantile(values, 0.995, method="higher"))
    high = min(high, 2 * worst + 2)
    width = -(-(high - low + 1) // _MOST_COLUMNS)
    shares = np.bincount((np.minimum(values, high).astype(int) - low) // width) / len(values)
    columns = [
        {
            "label": str(low + index * width),
            "height": round(float(share / shares.max()), 4),
            "text": percent(share).removesuffix("%") if share else "",
            "marked": low + index * width > worst,
        }
        for index, share in enumerate(shares)
    ]
    if high < values.max():
        columns[-1]["label"] = f"{columns[-1]['label']}+"
    steps = f", in steps of {width}" if width > 1 else ""
    return {"part": "histogram", "title": title + steps, "columns": columns}


def lines(
    title: str, labels: Sequence[object], series: Mapping[str, Sequence[float]], is_share: bool
) -> ReportPart:
    """A line for each series over the same labels, on an axis from zero."""
    highest = max(max(values) for values in series.values()) or 1
    magnitude = 10 ** np.floor(np.log10(highest / 4))
    steps = (magnitude * multiple for multiple in (1, 1.5, 2, 2.5, 3, 4, 5, 10))
    step = float(next(step for step in steps if step * 4 >= highest))
    across = [round(100 * (index + 0.5) / len(labels), 2) for index in range(len(labels))]
    drawn = [
        {
            "name": short(name),
            "points": [[f"{x}%", f"{100 - 25 * y / step:.2f}%"] for x, y in zip(across, values)],
        }
        for name, values in series.items()
    ]
    ticks = [f"{100 * step * n:g}%" if is_share else f"{step * n:g}" for n in range(4, -1, -1)]
    axes = {"labels": [*map(str, labels)], "ticks": ticks}
    return {"part": "lines", "title": title, "series": drawn, **axes}


def chances(
    players: Sequence[str], cases: Sequence[str], rows: Sequence[tuple[str, str, Any]]
) -> list[ReportPart]:
    """Shaded grids. A row is a label, a note, and each player's chance in each case."""
    most = min(_MOST_GROUPS, _MOST_CELLS_ACROSS // len(cases))
    each = -(-len(players) // -(-len(players) // most))
    grids = [
        _grid(players[group], cases, page, np.array([np.ravel(row[2][group]) for row in page]))
        for group in (slice(start, start + each) for start in range(0, len(players), each))
        for page in _paged(rows)
    ]
    return [*grids, *_left_off(rows)]


def _grid(
    players: Sequence[str],
    cases: Sequence[str],
    rows: Sequence[tuple[str, str, Any]],
    odds: NDArray[Any],
) -> ReportPart:
    # One path a shade and one text a column: an element for each cell is ten times as slow.
    tall, wide = 100 / odds.shape[0], 100 / odds.shape[1]
    shades = np.minimum(odds * _SHADES, _SHADES - 1).astype(int)
    cell = f"h{wide:.3f}v{tall:.3f}h{-wide:.3f}z"
    paths = [
        "".join(f"M{x * wide:.3f} {y * tall:.3f}{cell}" for y, x in np.argwhere(shades == shade))
        for shade in range(_SHADES)
    ]
    return {
        "part": "chances",
        "players": [short(name, _LONGEST_PLAYER) for name in players],
        "rows": [{"label": short(label), "note": short(note)} for label, note, _ in rows],
        "shades": paths,
        "columns": [
            {"case": case, "text": "\n".join(percent(each).removesuffix("%") for each in column)}
            for case, column in zip([*cases] * len(players), odds.T)
        ],
    }

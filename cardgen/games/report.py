"""The parts of a balance report, as plain data for `decks/layouts/report.yaml`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from cardgen.games.luck import Array

Part = dict[str, Any]
_LONGEST_NAME, _MOST_ROWS, _MOST_COLUMNS, _MOST_NAMED = 32, 150, 24, 4


def short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def percent(share: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    return "<1%" if 0 < share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def named(names: Iterable[str]) -> str:
    """As in a sentence: the first few, and how many more."""
    listed = [short(name) for name in dict.fromkeys(names)]
    if len(listed) > _MOST_NAMED:
        listed[_MOST_NAMED - 1 :] = [f"{len(listed) - _MOST_NAMED + 1} more"]
    return " and ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))


def heading(title: str, text: str = "") -> Part:
    return {"part": "heading", "title": title, "text": text}


def points(lines: Iterable[str]) -> Part:
    return {"part": "points", "lines": list(lines)}


def table(header: Sequence[str], rows: Iterable[Sequence[object]], labels: int = 1) -> Part:
    """The first `labels` columns hold words, and the rest figures."""
    cells = [[short(str(cell)) for cell in row] for row in rows]
    if (more := len(cells) - _MOST_ROWS) > 0:
        cells[_MOST_ROWS:] = [[f"{more:,} more are in --json", *[""] * (len(header) - 1)]]
    return {"part": "table", "header": [*map(short, header)], "rows": cells, "labels": labels}


def bars(title: str, rows: Sequence[tuple[str, float, str]], marked: Iterable[str] = ()) -> Part:
    """A bar for each label, value and caption. Values below zero point left."""
    rows, marked = rows[:_MOST_ROWS], set(marked)
    values = [value for _, value, _ in rows]
    low, high = min(0, *values), max(0, *values)
    scale = 100 / ((high - low) or 1)
    drawn = [
        {
            "label": short(label),
            "start": round((min(value, 0) - low) * scale, 2),
            "length": round(abs(value) * scale, 2),
            "text": text,
            "marked": label in marked,
        }
        for label, value, text in rows
    ]
    return {"part": "bars", "title": title, "zero": round(-low * scale, 2), "bars": drawn}


def histogram(title: str, values: Array, worst: int) -> Part:
    """The share of treks at each value. The last column holds the far tail too."""
    low, high = (
        int(values.min()),
        int(np.partition(values, -max(1, len(values) // 200))[-max(1, len(values) // 200)]),
    )
    width = -(-(high - low + 1) // _MOST_COLUMNS)
    shares = np.bincount((np.minimum(values, high).astype(int) - low) // width) / len(values)
    columns = [
        {
            "label": f"{low + index * width}"
            + "+" * (index == len(shares) - 1 and high < values.max()),
            "height": round(float(100 * share / shares.max()), 2),
            "text": percent(share) if share >= 0.005 else "",
            "marked": low + index * width > worst,
        }
        for index, share in enumerate(shares)
    ]
    return {"part": "histogram", "title": title, "columns": columns}


def lines(
    title: str, labels: Sequence[object], series: Mapping[str, Sequence[float]], is_share: bool
) -> Part:
    """A line for each series over the same labels, on an axis from zero."""
    highest = max(max(values) for values in series.values()) or 1
    magnitude = 10 ** np.floor(np.log10(highest / 4))
    step = float(next(magnitude * m for m in (1, 2, 2.5, 5, 10) if magnitude * m * 4 >= highest))
    across = [round(100 * (index + 0.5) / len(labels), 2) for index in range(len(labels))]
    drawn = [
        {
            "name": short(name),
            "points": [[f"{x}%", f"{100 - 25 * y / step:.2f}%"] for x, y in zip(across, values)],
        }
        for name, values in series.items()
    ]
    ticks = [f"{100 * step * n:g}%" if is_share else f"{step * n:g}" for n in range(4, -1, -1)]
    return {
        "part": "lines",
        "title": title,
        "labels": [*map(str, labels)],
        "ticks": ticks,
        "series": drawn,
    }


def wide_tables(
    header: Sequence[str], rows: Sequence[Sequence[object]], labels: int, across: int
) -> list[Part]:
    """One table, or several where its figures are too many to stand side by side."""
    figures = len(header) - labels
    each = -(-figures // -(-figures // across))
    return [
        table(
            [*header[:labels], *header[start : start + each]],
            ([*row[:labels], *row[start : start + each]] for row in rows),
            labels,
        )
        for start in range(labels, len(header), each)
        if rows
    ]

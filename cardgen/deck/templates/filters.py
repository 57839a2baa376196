"""The filters that templates may use. Jinja's others can be made to allocate without bound."""

import re
from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Decimal
from typing import Any

from jinja2.filters import FILTERS

from cardgen.basics.escaping import escape
from cardgen.basics.findings import BadValue
from cardgen.basics.values import Number, as_text, number_of, tidy, typed
from cardgen.deck.templates import budget
from cardgen.drawing import BLACK, WHITE, Color
from cardgen.sources.prose import prose

_JINJA = """capitalize count d default first float items last length list lower map max min
reject rejectattr reverse select selectattr sort string title trim unique upper wordcount"""
_PIP = re.compile(r"\{([^{}]+)\}|\(?((?:\d+|[A-Z])/[A-Z])\)?|(\d+|[A-Z])")
_ROUNDING = {"common": ROUND_HALF_UP, "floor": ROUND_FLOOR, "ceil": ROUND_CEILING}


def numeric(value: Any) -> int | float:
    if (number := number_of(value)) is None:
        raise BadValue(f"'{as_text(value)[:60]}' is not a number.", as_text(value))
    return number


def _or_number(value: Any) -> Any:
    return value.number if isinstance(value, Number) and not value.isdecimal() else value


def _fixed(value: Any, places: int = 0, method: str = "common") -> str:
    step = Decimal(1).scaleb(-min(max(int(places), 0), 10))
    return f"{Decimal(str(numeric(value))).quantize(step, _ROUNDING[method]):f}"


def _signed(value: Any) -> str:
    number = numeric(value)
    return ("−" if number < 0 else "+") + as_text(abs(number))


def _pips(cost: Any) -> str:
    """`2RG` as `{2}{R}{G}`. What is no such cost, as `3 gold` is not, stays as typed."""
    text = as_text(cost)
    if _PIP.sub("", text).strip():
        return text
    return "".join(f"{{{''.join(groups)}}}" for groups in _PIP.findall(text))


def _pad(value: Any, width: int, filler: str = "0") -> str:
    budget.allow_size(int(width))
    text = as_text(value)
    if filler == "0" and text:
        return text.zfill(int(width))
    return text and text.rjust(int(width), filler[:1] or " ")


def _join(items: Any, separator: str = "", attribute: str | None = None) -> str:
    texts = [as_text(item[attribute] if attribute else item) for item in budget.counted(items)]
    budget.allow_size(len(texts) * len(separator))
    return separator.join(texts)


def _replace(value: Any, old: str, new: str) -> str:
    text = as_text(value)
    budget.allow_size(text.count(old) * len(new))
    return text.replace(old, new)


def _split(value: Any, separator: str | None = None) -> Any:
    return typed([part.strip() for part in as_text(value).split(separator) if part.strip()])


def _batch(items: Any, size: int) -> list[list[Any]]:
    taken, size = budget.counted(items), int(size)
    return [taken[start : start + size] for start in range(0, len(taken), size)]


def _sum(items: Any, attribute: str | None = None) -> int | float:
    values = (item[attribute] if attribute else item for item in budget.counted(items))
    return tidy(sum(map(numeric, values)))


def _mix(color: str, other: str, share: Any = 0.5) -> str:
    return Color.parse(color).mix(Color.parse(other), min(max(numeric(share), 0), 1)).text


def _readable(ground: str, *choices: str) -> str:
    colors = [Color.parse(choice) for choice in choices] or [BLACK, WHITE]
    return max(colors, key=Color.parse(ground).contrast).text


ALLOWED: dict[str, Callable[..., Any]] = {name: FILTERS[name] for name in _JINJA.split()} | {
    "abs": lambda value: abs(numeric(value)),
    "alpha": lambda color, alpha: Color.parse(color).faded(min(max(numeric(alpha), 0), 1)).text,
    "batch": _batch,
    "fixed": _fixed,
    "int": lambda value, default=0, base=10: FILTERS["int"](_or_number(value), default, base),
    "join": _join,
    "mix": _mix,
    "pad": _pad,
    "percent": lambda value, places=0: f"{_fixed(tidy(numeric(value) * 100), places)}%",
    "pips": _pips,
    "plain": lambda value: escape(as_text(value)),
    "prose": prose,
    "readable": _readable,
    "replace": _replace,
    "round": lambda value, places=0, method="common": tidy(float(_fixed(value, places, method))),
    "signed": _signed,
    "split": _split,
    "sum": _sum,
}

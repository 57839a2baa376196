"""Dice as the tables write them, such as `60 + 3D6 x 5`: rolled, or as exact odds."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

_DICE = re.compile(r"\b(\d*)[dD](\d+)\b")
_TIMES = re.compile(r"×|\b[xX]\b|(?<=[\d)])[xX](?=[\d(])")
_NAME = re.compile(r"\b[A-Za-z_]{2,}\b")
_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_MOST_DICE, _MOST_SIDES, _LONGEST = 20, 100, 120

Throw = Callable[[int, int], Any]
_Term = Callable[[Throw, Mapping[str, int]], Any]


@dataclass(frozen=True)
class Roll:
    total: int
    working: str


@dataclass(frozen=True)
class Dice:
    text: str
    names: frozenset[str]
    _term: _Term

    def roll(self, random: Random, **values: int) -> Roll:
        """The working shows each die, as in `60 + 3D6[2 5 1] × 5`."""
        thrown = []

        def throw(count: int, sides: int) -> int:
            thrown.append([random.randint(1, sides) for _ in range(count)])
            return sum(thrown[-1])

        total, faces = self._term(throw, values), iter(thrown)
        shown = _DICE.sub(lambda die: f"{die[0]}[{' '.join(map(str, next(faces)))}]", self.text)
        return Roll(total, _NAME.sub(lambda name: f"{name[0]} {values[name[0]]}", shown))

    def odds(self, **values: int) -> Any:
        """An icepool die."""
        import icepool

        return icepool.Die([self._term(lambda count, sides: count @ icepool.d(sides), values)])

    def span(self, **values: int) -> tuple[int, int]:
        """The lowest and highest result."""
        result = _Span(0, 0) + self._term(lambda count, sides: _Span(count, count * sides), values)
        return result.low, result.high


@dataclass(frozen=True)
class _Span:
    low: int
    high: int

    def _with(self, other: "_Span | int", combine: Callable[[int, int], int]) -> "_Span":
        theirs = (other,) if isinstance(other, int) else (other.low, other.high)
        ends = [combine(ours, each) for ours in (self.low, self.high) for each in theirs]
        return _Span(min(ends), max(ends))

    def __add__(self, other: "_Span | int") -> "_Span":
        return self._with(other, operator.add)

    def __mul__(self, other: "_Span | int") -> "_Span":
        return self._with(other, operator.mul)

    def __sub__(self, other: "_Span | int") -> "_Span":
        return self._with(other, operator.sub)

    def __rsub__(self, other: int) -> "_Span":
        return self * -1 + other

    __radd__, __rmul__ = __add__, __mul__


@lru_cache(maxsize=512)
def parse_dice(typed: str, known: tuple[str, ...] = ()) -> Dice:
    """`known` are the names that it may use. Raises ValueError."""
    text = " ".join(_TIMES.sub(" × ", typed.replace("*", "×").replace("-", "−")).split())
    source = _DICE.sub(lambda die: f"_({int(die[1] or 1)}, {int(die[2])})", text)
    source = source.replace("×", "*").replace("−", "-")
    try:
        if len(text) > _LONGEST or "_(" in text.replace(" ", ""):
            raise SyntaxError
        term = _compile(ast.parse(source, mode="eval").body, known)
    except SyntaxError:
        names = "".join(f", '{name}'" for name in known)
        raise ValueError(
            f"'{typed[:_LONGEST]}' is not a roll. Use whole numbers, dice such as 3D6{names}, "
            "+, -, x and brackets."
        ) from None
    return Dice(text, frozenset(_NAME.findall(text)), term)


def _compile(node: ast.expr, known: tuple[str, ...]) -> _Term:
    match node:
        case ast.Constant(value=int(number)) if not isinstance(number, bool):
            return lambda throw, values: number
        case ast.Name(id=name) if name in known:
            return lambda throw, values: values[name]
        case ast.Call(ast.Name("_"), [ast.Constant(int(count)), ast.Constant(int(sides))]):
            if not (1 <= count <= _MOST_DICE and 1 <= sides <= _MOST_SIDES):
                raise ValueError(f"A roll is 1 to {_MOST_DICE} dice of 1 to {_MOST_SIDES} sides.")
            return lambda throw, values: throw(count, sides)
        case ast.BinOp() if type(node.op) in _OPERATORS:
            combine = _OPERATORS[type(node.op)]
            left, right = _compile(node.left, known), _compile(node.right, known)
            return lambda throw, values: combine(left(throw, values), right(throw, values))
    raise SyntaxError

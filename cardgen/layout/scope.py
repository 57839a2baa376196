"""The names that a template sees."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.basics.findings import InputError
from cardgen.basics.values import as_text, typed
from cardgen.deck.templates import budget
from cardgen.deck.templates.sandbox import render
from cardgen.layout.definitions import Property
from cardgen.sources.card import Card, identifier


class Variable(NamedTuple):
    """One of the deck's `vars`."""

    name: str


Read = str | Variable  # What a template has read: a column of the card, or a variable.


class CardFields(Mapping[str, Any]):
    """`card["Rules Text"]`. It notes the columns read, so that a finding can point at a cell."""

    def __init__(self, card: Card, reads: list[Read]) -> None:
        self._card, self._reads = card, reads

    def __getitem__(self, name: str) -> Any:
        column = name if name in self._card.fields else self._card.columns[identifier(str(name))]
        self._reads.append(column)
        return self._card.value(column)

    def __iter__(self) -> Iterator[str]:
        return iter(self._card.fields)

    def __len__(self) -> int:
        return len(self._card.fields)


class Scope(Mapping[str, Any]):
    """Ready values, or templates worked out on first use, in front of an outer scope.

    `reads` grows as names are looked up. `sources` are what the ready values were made from.
    """

    def __init__(
        self,
        values: Mapping[str, Any],
        outer: "Scope | None" = None,
        templates: Mapping[str, Any] | None = None,
        sources: Sequence[Read] = (),
    ) -> None:
        self._sources = sources
        self._values, self._outer, self._templates = values, outer, templates or {}
        self._worked_out: dict[str, tuple[Any, list[Read]] | None] = {}
        self.reads: list[Read] = outer.reads if outer is not None else []

    def bind(self, templates: Mapping[str, Any]) -> "Scope":
        """A `with:` block, in which each name sees those before it."""
        scope = self
        for name, template in templates.items():
            scope = Scope({}, scope, {name: template})
        return scope

    def _work_out(self, name: str, names: "Scope") -> Any:
        if name not in self._worked_out:
            self._worked_out[name], start = None, len(self.reads)
            try:
                with budget.one_name_deeper():
                    value = budget.checked(typed(render(self._templates[name], names)))
            finally:
                del self._worked_out[name]
            self._worked_out[name] = value, list(dict.fromkeys(self.reads[start:]))
        if (known := self._worked_out[name]) is None:
            message = f"'{name}' is defined in terms of itself: the names lead in a circle."
            raise InputError("template", message)
        self.reads += known[1]
        return known[0]

    def __getitem__(self, name: str) -> Any:
        if name in self._values:
            self.reads += self._sources
            return self._values[name]
        if self._outer is None:
            raise KeyError(name)
        return self._work_out(name, self._outer) if name in self._templates else self._outer[name]

    def __contains__(self, name: object) -> bool:
        if name in self._values or name in self._templates:
            return True
        return self._outer is not None and name in self._outer

    def __iter__(self) -> Iterator[str]:
        outer = () if self._outer is None else self._outer
        return iter(dict.fromkeys([*self._values, *self._templates, *outer]))

    def __len__(self) -> int:
        return len(list(iter(self)))

    def copy(self) -> "Scope":
        return self  # Jinja asks for one when it reports an error.


class CardScope(Scope):
    """A card's fields. The deck's `vars` stand in for those that are absent or empty."""

    def __init__(self, card: Card, variables: Mapping[str, Any], built_in: Mapping[str, Any]):
        super().__init__(built_in, None, variables)
        self.card = card
        self._fields = CardFields(card, self.reads)

    @property
    def columns_read(self) -> list[str]:
        return [read for read in self.reads if isinstance(read, str)]

    def __getitem__(self, name: str) -> Any:
        if name == "card":
            return self._fields
        if name in self.card.columns and name != "cardgen":
            value = self._fields[name]
            if value != "" or name not in self._templates:
                return value
        if name in self._templates:
            self.reads.append(Variable(name))
            return self._work_out(name, self)
        return self._values[name]

    def __contains__(self, name: object) -> bool:
        return name in self.card.columns or name == "card" or super().__contains__(name)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self.card.columns, *self._templates, "card", *self._values]))


def loop_scopes(prop: Property, scope: Scope) -> Iterator[Scope]:
    """A scope for each item of an element's `for`."""
    names, template = prop.constant
    start, source = len(scope.reads), render(template, scope)
    sources = list(dict.fromkeys(scope.reads[start:]))
    if isinstance(source, dict) and len(names) == 2:
        source = source.items()
    if isinstance(source, str | int | float) and source != "":
        message = f"'{as_text(source)[:40]}' is not a list. Use range(n), or the split filter."
        raise InputError("template", message, prop.place)
    try:
        items = [typed([i] if len(names) == 1 else list(i)) for i in budget.counted(source or ())]
        bindings = [dict(zip(names, item, strict=True)) for item in items]
    except (TypeError, ValueError):
        raise InputError(
            "template", f"Each item should hold {len(names)} values.", prop.place
        ) from None
    for index, bound in enumerate(bindings):
        loop = counting(index, len(items)) | {"length": len(items)}
        yield Scope({**bound, "loop": loop}, scope, sources=sources)


def counting(index: int, count: int) -> dict[str, Any]:
    """What templates know of a turn among `count`: in a loop, a grid or a track."""
    return {"index": index + 1, "index0": index, "first": not index, "last": index == count - 1}

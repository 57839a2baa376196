"""An element's `for`: a scope for each item."""

from collections.abc import Iterator

from cardgen.basics.findings import InputError
from cardgen.basics.values import as_text, typed
from cardgen.deck.templates import budget
from cardgen.deck.templates.sandbox import render
from cardgen.layout.definitions import Property
from cardgen.layout.scope import Scope


def loop_scopes(prop: Property, scope: Scope) -> Iterator[Scope]:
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
        last = index == len(items) - 1
        loop = {
            "index": index + 1,
            "index0": index,
            "first": not index,
            "last": last,
            "length": len(items),
        }
        yield Scope({**bound, "loop": loop}, scope, sources=sources)

"""`where`: an expression over a card's fields that says whether to keep it."""

from collections.abc import Iterable
from typing import Any

from cardgen.basics.findings import InputError, Place
from cardgen.basics.values import is_true, typed
from cardgen.deck.properties import condition
from cardgen.deck.templates import budget
from cardgen.deck.templates.sandbox import render
from cardgen.sources.card import Card


class _Names(dict[str, Any]):
    """Notes whether an empty cell was looked at."""

    saw_empty = False

    def __getitem__(self, name: str) -> Any:
        value = super().__getitem__(name)
        self.saw_empty = self.saw_empty or value == ""
        return value


def matches(where: str, card: Card, place: Place, also_known: Iterable[str] = ()) -> bool:
    """An empty cell is neither more nor less than a number. Names `also_known` are empty."""
    names = _Names(dict.fromkeys(also_known, ""))
    names |= {key: typed(card.fields[column]) for key, column in card.columns.items()}
    names |= {
        "card": {**names, **typed(dict(card.fields))},
        "cardgen": {"name": card.name, "sheet": card.sheet},
    }
    budget.renew()
    try:
        return is_true(render(condition(where), names))
    except ValueError as error:
        message = f"In 'where': {error} Write it as in \"cost <= 2 and type == 'Spell'\"."
        raise InputError("template", message, place) from None
    except InputError as error:
        if error.code == "template" and names.saw_empty:
            return False
        blamed = card.place if error.code == "template" else place
        hint = " Put quotes round a word, as in type == 'Spell'."
        is_unknown = error.code == "unknown-name" and "Did you mean" not in error.message
        message = f"In 'where': {error.message}{hint if is_unknown else ''}"
        raise InputError(error.code, message, blamed) from None

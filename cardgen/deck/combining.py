"""`combine`: a card for each way of taking one row from each of several tables."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import Any

from cardgen.basics import limits
from cardgen.basics.findings import InputError
from cardgen.sources.card import Card, identifier
from cardgen.sources.prose import prose
from cardgen.sources.vocabulary import EFFECT, NAME, TEXT


def combined(tables: Sequence[Sequence[Card]]) -> list[Card]:
    """The first table's row changes slowest."""
    if (total := math.prod(map(len, tables))) > limits.CARDS:
        message = f"These make {total:,} cards, which is over the limit of {limits.CARDS:,}."
        raise InputError("limit", message)
    uses = Counter(key for table in tables for key in {k for row in table for k in row.columns})
    shared = {key for key, times in uses.items() if times > 1} | {"name"}
    return [_card(rows, shared) for rows in product(*tables)]


def _card(rows: Sequence[Card], shared: set[str]) -> Card:
    """A column that is `shared` gets each table's number, as in `Cost 2`. Texts are joined too."""
    name, made_at = " ".join(row.name for row in rows if row.name), rows[0].place.unaddressed
    fields: dict[str, Any] = {"name": name}
    places, numbers = {"name": made_at}, {}
    hidden, number_columns = set[str](), set[str]()
    texts: dict[str, list[str]] = {}
    for position, row in enumerate(rows, 1):
        for column, value in row.fields.items():
            own = f"{column} {position}" if identifier(column) in shared else column
            fields[own], places[own] = value, row.place_of(column)
            if column in row.numbers:
                numbers[own] = row.numbers[column]
            if column in row.number_columns:
                number_columns.add(own)
            is_title = column == row.name_column and column in NAME
            if is_title or column in row.hidden or column == row.count_column:
                hidden.add(own)
            elif own != column and (column in TEXT or column in EFFECT):
                texts.setdefault(identifier(column), []).append(prose(value))
                hidden.add(own)
    for column, paragraphs in texts.items():
        fields[column], places[column] = "\n".join(filter(None, paragraphs)), made_at
    return Card(
        name,
        fields,
        count=math.prod(row.count for row in rows),
        place=made_at,
        places=places,
        name_column="name",
        hidden=frozenset(hidden),
        numbers=numbers,
        number_columns=frozenset(number_columns),
    )

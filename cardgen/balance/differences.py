"""Which cards were added, cut and changed between two versions of a deck."""

import operator
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from cardgen.balance.report import Designs
from cardgen.basics.values import as_text
from cardgen.basics.wording import named, short, some
from cardgen.sources.card import Card

_MOST_PAIRS = 40_000


class CardChange(NamedTuple):
    """`fields` has each heading that differs, with its cell before and after.

    `sides` are those of 'front' and 'back' that print differently, for whatever reason.
    """

    old: Card
    new: Card
    fields: dict[str, tuple[Any, Any]]
    sides: list[str]

    @property
    def redrawn(self) -> str:
        """What has happened to a card whose cells are the same."""
        return f"a picture, a layout or a style has changed the {' and '.join(self.sides)}"


class Differences(NamedTuple):
    added: list[Card]
    cut: list[Card]
    changed: list[CardChange]

    def to_json(self) -> dict[str, Any]:
        added, cut, changed = self
        return {
            "added": [*map(_card_json, added)],
            "cut": [*map(_card_json, cut)],
            "changed": [
                _card_json(new)
                | {"fields": {k: {"before": b, "after": a} for k, (b, a) in fields.items()}}
                | {"sides": sides}
                for _, new, fields, sides in changed
            ],
        }

    def lines(self, title: str) -> list[str]:
        added, cut, changed = self
        counts = f"{len(added)} added, {len(cut)} cut, {len(changed)} changed"
        told = [f"{title}: {counts if any(self) else 'no card has changed'}"]
        told += [f"+ {card.label} ({some(card.count, 'copy', 'copies')})" for card in added]
        told += [f"- {card.label} ({some(card.count, 'copy', 'copies')})" for card in cut]
        redrawn = defaultdict(list)
        for change in changed:
            listed = [f"{name} {in_words(*cells)}" for name, cells in change.fields.items()]
            if listed:
                told.append(f"~ {change.new.label}: {'; '.join(listed)}")
            else:
                redrawn[change.redrawn].append(change.new.label)
        return told + [f"~ {named(names)}: {how}" for how, names in redrawn.items()]


def _card_json(card: Card) -> dict[str, Any]:
    place = {"file": card.place.file, "line": card.place.line}
    return {"name": card.label, "count": card.count, **place}


def in_words(before: str, after: str, longest: int = 400) -> str:
    return " → ".join(short(" ".join(cell.split()), longest) or "empty" for cell in (before, after))


def differences(
    old: Sequence[Card], new: Sequence[Card], designs: tuple[Designs, Designs] = ({}, {})
) -> Differences:
    """Rows and columns may have moved. A card is known by its id, its name, or all else on it."""
    cut, added = dict(enumerate(old)), dict(enumerate(new))
    pairs: dict[int, int] = {}

    def pair_by(mark: Callable[[Card], Hashable]) -> None:
        waiting = defaultdict(list)
        for index, card in reversed(cut.items()):
            waiting[mark(card)].append(index)
        for index, card in list(added.items()):
            if mark(card) and waiting[mark(card)]:
                pairs[index] = waiting[mark(card)].pop()
                del cut[pairs[index]], added[index]

    pair_by(lambda card: (card.name, *_cells(card)))
    # An id that is only the row's number moves to another card when a row is put in.
    pair_by(lambda card: card.name and (card.name, card.identity))
    pair_by(lambda card: card.name and (card.name, *_cells(card, "id")))
    _pair_namesakes(cut, added, pairs)
    pair_by(lambda card: card.identity.startswith("id ") and card.identity)
    pair_by(lambda card: len(cells := _cells(card)) > 1 and cells)
    paired = ((old[pairs[index]], new[index]) for index in sorted(pairs))
    changes = (CardChange(*pair, _unlike(*pair), _sides_unlike(pair, designs)) for pair in paired)
    changed = [change for change in changes if change.fields or change.sides]
    return Differences([*added.values()], [*cut.values()], changed)


def _sides_unlike(cards: tuple[Card, Card], designs: tuple[Designs, Designs]) -> list[str]:
    def digests(side: str) -> Iterator[list[str]]:
        for card, printed in zip(cards, designs):
            faces = (getattr(design, side) for design in printed.get(card.identity, ()))
            yield [face.digest for face in faces if face]

    return [side for side in ("front", "back") if operator.ne(*digests(side))]


def _pair_namesakes(cut: dict[int, Card], added: dict[int, Card], pairs: dict[int, int]) -> None:
    """Of several cards with one name, the most alike go together."""
    by_name = defaultdict(list)
    for index, card in cut.items():
        by_name[card.name].append(index)
    candidates = ((new, old) for new, card in added.items() for old in by_name[card.name])
    tried = [pair for pair, _ in zip(candidates, range(_MOST_PAIRS))]
    for new, old in sorted(tried, key=lambda pair: len(_unlike(cut[pair[1]], added[pair[0]]))):
        if new in added and old in cut:
            pairs[new] = old
            del cut[old], added[new]


def _value(cell: Any) -> str:
    """As it prints, so +1 is not 1."""
    return as_text(cell).strip()


def _cells(card: Card, without: str = "") -> tuple[tuple[str, str], ...]:
    """All that is filled in, but for its name and its count."""
    return tuple(
        (key, value)
        for key, heading in sorted(card.columns.items())
        if heading not in (card.name_column, card.count_column) and key != without
        if (value := _value(card.fields[heading])) != ""
    )


def _unlike(old: Card, new: Card) -> dict[str, tuple[Any, Any]]:
    fields: dict[str, tuple[Any, Any]] = {}
    for key, heading in (old.columns | new.columns).items():
        is_count = heading in (old.count_column, new.count_column)
        if not is_count and _value(old.get(key)) != _value(new.get(key)):
            fields[heading] = as_text(old.get(key)), as_text(new.get(key))
    if old.count != new.count:
        fields[new.count_column or old.count_column or "count"] = str(old.count), str(new.count)
    return fields

"""Finds the columns that balance is about: the cost, the numbers, the text and the groups."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cached_property
from typing import Any

from cardgen.balance.block import Value
from cardgen.basics.findings import InputError, suggest
from cardgen.basics.options import as_list
from cardgen.basics.values import as_text
from cardgen.basics.wording import short
from cardgen.deck.model import Deck
from cardgen.sources import vocabulary
from cardgen.sources.card import Card, identifier

_Heading = str | vocabulary.Headings
# Each is a list of patterns or vocabularies for a heading, the likeliest first.
_COST = (
    "cost|cmc|mana_?value|converted_?mana_?cost",
    vocabulary.COST,
    "(gold|play|resource|casting)_?costs?|mv",
    "energy|.*cost|cost_.*",
    "level|lvl",
)
_TYPE = ("(card_?)?(type?|kind|category)", "type_.*|.*_type")
_GROUP = (
    "faction|fraktion|facci[oó]n|fazione|frakcja|фракция|勢力|阵营|deck|clan|house|team|side",
    "(card_?|player_?)?class|colou?rs?|couleur|farbe|element|affinity|school|suit|aspect|sphere",
    ".*faction.*|civili[sz]ation|tribe|race|region|rarity",
)
_TEXT = (
    "(.*_|card|rules?|oracle)?(texte?o?|rules?|effects?|abilit(y|ies)|description|desc)(_?\\d)?"
    "|keywords?|mechanics|traits?|tags|modifiers?|sigils?|powers"
)
_ASIDE = (
    "(.*_)?(flavou?r|quote|lore|notes?|comments?|artist|credits?|author|illustrator|status|version|year|date|url"
    "|art|image|img|picture|file|back|id|no|nr|num|number|code|index|position|page|set|limit"
    "|quantity|qty|copies|count)(_text)?|.*(card|dbf|uu|multiverse)id|"
)
_SECOND_COST = ".*cost.*|cmc|fair.*"
_FLAGS = {"yes", "no", "true", "false", "y", "n", "x"}
_MOST_KINDS, _MOST_GROUPS, _LONGEST_LABEL, _FEWEST_SERIALS = 12, 40, 24, 15


@dataclass(frozen=True)
class BalanceColumns:
    """By their headings. With `power_is_given`, the fit keeps every one of `power`."""

    cost: str | None
    power: list[str]
    text: list[str]
    type: str | None
    group: str | None
    power_is_given: bool = False

    def cost_of(self, card: Card) -> float | None:
        return card.number(self.cost) if self.cost else None

    def in_words(self) -> str:
        roles: dict[tuple[str, str], Sequence[str | None]] = {
            ("cost", "--cost"): [self.cost],
            ("numbers", "--power"): self.power,
            ("text", "--text"): self.text,
            ("type", "--type"): [self.type],
            ("group", "--by"): [self.group],
        }
        taken = []
        for (role, switch), headings in roles.items():
            names = ", ".join(f"'{short(heading)}'" for heading in headings if heading)
            taken.append(f"{role} {names} ({switch})" if names else f"no {role} ({switch})")
        return f"Columns: {'; '.join(taken)}."

    def type_of(self, card: Card) -> str:
        """Without a subtype, as in 'Creature — Elf'."""
        text = as_text(card.get(self.type)) if self.type else ""
        return re.split(r"\s[-–—]\s", text)[0].strip()


@dataclass(frozen=True)
class _Column:
    heading: str
    cells: Sequence[str]
    numbers: Sequence[float]

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell not in ("", "-", "–", "—")]

    def is_called(self, *names: _Heading) -> bool:
        key = identifier(self.heading)
        return any(re.fullmatch(n, key) if isinstance(n, str) else self.heading in n for n in names)

    @property
    def is_numeric(self) -> bool:
        return len(self.numbers) > 0.7 * len(self.filled)

    @property
    def holds_amounts(self) -> bool:
        return self.is_numeric and len(set(self.cells)) > 1

    @property
    def is_serial(self) -> bool:
        numbers = list(self.numbers)
        distinct = len(set(numbers)) == len(self.cells) >= _FEWEST_SERIALS
        return distinct and (numbers == sorted(numbers) or max(numbers) == len(numbers))

    @property
    def is_prose(self) -> bool:
        words = sum(len(cell.split()) for cell in self.filled)
        return words >= 4 * len(self.filled) > 0

    @property
    def sorts_cards(self) -> bool:
        """It has a few labels, each shared by several cards."""
        return self.has_labels and len(set(self.filled)) <= min(_MOST_KINDS, len(self.filled) / 2)

    @property
    def has_labels(self) -> bool:
        labels = {cell.casefold() for cell in self.filled}
        few = 2 <= len(labels) <= min(_MOST_GROUPS, len(self.filled) - 1)
        wordy = not self.is_numeric and not labels <= _FLAGS
        short = all(len(label) <= _LONGEST_LABEL and label[0] != "#" for label in labels)
        return few and wordy and short and len(self.filled) > len(self.cells) / 2


def columns_of(deck: Deck, value: Value, asked: Mapping[str, Any], by: str = "") -> BalanceColumns:
    """What `asked` on the command line wins over `value`, and that over a guess."""
    given = _given(deck, value, asked)
    spoken_for = {name for names in given.values() for name in names}
    left = [
        column
        for column in _columns_left(deck)
        if column.heading not in spoken_for and identifier(column.heading) != identifier(by or "?!")
    ]

    def take(suits: Callable[[_Column], bool], patterns: Sequence[_Heading] = (".*",)) -> list[str]:
        found = [c for pattern in patterns for c in left if c.is_called(pattern) and suits(c)]
        left[:] = [column for column in left if column not in found[:1]]
        return [column.heading for column in found[:1]]

    def take_all(suits: Callable[[_Column], bool]) -> list[str]:
        found = [column for column in left if suits(column)]
        left[:] = [column for column in left if column not in found]
        return [column.heading for column in found]

    cost = given["cost"] if "cost" in given else take(lambda c: c.is_numeric, _COST)
    take_all(lambda c: c.is_called(_ASIDE, _SECOND_COST, vocabulary.ART) or c.is_serial)
    power = take_all(lambda c: c.holds_amounts and not c.is_called("rarity"))
    text = take_all(lambda c: c.is_called(_TEXT, vocabulary.TEXT, vocabulary.EFFECT))
    kind = given["type"] if "type" in given else take(lambda c: not c.is_numeric, _TYPE)
    text = text or take_all(lambda c: c.is_prose)
    group = [by] if by else take(lambda c: c.has_labels, _GROUP)
    if not kind and "type" not in given:
        kind = take(lambda c: c.has_labels, [vocabulary.TYPE]) or take(lambda c: c.sorts_cards)
    group = group or take(lambda c: c.sorts_cards)
    return BalanceColumns(
        cost=next(iter(cost), None),
        power=given.get("power", power),
        text=given.get("text", text),
        type=next(iter(kind), None),
        group=next((name for name in group if name != "none"), None),
        power_is_given="power" in given,
    )


def _columns_left(deck: Deck) -> list[_Column]:
    first = deck.cards[0]
    skipped = [*as_list(deck.options.skip), *as_list(deck.spec.columns.skip)]
    columns = (
        _Column(
            heading,
            [as_text(card.get(heading)).strip() for card in deck.cards],
            [n for card in deck.cards if (n := card.number(heading)) is not None],
        )
        for heading in first.fields
        if heading not in (first.name_column, first.count_column, *first.hidden)
        and not any(fnmatch(heading.casefold(), pattern.casefold()) for pattern in skipped)
    )
    return [column for column in columns if column.filled]


def _given(deck: Deck, value: Value, asked: Mapping[str, Any]) -> dict[str, list[str]]:
    """The headings for each role that is not left to a guess."""
    headings = {key: name for card in deck.cards for key, name in card.columns.items()}
    given = {
        role: [headings[identifier(name)] for name in names if identifier(name) in headings]
        for role, names in _layout_roles(deck).items()
        if role in ("cost", "type", "text") and names
    }
    for role, names in ({k: v for k, v in value if v is not None} | dict(asked)).items():
        given[role] = []
        for name in as_list(names):
            if identifier(name) in headings:
                given[role].append(headings[identifier(name)])
            elif name.casefold() != "none":
                message = f"No card has the field '{name}'.{suggest(name, headings.values())}"
                if role in asked:
                    raise InputError("usage", f"--{role}: {message}")
                place = deck.document.place("balance", "value", role)
                raise InputError("unknown-name", message, place)
    return given


def _layout_roles(deck: Deck) -> dict[str, list[str]]:
    """Those that the user gave to the automatic layout, which hold here too."""
    roles = {role: as_list(names) for role, names in deck.spec.columns}
    typed = deck.options.columns
    if isinstance(typed, Mapping):
        return roles | {role: as_list(names) for role, names in typed.items()}
    pairs = (pair.partition("=") for pair in as_list(typed))
    return roles | {role.strip().lower(): [name.strip()] for role, _, name in pairs}

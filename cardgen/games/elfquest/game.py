"""What `rules: elfquest` brings to a deck: the tables, checked, for its layouts to print."""

from dataclasses import replace
from typing import Any

from cardgen.deck.card import Card, identifier
from cardgen.deck.model import Deck
from cardgen.deck.yaml_file import Document, YamlMap
from cardgen.findings import Findings
from cardgen.games.elfquest.dice import parse_dice
from cardgen.games.elfquest.records import figure, tribe_fields
from cardgen.games.elfquest.schema import Tables
from cardgen.games.elfquest.tables import load_tables, read_tables
from cardgen.layout.templates.values import as_text


def tables_of(deck: Deck, findings: Findings) -> Tables:
    """The shipped tables, under the files that the deck's `tables` includes, under the rest."""
    own = deck.document.data.get("tables")
    if not own:
        return load_tables(findings)
    names, changes = own.get("include", []), []
    for name in names if isinstance(names, list) else [names]:
        with findings.catching(own.places["include"]):
            changes += read_tables(deck.folders.find(as_text(name)))
    rest = YamlMap((key, value) for key, value in own.items() if key != "include")
    rest.places = own.places
    return load_tables(findings, [*changes, Document(rest, deck.document.place("tables"))])


def prepare(deck: Deck, findings: Findings) -> Deck:
    """A card that names a `tribe` gains its figures. The deck always has a fan notice."""
    tables = tables_of(deck, findings)
    cards = [_with_tribe(card, tables, findings) for card in deck.cards]
    spec = deck.spec.model_copy(update={"notice": deck.spec.notice or tables.notice})
    return replace(deck, cards=cards, spec=spec)


def _with_tribe(card: Card, tables: Tables, findings: Findings) -> Card:
    if named := as_text(card.get("tribe")):
        with findings.catching(card.place_of("tribe"), card.label):
            figures = tribe_fields(tables.tribes[tables.tribe_key(named)], tables)
            kept = {
                column: value
                for column, value in card.fields.items()
                if value != "" or identifier(column) not in figures
            }
            typed = set(map(identifier, kept))
            added = {key: value for key, value in figures.items() if key not in typed}
            return replace(card, fields=kept | added)
    return card


def check(deck: Deck, findings: Findings) -> None:
    """`prepare` has checked the tables. What is left is that a deck of tribes has them all."""
    named = [as_text(card.get("tribe")) for card in deck.cards]
    if findings.failed or not all(named):
        return
    tables = tables_of(deck, findings)
    shown = set(map(tables.tribe_key, named))
    for key in tables.rollable:
        if key not in shown:
            message = f"The tables have {tables.tribes[key].name}, but no card shows them."
            findings.warning("missing-tribe", message, deck.document.place("cards"))


def for_layouts(deck: Deck, findings: Findings) -> Deck:
    return replace(deck, computed={"elfquest": _printable(tables_of(deck, findings))})


def _printable(tables: Tables) -> dict[str, Any]:
    youngest, oldest = parse_dice(tables.age).span()
    return tables.model_dump(by_alias=True) | {
        "tribes": [tribe_fields(tables.tribes[key], tables) for key in tables.rollable],
        "eras": [
            {
                **dict(era),
                "number": number,
                "year": figure(era.year),
                "youngest": figure(youngest * parse_dice(era.multiplier).span()[0]),
                "oldest": figure(oldest * parse_dice(era.multiplier).span()[1]),
            }
            for number, era in tables.eras.items()
        ],
        "languages": [
            {"region": region, **dict(tongue), "year": figure(tongue.year)}
            for region, tongues in tables.languages.items()
            for tongue in tongues
        ],
    }

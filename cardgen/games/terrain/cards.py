"""The fields of a terrain deck's cards."""

from dataclasses import replace

from cardgen.balance.values import CardReader, Reader, is_named, listed, one_of, tidied, whole
from cardgen.basics.findings import Findings, InputError
from cardgen.deck.model import Deck
from cardgen.sources.card import Card

SKILLS = (
    "Acrobatics", "Alchemy", "Animal Handling", "Athletics", "Command", "Counsel", "Craft",
    "Discipline", "Healing", "Insight", "Linguistics", "Lore", "Melee", "Observation", "Parry",
    "Persuade", "Ranged Weapons", "Resistance", "Sailing", "Society", "Sorcery", "Stealth",
    "Survival", "Thievery", "Warfare",
)  # fmt: skip
RANGES = {"other": (1, 2), "difficulty": (1, 5), "doom": (0, 20), "damage": (0, 20)}
NEEDED = {
    "terrain": ("skill", "other"),
    "obstacle": ("text", "skill", "difficulty", "doom", "damage"),
    "fight": ("text", "difficulty"),
    "reference": (),
}
ENCOUNTERS = ("obstacle", "fight")


def skills_of(deck: Deck) -> tuple[str, ...]:
    if "skills" not in deck.spec.tables:
        return SKILLS
    try:
        if skills := listed(tidied)(deck.spec.tables["skills"]):
            return skills
    except ValueError:
        pass
    message = "'skills' should be a list of names, as in [Climb, Swim]."
    raise InputError("bad-value", message, deck.document.place("tables", "skills"))


def of_kind(deck: Deck, *kinds: str) -> list[Card]:
    return [card for card in deck.cards if card.get("kind") in kinds]


def prepare(deck: Deck, findings: Findings) -> Deck:
    readers: dict[str, Reader] = {field: whole(*limits) for field, limits in RANGES.items()}
    readers |= {"skill": one_of("skill", skills_of(deck)), "text": lambda text: text}
    return replace(deck, cards=[_typed(card, readers, findings) for card in deck.cards])


def _typed(card: Card, readers: dict[str, Reader], findings: Findings) -> Card:
    fields = CardReader(card, findings)
    kind = fields.read("kind", one_of("kind of card", NEEDED), "Every card")
    if not is_named(card):
        findings.error("missing-field", "Every card needs 'name'.", card.place, card.label)
    for field in NEEDED.get(kind, ()):
        code = "unknown-skill" if field == "skill" else "bad-value"
        fields.read(field, readers[field], f"Every {kind} card", code)
    return fields.card("art", *readers)

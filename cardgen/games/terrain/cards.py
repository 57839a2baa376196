"""A terrain deck's cards: their fields, their checks, and what the tuner may change."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from cardgen.balance.edits import Edit, count_edit, field_edit
from cardgen.balance.values import CardReader, Reader, is_named, listed, one_of, tidied, whole
from cardgen.basics import limits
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
# A fight's difficulty changes nothing that is measured.
_FIELDS = {"terrain": ("other",), "obstacle": ("difficulty", "doom", "damage"), "fight": ()}
_FEWEST_TO_DOMINATE = 4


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


def foreign_skills(deck: Deck) -> list[str]:
    """Those on its cards that are not Conan's."""
    conans = {skill.casefold() for skill in SKILLS}
    tested = dict.fromkeys(str(card.get("skill")) for card in of_kind(deck, "terrain", "obstacle"))
    return [skill for skill in tested if skill and skill.casefold() not in conans]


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


def check_piles(deck: Deck, findings: Findings) -> None:
    place = deck.document.place("cards")
    if not of_kind(deck, "terrain"):
        message = "The terrain pile is empty: no card has the kind 'terrain'."
        findings.error("empty-pile", message, place)
    if not of_kind(deck, *ENCOUNTERS):
        message = "The encounter pile is empty: no card has the kind 'obstacle' or 'fight'."
        findings.error("empty-pile", message, place)


def check_deck(deck: Deck, findings: Findings) -> None:
    check_piles(deck, findings)
    place = deck.document.place("cards")
    if not of_kind(deck, "reference"):
        message = "The deck has no reference cards to tell its players how it is played."
        findings.warning("no-reference", message, place)
    terrain = of_kind(deck, "terrain")
    total = sum(card.count for card in terrain)
    tests = Counter(str(card.get("skill")) for card in terrain for _ in range(card.count))
    for skill, count in tests.most_common(1):
        if skill and total >= _FEWEST_TO_DOMINATE and count > total / 2:
            message = (
                f"{skill} is the skill of {count} of the {total} terrain cards, "
                "so it dominates the trek. Keep any one skill to half of them."
            )
            findings.warning("dominant-skill", message, place)


def check_backs(deck: Deck, backs: Sequence[Hashable], findings: Findings) -> None:
    """`backs` identifies the picture on the back of each of the deck's cards."""
    obstacles, fights = (
        {back for card, back in zip(deck.cards, backs) if card.get("kind") == kind}
        for kind in ENCOUNTERS
    )
    if obstacles and fights and obstacles != fights:
        telling = (fights - obstacles) or (obstacles - fights)
        card = next(
            card
            for card, back in zip(deck.cards, backs)
            if card.get("kind") in ENCOUNTERS and back in telling
        )
        message = (
            f"Its back gives away its kind, {card.get('kind')}. "
            "Obstacles and fights are one pile, so give them one back."
        )
        findings.warning("telltale-back", message, card.place, card.label)


def edits(deck: Deck) -> Iterator[Edit]:
    for card in of_kind(deck, *_FIELDS):
        kind = card.get("kind")
        for field in _FIELDS[kind]:
            value, (lowest, highest) = card.get(field), RANGES[field]
            for after in (value - 1, value + 1):
                # A free obstacle, or a harmless one, is not a small change.
                if max(1, lowest) <= after <= highest:
                    yield field_edit(card, field, after)
        pile = of_kind(deck, *(ENCOUNTERS if kind in ENCOUNTERS else [kind]))
        for after in (card.count - 1, card.count + 1):
            if (after or len(pile) > 1) and after <= limits.COPIES:
                yield count_edit(card, after)

"""`--art auto`: a painted scene for each card with no picture, chosen from the card's words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from cardgen.basics.values import as_text
from cardgen.deck.model import Deck
from cardgen.scenery.pieces import pieces
from cardgen.sources.card import Card
from cardgen.themes.roles import Roles, roles_of
from cardgen.themes.words import entries, name_stems, stems

_ART_COLUMNS = ("art", "scene", "illustration", "picture")
# For a card whose words name nothing that the painter knows.
_LANDSCAPES = (
    "pines dawn river birds",
    "peaks alpenglow clouds",
    "glade spring rays flowers",
    "mesas sunset sun birds",
    "shore dusk moon stars",
    "plains honey path clouds",
    "forest autumn path leaves",
    "tundra starlit stars galaxy",
    "giants emerald rays fireflies",
    "pines starlit moon pool",
)
# For a person whose card names no place.
_STAGES = (
    "hall torchlight",
    "cloister moonstone",
    "forest autumn",
    "pines dusk",
    "mesas sunset",
    "summit dawn",
    "glade spring",
    "cavern amethyst",
    "deadwood mist",
)
_CLOTHS = ("blue", "red", "green", "purple", "teal", "white")
# In rules text these are game terms, and say nothing of a card's picture.
_GAME_TERMS = frozenset(
    stems("""card deck hand draw turn light path pass field land king round gold coin mana pool
    copy trade shield ward crack pit eye mine fall well door stone flying gear crystal""")
)
# On a card, these seldom mean what they mean to the painter.
_NOT_BY_NAME = ("backdrop", "shaft", "giants", "light", "blades", "guards", "flats", "raiders")
_MOST_EFFECTS = 2


def with_scenes(deck: Deck) -> Deck:
    roles = roles_of(deck.cards, deck.folders, deck.options)
    if roles.face:
        return deck
    column = roles.art.name if roles.art else _free_column(deck.cards)
    cards = []
    for index, card in enumerate(deck.cards):
        if not as_text(card.get(column)).strip():
            recipe = recipe_for(card.name, *_type_and_text(roles, index))
            card = replace(card, fields={**card.fields, column: recipe})
        cards.append(card)
    return replace(deck, cards=cards)


def _free_column(cards: Sequence[Card]) -> str:
    free = (name for name in _ART_COLUMNS if not any(card.get(name) for card in cards))
    name = next(free, "painted_scene")
    return cards[0].columns.get(name, name)


def _type_and_text(roles: Roles, index: int) -> tuple[str, str]:
    prose = [*filter(None, [roles.flavour]), *roles.texts, *roles.tags]
    kind = roles.type.values[index] if roles.type else ""
    return kind, " ".join(column.values[index] for column in prose)


def recipe_for(name: str, kind: str = "", text: str = "") -> str:
    """The same words always give the same picture. The name counts most, and then the type."""
    rng = Random(name or text)
    found = _matches(name_stems(name))
    for words in (stems(kind), [stem for stem in stems(text[:400]) if stem not in _GAME_TERMS]):
        if not (found["person"] or found["subject"] or found["setting"] or found["effect"]):
            for piece_kind, more in _matches(words).items():
                found[piece_kind] += more[:1]
    subject, setting, palette = (found[each][:1] for each in ("subject", "setting", "palette"))
    person = [_dressed(found["person"], rng)] if found["person"] else []
    effects = list(dict.fromkeys(found["effect"]))[:_MOST_EFFECTS]
    if setting:
        place = setting
    elif lead := [*subject, *effects]:
        place = pieces()[_piece_of(lead[0])].preview.split()
    elif person:
        place = rng.choice(_STAGES).split()
    else:
        place = rng.choice(_LANDSCAPES).split()
    words = [*place, *effects, *palette, *_staged(person, subject, rng), str(rng.randrange(1, 100))]
    return " ".join(dict.fromkeys(words))


def _dressed(people: list[str], rng: Random) -> str:
    """A Goblin Archer is an archer with a goblin's looks."""
    looks = [
        option
        for other in people[1:2]
        for option in _options_of(other)
        if option.startswith(("face=", "skin=", "build=", "hair="))
    ]
    options = [f"cloth={rng.choice(_CLOTHS)}", *_options_of(people[0]), *looks]
    by_name = {option.partition("=")[0]: option for option in options}
    return f"{_piece_of(people[0])}({' '.join(by_name.values())})"


def _staged(person: list[str], subject: list[str], rng: Random) -> list[str]:
    """A person stands to one side, and faces the light or the subject."""
    if not person:
        return subject
    if subject:
        return [
            "from-left",
            _placed(subject[0], "x=22 size=0.9"),
            _placed(person[0], "x=-26 size=1.05"),
        ]
    if rng.random() < 0.5:
        return ["from-left", _placed(person[0], "x=-8 size=1.35")]
    return ["from-right", _placed(person[0], "x=8 size=1.35 flip")]


def _piece_of(word: str) -> str:
    return word.partition("(")[0]


def _options_of(word: str) -> list[str]:
    return word.partition("(")[2].removesuffix(")").split()


def _placed(word: str, spot: str) -> str:
    return f"{_piece_of(word)}({' '.join([*_options_of(word), spot])})"


def _matches(words: Iterable[str]) -> defaultdict[str, list[str]]:
    """The painter's words for these, by kind of piece."""
    found = defaultdict(list)
    for stem in words:
        if word := _by_stem().get(stem):
            piece = pieces().get(_piece_of(word))
            if piece is None:
                found["palette"].append(word)
            else:
                found["person" if piece.is_person else piece.kind].append(word)
    return found


@cache
def _by_stem() -> dict[str, str]:
    found = {
        stems(name)[0]: name
        for name, piece in pieces().items()
        if "-" not in name and piece.kind != "viewpoint" and name not in _NOT_BY_NAME
    }
    for name, entry in entries("scenes").items():
        own = [name] if entry.group == "Palettes" else []
        for stem in stems(" ".join([*own, *entry.words])):
            found.setdefault(stem, name)
    return found

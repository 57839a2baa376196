"""The everyday words by which icons and the painter's pieces are found, and a card's emblem."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from cardgen.basics.folders import ART
from cardgen.layout.icons import COMMON
from cardgen.sources.yaml_file import read_yaml

_NOT_PICTURES = ("Dice", "Arrows", "Cards", "Marks", "Elfquest tribes")
_MOST_WORDS = 150
_PREPOSITION = re.compile(r"\s(?:of|in|from|at|on|to|for|with|against)\s", re.IGNORECASE)
_APPOSITION = re.compile(r"[,:(/]|\s(?:the|[-–—])\s", re.IGNORECASE)
_COLLECTIVES = ("swarm", "pack", "herd", "horde", "flock", "pair", "suit", "coil")


class Entry(NamedTuple):
    group: str
    words: tuple[str, ...]


@cache
def entries(kind: str) -> Mapping[str, Entry]:
    """For "icons", "scenes" or "pictures", by name."""
    groups = read_yaml(ART / "words" / f"{kind}.yaml").data
    return {
        name: Entry(group, tuple(words.split()))
        for group, names in groups.items()
        for name, words in names.items()
    }


def stems(text: str) -> list[str]:
    """Its words, with English plurals made singular."""
    return [_singular(word) for word in re.findall(r"[^\W_]+", text.casefold())]


def _singular(word: str) -> str:
    for plural, singular in (("lves", "lf"), ("ies", "y"), ("xes", "x"), ("ches", "ch")):
        if word.endswith(plural) and len(word) > 4:
            return word.removesuffix(plural) + singular
    if len(word) > 3 and not word.endswith(("ss", "us")):
        return word.removesuffix("s")
    return word


def noun_phrases(name: str) -> list[list[str]]:
    """The stems of each part of a name that may say what it is, with the head noun last.

    Old Turtle of the Weir has one such part, and Grog the Barbarian has two."""
    name = re.sub(r"['’]s\b|\d+\w*", "", name)
    thing, *rest = _PREPOSITION.split(name, maxsplit=1)
    phrases = [stems(part) for part in _APPOSITION.split(thing)]
    if rest and phrases[-1] and phrases[-1][-1] in _COLLECTIVES:
        return noun_phrases(rest[0])
    return [phrase for phrase in phrases if phrase]


def closeness(query: str, name: str, words: str) -> int:
    """How well a name, with its other words, answers a search. 0 is not at all."""
    own, others = stems(name), stems(words)
    total = 0
    for stem in stems(query):
        if stem in own:
            total += 5 if len(own) == 1 else 3
        elif stem in others:
            total += 4 if stem in others[:8] else 2
        elif len(stem) > 2 and (stem in name or any(word.startswith(stem) for word in others)):
            total += 1
        else:
            return 0
    return total


def full_name(icon: str) -> str:
    """So that a user's own icon of that name, which may be a small bitmap, is not blown up."""
    return f"{COMMON}/{icon}" if (ART / "icons" / COMMON / f"{icon}.svg").is_file() else icon


@cache
def _by_stem() -> dict[str, str]:
    icons = {name: e for name, e in entries("icons").items() if e.group not in _NOT_PICTURES}
    found = {name: name for name in icons}
    for name, entry in icons.items():
        for stem in stems(" ".join(entry.words)):
            found.setdefault(stem, name)
    return {stem: full_name(name) for stem, name in found.items()}


def icon_for(text: str) -> str | None:
    return next(filter(None, map(_by_stem().get, reversed(stems(text)))), None)


def icons_by_word(names: Iterable[str]) -> dict[str, str]:
    """The commonest words of these names that have an icon, as a layout would split them."""
    counts = Counter(word for name in names for word in name.lower().split())
    known = {word: icon for word in sorted(counts) if (icon := icon_for(word))}
    kept = sorted(known, key=lambda word: -counts[word])[:_MOST_WORDS]
    return {word: known[word] for word in sorted(kept)}

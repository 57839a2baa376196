"""The everyday words by which icons and the painter's pieces are found."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from cardgen.basics.folders import ART
from cardgen.sources.yaml_file import read_yaml


class Entry(NamedTuple):
    group: str
    words: tuple[str, ...]


@cache
def entries(kind: str) -> Mapping[str, Entry]:
    """For "icons" or "scenes", by name."""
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


def name_stems(name: str) -> list[str]:
    """The word that says what a thing is comes first: the Turtle, in Old Turtle of the Weir."""
    thing, *rest = re.split(r"\s+(?:of|in|from|at)\s+|[,:(]", name, maxsplit=1, flags=re.IGNORECASE)
    return [*reversed(stems(thing)), *stems(" ".join(rest))]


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

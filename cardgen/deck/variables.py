"""`--var KEY=VALUE`."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.basics.findings import Place
from cardgen.basics.options import as_dict
from cardgen.deck.model import Deck
from cardgen.sources.yaml_file import Document, YamlMap

_SWITCH = Place("--var")


def with_vars(deck: Deck) -> Deck:
    """They come last, so they win over the deck's own, in low ink too."""
    if not (given := as_dict(deck.options.vars or {}, "--var")):
        return deck
    names = _located({key: str(value) for key, value in given.items()})
    look = _located({"vars": names})
    if any("low_ink" in library.data for library in deck.libraries):
        look = _located({"vars": names, "low_ink": look})
    return replace(deck, libraries=[*deck.libraries, Document(look, _SWITCH)])


def _located(entries: Mapping[str, object]) -> YamlMap:
    return YamlMap(entries, {key: _SWITCH.inside("vars", key) for key in entries})

"""`--var KEY=VALUE`."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.basics.findings import InputError, Place
from cardgen.deck.model import Deck
from cardgen.sources.yaml_file import Document, YamlMap

_SWITCH = Place("--var")


def with_vars(deck: Deck) -> Deck:
    """They come last, so they win over the deck's own, in low ink too."""
    given = deck.options.vars
    if not given:
        return deck
    if not isinstance(given, Mapping):
        for each in given:
            if not each.partition("=")[0].strip() or "=" not in each:
                raise InputError("usage", f"--var takes KEY=VALUE, not '{each}'.")
        given = {key.strip(): value for key, value in (each.split("=", 1) for each in given)}
    names = _located({key: str(value) for key, value in given.items()})
    look = _located({"vars": names})
    if any("low_ink" in library.data for library in deck.libraries):
        look = _located({"vars": names, "low_ink": look})
    return replace(deck, libraries=[*deck.libraries, Document(look, _SWITCH)])


def _located(entries: Mapping[str, object]) -> YamlMap:
    located = YamlMap(entries)
    located.places = {key: _SWITCH.inside("vars", key) for key in entries}
    return located

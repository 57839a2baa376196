"""Finds the lists of cards in a JSON or YAML file, at any depth, and names each by its path."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from cardgen.basics.findings import InputError, Place, suggest
from cardgen.basics.wording import named
from cardgen.sources.vocabulary import CARDS, NAME
from cardgen.sources.yaml_file import Document, YamlList, YamlMap

WHOLE_FILE = ""


def lists_in(document: Document) -> dict[str, YamlList]:
    """By their keys with dots between, as in `data.cards`."""
    found = dict(_lists(document.data, WHOLE_FILE))
    if not found and isinstance(document.data, YamlMap) and _has_a_name(document.data):
        return {WHOLE_FILE: YamlList([(document.data, document.start)])}
    if not found:
        raise InputError("bad-value", "This file should hold a list of cards.", document.start)
    return found


def chosen_lists(lists: dict[str, YamlList], wanted: list[str], place: Place) -> list[str]:
    """A path may be given by its end alone. `all` is each list of cards, or else each list."""
    of_cards = [path for path in lists if path.rpartition(".")[2] in CARDS]
    if len(likely := of_cards or list(lists)) == 1 and not wanted:
        return likely
    if not wanted:
        names = named(f"'{path}'" for path in likely)
        message = f"This file has the lists {names}. Choose with --sheet NAME, or --sheet all."
        raise InputError("bad-value", message, place)
    chosen = []
    for typed in wanted:
        end = "." + typed.strip().replace("/", ".").casefold()
        alike = [path for path in lists if f".{path.casefold()}".endswith(end)]
        if typed in lists:
            chosen.append(typed)
        elif alike or end == ".all":
            chosen += alike or (of_cards if len(of_cards) > 1 else lists)
        else:
            hint = suggest(typed, filter(None, lists)) or " Leave --sheet out."
            raise InputError("no-such-sheet", f"There is no list '{typed}'.{hint}", place)
    return list(dict.fromkeys(chosen))


def _lists(value: Any, path: str) -> Iterator[tuple[str, YamlList]]:
    if isinstance(value, YamlList) and (value or not path):
        yield from _packs(value, path) or [(path, value)]
    elif isinstance(value, YamlMap) and value:
        inner = [each for key in value for each in _lists(value[key], f"{path}.{key}".lstrip("."))]
        if _holds_printings(value):
            yield path, _joined(value.values())
        elif _is_keyed_by_name(value, path, [path for path, _ in inner]):
            yield path, YamlList(_named(value, key) for key in value)
        else:
            yield from inner


def _packs(items: YamlList, path: str) -> list[tuple[str, YamlList]]:
    """The cards of a list of sets, each of which has its own."""
    if not items or not all(isinstance(item, YamlMap) for item in items):
        return []
    for key in items[0]:
        if key in CARDS and all(_is_list_of_maps(item.get(key)) for item in items):
            return [(f"{path}.{key}".lstrip("."), _joined(item[key] for item in items))]
    return []


def _joined(lists: Iterable[YamlList]) -> YamlList:
    return YamlList(pair for each in lists for pair in each.placed())


def _is_list_of_maps(value: Any) -> bool:
    return isinstance(value, YamlList) and all(isinstance(item, YamlMap) for item in value)


def _holds_printings(entries: YamlMap) -> bool:
    """As in `{"Bog": [{"name": "Bog"}]}`."""
    return all(
        items and _is_list_of_maps(items) and items[0].get("name") == key
        for key, items in entries.items()
    )


def _is_keyed_by_name(entries: YamlMap, path: str, inner: list[str]) -> bool:
    """As in `{"Bog": {"cost": 1}, "Fen": {"cost": 2}}`, whose values are of one kind."""
    if not all(isinstance(value, YamlMap) for value in entries.values()):
        return False
    if path.rpartition(".")[2] in CARDS:
        return True
    if any(each.rpartition(".")[2] in CARDS for each in inner):
        return False
    uses = Counter(key for value in entries.values() for key in value)
    return not inner or max(uses.values()) > max(1, len(entries) / 2)


def _has_a_name(entry: YamlMap) -> bool:
    return any(key in NAME for key in entry)


def _named(entries: YamlMap, key: str) -> tuple[YamlMap, Place]:
    entry, place = entries[key], entries.places[key]
    if not _has_a_name(entry):
        entry = YamlMap({"name": key, **entry}, {"name": place.unaddressed, **entry.places})
    return entry, place

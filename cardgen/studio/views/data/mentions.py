"""Finds where a deck's own files mention a column, and gives them its new name."""

import re
from collections.abc import Iterator
from typing import Any

from jinja2 import Environment, TemplateError

from cardgen.basics.findings import Key, Place
from cardgen.deck.templates.sandbox import is_template
from cardgen.sources.card import identifier
from cardgen.sources.editing import FileEdit, Rename, Set
from cardgen.sources.quoting import is_plain_name, template_text
from cardgen.sources.yaml_file import YamlList, YamlMap
from cardgen.themes.generator import element_name

# By a value's keys, joined with /, and without its places in lists.
_EXPRESSION = re.compile(
    r"(.*/)?(if|for|where)|expect/rules/(each|count)"
    r"|balance/measures/.*/(count|share|mean|sum|min|max|until|roll|at_least|at_most)"
)
_HEADING = re.compile(
    r"columns/\w+|(read|cards)/(count_column|ranges)|expect/(required|unique|rules/by)"
    r"|balance/(by|value/\w+|tune/change)"
)
_KEYED_BY_HEADING = re.compile(r"expect/(counts|ranges|values|combinations)|cards/with")
_KEYED_BY_NAME = re.compile(r"(low_ink/)?vars|.*/with")
_NEIGHBOUR = re.compile(r"changes/.*/(before|after|into)")
_LEXER = Environment(autoescape=False)


class Mentions:
    """Those of the column `old`, in one deck file or layout file, whose keys are `data`."""

    def __init__(self, data: YamlMap, old: str, new: str, is_themed: bool) -> None:
        self._data, self._old, self._new, self._is_themed = data, old, new, is_themed

    def edits(self) -> Iterator[FileEdit]:
        return self._within(self._data, ())

    def _within(self, holder: YamlMap | YamlList, keys: tuple[Key, ...]) -> Iterator[FileEdit]:
        for key, place in holder.places.items():
            value, inner = holder[key], (*keys, key)  # type: ignore[index]
            if isinstance(value, str):
                if (text := self._value(value, _path(inner))) != value:
                    yield Set(place, text)
            elif isinstance(value, YamlMap | YamlList) and not _is_data(value, _path(inner)):
                yield from self._within(value, inner)
            if isinstance(key, str):
                yield from self._key(key, place, _path(keys))

    def _is_old(self, typed: str) -> bool:
        return identifier(typed) == identifier(self._old)

    def _value(self, text: str, path: str) -> str:
        if _HEADING.fullmatch(path):
            return self._new if self._is_old(text) else text
        if _NEIGHBOUR.fullmatch(path):
            return self._element(text)
        if is_template(text):
            return text if path == "cards" else self._template(text)
        return self._template(f"{{{{ {text} }}}}")[3:-3] if _EXPRESSION.fullmatch(path) else text

    def _key(self, key: str, place: Place, path: str) -> Iterator[FileEdit]:
        name = self._element(key) if path == "changes" else key
        if self._is_old(key) and _KEYED_BY_HEADING.fullmatch(path):
            name = self._new
        elif self._is_old(key) and _KEYED_BY_NAME.fullmatch(path):
            name = identifier(self._new)
        elif path == "balance/targets" and identifier(key) == identifier(f"mean {self._old}"):
            is_declared = key in self._data["balance"].get("measures", ())
            name = key if is_declared else identifier(f"mean {self._new}")
        if name != key:
            yield Rename(place, name)

    def _element(self, name: str) -> str:
        """A theme calls its elements after their column, as in `value-attack`."""
        is_added = "type" in self._data["changes"].get(name, ())
        ending = f"-{element_name(self._old)}"
        if is_added or not self._is_themed or not name.endswith(ending):
            return name
        return f"{name.removesuffix(ending)}-{element_name(self._new)}"

    def _template(self, source: str) -> str:
        """Words outside the braces, and in quotes, stay as they are."""
        old, new = identifier(self._old), identifier(self._new)
        subscript = f"[{template_text(self._new)}]"
        tokens = [(0, ""), (0, ""), *_tokens(source), (0, "")]
        for index in reversed(range(2, len(tokens) - 1)):
            (_, owner), (dot, before), (start, word), (_, after) = tokens[index - 2 : index + 2]
            end = start + len(word)
            if (owner, before) == ("card", "[") and word[0] in "'\"" and self._is_old(word[1:-1]):
                text = template_text(self._new)
            elif (owner, before, word) == ("card", ".", old):
                start, text = (start, new) if is_plain_name(new) else (dot, subscript)
            elif word == old and _is_a_value(before, after):
                text = new if is_plain_name(new) else f"card{subscript}"
            else:
                continue
            source = source[:start] + text + source[end:]
        return source


def _is_a_value(before: str, after: str) -> bool:
    """Whether a word between these is no attribute, filter, test, function or argument."""
    return before not in (".", "|", "is") and after != "(" and (after != "=" or before == "set")


def _tokens(source: str) -> list[tuple[int, str]]:
    """Each word and sign between a template's braces, with where it starts."""
    found, at = [], 0
    try:
        for _, kind, text in _LEXER.lex(source):
            at = source.index(text, at)
            if kind not in ("data", "whitespace", "comment") and text:
                found.append((at, text))
            at += len(text)
    except (TemplateError, ValueError):
        return []
    return found


def _path(keys: tuple[Key, ...]) -> str:
    return "/".join(key for key in keys if isinstance(key, str))


def _is_data(value: Any, path: str) -> bool:
    """A card's own words are never a template."""
    is_card = isinstance(value, YamlMap) and value.keys().isdisjoint(("from", "combine"))
    return path == "tables" or (path == "cards" and is_card)

"""Turns the switches that a finding names into buttons: most set a key of the deck file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.basics.findings import Finding, InputError, Key
from cardgen.basics.options import Option, as_list, options_of
from cardgen.deck.read_keys import Columns
from cardgen.sources.options import ReadOptions

_SWITCH = re.compile(
    r"""(?<![\w'"-])--(no-)?([a-z][a-z-]*)(?: ('[^']*'(?!\w)|"[^"]*"|[^\s;()]*[^\s;().,:]))?"""
)
_QUOTED = re.compile(r"'([^']+)'")
_OPTIONS = {each.switch[2:]: each for each in options_of(ReadOptions)}
_TOP_KEYS = ("size", "theme", "art", "fonts")
# What a switch does, when it is on and when it is off.
_FLAGS = {
    "header": ("The first row names the columns", "The first row is a card"),
    "stacked": ("Start a new table there", "Keep it one table"),
    "every_row": ("Keep such rows as cards", "Leave such rows out"),
    "fill_in": ("Fill in the values", "Print it as typed"),
    "html": ("Read HTML as formatting", "Print HTML as typed"),
    "rich_text": ("Use the cells' formatting", "Ignore the cells' formatting"),
    "hidden_rows": ("Keep hidden rows", "Leave hidden rows out"),
    "spill": ("Continue on further cards", "Keep each to one card"),
}
# What a switch does with a value, with `none`, and what to ask when it is given neither.
_VALUED = {
    "sheet": ("Read {}", "", "Choose a sheet"),
    "skip": ("Leave {} off", "", "Leave a column off"),
    "columns": ("", "", "Give a column its role"),
    "count_column": ("Count copies by {}", "Print one of each", "Choose the column of copies"),
    "comment": ("Leave out rows that start with {}", "Keep those rows", "Mark rows to leave out"),
    "line_break": ("Start a new line at {}", "Print it as typed", "Say what starts a new line"),
    "replace": ("", "Print the codes as typed", "Replace a code"),
    "encoding": ("Read it as {}", "", "Choose the encoding"),
    "separator": ("Split at {}", "", "Choose the separator"),
    "ranges": ("Make a card for each result in {}", "", "Choose the column of ranges"),
    "size": ("Make the cards {}", "", "Choose a size"),
    "theme": ("Use the theme {}", "", "Choose a theme"),
    "art": ("Set art to {}", "", "Choose whether to paint scenes"),
    "fonts": ("Fall back on {}", "", "Name a font to fall back on"),
}
# The switches that the Print view has, with the values that messages give them.
_IN_PRINT = {
    ("to", "pdf"): "Make files for any print shop",
    ("backs", "fold"): "Fold and glue instead",
    ("bleed", ""): "Give each card its own bleed",
    ("cmyk", ""): "Make them in CMYK",
    ("part", ""): "Choose a part…",
    ("lang", ""): "Choose a language in Print",
}
_HINTS = {"size": "A size's name, or such as 63mm,88mm"}
_ALLOWING = "A folder whose files this deck may read and print, until you close the deck"


class Remedy(NamedTuple):
    """One button. If it `asks`, its `value` is only a suggestion, which the user may change.

    One that `is_in_print` changes the form of the Print view, and no file.
    """

    label: str
    option: str
    value: str | bool
    asks: bool = False
    hint: str = ""
    is_in_print: bool = False


def remedies_of(finding: Finding) -> list[Remedy]:
    if finding.code == "usage":  # It is about a switch that was typed, which no key can mend.
        return []
    found = _SWITCH.finditer(finding.message)
    remedies = (remedy for match in found for remedy in _remedies(match, finding.message))
    return list({remedy.label: remedy for remedy in remedies}.values())


def _remedies(match: re.Match[str], message: str) -> Iterator[Remedy]:
    negated, name, word = match.groups()
    if name == "ppi" and word and word.isdecimal():
        yield Remedy(f"Use {word} pixels to the inch", name, word, is_in_print=True)
    for (switch, value), label in _IN_PRINT.items():
        if switch == name and value in ("", word):
            yield Remedy(label, name, value or True, is_in_print=True)
    if name == "allow":
        yield Remedy("Allow a folder…", name, _value(word or ""), asks=True, hint=_ALLOWING)
    if not (option := _OPTIONS.get(name)):
        return
    if option.name in _FLAGS:
        yield Remedy(_FLAGS[option.name][bool(negated)], option.name, not negated)
    elif option.name == "sheet" and word == "reads":
        sheets = _QUOTED.findall(message[match.end() :].partition(")")[0])
        yield from (_valued(option, sheet) for sheet in sheets)
    elif option.name in _VALUED:
        is_example = message[: match.start()].endswith("as in ")
        value = _value(word or "")
        is_own_choice = is_example or option.name == "replace"
        if value == "none" or (value and not is_own_choice):
            yield _valued(option, value)
        else:
            question = _VALUED[option.name][2] + "…"
            yield Remedy(question, option.name, value, True, _HINTS.get(option.name, option.help))


def _value(word: str) -> str:
    """The word after a switch may be its value, a placeholder, or just more of the sentence."""
    value = word[1:-1] if word[:1] in ("'", '"') else word
    if re.fullmatch(r"NAME|FOLDER|ROLE=NAME|OLD=NEW", value):
        return ""
    is_prose = word in ("", "or", "and", "to", "is", "if", "has", "out", "keeps", "takes")
    return "" if is_prose else value


def _valued(option: Option, value: str) -> Remedy:
    with_value, with_none, _ = _VALUED[option.name]
    if option.name == "columns":
        role, _, column = value.partition("=")
        label = f"Have no {role}" if column == "none" else f"Use “{column}” as the {role}"
    else:
        label = with_none if value == "none" and with_none else with_value.format(f"“{value}”")
    return Remedy(label, option.name, value)


def keys_for(option: str, value: Any, typed: Mapping[str, Any]) -> dict[tuple[Key, ...], Any]:
    """The keys to set for a remedy, in a deck file that holds `typed`."""
    if option not in (*_FLAGS, *_VALUED) or value == "":
        raise InputError("usage", "Give a value first.")
    columns, read = (_mapping(typed.get(key)) for key in ("columns", "read"))
    if option == "skip":
        return {("columns", "skip"): _with(columns.get("skip"), value)}
    if option == "fonts":
        return {("fonts",): _with(typed.get("fonts"), value)}
    if option in ("columns", "replace") and value != "none":
        key, equals, wanted = value.partition("=")
        if not equals or (option == "columns" and key.strip() not in Columns.model_fields):
            raise InputError("usage", "Fill in both.")
        if option == "replace":
            return {("read", "replace"): {**_mapping(read.get("replace")), key: wanted}}
        is_added = key == "text" and wanted != "none"
        return {("columns", key.strip()): _with(columns.get(key), wanted) if is_added else wanted}
    return {(option,) if option in _TOP_KEYS else ("read", option): value}


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _with(listed: str | Sequence[str] | None, name: str) -> list[str]:
    return list(
        dict.fromkeys([*(each for each in as_list(listed or None) if each != "none"), name])
    )

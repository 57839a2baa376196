"""Makes a form of a model of options, and the model's keywords of what the form sends."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from cardgen.basics.findings import InputError
from cardgen.basics.options import Option, options_of
from cardgen.studio.routes import Json

_NEVER_OFFERED = ("out", "model")  # The studio chooses where output lands, and runs no code.
_ONLY_WITH = re.compile(r"^With --[^:]+: (.)")


class OptionsForm:
    """Every switch of a `model`, but for those `left_out`. See `Field` in page/lib/types.d.ts."""

    def __init__(self, model: type[Any], left_out: Collection[str] = ()) -> None:
        self._options = [
            each
            for each in options_of(model)
            if each.help and not each.is_argument and each.name not in (*_NEVER_OFFERED, *left_out)
        ]

    def to_json(self, folder: Path, **defaults: object) -> list[Json]:
        """A file is chosen from those in `folder`."""
        return [self._field(each, folder, defaults) for each in self._options]

    def _field(self, option: Option, folder: Path, defaults: Mapping[str, object]) -> Json:
        labels = option.labels or {}
        choices = _files(option, folder) if Path in option.types else option.choices or labels
        words = _ONLY_WITH.sub(lambda found: found[1].upper(), option.help)
        return {
            "name": option.name,
            "kind": _kind_of(option),
            "label": _label_of(option),
            "help": "" if labels else self.in_its_words(words),
            "default": defaults.get(option.name, None if option.repeats else option.default),
            "choices": [[value, labels.get(value, value)] for value in choices],
            "bounds": option.bounds,
            "when": option.when or {},
            "suffixes": option.suffixes,
        }

    def in_its_words(self, text: str) -> str:
        """With the label of each of its controls in place of the switch."""
        labels = {each.switch: f"“{_label_of(each)}”" for each in self._options}
        return re.sub(r"--[a-z][a-z-]*", lambda found: labels.get(found[0], found[0]), text)

    def keywords(self, sent: Mapping[str, Any], folder: Path) -> dict[str, Any]:
        """What was left empty, or has no use with the other values, keeps its default."""
        given = {each.name: sent.get(each.name, each.default) for each in self._options}

        def has_a_use(option: Option) -> bool:
            needs = (option.when or {}).items()
            return all(given[name] in values for name, values in needs if name in given)

        return {
            each.name: _typed(each, sent[each.name], folder)
            for each in self._options
            if sent.get(each.name) not in (None, "") and has_a_use(each)
        }


def _label_of(option: Option) -> str:
    return option.label or option.name.replace("_", " ").capitalize()


def _kind_of(option: Option) -> str:
    if Path in option.types:
        return "file"
    if option.choices or option.labels:
        return "choice" if option.choices else "usual"
    return {bool: "flag", int: "number"}.get(option.typed_as, "text")


def _files(option: Option, folder: Path) -> Sequence[str]:
    files = (file for file in folder.glob("[!.]*") if file.is_file())
    return sorted(
        f.name for f in files if f.suffix.lower() in option.suffixes or not option.suffixes
    )


def _typed(option: Option, value: Any, folder: Path) -> Any:
    if type(value) is not option.typed_as:
        wanted = "a whole number" if option.typed_as is int else "another kind of value"
        raise InputError("usage", f"“{_label_of(option)}” takes {wanted}.")
    if Path in option.types:
        if value not in _files(option, folder):
            raise InputError("missing-file", f"There is no file '{value}' in the deck's folder.")
        return folder / str(value)
    return [value] if option.repeats else value

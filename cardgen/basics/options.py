"""Declares an option once, for its switch, its keyword, its key in a deck file and its form.

Only the standard library is imported, so that `cardgen --help` stays quick.
"""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, NamedTuple, TypeVar, dataclass_transform, get_args, get_origin

from cardgen.basics.findings import InputError, suggest

_Model = TypeVar("_Model")


class Option(NamedTuple):
    """One field of a model, as a command line or a form needs to know it.

    It has a switch if it has `help`, which is `spelt` so where that is not its keyword. One that
    is `in_deck` is also a key of a deck's `read`. One that holds another model offers `only` these
    of its switches.

    A form calls it `label`, and its values `labels`, which with no `choices` are only the usual
    ones. It has a use only `when` other options have one of these values. A file has `suffixes`.
    """

    name: str
    annotation: Any
    default: Any
    is_argument: bool
    help: str = ""
    spelt: str = ""
    choices: Sequence[str] = ()
    bounds: tuple[int, int | None] | None = None
    in_deck: bool = False
    only: Sequence[str] = ()
    label: str = ""
    labels: Mapping[str, str] | None = None
    when: Mapping[str, Sequence[str]] | None = None
    suffixes: Sequence[str] = ()

    @property
    def switch(self) -> str:
        return f"--{self.spelt or self.name.replace('_', '-')}"

    @property
    def types(self) -> set[Any]:
        """What the annotation allows, with `Sequence` for `Sequence[str]`."""
        is_union = get_origin(self.annotation) not in (None, Sequence, Mapping)
        members = get_args(self.annotation) if is_union else [self.annotation]
        return {get_origin(member) or member for member in members}

    @property
    def repeats(self) -> bool:
        return bool(self.types & {Sequence, Mapping})

    @property
    def typed_as(self) -> type:
        """What one value on a command line or in a form becomes."""
        return next((kind for kind in (bool, int) if kind in self.types), str)


def option(*, default: Any, **about: Any) -> Any:
    """A keyword. `about` are the further fields of its `Option`."""
    return field(default=default, metadata=about)


def argument(*, help: str, default: Any = MISSING, kw_only: bool = False) -> Any:
    """What a command takes by its position."""
    return field(default=default, kw_only=kw_only, metadata={"help": help})


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(option, argument))
def model(cls: type[_Model]) -> type[_Model]:
    """Makes a class of options. A command's docstring is its help."""
    return dataclass(frozen=True, kw_only=True)(cls)


def options_of(cls: type[Any]) -> list[Option]:
    """A model's own options first, and then those that it shares with others."""
    found = {
        each.name: Option(each.name, each.type, each.default, not each.kw_only, **each.metadata)
        for each in fields(cls)
    }
    names = (name for owner in cls.__mro__ for name in vars(owner).get("__annotations__", ()))
    return [found[name] for name in dict.fromkeys(names) if name in found]


def check_options(given: object) -> None:
    """Refuses a value that is not among an option's choices, or is past its bounds."""
    for each in options_of(type(given)):
        if (value := getattr(given, each.name)) is None:
            continue
        if each.choices and value not in each.choices:
            hint = suggest(str(value), each.choices)
            raise InputError("usage", f"'{value}' is no choice for {each.switch}.{hint}")
        if each.bounds:
            least, most = each.bounds
            if value < least or (most is not None and value > most):
                allowed = f"{least} or more" if most is None else f"from {least} to {most}"
                raise InputError("usage", f"{each.switch} must be {allowed}, not {value}.")


def as_list(given: str | Sequence[str] | None) -> list[str]:
    """A switch that may be repeated, however it was given."""
    if given is None:
        return []
    return [given] if isinstance(given, str) else list(given)


def as_dict(given: Mapping[str, Any] | Sequence[str], switch: str) -> dict[str, Any]:
    """A switch that takes KEY=VALUE and may be repeated, however it was given."""
    if isinstance(given, Mapping):
        return dict(given)
    pairs = [pair.partition("=") for pair in as_list(given)]
    for key, equals, value in pairs:
        if not (equals and key.strip()):
            raise InputError("usage", f"{switch} takes KEY=VALUE, not '{key}{equals}{value}'.")
    return {key.strip(): value for key, _, value in pairs}

"""Checks a YAML document against a pydantic model, and words each failure for a person."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError

from cardgen.basics.cache import cached
from cardgen.basics.findings import Findings, Stop, suggest
from cardgen.sources.yaml_file import Document, Key


class Schema(BaseModel):
    """The base of every file format: a misspelt key is an error, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


Model = TypeVar("Model", bound=BaseModel)

_EXPECTED = {
    "string_type": "a single value",
    "list_type": "a list",
    "tuple_type": "a list",
    "dict_type": "a set of 'key: value' lines",
    "model_type": "a set of 'key: value' lines",
    "model_attributes_type": "a set of 'key: value' lines",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "float_parsing": "a number",
    "float_type": "a number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
}


def validate(model: type[Model], document: Document, findings: Findings, *at: Key) -> Model | None:
    """The part of `document` at the path `at`, or None once its errors are in `findings`."""
    data = document.data
    for key in at:
        data = data[key]
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        for error in failure.errors():
            code, message = _describe(model, error)
            findings.error(code, message, document.place(*at, *error["loc"]))
        return None


def require_valid(model: type[Model], document: Document, findings: Findings, *at: Key) -> Model:
    """The same, but its errors stop the run."""
    if (valid := validate(model, document, findings, *at)) is None:
        raise Stop
    return valid


def validate_once(model: type[Model], document: Document, findings: Findings) -> Model | None:
    """The same for a model that depends on nothing but the document, and is slow to set up."""
    key = f"valid {model.__qualname__} {document.digest}"
    return cached(key, lambda: validate(model, document, findings))


def is_valid(model: type[BaseModel], document: Document, findings: Findings) -> bool:
    """The same where only the verdict is wanted, which is quicker to recall than the model."""
    key = f"is valid {model.__qualname__} {document.digest}"
    return bool(cached(key, lambda: validate(model, document, findings) and True))


def _describe(model: type[BaseModel], error: Mapping[str, Any]) -> tuple[str, str]:
    kind, path, given = error["type"], error["loc"], error["input"]
    context = error.get("ctx", {})
    key = next((f"'{step}'" for step in reversed(path) if isinstance(step, str)), "The file")
    if kind == "extra_forbidden":
        hint = suggest(path[-1], _keys_at(model, path[:-1]))
        return "unknown-key", f"Unknown key {key}.{hint}"
    if kind == "missing":
        return "missing-key", f"{key} is missing."
    if kind == "union_tag_not_found":
        return "missing-key", f"{context['discriminator']} is missing."
    if kind == "union_tag_invalid":
        known = context["expected_tags"].replace("'", "").split(", ")
        return "bad-value", f"Unknown type '{context['tag']}'.{suggest(context['tag'], known)}"
    if kind == "value_error":
        return "bad-value", f"{key}: {context['error']}" if path else str(context["error"])
    typed = f"'{given[:60]}'" if given and isinstance(given, str) else None
    if kind in _EXPECTED:
        found = f", not {typed}" if typed else ", but is empty" if given == "" else ""
        return "bad-value", f"{key} should be {_EXPECTED[kind]}{found}."
    wanted = error["msg"].removeprefix("Input ").removeprefix("Value ")
    found = f", not {typed}" if typed else ""
    return "bad-value", f"{key} {wanted[0].lower()}{wanted[1:]}{found}."


def _keys_at(annotation: Any, path: Sequence[Key]) -> Iterator[str]:
    """The keys that the models at `path` accept."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        annotation.model_rebuild()  # Resolves the names that a model uses before they exist.
        fields = {info.alias or name: info for name, info in annotation.model_fields.items()}
        if not path:
            yield from fields
        elif "type" in fields and path[0] in get_args(fields["type"].annotation):
            yield from _keys_at(annotation, path[1:])  # A tagged union puts its tag in the path.
        elif path[0] in fields:
            yield from _keys_at(fields[str(path[0])].annotation, path[1:])
    elif get_origin(annotation) in (list, dict):
        yield from _keys_at(get_args(annotation)[-1], path[1:])
    else:
        for member in get_args(annotation):
            yield from _keys_at(member, path)

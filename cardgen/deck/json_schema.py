"""The deck file's JSON Schema, which gives editors completion, and each key's description.

That is the docstring under the key. Left to pydantic, finding them slows every command.
"""

import ast
import inspect
import json
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from cardgen.deck.read_keys import Reading
from cardgen.deck.schema import DeckFile
from cardgen.sizes.table import named_sizes
from cardgen.sources.validate import Schema

FILE_NAME = "deck.schema.json"
# cardgen reads every value as text, but an editor sees `2024` as a number and `yes` as a word.
_ALSO = {"string": ["number", "boolean"], "boolean": ["string"]}


@cache
def descriptions(model: type[BaseModel]) -> dict[str, str]:
    """By each key as it is typed."""
    found = {name: own.description for name, own in model.model_fields.items() if own.description}
    for owner in reversed(model.__mro__):
        if issubclass(owner, Schema) and owner is not Reading:  # It has its options' help.
            (definition,) = ast.parse(inspect.getsource(owner)).body
            for pair in pairwise(ast.iter_child_nodes(definition)):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[model.model_fields[name].alias or name] = inspect.cleandoc(text)
    return found


class _Described(GenerateJsonSchema):
    def model_schema(self, schema: Any) -> dict[str, Any]:
        described = super().model_schema(schema)
        for key, text in descriptions(schema["cls"]).items():
            described["properties"][key]["description"] = text
        return described


def deck_schema() -> str:
    schema = _for_editors(DeckFile.model_json_schema(schema_generator=_Described))
    schema["properties"]["size"]["examples"] = list(named_sizes())
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "cardgen deck"}
    return json.dumps(dialect | schema, indent=1, ensure_ascii=False) + "\n"


def _for_editors(node: Any) -> Any:
    if isinstance(node, list):
        return [_for_editors(item) for item in node]
    if not isinstance(node, dict):
        return node
    kept = {
        key: _for_editors(value)
        for key, value in node.items()
        if not (key == "title" and isinstance(value, str))
        and key != "discriminator"
        and (key, value) != ("default", None)
    }
    if isinstance(kind := kept.get("type"), str) and kind in _ALSO and "const" not in kept:
        kept["type"] = [kind, *_ALSO[kind]]
    return kept

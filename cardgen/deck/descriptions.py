"""The docstring under each key of a schema. Left to pydantic, finding them slows every command."""

import ast
import inspect
from functools import cache
from itertools import pairwise

from pydantic import BaseModel

from cardgen.deck.read_keys import Reading
from cardgen.sources.validate import Schema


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

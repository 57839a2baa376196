"""JSON read as typed, with every value's line."""

import json
import re

from cardgen.basics.findings import InputError, Place
from cardgen.sources.quoting import yaml_text
from cardgen.sources.yaml_file import Document, parse_yaml, refuse_if_plainly_too_large

_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|null|\t')


def parse_json(text: str, file: str) -> Document:
    """JSON is YAML, and the YAML reader knows lines and keeps numbers as typed."""
    refuse_if_plainly_too_large(text, file)
    try:
        json.loads(text, parse_int=str, object_pairs_hook=len)
        if _differs_from_yaml(text.replace("\n", "").replace("\r", "")):
            text = _JSON_TOKEN.sub(_as_yaml, text)
    except json.JSONDecodeError as error:
        place = Place(file, error.lineno)
        message = (
            f"This is not valid JSON: {error.msg}. It takes no comments, no comma before ] or }}, "
            "and nothing outside its brackets."
        )
        raise InputError("json", message, place) from None
    except RecursionError:
        pass  # The YAML reader names the limit.
    return parse_yaml(text, file)


def _differs_from_yaml(text: str) -> bool:
    """YAML differs over tabs, `null`, control characters and escaped surrogate pairs."""
    return not text.isprintable() or "null" in text or "\\u" in text


def _as_yaml(token: re.Match[str]) -> str:
    if not _differs_from_yaml(token[0]):
        return token[0]
    return " " if token[0] == "\t" else yaml_text(json.loads(token[0]) or "", quoted=True)

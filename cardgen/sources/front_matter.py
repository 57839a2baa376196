"""The deck's keys at the top of a Markdown file."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from cardgen.basics.findings import Findings, Place, errors_at
from cardgen.basics.folders import Folders
from cardgen.sources.text_file import read_text
from cardgen.sources.yaml_file import Document, YamlMap, parse_yaml

MARKDOWN = (".md", ".markdown")
# A line of dashes with no `key:` below it is a rule across the page.
FRONT_MATTER = re.compile(
    r"(?:<!--.*-->)?\s*?^---[ \t]*\n(?=(?:#.*\n|[ \t]*\n)*[\w-]+[ \t]*:)"
    r"((?s:.*?))^(?:---|\.\.\.)[ \t]*$",
    re.MULTILINE,
)
# What other programs keep in front matter. The themes print the first three.
_VARS = {
    *("subtitle", "author", "date", "description", "summary", "version", "license", "keywords"),
    *("tags", "categories", "aliases", "permalink", "slug", "draft", "weight", "parent"),
    *("nav_order", "sidebar_position", "sidebar_label", "id", "toc"),
}


def split_markdown(
    path: Path, encoding: str | None, findings: Findings | None = None
) -> tuple[str, str]:
    """Its front matter and its text, each with blank lines before it to keep lines' numbers."""
    text = re.sub(r"\r\n?", "\n", read_text(path, encoding, findings)[0])
    if not (found := FRONT_MATTER.match(text)):
        return "", text
    above, through = (text.count("\n", 0, end) for end in (found.start(1), found.end()))
    return "\n" * above + found[1], "\n" * through + text[found.end() :]


def front_matter(path: Path, encoding: str | None) -> Document:
    """Its `document` is the file itself."""
    place, keys = Place(str(path), 1), _keys_of(path, encoding)
    keys["document"], keys.places["document"] = path.name, place
    return Document(keys, place)


def with_front_matter(document: Document, folders: Folders, encoding: str | None) -> Document:
    """A deck that names a `document` takes its keys too, and is a page unless either says not."""
    named = document.data.get("document") if isinstance(document.data, YamlMap) else None
    if not named or not isinstance(named, str):
        return document
    place = document.place("document")
    with errors_at(place):
        path = folders.find(named)
    keys = _joined(_keys_of(path, encoding), document.data)
    if "size" not in keys:
        keys["size"], keys.places["size"] = "letter", place
    return Document(keys, document.start)


def without_other_keys(document: Document, known: Collection[str], findings: Findings) -> Document:
    """Web sites keep keys of their own in front matter. One that is nearly ours is a slip."""
    keys = document.data
    for key in list(keys) if isinstance(keys, YamlMap) else ():
        if not (keys.places[key].file or "").lower().endswith(MARKDOWN):
            continue
        is_unknown = key not in known and not get_close_matches(str(key), known, cutoff=0.8)
        if is_unknown or key == "layout" or (key == "format" and not str(keys[key]).isdecimal()):
            message = f"'{key}' is for another program, so it does nothing here."
            message += " A document has a 'theme'." if key == "layout" else ""
            findings.note("unused-key", message, keys.places.pop(key))
            del keys[key]
    return document


def _keys_of(path: Path, encoding: str | None) -> YamlMap:
    typed = parse_yaml(split_markdown(path, encoding)[0], str(path)).data
    if not isinstance(typed, YamlMap):
        return YamlMap()
    defined = {"keywords"} if isinstance(typed.get("keywords"), YamlMap) else set()
    names = typed.only(key for key in typed if key in _VARS - defined)
    keys = typed.only(key for key in typed if key not in names)
    if not names:
        return keys
    return _joined(YamlMap({"vars": names}, {"vars": next(iter(names.places.values()))}), keys)


def _joined(first: YamlMap, second: YamlMap) -> YamlMap:
    """The second's values win, but where both have a set of them, such as `vars`, both count."""
    joined = first.updated(second)
    for key in first.keys() & second.keys():
        if isinstance(first[key], YamlMap) and isinstance(second[key], YamlMap):
            joined[key] = _joined(first[key], second[key])
    return joined

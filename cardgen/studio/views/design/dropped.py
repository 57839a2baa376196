"""Takes in a picture or a font that is dropped on the page."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardgen.basics.file_names import safe_name
from cardgen.basics.findings import InputError, Place
from cardgen.basics.folders import PICTURES, Folders
from cardgen.layout.pictures import Pictures
from cardgen.layout.text.catalogue import entries_of
from cardgen.layout.text.fonts import is_font_file
from cardgen.sources.editing import FileEdit, Rewrite


class Dropped(NamedTuple):
    """`kind` is picture or font, and `value` is how a layout names it once `edits` are made."""

    kind: str
    value: str
    aspect: float | None
    edits: list[FileEdit]


def take_in(home: Path, name: str, content: bytes) -> Dropped:
    """It is opened first, so that a file that cannot be printed never reaches the deck's folder."""
    given = Path(name.replace("\\", "/"))
    stem = safe_name(given.stem.replace("{", "").replace("}", "").replace("#", ""), "picture")
    name = stem + given.suffix.lower()
    is_font = is_font_file(name)
    if not (is_font or name.endswith(PICTURES)):
        message = f"'{given.name}' is not a picture or a font, such as a PNG, an SVG or a TTF."
        raise InputError("unknown-format", message)
    with TemporaryDirectory() as folder:
        (trial := Path(folder, name)).write_bytes(content)
        families = [entry.family for entry in entries_of(trial)] if is_font else []
        if is_font and not families:
            raise InputError("bad-font", f"'{given.name}' is damaged, or is not a font.")
        aspect = None if is_font else Pictures(Folders(Path(folder)), "full").picture(name).aspect
    first = home / ("fonts" if is_font else "art") / name
    paths = (first.with_stem(f"{stem}-{turn}") if turn > 1 else first for turn in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == content)
    edits: list[FileEdit] = [] if path.exists() else [Rewrite(Place(str(path)), content)]
    if is_font:
        return Dropped("font", families[0], None, edits)
    return Dropped("picture", f"art/{path.name}", aspect, edits)

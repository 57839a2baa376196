"""A folder of finished card pictures, named as The Game Crafter's uploader takes them."""

import re
from pathlib import Path

from cardgen.basics.findings import Findings, Place
from cardgen.basics.folders import PICTURES, on_read
from cardgen.sources.records import Record, Table
from cardgen.sources.vocabulary import BACK

_TAG = re.compile(r"\s*\[(face|front|back|all)?[, ]*(\d{1,6})?\]$", re.IGNORECASE)
_CLUTTER = ("thumbs.db", "desktop.ini")
_COLUMNS = ["Name", "Face", "Back", "Count"]


def holds_pictures(folder: Path) -> bool:
    """Whether it holds pictures and no other files, but for a read-me or the like."""
    suffixes = {file.suffix.lower() for file in _files(folder)} - {"", ".txt", ".md"}
    return bool(suffixes) and suffixes <= set(PICTURES)


def copies_in_name(file_name: str) -> str:
    """The 3 of `heron[face,3].png`, or nothing."""
    tag = _TAG.search(file_name.rpartition(".")[0])
    return tag[2] or "" if tag else ""


def read_picture_folder(folder: Path, known_as: str, findings: Findings) -> Table:
    on_read.get()(folder)
    faces: list[tuple[str, Path]] = []
    backs: dict[str, Path] = {}
    for file in _files(folder):
        if file.suffix.lower() in PICTURES:
            name, tag = _TAG.sub("", file.stem), _TAG.search(file.stem)
            side = (tag[1] or "").lower() if tag else ""
            if side == "back" or (not side and name in BACK):
                backs[name.casefold()] = file
            else:
                faces.append((name, file))
    names = {name.casefold() for name, _ in faces}
    shared = [file for name, file in backs.items() if name not in names]
    if len(shared) > 1:
        message = (
            f"'{shared[0].name}' and '{shared[1].name}' are both backs with no face of their "
            "name. Keep one for the whole deck, and name the others as in heron[back].png."
        )
        findings.error("ambiguous-back", message, Place(str(folder)))

    def path_of(file: Path | None) -> str:
        return (Path(known_as) / file.name).as_posix() if file else ""

    records = []
    for name, file in faces:
        back = backs.get(name.casefold(), shared[0] if shared else None)
        cells = (name, path_of(file), path_of(back), copies_in_name(file.name))
        records.append(Record(dict(zip(_COLUMNS, cells)), Place(str(file)), {}))
    return Table(_COLUMNS, records, Place(str(folder)), ["a picture for each design"])


def _files(folder: Path) -> list[Path]:
    """In the order of a file manager, where 2 comes before 10."""
    files = (
        file
        for file in folder.iterdir()
        if file.is_file() and not file.name.startswith(".") and file.name.lower() not in _CLUTTER
    )
    return sorted(files, key=lambda f: re.sub(r"\d+", lambda n: n[0].zfill(12), f.name.casefold()))

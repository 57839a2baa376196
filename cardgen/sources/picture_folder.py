"""A folder of finished card pictures, with their backs and their numbers of copies."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.folders import PICTURES, on_read
from cardgen.sources.records import Record, Table
from cardgen.sources.vocabulary import BACK, Headings

_TAG = re.compile(r"\s*\[(face|front|back|all)?[, ]*(\d{1,6})?\]$", re.IGNORECASE)
_ENDING = re.compile(r"(.+?)[-_. (]+([^\W\d_]+)\)?")
_BEGINNING = re.compile(r"([^\W\d_]+)[-_. ]+(.+)")
_FRONTS = Headings("front fronts face faces recto vorderseite vorderseiten")
_BACKS = Headings("backs rückseiten versos")
_CLUTTER = ("thumbs.db", "desktop.ini", "__macosx", "output", "node_modules")
_READ_ME = {"", ".txt", ".md"}
_COLUMNS = ["Name", "Face", "Back", "Count"]

# A card's folders, but for those that only tell fronts from backs, and then its name.
_Key = tuple[str, ...]


class _Picture(NamedTuple):
    """`side` is `back`, `front`, or nothing if neither its folder nor its tag says."""

    file: Path
    folders: _Key
    name: str
    side: str

    @property
    def key(self) -> _Key:
        return *self.folders, self.name.casefold()


def holds_pictures(folder: Path) -> bool:
    """Whether it holds pictures and no other files, but for a read-me or the like."""
    files = _files(folder)
    nearest = [file for file in files if file.parent == folder and _is_picture(file)]
    judged = [file for file in files if file.parent == folder] if nearest else files
    suffixes = {file.suffix.lower() for file in judged} - _READ_ME
    return bool(suffixes) and suffixes <= set(PICTURES)


def copies_in_name(file_name: str) -> str:
    """The 3 of `heron[face,3].png`, or nothing."""
    tag = _TAG.search(file_name.rpartition(".")[0])
    return tag[2] or "" if tag else ""


def read_picture_folder(folder: Path, known_as: str, findings: Findings) -> Table:
    pictures = [_picture(file, folder) for file in _files(folder) if _is_picture(file)]
    pictures = _with_sides_from_names(pictures, findings)
    faces = [picture for picture in pictures if picture.side != "back"]
    backs = _backs(pictures, faces, findings)

    def path_of(file: Path | None) -> str:
        return (Path(known_as) / file.relative_to(folder)).as_posix() if file else ""

    records = []
    for face in faces:
        owners = (face.key[:length] for length in range(len(face.key), -1, -1))
        back = next((backs[owner] for owner in owners if owner in backs), None)
        cells = (face.name, path_of(face.file), path_of(back), copies_in_name(face.file.name))
        records.append(Record(dict(zip(_COLUMNS, cells)), Place(str(face.file)), {}))
    return Table(_COLUMNS, records, Place(str(folder)), ["a picture for each design"])


def _side_called(word: str) -> str:
    return "back" if word in BACK or word in _BACKS else "front" if word in _FRONTS else ""


def _picture(file: Path, top: Path) -> _Picture:
    parts = file.relative_to(top).parts[:-1]
    name, tag = _TAG.sub("", file.stem), _TAG.search(file.stem)
    said = [tag[1] or "" if tag else "", *reversed(parts), name if name in BACK else ""]
    folders = tuple(part.casefold() for part in parts if not _side_called(part))
    return _Picture(file, folders, name, next(filter(None, map(_side_called, said)), ""))


def _with_sides_from_names(pictures: list[_Picture], findings: Findings) -> list[_Picture]:
    """`heron_back` is a back only beside a `heron`, since a card may be called Fall Back."""
    meant = [_without_side_word(picture) for picture in pictures]
    sides = {(picture.key, picture.side == "back") for picture in meant}
    settled = []
    for typed, picture in zip(pictures, meant):
        is_paired = (picture.key, picture.side != "back") in sides
        if picture.side == "back" != typed.side and not is_paired:
            message = (
                f"This is read as a card, since no picture is called '{picture.name}'. Call it "
                f"back{typed.file.suffix} if it is the deck's back, "
                f"or '{typed.name}[face]{typed.file.suffix}' if it is a card."
            )
            findings.warning("ambiguous-back", message, Place(str(typed.file)))
        settled.append(picture if is_paired else typed)
    return settled


def _without_side_word(picture: _Picture) -> _Picture:
    for pattern, word, rest in ((_ENDING, 2, 1), (_BEGINNING, 1, 2)):
        match = pattern.fullmatch(picture.name)
        if match and (side := _side_called(match[word])) and picture.side in ("", side):
            return picture._replace(name=match[rest], side=side)
    return picture


def _backs(pictures: list[_Picture], faces: list[_Picture], findings: Findings) -> dict[_Key, Path]:
    """By the card or the subfolder of the same name. Any other is for the folder that it is in."""
    owners = {face.key[:length] for face in faces for length in range(len(face.key) + 1)}
    backs: dict[_Key, Path] = {}
    for back in (picture for picture in pictures if picture.side == "back"):
        owner = back.key if back.key in owners else back.folders
        if (first := backs.setdefault(owner, back.file)) != back.file:
            message = (
                f"'{first.name}' and '{back.file.name}' are both backs for the same cards. "
                "Keep one, and name any other for its card, as in heron[back].png."
            )
            findings.error("ambiguous-back", message, Place(str(back.file)))
    return backs


def _is_picture(file: Path) -> bool:
    return file.suffix.lower() in PICTURES


def _files(folder: Path) -> list[Path]:
    """With its subfolders', in the order of a file manager, where 2 comes before 10."""
    files: list[Path] = []
    for root, folders, names in os.walk(folder):
        on_read.get()(Path(root))
        folders[:] = _in_order(folders)
        files += (Path(root, name) for name in _in_order(names))
        if len(files) > limits.ROWS:
            message = f"The folder is over the limit of {limits.CARDS:,} cards."
            raise InputError("limit", message, Place(str(folder)))
    return files


def _in_order(names: list[str]) -> list[str]:
    kept = (name for name in names if name[0] != "." and name.lower() not in _CLUTTER)
    return sorted(kept, key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(12), name.casefold()))

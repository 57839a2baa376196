"""Fetches a deck's linked sheets into their files, and finds which cards that changed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from cardgen.balance.differences import Differences, differences
from cardgen.basics.findings import Findings, InputError, Place, Stop
from cardgen.deck.game_file import load_game, part_documents
from cardgen.deck.load import deck_document, locate
from cardgen.deck.model import Deck
from cardgen.pipeline.starting import starting_files
from cardgen.pipeline.steps import Source
from cardgen.sources.downloads import download, download_unnamed
from cardgen.sources.editing import Rewrite, Set, prepare, version_of
from cardgen.sources.editing.changes import version
from cardgen.sources.editing.yaml_text import YamlEditor
from cardgen.sources.options import ReadOptions
from cardgen.sources.tables import SUFFIXES
from cardgen.sources.yaml_file import Document, YamlMap
from cardgen.themes import starter

# Beside the deck: each file's version when it was last fetched, by which an edit to it is seen.
RECORD = ".cardgen-pulled.json"


class SheetLink(NamedTuple):
    """`place` is where it was typed."""

    file: Path
    address: str
    place: Place


class Pulled(NamedTuple):
    """`kept` is where the file went, if it had been edited."""

    file: Path
    is_changed: bool
    kept: Path | None


def pull(
    source: Source, options: ReadOptions, findings: Findings
) -> tuple[list[Pulled], list[tuple[str, Differences]]]:
    """The files, and each part's title and changes. If one link fails, no file is replaced."""
    path = locate(source)
    links, record = links_of(path, options, findings), path.with_name(RECORD)
    contents = {}
    for link in links:
        with findings.catching(link.place):
            contents[link.file] = download(link.address, link.file.name, options)
    findings.stop_if_failed()
    before = _parts(path, options, Findings())
    pulled = _save(contents, record, findings)
    after = _parts(path, options, found := Findings())
    findings.extend(replace(each, level="warning") for each in found if each.level == "error")
    return pulled, [
        (part.title, differences(before[name].cards if name in before else [], part.cards))
        for name, part in after.items()
    ]


def links_of(path: Path, options: ReadOptions, findings: Findings) -> list[SheetLink]:
    top = deck_document(path, options, findings)
    documents = [top, *part_documents(path, top, options, findings)]
    deck_files = {Path(each.start.file or "").resolve() for each in documents}
    links: dict[Path, SheetLink] = {}
    for link in (link for document in documents for link in _typed_links(document)):
        real = link.file.resolve()
        if not real.is_relative_to(path.parent.resolve()):
            message = "A link is fetched only into a file inside the deck's folder."
            findings.error("outside-folder", message, link.place)
        elif real in deck_files or real.suffix.lower() not in SUFFIXES or real.name == RECORD:
            message = "A link is fetched only into a file of cards, such as cards.xlsx."
            findings.error("bad-link", message, link.place)
        elif links.setdefault(real, link).address != link.address:
            findings.error("bad-link", "Another link is fetched into this file.", link.place)
    findings.stop_if_failed()
    if not links:
        message = 'This deck has no links. Add one to its file: links: {cards.xlsx: "https://..."}'
        raise InputError("no-links", message, top.start)
    return list(links.values())


def _typed_links(document: Document) -> Iterator[SheetLink]:
    typed = document.data.get("links") or YamlMap()
    if not isinstance(typed, YamlMap) or not all(isinstance(each, str) for each in typed.values()):
        message = "'links' gives each file its address, as in {cards.xlsx: \"https://...\"}."
        raise InputError("bad-value", message, document.place("links"))
    folder = Path(document.start.file or "").parent
    for name, address in typed.items():
        yield SheetLink(folder / name.replace("\\", "/"), address, typed.places[name])


def _parts(path: Path, options: ReadOptions, findings: Findings) -> dict[str, Deck]:
    with findings.catching():
        return {p.name: p for p in load_game(path, findings, options).parts if p.kind.has_cards}
    return {}


def _save(contents: dict[Path, bytes], record: Path, findings: Findings) -> list[Pulled]:
    known, versions = _recorded(record), {file: version_of(file) for file in contents}
    pulled, edits = [], []
    for file, content in contents.items():
        name = file.resolve().relative_to(record.parent.resolve()).as_posix()
        is_edited = versions[file] not in ("", known.get(name), version(content))
        if kept := _free_name(file) if is_edited else None:
            edits.append(Rewrite(Place(str(kept)), file.read_bytes()))
        edits.append(Rewrite(Place(str(file)), content))
        pulled.append(Pulled(file, versions[file] != version(content), kept))
        known[name] = version(content)
    if record.is_symlink():
        raise InputError("outside-folder", "This is a link. Delete it.", Place(str(record)))
    prepare([*edits, Rewrite(Place(str(record)), _record_of(known))], versions=versions).save()
    for file, _, kept in filter(lambda each: each.kept, pulled):
        message = (
            f"This was not as the last pull left it, so your copy is kept as {kept}. "
            "Make any edits that you still want in the linked sheet."
        )
        findings.warning("edited-copy", message, Place(str(file)))
    return pulled


def _free_name(file: Path) -> Path:
    names = (file.with_stem(f"{file.stem}.edited-{number}") for number in count(1))
    return next(name for name in names if not (name.exists() or name.is_symlink()))


def _recorded(record: Path) -> dict[str, Any]:
    """With no record that can be read, every file is taken to have been edited."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        return dict(json.loads(record.read_bytes())["files"])
    return {}


def _record_of(versions: dict[str, Any]) -> str:
    return json.dumps({"format": 1, "files": versions}, indent=2) + "\n"


@contextmanager
def linked_files(
    folder: Path, link: str, options: ReadOptions, copies: bool, findings: Findings
) -> Iterator[starter.Files]:
    """Those of a new deck that is linked to a sheet. They last until the block ends."""
    name, content = download_unnamed(link, options)
    with TemporaryDirectory() as scratch:
        (sheet := Path(scratch, name)).write_bytes(content)
        found, files = Findings(), None
        with found.catching():
            files = starting_files(folder, sheet, options, copies, found)
        findings.extend(replace(f, file=name) if f.file == str(sheet) else f for f in found)
        if files is None:
            raise Stop
        main = starter.DECK_FILE if starter.DECK_FILE in files else starter.GAME_FILE
        editor = YamlEditor(Path(main), str(files[main]).encode(), "utf-8")
        editor.apply(Set(Place(main, keys=("links",)), {name: link.strip()}))
        record = _record_of({name: version(content)})
        yield files | {main: editor.to_bytes().decode(), RECORD: record}

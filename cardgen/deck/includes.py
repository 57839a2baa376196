"""Finds and reads the layout files that a deck includes."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.basics.findings import NOWHERE, Findings, InputError, Place, Stop, suggest
from cardgen.basics.folders import DECKS, Folders
from cardgen.deck.rules import rules_named
from cardgen.deck.schema import DeckFile, LayoutFile
from cardgen.sources.validate import validate_once
from cardgen.sources.yaml_file import Document, read_yaml


class _Libraries:
    """Layout files in the order that they apply: each once, after those that it includes."""

    def __init__(self, folders: Folders, encoding: str | None = None) -> None:
        self.documents: list[Document] = []
        self.problems = Findings()
        self.seen: set[Path] = set()
        self._folders, self._encoding = folders, encoding

    def add(self, document: Document) -> None:
        if spec := validate_once(LayoutFile, document, self.problems):
            self.include_all(spec.include, document)
            self.documents.append(document)

    def include_all(self, names: Sequence[str], includer: Document) -> None:
        for index, name in enumerate(names):
            self.include(name, includer.place("include", index))

    def include(self, name: str | Path, place: Place) -> None:
        with self.problems.catching(place):
            path = name if isinstance(name, Path) else _layout_file(name, place, self._folders)
            if path.resolve() not in self.seen:
                self.seen.add(path.resolve())
                self.add(read_yaml(path, self._encoding, self.problems))

    def finished(self, findings: Findings) -> list[Document]:
        findings.extend(self.problems)
        self.problems.stop_if_failed()
        return self.documents


def libraries_of(
    document: Document,
    spec: DeckFile,
    folders: Folders,
    findings: Findings,
    game: Document | None,
    encoding: str | None,
) -> list[Document]:
    """Its rules' layouts, what it includes, what its game passes to it, and then itself."""
    libraries = _Libraries(folders, encoding)
    libraries.seen.add(Path(document.start.file or "").resolve())
    if spec.rules:
        try:
            rules = rules_named(spec.rules)
        except ValueError as error:
            findings.error("bad-value", str(error), document.place("rules"))
            raise Stop from None
        if rules.layouts:
            libraries.include(rules.layouts, document.place("rules"))
    libraries.include_all(spec.include, document)
    if game:
        libraries.add(game)
    return [*libraries.finished(findings), document]


def load_layouts(source: str | Document, folders: Folders, findings: Findings) -> list[Document]:
    """A layout file, or its name as for `include:`, after the files that it includes."""
    libraries = _Libraries(folders)
    if isinstance(source, Document):
        libraries.add(source)
    else:
        libraries.include(source, NOWHERE)
    return libraries.finished(findings)


def _layout_file(name: str, named_at: Place, folders: Folders) -> Path:
    if name.lower().endswith((".yaml", ".yml")):
        beside = Path(named_at.file or "").parent / name
        return folders.permit(beside) if beside.is_file() else folders.find(name)
    shipped = {file.stem: file for file in sorted((DECKS / "layouts").glob("*.yaml"))}
    if name not in shipped:
        raise InputError(
            "missing-file", f"No layout file is called '{name}'.{suggest(name, shipped)}"
        )
    return shipped[name]

"""The layouts that lie under and over a deck's own: the files that it includes, and `--var`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.basics.findings import NOWHERE, Findings, InputError, Place, errors_at, suggest
from cardgen.basics.folders import DECKS, Folders
from cardgen.basics.options import as_dict, as_list
from cardgen.deck.model import Deck
from cardgen.deck.rules import rules_named
from cardgen.deck.schema import DeckFile, LayoutFile
from cardgen.sources.validate import is_valid
from cardgen.sources.yaml_file import Document, YamlMap, read_yaml

SHIPPED_LAYOUTS = DECKS / "layouts"
_SWITCH = Place("--var")


class _Libraries:
    """Layout files in the order that they apply: each once, after those that it includes."""

    def __init__(self, folders: Folders, findings: Findings, encoding: str | None = None) -> None:
        self.documents: list[Document] = []
        self.seen: set[Path] = set()
        self._folders, self._findings, self._encoding = folders, findings, encoding

    def add(self, document: Document) -> None:
        # The tests validate the shipped ones.
        is_shipped = Path(document.start.file or "").parent == SHIPPED_LAYOUTS
        if is_shipped or is_valid(LayoutFile, document, self._findings):
            self.include_all(as_list(document.data.get("include")), document)
            self.documents.append(document)

    def include_all(self, names: Sequence[str], includer: Document) -> None:
        for index, name in enumerate(names):
            self.include(name, includer.place("include", index))

    def include(self, name: str | Path, place: Place) -> None:
        with self._findings.catching(place):
            path = name if isinstance(name, Path) else _layout_file(name, place, self._folders)
            if path.resolve() not in self.seen:
                self.seen.add(path.resolve())
                self.add(read_yaml(path, self._encoding, self._findings))


def libraries_of(
    document: Document,
    spec: DeckFile,
    folders: Folders,
    findings: Findings,
    game: Document | None,
    encoding: str | None,
) -> list[Document]:
    """Its rules' layouts, what it includes, what its game passes to it, and then itself."""
    with findings.step() as problems:
        libraries = _Libraries(folders, problems, encoding)
        libraries.seen.add(Path(document.start.file or "").resolve())
        with errors_at(place := document.place("rules")):
            if spec.rules and (layouts := rules_named(spec.rules).layouts):
                libraries.include(layouts, place)
        libraries.include_all(spec.include, document)
        if game:
            libraries.add(game)
    return [*libraries.documents, document]


def load_layouts(source: str | Document, folders: Folders, findings: Findings) -> list[Document]:
    """A layout file, or its name as for `include:`, after the files that it includes."""
    with findings.step() as problems:
        libraries = _Libraries(folders, problems)
        if isinstance(source, Document):
            libraries.add(source)
        else:
            libraries.include(source, NOWHERE)
    return libraries.documents


def _layout_file(name: str, named_at: Place, folders: Folders) -> Path:
    if name.lower().endswith((".yaml", ".yml")):
        beside = Path(named_at.file or "").parent / name
        return folders.permit(beside) if beside.is_file() else folders.find(name)
    shipped = {file.stem: file for file in sorted(SHIPPED_LAYOUTS.glob("*.yaml"))}
    if name not in shipped:
        raise InputError(
            "missing-file", f"No layout file is called '{name}'.{suggest(name, shipped)}"
        )
    return shipped[name]


def with_vars(deck: Deck) -> Deck:
    """They come last, so they win over the deck's own, in low ink too."""
    if not (given := as_dict(deck.options.vars or {}, "--var")):
        return deck
    names = _located({key: str(value) for key, value in given.items()})
    look = _located({"vars": names})
    if any("low_ink" in library.data for library in deck.libraries):
        look = _located({"vars": names, "low_ink": look})
    return replace(deck, libraries=[*deck.libraries, Document(look, _SWITCH)])


def _located(entries: Mapping[str, object]) -> YamlMap:
    return YamlMap(entries, {key: _SWITCH.inside("vars", key) for key in entries})

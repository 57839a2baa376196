"""Gives each edit to the editor for its kind of file, and gathers the results as one Change."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from cardgen.basics.findings import InputError, Place
from cardgen.basics.folders import WORKBOOKS
from cardgen.sources.card import Card, identifier
from cardgen.sources.editing.changes import Change, changed_meanwhile, content_of, version
from cardgen.sources.editing.delimited_text import DelimitedEditor
from cardgen.sources.editing.edits import (
    Delete,
    Editor,
    FileEdit,
    Insert,
    Move,
    Rewrite,
    Set,
    refused,
)
from cardgen.sources.editing.plain_text import EncodedText
from cardgen.sources.editing.yaml_text import YamlEditor
from cardgen.sources.front_matter import MARKDOWN
from cardgen.sources.options import ReadOptions
from cardgen.sources.text_file import read_bytes

_AS_GUESSED = ReadOptions()


def prepare(
    edits: Iterable[FileEdit],
    options: ReadOptions = _AS_GUESSED,
    versions: Mapping[Path, str] | None = None,
) -> Change:
    """Makes the edits in memory, in order: each address is as the edits before it leave the file.

    `options` give the encoding and the separator. A file that is no longer at its version in
    `versions` is refused, since addresses that were read from it may now mean other values.
    """
    drafts = _Drafts(options, {path.resolve(): seen for path, seen in (versions or {}).items()})
    for edit in edits:
        drafts.apply(edit)
    return drafts.change()


class _Drafts:
    def __init__(self, options: ReadOptions, versions: Mapping[Path, str]) -> None:
        self._options, self._versions = options, versions
        self._paths: dict[str | None, Path] = {}
        self._before: dict[Path, bytes | None] = {}
        self._content: dict[Path, bytes | None] = {}
        self._editors: dict[Path, Editor] = {}

    def apply(self, edit: FileEdit) -> None:
        path = self._path(edit.place)
        if isinstance(edit, Rewrite):
            content = edit.content
            if isinstance(content, str):
                old = EncodedText(path, self._finished(path) or b"", self._options.encoding)
                content = old.rewritten(content)
            self._editors.pop(path, None)
            self._content[path] = content
        elif isinstance(edit, Move) and self._path(edit.to) != path:
            for step in self._between_files(edit):
                self.apply(step)
        else:
            self._editor(path).apply(edit)

    def change(self) -> Change:
        after = {path: self._finished(path) for path in self._before}
        after = {path: content for path, content in after.items() if content != self._before[path]}
        return Change({path: self._before[path] for path in after}, after)

    def _path(self, place: Place) -> Path:
        """Two names for one file give one path."""
        if place.file not in self._paths:
            path = self._paths[place.file] = Path(place.file or "").resolve()
            if path not in self._before:
                self._before[path] = self._content[path] = content_of(path)
                now = version(self._before[path])
                if self._versions.get(path, now) != now:
                    raise changed_meanwhile(path)
        return self._paths[place.file]

    def _editor(self, path: Path) -> Editor:
        if path not in self._editors:
            if (content := self._content[path]) is None:
                raise InputError("missing-file", "There is no such file.", Place(str(path)))
            self._editors[path] = editor_of(path, content, self._options)
        return self._editors[path]

    def _finished(self, path: Path) -> bytes | None:
        return self._editors[path].to_bytes() if path in self._editors else self._content[path]

    def _between_files(self, edit: Move) -> Iterator[FileEdit]:
        source = self._editor(self._path(edit.place))
        if not (isinstance(source, YamlEditor) and edit.to.keys):
            raise refused("A row or a column can be moved only within its sheet.", edit.place)
        value = source.value_at(edit.place)
        yield Insert(edit.to, [value]) if isinstance(edit.to.keys[-1], int) else Set(edit.to, value)
        yield Delete(edit.place)


def editor_of(path: Path, content: bytes, options: ReadOptions = _AS_GUESSED) -> Editor:
    """Raises InputError for a file that cannot be edited, such as an .xls."""
    suffix = path.suffix.lower()
    if suffix in WORKBOOKS:
        from cardgen.sources.editing.workbook import WorkbookEditor

        return WorkbookEditor(path, content)
    if suffix in (".csv", ".tsv", ".txt"):
        return DelimitedEditor(path, content, options)
    if suffix in (".yaml", ".yml", ".json", *MARKDOWN):
        return YamlEditor(path, content, options.encoding)
    raise refused("cardgen edits YAML, JSON, CSV, xlsx and ods files.", Place(str(path)))


def field_place(card: Card, column: str) -> Place:
    """Where to set a field. In YAML or JSON, the card need not have that key yet."""
    column = card.columns.get(identifier(column), column)
    if (place := card.places.get(column)) and place == place.unaddressed:
        message = f"'{column}' is worked out from other cells, so edit those."
        raise InputError("not-edited", message, place)
    return place or card.place.inside(column)


def formula_cells(path: Path) -> dict[Place, str]:
    """The formula of each cell that shows one's result. A file that is no workbook has none."""
    if path.suffix.lower() not in WORKBOOKS:
        return {}
    from cardgen.sources.editing.workbook import WorkbookEditor

    return WorkbookEditor(path, read_bytes(path)).formulas()


def span_of(place: Place, options: ReadOptions = _AS_GUESSED) -> tuple[int, int] | None:
    """Where a value is typed in the text of its file, in characters. A workbook has no text."""
    path = Path(place.file or "")
    editor = editor_of(path, read_bytes(path), options)
    return editor.span(place) if isinstance(editor, YamlEditor | DelimitedEditor) else None


def uses_of(place: Place, options: ReadOptions = _AS_GUESSED) -> list[Place]:
    """The aliases that an edit at `place` reaches too, since it lies within their anchor."""
    path = Path(place.file or "")
    editor = editor_of(path, read_bytes(path), options)
    return editor.uses(place) if isinstance(editor, YamlEditor) else []

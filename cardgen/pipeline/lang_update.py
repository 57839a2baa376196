"""Brings a file of translations up to date, changing only the cells that are cardgen's own."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from rapidfuzz import fuzz, process

from cardgen.basics.findings import NOWHERE, Findings, InputError, Place, Stop
from cardgen.basics.folders import WORKBOOKS
from cardgen.basics.values import as_text, folded
from cardgen.basics.wording import short, some
from cardgen.deck.game_file import load_game
from cardgen.deck.templates.phrases import SLOT
from cardgen.deck.translation import CHANGED, COLUMNS, UNUSED, LangFile, LangRow, read_lang_file
from cardgen.sources.editing import Delete, FileEdit, Rewrite, Set, prepare, version_of
from cardgen.sources.editing.plain_text import EncodedText
from cardgen.sources.front_matter import MARKDOWN
from cardgen.sources.grids import column_letters
from cardgen.sources.options import ReadOptions
from cardgen.sources.tables import SUFFIXES
from cardgen.sources.text_file import read_bytes, read_text

OWN_WORDS = "cardgen"
# With a byte-order mark, which Excel needs to read it as UTF-8.
_NEW_FILE = f"{','.join(COLUMNS)}\r\n".encode("utf-8-sig")
_WHERE = re.compile(rf"{OWN_WORDS}|(?P<file>\(.+\)|.+\.[A-Za-z]\w+|--\w+)(:\d+(:[A-Z]+)?)?")
_ALIKE = 60  # How like an old source a new one must be to inherit its translation, of 100.
_MOST_COMPARED = 150
_WORD = re.compile(r"[\u2e80-\ud7ff]{1,2}|\w+")


def update_lang_file(
    path: Path,
    wanted: Mapping[str, str],
    read: Collection[Path],
    encoding: str | None,
    findings: Findings,
) -> list[LangRow]:
    """Gives this deck's rows. `wanted` has where each text is, and `read` are the deck's files."""
    versions, found = {path: version_of(path)}, Findings()
    file = read_lang_file(path, found, encoding)
    findings.extend(found)
    findings.stop_if_failed()
    is_writable = _writable_in(path, encoding, any(each.code == "encoding" for each in found))
    rows = _updated(file.rows, wanted, _OtherDecks(path.parent.parent, read), is_writable)
    if lacking := wanted.keys() - {row.source for row in rows}:
        message = (
            f"Left out {some(len(lacking), 'text')}, such as '{short(min(lacking), 40)}', that may "
            "not come out right in this file's encoding. Save it as UTF-8, and translate again."
        )
        findings.warning("encoding", message, Place(str(path)))
    prepare(edits_to_hold(path, file, rows), ReadOptions(encoding=encoding), versions).save()
    return [row for row in rows if row.source in wanted or row.mark == UNUSED]


def _writable_in(path: Path, encoding: str | None, is_doubtful: bool) -> Callable[[str], bool]:
    """Only ASCII is the same whether or not a guess at the encoding is right."""
    content = read_bytes(path) if path.is_file() else b""
    return str.isascii if is_doubtful else EncodedText(path, content, encoding).can_hold


class _OtherDecks:
    """Decks in one folder share its file of translations, and each must leave the others' rows."""

    def __init__(self, folder: Path, read: Collection[Path]) -> None:
        self._own = {path.name for path in read}
        self._files = [
            file
            for file in sorted(folder.iterdir())
            if file.suffix.lower() in (*SUFFIXES, *MARKDOWN) and file.name not in self._own
            if file.is_file() and not file.name.startswith((".", "~$"))
        ]

    def is_ours(self, row: LangRow) -> bool:
        """Whether its `where` names one of this deck's files."""
        return bool((found := _WHERE.fullmatch(row.where)) and found["file"] in self._own)

    def claim(self, row: LangRow) -> bool:
        """Whether its `where` names a file that is not this deck's, and may be another's."""
        if not (found := _WHERE.fullmatch(row.where)) or found["file"] in self._own:
            return False
        return any(
            file.name == found["file"] or file.suffix.lower() not in MARKDOWN
            for file in self._files
        )

    def use(self, row: LangRow) -> bool:
        pieces = SLOT.sub("\0", folded(row.source)).split("\0")
        return self.claim(row) or (bool(self._files) and all(each in self._text for each in pieces))

    @cached_property
    def _text(self) -> str:
        texts = [re.sub("[-_]", " ", file.stem) for file in self._files]
        for file in self._files:
            with suppress(InputError):
                texts += [] if file.suffix.lower() in WORKBOOKS else [read_text(file)[0]]
            with suppress(InputError, Stop):
                options = ReadOptions(sheet="all" if file.suffix.lower() in WORKBOOKS else None)
                for part in load_game(file, Findings(), options).parts:
                    texts += [part.title, *(as_text(card.fields) for card in part.cards)]
        return folded("\n".join(texts))


def _updated(
    rows: Sequence[LangRow],
    wanted: Mapping[str, str],
    others: _OtherDecks,
    is_writable: Callable[[str], bool],
) -> list[LangRow]:
    """The rows as they should be. One that is new has no place."""
    best = {row.source: row for row in sorted(rows, key=lambda row: (bool(row.text), not row.mark))}
    loose = [
        row for row in rows if row.source and row.source not in wanted and is_writable(row.source)
    ]
    shared = {row.place for row in loose if others.use(row)}
    donors = [row for row in loose if row.text and (row.place not in shared or others.is_ours(row))]
    missing = [source for source in wanted if source not in best and is_writable(source)]
    inherited = nearest_rows(missing, donors)
    now = {row.place: row if row.place in shared else _retired(row) for row in loose}
    new = []
    for source, where in wanted.items():
        where = where if is_writable(where) else ""
        if row := best.get(source):
            row = row.marked("") if row.mark == UNUSED else row
            now[row.place] = row if others.claim(row) else _placed(row, where)
        elif (donor := inherited.get(source)) and donor.place in shared:
            copy = replace(donor, status=donor.mark, where=where, place=NOWHERE)
            new.append(_inheriting(copy, source))
        elif donor:
            now[donor.place] = _placed(_inheriting(donor, source), where)
        elif is_writable(source):
            new.append(LangRow(source, "", "", "", where, False, NOWHERE))
    return [*filter(None, (now.get(row.place, row) for row in rows)), *new]


def _placed(row: LangRow, where: str) -> LangRow:
    """What the translator has typed there stays."""
    return replace(row, where=where) if not row.where or _WHERE.fullmatch(row.where) else row


def _inheriting(row: LangRow, source: str) -> LangRow:
    was = row.was if row.mark == CHANGED and row.was else row.source
    if was == source:
        return replace(row.marked(""), source=source, was="")
    return replace(row.marked(CHANGED), source=source, was=was)


def _retired(row: LangRow) -> LangRow | None:
    """It goes back to the source that it does translate. One that no one has touched goes."""
    if not row.text:
        is_untouched = _WHERE.fullmatch(row.where) and not (row.has_notes or row.status or row.was)
        return None if is_untouched else row
    if row.mark == CHANGED and row.was:
        row = replace(row, source=row.was, was="")
    return _placed(row.marked(UNUSED), "")


def nearest_rows(sources: Sequence[str], rows: Sequence[LangRow]) -> dict[str, LangRow]:
    """Pairs the most alike first. Of many rows, only those with its rarest phrases are compared."""
    with_phrase = defaultdict(list)
    for index, row in enumerate(rows):
        for phrase in _phrases(row.source):
            with_phrase[phrase].append(index)
    pairs = []
    for order, source in enumerate(sources):
        sharing = sorted((with_phrase.get(phrase, []) for phrase in _phrases(source)), key=len)
        indices = range(len(rows)) if len(rows) <= _MOST_COMPARED else chain(*sharing)
        compared = {index: rows[index].source for index in islice(indices, _MOST_COMPARED)}
        found = process.extract(source, compared, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=20)
        pairs += [(-score, order, index) for _, score, index in found]
    nearest: dict[str, LangRow] = {}
    taken = set()
    for _, order, index in sorted(pairs):
        if sources[order] not in nearest and index not in taken:
            nearest[sources[order]] = rows[index]
            taken.add(index)
    return nearest


def _phrases(text: str) -> list[Hashable]:
    """Its words, and each three in a row, since a game's texts may all use the same few words."""
    words = _WORD.findall(text.casefold())
    return list(dict.fromkeys([*words, *zip(words, words[1:], words[2:])]))


def edits_to_hold(path: Path, file: LangFile, rows: Sequence[LangRow]) -> Iterator[FileEdit]:
    """Those that leave the file with these rows. A row with no place is added at its end."""
    columns, name = dict(file.columns), str(path)
    if not columns:
        yield Rewrite(Place(name), _NEW_FILE)
        columns = {heading: column_letters(index) for index, heading in enumerate(COLUMNS)}
    for index, heading in enumerate([each for each in COLUMNS if each not in columns], file.width):
        columns[heading] = column_letters(index)
        yield Set(Place(name, file.header_line, columns[heading]), heading)
    before, last = {row.place: row for row in file.rows}, file.length
    for row in rows:
        if not (old := before.pop(row.place, None)):
            last += 1
        for heading in COLUMNS:
            if (value := getattr(row, heading)) != getattr(old, heading, ""):
                yield Set(Place(name, row.place.line or last, columns[heading]), value)
    yield from (Delete(place) for place in reversed(before))

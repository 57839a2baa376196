"""Lists the decks that can be opened, and makes new ones: from a file, a link or a shipped deck."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.basics import progress
from cardgen.basics.file_names import safe_name
from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.folders import PICTURES, shipped_decks
from cardgen.deck.game_file import load_game
from cardgen.deck.load import locate, name_of, shipped_games
from cardgen.deck.model import Game
from cardgen.layout.face import Design
from cardgen.layout.text.fonts import is_font_file
from cardgen.pipeline.faces import designs_of
from cardgen.pipeline.opening import open_game
from cardgen.pipeline.result import Result
from cardgen.pipeline.steps import checked, edition_of
from cardgen.sources.editing import Change, FileEdit, Rewrite, Set
from cardgen.sources.editing.changes import content_of
from cardgen.sources.front_matter import MARKDOWN
from cardgen.sources.options import ReadOptions
from cardgen.sources.yaml_file import read_yaml
from cardgen.studio.remedies import remedies_of
from cardgen.studio.routes import Call, Json, Routes, saved
from cardgen.studio.turns import Urgency
from cardgen.studio.views.start.offers import offered
from cardgen.studio.workspace import EDITABLE, Workspace

routes = Routes()

_YAML = (".yaml", ".yml")
_MAIN_FILES = ("deck.yaml", "deck.yml", "game.yaml", "game.yml")
_NOT_DECKS = ("output", "node_modules", "venv", "readme.md", "changelog.md", "license.txt")
_MOST_LISTED, _LARGEST_DECK_FILE = 60, 500_000
# A deck that only names its theme can be given another.
_THEMED = ReadOptions(theme="plain")


@routes.get("/api/start/decks", urgency=None)
def decks(call: Call) -> Json:
    root, path = call.workspace.root, call.workspace.path
    own = [
        _about(file) | {"source": file.relative_to(root).as_posix()}
        for file in islice(_decks_in(root), _MOST_LISTED)
    ]
    shipped = [
        _about(file) | {"source": str(file), "name": name}
        for name, file in (shipped_games() | shipped_decks()).items()
    ]
    for entry in (*own, *shipped):
        entry["isOpen"] = bool(path and (root / entry["source"]).resolve() == path.resolve())
    return {"folder": root.name, "own": own, "shipped": shipped, "suffixes": EDITABLE}


def _decks_in(root: Path) -> Iterator[Path]:
    """Deck files first, here and in the folders here. Then the sheets that none of them names."""
    entries = [
        entry
        for entry in sorted(root.glob("[!.~]*"), key=lambda entry: entry.name.casefold())
        if entry.name.lower() not in _NOT_DECKS and entry.resolve().is_relative_to(root)
    ]
    named, lists = "", []
    for file in (entry for entry in entries if entry.suffix.lower() in _YAML):
        if _keys_of(file).keys() & {"cards", "parts", "document"}:
            named += str(_keys_of(file))
            yield file
        elif not _keys_of(file):
            lists.append(file)
    for folder in entries:
        with suppress(OSError):
            yield from [folder / name for name in _MAIN_FILES if (folder / name).is_file()][:1]
    for file in entries:
        is_sheet = file.suffix.lower() in EDITABLE and file.suffix.lower() not in _YAML
        is_own = repr(file.name) in named or file.name.endswith(".schema.json")
        if (is_sheet or file in lists) and file.is_file() and not is_own:
            yield file


def _keys_of(file: Path) -> Json:
    with suppress(InputError, OSError):
        if file.suffix.lower() in _YAML and file.stat().st_size < _LARGEST_DECK_FILE:
            return data if isinstance(data := read_yaml(file).data, dict) else {}
    return {}


def _about(file: Path) -> Json:
    keys = _keys_of(file)
    return {"title": str(keys.get("title") or name_of(file)), "parts": len(keys.get("parts") or ())}


@routes.get("/api/start/cover", urgency=Urgency.THUMBNAIL)
def cover(call: Call) -> Json:
    """A few of a deck's own cards. There are none for one that cannot be laid out."""
    workspace, path = call.workspace, locate(call.query.get("source", ""))
    workspace.permit_opening(path)
    progress.listener.set(lambda *_: workspace.turns.give_way())
    with (findings := Findings()).catching():
        game = open_game(path, findings)
        deck, faces = game.parts[0], [design.front for design in _cover_designs(game)]
        return {
            "faces": offered(workspace, faces),
            "cards": deck.copies if deck.size.kind == "cards" and not deck.part else 0,
        }
    return {"faces": [], "cards": 0}


def _cover_designs(game: Game) -> list[Design]:
    """One card from each of a game's first decks, or three from along a lone one."""
    decks = [part for part in game.parts if part.kind.has_cards][:3]
    quarters = (2,) if len(decks) > 1 else (1, 2, 3)
    designs: list[Design] = []
    for deck in decks:
        chosen = sorted({len(deck.cards) * quarter // 4 for quarter in quarters})
        designs += designs_of(deck, Findings(), "full", chosen)
    if all(design.is_spoilt for design in designs):
        # It is a document, or its layout prints what the checks work out.
        deck = checked(game.parts[0], findings := Findings())
        designs = list(edition_of(deck, findings, boxed=False).designs)
    return [design for design in designs if not design.is_spoilt][:3]


@routes.post("/api/start/open")
def open_deck(call: Call) -> Json:
    call.workspace.open(str(call.json.get("source")))
    return saved(call.workspace)


@routes.post("/api/start/drop")
def drop(call: Call) -> Json:
    """A dropped sheet gets a folder of its own, with a deck file that names it."""
    workspace, name = call.workspace, Path(safe_name(call.query.get("name", ""), "cards"))
    if name.suffix.lower() not in EDITABLE:
        message = f"'{name}' is no spreadsheet. Save it as an .xlsx, .ods or .csv file first."
        raise InputError("unknown-format", message)
    name = name.with_stem("cards") if name.name.lower() in _MAIN_FILES else name
    is_cards = _is_cards(name, call.body)
    folder = _free_folder(workspace, name.stem)
    opens = folder / name
    edits: list[FileEdit] = [Rewrite(Place(str(opens)), call.body)]
    if is_cards:
        place = Place(str(opens := folder / "deck.yaml"))
        title = name.stem.replace("-", " ").replace("_", " ")
        keys = {"title": title.title() if title.islower() else title, "cards": name.name}
        edits.append(Rewrite(place, "format: 1\n"))
        edits += [Set(place.inside(key), value) for key, value in keys.items()]
    workspace.edit(f"Start from {name}", edits, opens=opens, reading=ReadOptions())
    return saved(workspace)


def _is_cards(name: Path, content: bytes) -> bool:
    """Whether it needs a deck file. One that no button in the studio could mend is refused."""
    with TemporaryDirectory() as scratch, (findings := Findings()).catching():
        (file := Path(scratch, name)).write_bytes(content)
        if name.suffix.lower() in MARKDOWN or _keys_of(file).keys() & {"cards", "parts"}:
            return False
        load_game(file, findings)
        return True
    for error in (finding for finding in findings if finding.level == "error"):
        if not remedies_of(error):
            raise InputError(error.code, error.message, Place(name.name))
    return True


@routes.post("/api/start/add")
def add(call: Call) -> Json:
    """Saves a picture or a font where the open deck's cells and layouts will find it by name."""
    workspace, name = call.workspace, safe_name(call.query.get("name", ""))
    if not (is_font_file(name) or name.lower().endswith(PICTURES)):
        raise InputError("unknown-format", f"'{name}' is neither a picture nor a font.")
    file = workspace.folder / ("fonts" if is_font_file(name) else "art") / name
    if content_of(file) == call.body:
        return saved(workspace)
    edits = [Rewrite(Place(str(file)), call.body)]
    return saved(workspace, workspace.edit("Add pictures", edits, group="add pictures"))


@routes.post("/api/start/new", urgency=None)  # A slow site must not hold up the open deck.
def new(call: Call) -> Json:
    """From a sheet's `link`, as a `copy` of a shipped deck, or else blank."""
    from cardgen.api.authoring import new_deck

    workspace, link, copy = call.workspace, call.json.get("link"), call.json.get("copy")
    folder = _free_folder(workspace, str(call.json.get("name") or "My deck"))
    if link is not None:
        if "://" not in str(link):
            raise InputError(
                "bad-link", "A link must be a whole address that starts with https://."
            )
        result = new_deck(folder=folder, source=str(link), reading=_THEMED)
    else:
        shipped = shipped_games() | shipped_decks()
        if copy and copy not in shipped:
            raise InputError("missing-file", f"There is no shipped deck '{copy}'.")
        with workspace.turns.take():
            source, reading = (shipped[copy], None) if copy else (None, _THEMED)
            result = new_deck(folder=folder, source=source, reading=reading)
    _refuse_if_failed(result)
    workspace.open(folder)
    return saved(workspace, folder=folder.name)


@routes.post("/api/start/pull", urgency=None)
def pull(call: Call) -> Json:
    from cardgen.api.authoring import pull_deck
    from cardgen.pipeline.pulling import RECORD, links_of

    workspace = call.workspace
    if not (path := workspace.path):
        raise InputError("usage", "No deck is open.")
    files = [link.file.resolve() for link in links_of(path, workspace.reading, Findings())]
    for file in files:
        workspace.permit_writing(file, workspace.folder)
    before = {file: content_of(file) for file in (*files, workspace.folder / RECORD)}
    _refuse_if_failed(result := pull_deck(deck=path, reading=workspace.reading))
    after = {file: now for file in before if (now := content_of(file)) != before[file]}
    if result.files:
        workspace.note_saved("Fetch the sheet", Change({f: before[f] for f in after}, after))
    return saved(
        workspace,
        kept=[Path(link["kept"]).name for link in result.data["links"] if link["kept"]],
        counts={key: len(result.data[key]) for key in ("added", "changed", "cut")},
    )


def _refuse_if_failed(result: Result) -> None:
    for error in (finding for finding in result.findings if finding.level == "error"):
        where = f"Row {error.line}: " if error.line and error.card else ""
        raise InputError(error.code, where + error.message)


def _free_folder(workspace: Workspace, wanted: str) -> Path:
    """Beside what the working folder holds, whose names differ in more than their letter case."""
    # An undo leaves an empty folder, which will do again.
    entries = (
        e for e in workspace.root.iterdir() if e.is_symlink() or not e.is_dir() or any(e.glob("*"))
    )
    taken = {entry.name.casefold() for entry in entries} | {"output"}
    stem = safe_name(wanted, "My deck")
    names = chain([stem], (f"{stem} {number}" for number in count(2)))
    return workspace.root / next(name for name in names if name.casefold() not in taken)

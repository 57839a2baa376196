"""Starts a deck or a game in a folder: blank, or from a shipped deck or a spreadsheet."""

import os
from dataclasses import replace
from pathlib import Path

from cardgen.basics.file_names import safe_name
from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.folders import WORKBOOKS, shipped_decks
from cardgen.basics.options import as_list
from cardgen.deck import json_schema
from cardgen.deck.game_file import load_game
from cardgen.deck.load import load_deck, locate, shipped_games
from cardgen.deck.model import Deck
from cardgen.deck.read_keys import Reading
from cardgen.pipeline.looks import paints, paints_every_card, theme_of, written_out
from cardgen.pipeline.steps import Source
from cardgen.sizes.table import parse_size
from cardgen.sources.choices import for_columns
from cardgen.sources.headings import header_index
from cardgen.sources.options import ReadOptions
from cardgen.themes import starter
from cardgen.themes.guessing import guess_roles
from cardgen.themes.roles import Roles

_MAIN_FILES = (starter.DECK_FILE, starter.GAME_FILE, "deck.yml", "game.yml")


def write_new_files(folder: Path, files: starter.Files, findings: Findings) -> list[Path]:
    """No file is overwritten."""
    if starter.DECK_FILE in files:
        files[json_schema.FILE_NAME] = json_schema.deck_schema()
    wanted = {
        folder / name: files[name]
        for name in sorted(files, key=lambda name: name not in _MAIN_FILES)
        if not _is_in_place(files[name], folder, name)
    }
    missing = {path: each for path, each in wanted.items() if not _is_written(each, path)}
    for path in dict.fromkeys([*missing, *(folder / name for name in _MAIN_FILES)]):
        if os.path.lexists(path):
            message = "This exists already, and is never overwritten. Choose another folder."
            findings.error("exists", message, Place(str(path)))
    findings.stop_if_failed()
    _write_all(missing)
    return list(wanted)


def starting_files(
    folder: Path, source: Source | None, options: ReadOptions, copies: bool, findings: Findings
) -> starter.Files:
    name = folder.resolve().name
    title = name.replace("-", " ").replace("_", " ").title() if name.islower() else name
    if source is None:
        try:
            parse_size(options.size or "poker")
        except ValueError as error:
            raise InputError("bad-value", f"--size: {error}") from None
        if not (options.theme or options.art):
            return starter.blank_files(title, options)
        blank = load_deck(starter.BLANK / "cards.csv", Findings(), options)
        blank, _, look = _look(blank, title, copies, Findings())
        return starter.blank_files(
            title, replace(options, size=options.size or blank.size.name), look
        )
    is_workbook = Path(source).suffix.lower() in WORKBOOKS
    if is_workbook and [sheet.lower() for sheet in as_list(options.sheet)] == ["all"]:
        return starter.game_files(title, _sheets(locate(source), options, findings), findings)
    if locate(source).resolve() in shipped_games().values():
        return starter.shipped_game_files(load_game(source, findings))
    deck = load_deck(source, findings, options)
    if deck.path.resolve() in shipped_decks().values():
        if options.size or any(getattr(options, key) for key in Reading.model_fields):
            raise InputError("usage", "A shipped deck is copied as it is. Change its deck.yaml.")
        return starter.shipped_files(deck)
    listed = deck.document.data["cards"]
    in_place = isinstance(listed, list) and not any(isinstance(item, str) for item in listed)
    plain = set(deck.document.data) <= {"format", "title", "size", "orientation", "fonts", "cards"}
    is_shaped = deck.turns_cards or isinstance(deck.spec.size, dict)
    if not plain or is_shaped or not (in_place or listed == deck.path.name):
        message = "This is a deck already: copy its folder, or start from its spreadsheet."
        raise InputError("not-a-spreadsheet", message, Place(str(deck.path)))
    title = deck.spec.title or title
    deck, roles, layout = _look(deck, title, copies, findings)
    return starter.spreadsheet_files(deck, title, roles, layout, findings)


def _look(deck: Deck, title: str, copies: bool, findings: Findings) -> tuple[Deck, Roles, str]:
    """The deck, its roles, and the rest of its deck file. A theme asked for is only named."""
    theme = theme_of(deck)
    guessed, roles, text = written_out(deck, theme, title, findings)
    if deck.options.theme and not copies:
        text = starter.tied_to(theme.name)
    if paints(deck, theme) and paints_every_card(deck, theme):
        text = f"art: all  # Paints what a card's name says it is, or else a landscape.\n{text}"
    elif paints(deck, theme):
        text = f"art: auto  # Paints what a card's name says it is, if it has no picture.\n{text}"
    elif theme.paints:
        text = f"art: none\n{text}"
    return guessed, roles, text


def _sheets(path: Path, options: ReadOptions, findings: Findings) -> dict[str, tuple[Deck, Roles]]:
    """By the names of their parts. A column that is named for one need not be on the others."""
    from cardgen.sources.workbooks import Workbook, is_like_a_cover

    book = Workbook(path)
    grids = [book.grid(sheet, options, Findings()) for sheet in book.visible]
    sheets: dict[str, tuple[Deck, Roles]] = {}
    for grid in (grid for grid in grids if grid.rows):
        if is_like_a_cover(grid, lenient=True):
            message = (
                f"The sheet '{grid.sheet}' seems to hold no cards, so it is no part. "
                f"If it does, add one like the others to {starter.GAME_FILE}."
            )
            findings.warning("cover-sheet", message, grid.place())
            continue
        name = safe_name(grid.sheet, "part").lower()
        while name in sheets:
            name += "-2"
        headings = grid.rows[header_index(grid.rows)][1]
        own = replace(for_columns(options, headings), sheet=grid.sheet)
        with findings.of_part(name) as found:
            sheets[name] = guess_roles(load_deck(path, found, own), found)
    findings.stop_if_failed()
    if not sheets:
        raise InputError("no-cards", "No sheet holds cards.", Place(str(path)))
    return sheets


def _is_in_place(content: str | Path, folder: Path, name: str) -> bool:
    """A deck may be started in the folder that holds its spreadsheet and pictures."""
    places = (folder / name, folder / name.removeprefix("art/"))
    return isinstance(content, Path) and any(p.exists() and p.samefile(content) for p in places)


def _is_written(content: str | Path, path: Path) -> bool:
    """As a run that was killed would have left it."""
    return path.is_file() and path.read_bytes() == _bytes_of(content)


def _bytes_of(content: str | Path) -> bytes:
    return content.encode() if isinstance(content, str) else content.read_bytes()


def _write_all(files: dict[Path, str | Path]) -> None:
    """Each file appears whole, and the deck file last, so that a killed run can be run again."""
    written: list[Path] = []
    try:
        for path, content in reversed(files.items()):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(".cardgen-new")
            written.append(draft)
            draft.unlink(missing_ok=True)
            draft.write_bytes(_bytes_of(content))
            written.append(draft.rename(path))
    except BaseException:
        for path in written:
            path.unlink(missing_ok=True)
        raise

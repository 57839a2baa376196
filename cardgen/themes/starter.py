"""The files of a new deck, by their paths within its folder."""

import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from cardgen.basics.findings import Findings, InputError
from cardgen.basics.folders import DECKS, is_picture_name
from cardgen.basics.options import as_list
from cardgen.deck.json_schema import FILE_NAME
from cardgen.deck.model import Deck, Game
from cardgen.deck.read_keys import Reading
from cardgen.layout.text.fonts import FontLibrary, is_font_file
from cardgen.sources.choices import chosen_columns, replacements
from cardgen.sources.options import ReadOptions
from cardgen.sources.quoting import yaml_text
from cardgen.sources.unpacking import find_picture
from cardgen.themes.roles import Roles

# A Path is a file to copy.
Files = dict[str, str | Path]
DECK_FILE, GAME_FILE = "deck.yaml", "game.yaml"
BLANK = DECKS / "themes" / "blank"
_ADVICE = """\
# In this folder, `cardgen preview .` shows the cards as you edit; `cardgen print .` makes a PDF.
# Pictures go in art/, icons in art/icons/, and fonts in fonts/.
"""
_HEAD = f"# yaml-language-server: $schema={FILE_NAME}\n{_ADVICE}"


def tied_to(theme: str) -> str:
    return f"""theme: {theme}

# To alter one element and keep the rest of the theme, take the # off the next lines.
# changes:
#   title: {{size: 12pt}}
"""


def blank_files(title: str, options: ReadOptions, layout: str | None = None) -> Files:
    layout = layout or (BLANK / "layout.yaml").read_text("utf-8")
    deck_file = _deck_file(title, options.size or "poker", "cards.csv", list(options.fonts))
    return {DECK_FILE: f"{deck_file}\n{layout}", "cards.csv": BLANK / "cards.csv"}


def shipped_files(deck: Deck) -> Files:
    home = deck.path.parent
    files: Files = {
        file.relative_to(home).as_posix(): file
        for file in sorted(home.rglob("*"))
        if file.is_file()
    }
    head = _HEAD
    if shared := [each.start.file for each in deck.libraries if each is not deck.document]:
        head += "# A style or layout that you add here changes the one of that name in:\n"
        head += "".join(f"#   {file}\n" for file in shared)
    return files | {DECK_FILE: head + deck.path.read_text("utf-8")}


def shipped_game_files(game: Game) -> Files:
    """The decks that lie beside a shipped game become folders within its copy."""
    home = game.path.parent
    files: Files = {file.name: file for file in sorted(home.glob("*.md"))}
    for deck in (part for part in game.parts if part.path.name == DECK_FILE):
        own = shipped_files(deck)
        own[DECK_FILE] = str(own[DECK_FILE]).removeprefix(_HEAD)
        files |= {f"{deck.path.parent.name}/{name}": file for name, file in own.items()}
    return files | {GAME_FILE: _ADVICE + game.path.read_text("utf-8").replace(": ../", ": ")}


def spreadsheet_files(
    deck: Deck, title: str, roles: Roles, layout: str, findings: Findings
) -> Files:
    """The spreadsheet, the pictures and fonts that it needs, and a deck file with `layout`."""
    keys = _kept_keys(deck.options)
    if not any(card.name_column for card in deck.cards):
        keys.setdefault("columns", {})["title"] = "none"
    text = _deck_file(title, _size_text(deck), _sheet_name(deck), _font_names(deck))
    text += "".join(f"{key}: {_flow(value)}\n" for key, value in keys.items())
    return {DECK_FILE: f"{text}\n{layout}", **_needed_files(deck, roles, findings)}


def game_files(title: str, sheets: Mapping[str, tuple[Deck, Roles]], findings: Findings) -> Files:
    """A game file with a part for each of a workbook's sheets, and the files that they need."""
    first = next(iter(sheets.values()))[0]
    lines = ["format: 1", f"title: {yaml_text(title)}"]
    if fonts := _font_names(first):
        lines.append(f"fonts: {_flow(fonts)}")
    if first.options.theme:
        lines.append(f"theme: {yaml_text(first.options.theme)}")
    lines.append("parts:")
    files: Files = {}
    for name, (deck, roles) in sheets.items():
        size = _size_text(deck)
        keys: dict[str, Any] = {"title": deck.cards[0].sheet, "cards": _sheet_name(deck)}
        keys |= {"size": size.split(",") if "," in size else size} | _kept_keys(deck.options)
        if deck.options.art:
            keys["art"] = deck.options.art
        lines += [f"  {yaml_text(name)}:", *(f"    {k}: {_flow(v)}" for k, v in keys.items())]
        files |= _needed_files(deck, roles, findings)
    return {GAME_FILE: _ADVICE + "".join(f"{line}\n" for line in lines), **files}


def _sheet_name(deck: Deck) -> str:
    if deck.path.is_dir():
        return f"{deck.path.name}/"
    return "cards.yaml" if deck.path.name.lower() in (DECK_FILE, "deck.yml") else deck.path.name


def _size_text(deck: Deck) -> str:
    size = deck.size
    return f"{size.width:g}pt,{size.height:g}pt" if size.turned else size.name.replace(" x ", ",")


def _font_names(deck: Deck) -> list[str]:
    return [Path(font).name if is_font_file(font) else font for font in deck.fonts]


def _kept_keys(options: ReadOptions) -> dict[str, Any]:
    """The switches that were given, as a deck file's `read` and `columns`."""
    read = {key: own for key in Reading.model_fields if (own := getattr(options, key)) is not None}
    if options.replace:
        read["replace"] = replacements(options)
    columns: dict[str, Any] = {role: own or "none" for role, own in chosen_columns(options).items()}
    if skip := as_list(options.skip):
        columns["skip"] = skip
    keys = {"read": read, "columns": columns}
    return {
        key: {name: _alone(value) for name, value in own.items()}
        for key, own in keys.items()
        if own
    }


def _alone(value: Any) -> Any:
    return value[0] if isinstance(value, list | tuple) and len(value) == 1 else value


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{yaml_text(key)}: {_flow(item)}' for key, item in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    return str(value).lower() if isinstance(value, bool) else yaml_text(value)


def _needed_files(deck: Deck, roles: Roles, findings: Findings) -> Files:
    files: Files = {} if deck.path.is_dir() else {_sheet_name(deck): deck.path}
    for font in deck.fonts:
        with findings.catching():
            for file in FontLibrary(deck.folders, ()).own_files(font):
                files[f"fonts/{file.name}"] = file
    home = deck.folders.home
    for pattern in ("art/icons/*.*", "art/scenes/*.yaml", "art/palettes.yaml"):
        for file in sorted(home.glob(pattern)):
            files[file.relative_to(home).as_posix()] = deck.folders.permit(file)
    return files | _pictures(deck, roles, findings)


def _pictures(deck: Deck, roles: Roles, findings: Findings) -> Files:
    files: Files = {}
    for column in (roles.face, roles.art, *(back for back in roles.backs if back.holds_pictures)):
        for card, name in zip(deck.cards, column.values if column else ()):
            if not column or not is_picture_name(name) or name.startswith(f"{deck.path.name}#"):
                continue
            name = re.sub(r"#(page=)?\d+$", "", name)  # A page of a PDF.
            path = PurePosixPath(name.replace("\\", "/"))
            try:
                if path.is_absolute() or ".." in path.parts or ":" in path.parts[0]:
                    raise InputError("outside-folder", f"'{name}' is outside the sheet's folder.")
                place = path if len(path.parts) > 1 else "art" / path
                files[str(place)] = find_picture(deck.folders, name)
            except InputError as error:
                message = f"Not copied: {error.message}"
                findings.warning(error.code, message, card.place_of(column.name), card.label)
    return files


def _deck_file(title: str, size: str, sheet: str, fonts: list[str]) -> str:
    lines = [
        "format: 1",
        f"title: {yaml_text(title)}",
        f"size: {f'[{size}]'.replace(',', ', ') if ',' in size else size}"
        "  # Or bridge, tarot, mini, square... or two lengths, as in [63mm, 88mm].",
        f"cards: {yaml_text(sheet)}",
        *([f"fonts: [{', '.join(map(yaml_text, fonts))}]"] if fonts else []),
    ]
    return _HEAD + "".join(f"{line}\n" for line in lines)

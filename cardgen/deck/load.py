"""From a name or a path to a Deck."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from cardgen import limits
from cardgen.deck.card import Card
from cardgen.deck.cards import cards_of
from cardgen.deck.model import Deck
from cardgen.deck.options import ReadOptions
from cardgen.deck.schema import DeckFile, LayoutFile, Reading
from cardgen.deck.tables import SUFFIXES, read_table, table_of
from cardgen.deck.text_file import read_text
from cardgen.deck.validate import validate
from cardgen.deck.yaml_file import Document, YamlList, YamlMap, parse_yaml, read_yaml, starts_a_list
from cardgen.export.sizes import Size, parse_size
from cardgen.findings import Findings, InputError, Place, Stop, suggest
from cardgen.folders import DECKS, Folders, shipped_decks
from cardgen.output import safe_name

_YAML = (".yaml", ".yml")
_DECK_FILES = ("deck.yaml", "deck.yml")


def locate(source: str | Path) -> Path:
    """The deck file or spreadsheet that `source` means. A path wins over a shipped name."""
    path, shipped = Path(source), shipped_decks()
    if path.is_file():
        return path
    for file in sorted(path.glob("*")) if path.is_dir() else ():
        if file.name.lower() in _DECK_FILES:
            return file
    if (name := "-".join(str(source).lower().split())) in shipped:
        return shipped[name]
    if path.is_dir():
        raise InputError("missing-file", "This folder has no deck.yaml.", Place(str(path)))
    hint = suggest(str(source), [*shipped, *map(str, path.parent.glob(f"*{path.suffix or '.*'}"))])
    raise InputError("missing-file", f"There is no deck or file '{source}'.{hint}")


def load_deck(source: str | Path, findings: Findings, options: ReadOptions | None = None) -> Deck:
    """Errors in single cards are left in `findings`; those in the deck file stop the run."""
    options, path = options or ReadOptions(), locate(source)
    folders = Folders(path.parent, tuple(map(Path, options.allow)))
    document = _deck_document(path, options)
    spec = validate(DeckFile, document, findings)
    if not isinstance(document.data, YamlMap):
        raise Stop
    if reading := spec.read if spec else _reading_despite_errors(document):
        given = {key: value for key, value in reading if getattr(options, key) is None}
        options = replace(options, **given)
    cards = _read_cards(document, folders, options, findings)
    libraries = (
        list(_libraries(document, spec, folders, findings, [path.resolve()])) if spec else []
    )
    if spec is None or not cards or None in libraries:
        raise Stop
    name = path.resolve().parent.name if path.name.lower() in _DECK_FILES else path.stem
    deck = Deck(
        name=safe_name(name, "deck"),
        title=spec.title or name,
        path=path,
        size=_size(spec, options),
        cards=cards,
        spec=spec,
        document=document,
        libraries=[library for library in libraries if library],
        folders=folders,
        fonts=(*options.fonts, *spec.fonts),
    )
    return deck if _names_a_layout(deck) else _with_automatic_layout(deck, findings)


def _deck_document(path: Path, options: ReadOptions) -> Document:
    """The deck file, or for a bare spreadsheet the deck file that would name it."""
    place = Place(str(path), 1)
    if path.suffix.lower() in _YAML:
        if not starts_a_list(text := read_text(path, options.encoding)[0]):
            if (document := parse_yaml(text, str(path))).data == "":
                raise InputError("no-cards", "The file is empty.", place)
            if not isinstance(document.data, YamlList):
                return document
    elif path.suffix.lower() not in SUFFIXES:
        message = f"cardgen reads {', '.join(sorted(SUFFIXES))} files. Save it as one of those."
        raise InputError("unknown-format", message, Place(str(path)))
    implied = YamlMap(cards=path.name)
    implied.places = {"cards": place}
    return Document(implied, place)


def _reading_despite_errors(document: Document) -> Reading | None:
    return validate(Reading, document, Findings(), "read") if "read" in document.data else None


def _size(spec: DeckFile, options: ReadOptions) -> Size:
    try:
        return parse_size(options.size or spec.size).oriented(spec.orientation)
    except ValueError as error:
        raise InputError("bad-value", f"--size: {error}") from None


def _read_cards(
    document: Document, folders: Folders, options: ReadOptions, findings: Findings
) -> list[Card]:
    listed, place = document.data.get("cards"), document.place("cards")
    if listed is None:
        return []
    if isinstance(listed, YamlMap):
        findings.error("bad-value", "'cards' is a list, so start each card with '- '.", place)
        return []
    items = listed if isinstance(listed, list) else [listed]
    cards: list[Card] = []
    errors = Findings()
    for is_file, run in groupby(enumerate(items), lambda entry: isinstance(entry[1], str)):
        places = [(document.place("cards", index), item) for index, item in run if item != ""]
        if not is_file:
            in_place = YamlList(item for _, item in places)
            in_place.places = dict(enumerate(where for where, _ in places))
            places = [(place, in_place)]
        for where, item in places:
            with errors.catching(where):
                table = (
                    read_table(folders.find(item), errors, options)
                    if is_file
                    else table_of(item, errors)
                )
                cards += cards_of(table, errors, options)
    if not cards and not errors.failed:
        errors.error("no-cards", "The deck has no cards.", place)
    findings.extend(errors)
    if sum(card.count for card in cards) > limits.CARDS:
        raise InputError("limit", f"The deck is over the limit of {limits.CARDS:,} cards.", place)
    return _with_every_column(cards) if len(items) > 1 else cards


def _with_every_column(cards: list[Card]) -> list[Card]:
    """Cards from several sources, each given the columns that only the others have."""
    columns = {key: column for card in cards for key, column in card.columns.items()}
    return [
        replace(card, fields={**card.fields, **dict.fromkeys(missing, "")})
        if (missing := [column for key, column in columns.items() if key not in card.columns])
        else card
        for card in cards
    ]


def _libraries(
    document: Document, spec: LayoutFile, folders: Folders, findings: Findings, seen: list[Path]
) -> Iterator[Document | None]:
    """Every file that `document` includes, once each, and then itself. None marks a bad one."""
    rules = [spec.rules] if isinstance(spec, DeckFile) and spec.rules else []
    for index, name in enumerate([*rules, *spec.include], -len(rules)):
        included = None
        with findings.catching(document.place("include", index)):
            path = _layout_file(name, document, folders)
            if path.resolve() in seen:
                continue
            seen.append(path.resolve())
            library = read_yaml(path)
            if included := validate(LayoutFile, library, findings):
                yield from _libraries(library, included, folders, findings, seen)
        if not included:
            yield None
    yield document


def _layout_file(name: str, includer: Document, folders: Folders) -> Path:
    if name.lower().endswith(_YAML):
        beside = Path(includer.start.file or "").parent / name
        return folders.permit(beside) if beside.is_file() else folders.find(name)
    shipped = {file.stem: file for file in sorted((DECKS / "layouts").glob("*.yaml"))}
    if name not in shipped:
        raise InputError(
            "missing-file", f"No layout file is called '{name}'.{suggest(name, shipped)}"
        )
    return shipped[name]


def load_layouts(name: str, folders: Folders, findings: Findings) -> list[Document]:
    """The layout file `name`, as `include:` would find it, after those that it includes."""
    nothing = YamlMap()
    nothing.places = {}
    root, spec = Document(nothing, Place()), LayoutFile(include=name)
    libraries = list(_libraries(root, spec, folders, findings, []))[:-1]
    if None in libraries:
        raise Stop
    return [library for library in libraries if library]


def _names_a_layout(deck: Deck) -> bool:
    own = deck.document.data.get("layouts", {})
    return "card" in own or len(own) == 1 or any("layout" in each.data for each in deck.libraries)


def _with_automatic_layout(deck: Deck, findings: Findings) -> Deck:
    if own := deck.document.data.get("layouts"):
        message = f"Say which layout is the front, as in 'layout: {next(iter(own))}'."
        raise InputError("missing-key", message, deck.document.place("layouts"))
    from cardgen.deck.automatic import automatic_layouts
    from cardgen.deck.roles import advice_on, roles_of

    roles = roles_of(deck.cards, deck.folders)
    for column, advice in advice_on(roles):
        place = deck.cards[0].place_of(column.name)
        findings.note("column-role", f"'{column.name}' {advice}", place)
    text = automatic_layouts(deck.cards, roles, deck.size, deck.title)
    library = parse_yaml(text, "(automatic layout)")
    if not (spec := validate(LayoutFile, library, findings)):
        raise Stop
    automatic = [each for each in _libraries(library, spec, deck.folders, findings, []) if each]
    return replace(deck, libraries=[*automatic, *deck.libraries])

"""Renames a column with all that uses it, and takes that back if the cards would suffer."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

from cardgen.basics.findings import Finding, InputError
from cardgen.basics.folders import is_shipped
from cardgen.deck.game_file import load_game
from cardgen.deck.model import Deck
from cardgen.pipeline.faces import designs_of
from cardgen.pipeline.looks import names_a_layout
from cardgen.pipeline.opening import each_part, prepared_game
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import checked
from cardgen.sources.choices import column_called
from cardgen.sources.editing import Change, FileEdit
from cardgen.sources.options import ReadOptions
from cardgen.studio.views.data.files import DataFile
from cardgen.studio.views.data.mentions import Mentions
from cardgen.studio.views.data.translations import phrases_for
from cardgen.studio.views.start.columns import keys_for_role, role_of_each
from cardgen.studio.workspace import Seen, Workspace

_SAMPLE = 100  # The cards of each part that are laid out, before and after.
_ROLES_IN_ANY_LAYOUT = ("title", "count")
_ROLES_OF_ANY_HEADING = ("labelled", "text", "skip")


class _Outcome(NamedTuple):
    """What the files give. A theme prints headings, so only other layouts have `pictures`."""

    cells: list[Any]
    pictures: list[str]
    problems: list[Finding]


def rename_column(
    workspace: Workspace, file: DataFile, names: tuple[str, str], edits: list[FileEdit], seen: Seen
) -> Change:
    """`edits` change the heading from the first of the `names` to the second."""
    (old, new), group = names, token_hex()
    label, before = f"Rename {old}", _outcome(workspace)
    decks = _decks_with(workspace, file, old)
    roles = {deck.part: role_of_each(deck)[_called(deck, old)] for deck in decks}
    found = (edit for deck in decks for edit in _mentions(workspace, deck, old, new))
    mentions = {(type(edit), edit.place): edit for edit in found}.values()  # Parts share files.
    with workspace.trying():
        change = workspace.edit(label, [*edits, *mentions], seen, group)
        if phrases := list(phrases_for(decks, old, new)):
            encoding = ReadOptions(encoding=decks[0].options.encoding)
            workspace.edit(label, phrases, group=group, reading=encoding)
        for deck in _decks_with(workspace, file, new):
            if keys := _keeping_its_role(deck, _called(deck, new), roles.get(deck.part)):
                workspace.set_keys(deck.part, label, keys, group)
        if reason := _harm(before, _outcome(workspace)):
            raise InputError("not-edited", f"'{old}' was not renamed, since {reason}")
    return workspace.history.done[-1].change if change.after else change


def _called(deck: Deck, name: str) -> str:
    return column_called(name, deck.cards[0].fields) or ""


def _decks_with(workspace: Workspace, file: DataFile, column: str) -> list[Deck]:
    """As their files give them, with no theme."""
    parts: Sequence[Deck] = ()
    with reporting(Result()) as findings:
        parts = load_game(workspace.path or "", findings, workspace.reading).parts
    return [
        deck
        for deck in parts
        if _called(deck, column) and any(file.holds(card.place) for card in deck.cards)
    ]


def _mentions(workspace: Workspace, deck: Deck, old: str, new: str) -> Iterator[FileEdit]:
    for document in deck.libraries:
        path = Path(document.start.file or "").resolve()
        if path.is_relative_to(workspace.folder) and not is_shipped(str(path)):
            yield from Mentions(document.data, old, new, not names_a_layout(deck)).edits()


def _keeping_its_role(deck: Deck, column: str, role: str | None) -> dict[Any, Any]:
    """For a role that it had by its heading. A heading that gives it another is taken as meant."""
    roles = role_of_each(deck)
    is_lost = roles[column] != role and roles[column] in _ROLES_OF_ANY_HEADING
    matters = role in _ROLES_IN_ANY_LAYOUT or not names_a_layout(deck)
    if not (role and is_lost and matters):
        return {}
    return keys_for_role(deck, roles | {column: "labelled"}, column, role)


def _outcome(workspace: Workspace) -> _Outcome:
    cells, pictures = [], []
    with reporting(result := Result()) as findings:
        game = load_game(workspace.path or "", findings, workspace.reading)
        cells = [list(card.fields.values()) for deck in game.parts for card in deck.cards]
        for deck in each_part(prepared_game(game, findings), checked, findings).parts:
            if deck.kind.has_cards:
                sample = range(0, len(deck.cards), 1 + len(deck.cards) // _SAMPLE)
                designs = designs_of(deck, findings, workspace.ink, sample)
                pictures += [face.digest for d in designs for face in d.faces if not deck.roles]
    problems = [each for each in result.findings if each.level != "note"]
    return _Outcome(cells, pictures, problems)


def _harm(before: _Outcome, after: _Outcome) -> str:
    """A deck that was broken may well be mended by the new name, and so differ."""
    known = {each.code for each in before.problems}
    for finding in after.problems:
        if finding.code not in known:
            where = Path(finding.file or "the deck").name
            return f"this would go wrong in {where}: {finding.message}"
    errors = [sum(each.level == "error" for each in one.problems) for one in (before, after)]
    if errors[1] >= errors[0] and (before.cells, before.pictures) != (after.cells, after.pictures):
        return "the cards would change. A cell or a layout has its own use for one of the names."
    return ""

"""Lays the game out again after each save: the open card at once, the others, then the checks."""

import time
import traceback
from collections.abc import Iterable, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from threading import Event
from typing import Any

from cardgen.basics import folders, progress
from cardgen.basics.cache import digest_of_file
from cardgen.basics.findings import Finding, Findings
from cardgen.basics.limits import FILE_BYTES
from cardgen.deck.model import Deck, Game
from cardgen.deck.rules import rules_of
from cardgen.deck.sources import KeptCards, kept_cards
from cardgen.layout.edition import Edition
from cardgen.layout.face import Design
from cardgen.pipeline.faces import designs_of
from cardgen.pipeline.opening import each_part, narrowed_game, open_game
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import checked
from cardgen.sizes.table import on_paper
from cardgen.studio.last_good import last_good
from cardgen.studio.turns import Urgency
from cardgen.studio.watch import Watch
from cardgen.studio.workspace import EDITABLE, Workspace

_FEW = 12  # Edited cards that are worth laying out ahead of the rest.
_LARGEST_BATCH = 200
_SHOWN_A_SECOND = 1000  # Telling the page costs more with each card, so it is told less often.
_BREATH = 0.12  # Seconds in which the page fetches what it needs, or sends the next edit.
_SEARCHED = ("art", "art/icons", "art/scenes", "fonts")


class _Superseded(Exception):
    """Another save, or the end of the studio, has made the work in hand useless."""


class Refresher:
    def __init__(self, workspace: Workspace, stop: Event) -> None:
        self._workspace, self._stop = workspace, stop
        self._watch = Watch(workspace.saved, stop)

    def run(self) -> None:
        """Keeps the workspace's snapshot current until `stop` is set."""
        cards: KeptCards = {}
        while not self._stop.is_set():
            try:
                Context().run(_Refresh(self._workspace, self._watch).run, cards)
            except _Superseded:
                pass
            except Exception as error:  # The page stays up, so that the edit can be undone.
                traceback.print_exc()
                message = f"cardgen failed on this deck, by a fault of its own ({error!r})."
                parts = last_good((), self._workspace.snapshot.parts, (), failed=True)
                self._workspace.publish(
                    findings=[Finding("error", "internal", message)],
                    parts=parts,
                    checking=False,
                    is_balance_stale=True,
                    saves=self._workspace.saves,
                )
            self._watch.wait()


class _Refresh:
    """One reading of the files. It sets listeners, so it needs a context of its own."""

    def __init__(self, workspace: Workspace, watch: Watch) -> None:
        self._workspace, self._watch, self._turns = workspace, watch, workspace.turns
        self._versions: dict[str, str] = {}
        self._result = Result()
        self._decks: list[Deck] = []
        self._laid_out: dict[tuple[str | None, str], list[Design]] = {}

    def run(self, cards: KeptCards) -> None:
        kept_cards.set(cards)
        progress.on_step.set(self._pause)
        folders.on_read.set(self._note_read)
        progress.listener.set(self._pause)
        with self._turns.take(Urgency.EDIT):
            self._watch.start_again()
            if not (path := self._workspace.path):
                return
            self._before, self._saves = self._workspace.snapshot, self._workspace.saves
            if not self._before.checking:
                self._publish(checking=True, printable=None)
            game = self._open(path)
            is_all_pending = bool(self._decks) and self._show_first(game)
        if self._decks:
            self._workspace.saved.wait(_BREATH)
        with self._turns.take(Urgency.BACKGROUND):
            self._pause()
            if is_all_pending:
                self._show_the_rest()
            self._show_checked(game)

    def _note_read(self, path: Path) -> None:
        self._watch.add(path)
        if path.suffix.lower() in EDITABLE and str(path) not in self._versions:
            with suppress(OSError, ValueError):
                if path.stat().st_size <= FILE_BYTES:
                    self._versions[str(path)] = digest_of_file(path)

    def _pause(self, *_: object) -> None:
        self._turns.give_way()
        if self._watch.has_changed():
            raise _Superseded

    def _publish(self, **changes: Any) -> None:
        if self._workspace.saved.is_set():
            raise _Superseded
        self._workspace.publish(**changes)

    def _open(self, path: Path) -> Game | None:
        game = None
        self._note_read(path)
        with reporting(self._result) as findings:
            game = open_game(path, findings, self._workspace.reading)
            for deck in game.parts:
                for folder in _SEARCHED:
                    self._watch.add(deck.folders.home / folder)
            self._waived = findings.waived
        if game and self._result.ok:
            with (unreported := Findings()).catching():
                decks = narrowed_game(game, unreported).parts
                self._decks = [self._to_lay_out(deck) for deck in decks]
        return game

    def _to_lay_out(self, deck: Deck) -> Deck:
        """What the checks work out for layouts stays as it was, until they have run again."""
        old = self._old(deck)
        computed = old.deck.computed if old else {}
        size = on_paper(deck.size, self._workspace.printer.paper)
        deck = replace(deck, size=size, computed=computed)
        if deck.kind.has_cards:
            deck = rules_of(deck).for_layouts(deck, Findings())
        return replace(deck, computed={**computed, **deck.computed})

    def _old(self, deck: Deck) -> Edition | None:
        return next((old for old in self._before.parts if old.deck.part == deck.part), None)

    def _show_first(self, game: Game | None) -> bool:
        """Shows the open card and any edited ones. Says whether all of the others may differ."""
        tile = self._before.tiles.get(self._workspace.focus.key)
        edited = {deck.part: self._edited(deck) for deck in self._decks if deck.kind.has_cards}
        is_few = 0 < sum(map(len, edited.values())) <= _FEW and not self._before.is_pending
        is_few = is_few and bool(self._before.parts)
        for deck in self._decks:
            chosen = edited.get(deck.part, []) if is_few else []
            if tile and tile.design and tile.part.deck.part == deck.part and deck.kind.has_cards:
                identity = tile.design.card.identity
                chosen += [n for n, card in enumerate(deck.cards) if card.identity == identity]
            elif not is_few and not self._laid_out and deck.kind.has_cards:
                chosen = [0]
            if chosen and not self._lay_out(deck, sorted(set(chosen))):
                return True
        if not self._laid_out:
            return True
        self._show_laid_out(game=game, is_pending=not is_few, **self._as_read())
        return not is_few

    def _as_read(self) -> dict[str, Any]:
        versions = {**self._before.versions, **self._versions}
        return {
            "versions": versions,
            "files": list(self._versions),
            "saves": self._saves,
            "reading": self._workspace.snapshot.reading + 1,
        }

    def _edited(self, deck: Deck) -> list[int]:
        old = self._old(deck)
        shown = {design.card.identity: design.card.fields for design in old.designs} if old else {}
        return [n for n, card in enumerate(deck.cards) if shown.get(card.identity) != card.fields]

    def _lay_out(self, deck: Deck, indices: Sequence[int]) -> bool:
        """Says whether it went well. If not, the checks will tell why."""
        with reporting(result := Result()) as findings:
            for identity, designs in _by_card(
                designs_of(deck, findings, self._workspace.ink, indices)
            ).items():
                if not designs[0].is_spoilt:
                    self._laid_out[deck.part, identity] = designs
        return result.ok

    def _show_the_rest(self) -> None:
        """In batches that grow, so that the first cards show while a long deck is laid out."""
        if self._workspace.snapshot.reading == self._before.reading:
            return
        length, shown = _FEW, time.monotonic()
        for deck in self._decks:
            start = 0
            while deck.kind.has_cards and start < len(deck.cards):
                if not self._lay_out(deck, range(start, min(start + length, len(deck.cards)))):
                    return
                if length == _FEW or time.monotonic() - shown > 0.3 + start / _SHOWN_A_SECOND:
                    self._show_laid_out()
                    shown = time.monotonic()
                start, length = start + length, min(2 * length, _LARGEST_BATCH)
                self._pause()
        self._show_laid_out(is_pending=False)

    def _show_laid_out(self, **changes: Any) -> None:
        parts = []
        for deck in self._decks:
            old = self._old(deck)
            if not deck.kind.has_cards:
                parts += [old] if old else []
                continue
            shown = _by_card(old.designs if old else ())
            designs: list[Design] = []
            for card in deck.cards:
                kept = (replace(design, card=card) for design in shown.get(card.identity, ()))
                designs += self._laid_out.get((deck.part, card.identity)) or kept
            if designs:
                parts.append(Edition(deck, designs, old.box if old else None, self._workspace.ink))
        self._publish(parts=parts, redrawn=frozenset(self._laid_out), **changes)

    def _show_checked(self, opened: Game | None) -> None:
        from cardgen.balance.figures import balance_summary
        from cardgen.pipeline.home import home_edition

        workspace, result = self._workspace, self._result
        unread = {finding.part for finding in result.findings if finding.level == "error"}
        edition, balance, game = None, None, opened
        if opened:
            with reporting(result) as findings:
                findings.waived = self._waived
                if not workspace.is_preview:  # A missed target does not withhold a playtest.
                    findings.lenient.add("off-target")
                game = each_part(opened, checked, findings)
                self._pause()
                narrow = narrowed_game(game, findings)
                edition = home_edition(narrow, workspace.printer, workspace.ink, findings)
                self._pause()
                if not unread:
                    balance = [{"part": deck.part, **balance_summary(deck)} for deck in game.parts]
        now = workspace.snapshot
        known = self._as_read() | {"game": game or now.game}
        if not game:  # The addresses that the page holds are still those of the older files.
            known["versions"] = now.versions
        if not result.ok:  # What an error kept from being read can still be edited.
            known["files"] = list(dict.fromkeys([*self._versions, *self._before.files]))
        self._publish(
            title=game.title if game else now.title,
            parts=last_good(edition.parts if edition else (), now.parts, unread, not result.ok),
            is_pending=False,
            balance=now.balance if balance is None else balance,
            is_balance_stale=balance is None,
            findings=result.findings,
            printable=edition if result.ok else None,
            checking=False,
            **known,
        )


def _by_card(designs: Iterable[Design]) -> dict[str, list[Design]]:
    return {key: list(run) for key, run in groupby(designs, lambda design: design.card.identity)}

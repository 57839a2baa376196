"""Lays the game out again after each save: the edited cards at once, and then all of it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from threading import Event

from cardgen.balance.figures import balance_summary
from cardgen.basics import folders, progress
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.deck.rules import rules_of
from cardgen.layout.edition import Edition
from cardgen.layout.face import Design
from cardgen.pipeline.faces import designs_of
from cardgen.pipeline.home import home_edition
from cardgen.pipeline.opening import each_part, narrowed_game, open_game
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import checked
from cardgen.sizes.table import on_paper
from cardgen.sources.options import ReadOptions
from cardgen.studio.gallery import Gallery
from cardgen.studio.last_good import last_good
from cardgen.studio.watch import Watch

_FEW = 12  # Edited cards that are worth drawing ahead of the rest.
_SEARCHED = ("art", "art/icons", "art/scenes", "fonts")


class _Superseded(Exception):
    """Another save, or the end of the preview, has made the work in hand useless."""


class Refresher:
    def __init__(
        self, path: Path, gallery: Gallery, ink: str, reading: ReadOptions | None, stop: Event
    ) -> None:
        self._path, self._gallery, self._ink, self._reading = path, gallery, ink, reading
        self._stop, self._watch = stop, Watch()

    def run(self) -> None:
        """Keeps the gallery current until `stop` is set. It needs a context of its own."""
        folders.on_read.set(self._watch.add)
        progress.listener.set(self._stop_if_superseded)
        while not self._stop.is_set():
            self._gallery.show(checking=True)
            with suppress(_Superseded):
                with self._gallery.drawing:  # Pictures that are still loading would slow it.
                    self._show_cards()
                self._show_all()
            self._watch.wait(self._stop)

    def _stop_if_superseded(self, *_: object) -> None:
        if self._stop.is_set() or self._watch.has_changed():
            raise _Superseded

    def _show_cards(self) -> None:
        """The checks, boxes and documents can be slow, so they follow in `_show_all`."""
        before = self._gallery.view
        if not before.parts:
            return
        with reporting(Result()) as findings:
            game = narrowed_game(open_game(self._path, findings, self._reading), findings)
            findings.stop_if_failed()
            decks = {deck.part: deck for deck in game.parts}
            parts = [self._renewed(old, decks.get(old.deck.part), findings) for old in before.parts]
            findings.stop_if_failed()
            self._gallery.show(parts=parts)
            known = before.faces
            fronts = (design.front.digest for part in parts for design in part.designs)
            edited = [digest for digest in fronts if digest not in known]
            # Drawn now, since the checks would otherwise compete with it.
            for digest in edited if len(edited) <= _FEW else ():
                self._gallery.draw(digest, "small")

    def _renewed(self, old: Edition, deck: Deck | None, findings: Findings) -> Edition:
        if deck is None or not deck.kind.has_cards:
            return old
        size = on_paper(deck.size, self._gallery.printer.paper)
        deck = replace(deck, size=size, computed=old.deck.computed)
        deck = rules_of(deck).for_layouts(deck, findings)
        deck = replace(deck, computed={**old.deck.computed, **deck.computed})
        shown = _by_card(old.designs)
        edited = [
            index
            for index, card in enumerate(deck.cards)
            if card.identity not in shown or shown[card.identity][0].card.fields != card.fields
        ]
        # With no row edited, it is a layout or a picture, and the cache tells whom that touches.
        fresh = _by_card(designs_of(deck, findings, self._ink, edited or None))
        designs = [
            d for card in deck.cards for d in fresh.get(card.identity) or shown[card.identity]
        ]
        return replace(old, deck=deck, designs=designs)

    def _show_all(self) -> None:
        view, result = self._gallery.view, Result()
        edition, unread, balance = None, set(), view.balance
        with reporting(result) as findings:
            game = open_game(self._path, findings, self._reading)
            unread = {finding.part for finding in findings if finding.level == "error"}
            for deck in game.parts:
                for folder in _SEARCHED:
                    self._watch.add(deck.folders.home / folder)
            game = each_part(game, checked, findings)
            narrow = narrowed_game(game, findings)
            edition = home_edition(narrow, self._gallery.printer, self._ink, findings)
            balance = [{"part": deck.part, **balance_summary(deck)} for deck in game.parts]
        self._gallery.show(
            title=edition.title if edition else view.title,
            parts=last_good(edition.parts if edition else (), view.parts, unread, not result.ok),
            balance=balance,
            findings=result.findings,
            printable=edition if result.ok else None,
            checking=False,
        )


def _by_card(designs: Sequence[Design]) -> dict[str, list[Design]]:
    return {key: list(run) for key, run in groupby(designs, lambda design: design.card.identity)}

"""Opens a game, or a lone deck as a game of one part."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cardgen.basics.findings import Findings, InputError, Stop
from cardgen.check.missing_pictures import refuse_missing_pictures
from cardgen.check.spill import spills_unasked
from cardgen.deck.conditions import narrowed
from cardgen.deck.game_file import load_game
from cardgen.deck.model import Deck, Game
from cardgen.pipeline.languages import named_for_language
from cardgen.pipeline.steps import Source, checked, prepared
from cardgen.sources.options import ReadOptions

PartStep = Callable[[Deck, Findings], Deck]


def open_game(source: Source, findings: Findings, options: ReadOptions | None = None) -> Game:
    """Its parts with their fields typed by their rules. One that cannot be opened is left out."""
    return prepared_game(load_game(source, findings, options), findings)


def prepared_game(game: Game, findings: Findings) -> Game:
    return named_for_language(each_part(game, prepared, findings))


def checked_game(
    source: Source,
    findings: Findings,
    options: ReadOptions | None = None,
    model: Source | None = None,
) -> Game:
    """The same, checked for completeness and balance, and ready to lay out."""
    game = each_part(open_game(source, findings, options), partial(checked, model=model), findings)
    return each_part(narrowed_game(game, findings), _with_its_pictures, findings)


def for_an_order(game: Game) -> Game:
    """For a vendor or an online table, where a spill that was not asked for is an error."""

    def strict(deck: Deck) -> Deck:
        is_allowed = deck.options.spill or "spill" in {*deck.spec.waive, *game.waived}
        if is_allowed or not spills_unasked(deck):
            return deck
        return replace(deck, options=replace(deck.options, spill=False))

    return game.with_parts([strict(part) for part in game.parts], game.others)


def ordered_parts(game: Game) -> Game:
    """Without the parts that have `order: false`, whose cards a document may still show."""
    apart = [part for part in game.parts if not part.is_ordered]
    if len(apart) == len(game.parts):
        message = "This is in no order. Use 'print' or --to pdf, or give it 'order: true'."
        raise InputError("not-ordered", message, apart[0].document.start)
    others = [*game.others, *(part for part in apart if part.kind.has_cards)]
    return replace(game, parts=[part for part in game.parts if part.is_ordered], others=others)


def narrowed_game(game: Game, findings: Findings) -> Game:
    """The cards that `--where` keeps. A part of a game that has none is left out."""
    parts = [narrowed(part, findings, may_be_empty=bool(part.part)) for part in game.parts]
    if not any(part.cards for part in parts):
        raise InputError("no-match", "--where picks no card in any part.")
    emptied = [whole for whole, part in zip(game.parts, parts) if not part.cards]
    return replace(
        game,
        parts=[part for part in parts if part.cards],
        others=[*game.others, *emptied],
        is_selection=game.is_selection or bool(emptied),
    )


def _with_its_pictures(deck: Deck, findings: Findings) -> Deck:
    refuse_missing_pictures(deck, findings)
    return deck


def each_part(game: Game, step: PartStep, findings: Findings) -> Game:
    def through(decks: Sequence[Deck]) -> list[Deck]:
        done = []
        for deck in decks:
            with findings.of_part(deck.part, deck.spec.waive) as own:
                done.append(step(deck, own))
        return done

    parts, others = through(game.parts), through(game.others)
    if not parts:
        raise Stop
    return game.with_parts(parts, others)

"""Lays out every part of a game."""

from collections.abc import Sequence

from cardgen.basics.findings import Findings, Stop
from cardgen.basics.wording import some
from cardgen.check.packing import check_packing
from cardgen.deck.model import Deck, Game
from cardgen.layout.edition import Edition, GameEdition
from cardgen.pipeline.languages import with_translated_names
from cardgen.pipeline.result import Result
from cardgen.pipeline.steps import Resize, edition_of
from cardgen.pipeline.whole_parts import lists_parts
from cardgen.sizes.counting import counted


def game_edition(
    game: Game, findings: Findings, ink: str = "full", resize: Resize | None = None
) -> GameEdition:
    """A part that cannot be laid out is left out. All errors are left in `findings`."""
    decks = [*game.parts, *game.others]
    needs_others = not all(part.kind.has_cards for part in game.parts)
    done: dict[str, Edition] = {}
    for deck in sorted(
        decks, key=lambda deck: (deck.kind.turn, lists_parts(deck), not deck.is_ordered)
    ):
        is_wanted = any(deck is part for part in game.parts)
        if not is_wanted and not (deck.kind.is_packed and needs_others):
            continue
        with findings.of_part(deck.part, deck.spec.waive) as own:
            boxed = not deck.part or _has_its_own_box(deck, decks)
            others = [done[each.name] for each in decks if each.name in done]
            size = resize if is_wanted else None
            done[deck.name] = edition_of(deck, own, ink, size, others, boxed)
    edition = GameEdition(game, [done[deck.name] for deck in game.parts if deck.name in done])
    if not edition.parts:
        raise Stop
    check_packing(edition.parts, findings)
    return with_translated_names(edition)


def _has_its_own_box(deck: Deck, decks: Sequence[Deck]) -> bool:
    return "box" in deck.document.data and all(each.kind.is_packed for each in decks)


def count_into(result: Result, game: GameEdition) -> None:
    """Sets `designs` and `cards`, and for a game file `parts`, and says them in the summary."""
    parts = [
        {
            "name": part.deck.name,
            "size": part.deck.size.name,
            "designs": len(part.designs),
            "cards": part.copies,
            **_roles(part),
        }
        for part in game.parts
    ]
    result.data["designs"] = sum(len(part.designs) for part in game.parts)
    result.data["cards"] = sum(part.copies for part in game.parts)
    if not game.listed_parts:
        result.data |= _roles(game.parts[0])
        result.summary.append(f"{game.title}: {_counted(game.parts[0])}")
        return
    result.data["parts"] = parts
    result.data |= {"stock": [each.as_json() for each in game.stock]} if game.stock else {}
    result.summary.append(f"{game.title}: {some(len(parts), 'part')}")
    result.summary += [f"  {p.deck.name} ({p.deck.size.name}): {_counted(p)}" for p in game.parts]
    result.summary += [f"  {each.name} (stock): {each}" for each in game.stock]


def _roles(part: Edition) -> dict[str, object]:
    return {"roles": dict(part.deck.roles)} if part.deck.roles else {}


def _counted(part: Edition) -> str:
    if part.deck.spec.document:
        return some(len(part.designs), "page")
    if part.deck.part and part.deck.size.kind != "cards":
        return counted(part.deck.size, part.copies)
    return f"{some(part.copies, 'card')}, {some(len(part.designs), 'design')}"

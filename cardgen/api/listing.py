"""The commands that show what there is: `list`, `icons` and `scenes`."""

from cardgen.api.options import IconsOptions, NoOptions, ScenesOptions
from cardgen.basics.findings import Findings
from cardgen.deck.options import WithDeck
from cardgen.pipeline.listing import list_game, list_shipped
from cardgen.pipeline.opening import open_game
from cardgen.pipeline.result import Result, command
from cardgen.pipeline.searching import folders_at, icons_matching, pictured, scenes_matching


@command(NoOptions, decks=[], games=[])
def list_decks(options: NoOptions, result: Result, findings: Findings) -> None:
    """The shipped decks, in `data["decks"]`, and the games made of them, in `data["games"]`."""
    list_shipped(result, findings)


@command(WithDeck, designs=0, cards=0, records=[])
def list_cards(options: WithDeck, result: Result, findings: Findings) -> None:
    """Each card's fields, in `data["records"]`. For a game, each of its `parts` has its own too."""
    list_game(open_game(options.deck, findings, options.reading), result, findings)


@command(IconsOptions, icons=[])
def find_icons(options: IconsOptions, result: Result, findings: Findings) -> None:
    """The icons that match, best first, in `data["icons"]`. With `out`, a PDF pictures them.

    Those in `folder`'s art/icons count too. An Iconify set's are listed only for a search.
    """
    folders = folders_at(options.folder)
    result.data["icons"], result.summary = icons_matching(options.word, folders)
    result.files = pictured("icons", result.data["icons"], folders, options.out, findings)


@command(ScenesOptions, scenes=[])
def find_scenes(options: ScenesOptions, result: Result, findings: Findings) -> None:
    """The painter's words that match, best first, in `data["scenes"]`, each with a recipe."""
    folders = folders_at(options.folder)
    result.data["scenes"], result.summary = scenes_matching(options.word, folders)
    result.files = pictured("scenes", result.data["scenes"], folders, options.out, findings)

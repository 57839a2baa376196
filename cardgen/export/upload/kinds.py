"""The kinds of thing that the site keeps, and which of them each product is."""

from typing import NamedTuple

from cardgen.sizes.size import Size


class SiteKind(NamedTuple):
    """`listings` names its parent's lists of them, and `parent` is the field that names that
    parent. `sides` are the fields for an entry's face and back, and `member` is what a set holds.
    `back_from` has the words for a member that takes its set's back, and for one with its own.
    """

    noun: str
    listings: str
    parent: str = "game_id"
    sides: tuple[str, ...] = ()
    member: str = ""
    back_from: tuple[str, ...] = ()


_BOTH = ("face_id", "back_id")
_HALVES = ("top_id", "bottom_id")

# By the name that each has in the API's addresses.
KINDS = {
    "game": SiteKind("game", "games", "designer_id"),
    "folder": SiteKind("folder", "folders", "parent_id"),
    "file": SiteKind("file", "files", "folder_id"),
    "deck": SiteKind("deck", "decks", member="card"),
    "card": SiteKind("card", "cards", "deck_id", _BOTH, back_from=("Deck", "Card")),
    "twosidedset": SiteKind("set", "twosidedsets", member="twosided"),
    "twosided": SiteKind("piece", "members", "set_id", _BOTH, back_from=("Set", "Component")),
    "twosidedsluggedset": SiteKind("set", "twosidedsluggedsets", member="twosidedslugged"),
    "twosidedslugged": SiteKind(
        "piece", "members", "set_id", _BOTH, back_from=("Set", "Component")
    ),
    "booklet": SiteKind("booklet", "booklets", member="bookletpage"),
    "bookletpage": SiteKind("page", "pages", "booklet_id", ("image_id",)),
    "onesided": SiteKind("mat", "smallgamemats mediumgamemats", sides=("face_id",)),
    "onesidedgloss": SiteKind("board", "onesidedglosses", sides=("face_id",)),
    "document": SiteKind("document", "documents", sides=("pdf_id",)),
    "scorepad": SiteKind("score pad", "scorepads", sides=_BOTH),
    "tuckbox": SiteKind("box", "tuckboxes", sides=("outside_id",)),
    "twosidedbox": SiteKind("box", "twosidedboxes", sides=_HALVES),
    "twosidedboxgloss": SiteKind("box", "twosidedboxglosses", sides=_HALVES),
}
FILE_FIELDS = frozenset(field for kind in KINDS.values() for field in kind.sides)


def kind_of(size: Size) -> str:
    match size.kind:
        case "cards":
            return "deck"
        case "tokens" | "tile":
            return "twosidedsluggedset"
        case "mat" | "board" if size.sides == 2:
            return "twosidedset"
        case "mat":
            return "onesided"
        case "board":
            return "onesidedgloss"
        case "booklet":
            return "booklet"
        case "page":
            return "document" if size.is_paper else "scorepad"
        case "box" if size.is_two_piece:
            return "twosidedboxgloss" if size.identity == "LargeStoutBox" else "twosidedbox"
        case "box":
            return "tuckbox"

"""The shipped themes. Each has a template of the same name in decks/themes/."""

from dataclasses import dataclass

from cardgen.themes.ornaments import SHAPES


@dataclass(frozen=True)
class CardTheme:
    """What the generator must know of a theme before it fills in the template.

    `colours` and `emblems` are shared out among the deck's types. `side` is the space between
    the safe zone and the rules text, in points on a poker card. A theme that `shows_icons` has
    icons for emblems, and prefers one that a card's words name; another has path data.
    One that is made for a kind of piece has its `sizes`, for a deck that names none: the last is
    for pieces that have a text to hold.
    """

    name: str
    about: str
    title_font: str
    text_font: str
    colours: tuple[str, ...]
    emblems: tuple[str, ...]
    side: float
    title_in_capitals: bool = False
    shows_icons: bool = True
    has_a_box: bool = True
    longest_deck_title: int = 32
    sizes: tuple[str, ...] = ()
    paints: bool = False
    seals_a_lone_figure: bool = False


# Each is dark enough for white text.
_SOBER = """#1f5673 #9c3a25 #2f6b3c #5d3f8c #8a5a12 #17696b #962c5c #46505c #35449a #5c6420
#6e3b2a #7a2f86"""
_JEWELS = "#1f4f7a #8e2a22 #2a6138 #56357f #8a5514 #14615f #862750 #434c5a #2f3e8f #56601c"
_NEONS = "#35d6f5 #ff8a4c #5be88f #c395ff #ffd04a #ff7db4 #7ea8ff #c3ee4f #4cecd0 #ff8078"
_SWEETS = "#ffc933 #ff7f66 #35c9b8 #b79bff #66bfff #ff94c8 #a4db4f #ffa53d #8fa6ff #62dd9b"
_INKS = "#7a1f1c #1f3f6b #27522f #4e2c72 #6f4410 #125354 #741f48 #3d4450 #2b3480 #4a5218"
_HERALDRY = ("crown", "shield", "moon", "tree", "sun", "castle", "gem", "key")

PLAIN = CardTheme(
    "plain",
    "The default: a clear card for playtesting, which uses little ink.",
    "Alegreya Bold",
    "Alegreya Sans",
    tuple(_SOBER.split()),
    SHAPES,
    side=3,
    shows_icons=False,
    has_a_box=False,
    longest_deck_title=60,
)
THEMES = {
    theme.name: theme
    for theme in (
        PLAIN,
        CardTheme(
            "fantasy",
            "A duelling card: a gilded frame, a parchment panel and shields for its numbers.",
            "Cinzel",
            "Alegreya Sans",
            tuple(_JEWELS.split()),
            _HERALDRY,
            side=9,
        ),
        CardTheme(
            "starship",
            "Science fiction: lit panels on the dark of space.",
            "Russo One",
            "Play",
            tuple(_NEONS.split()),
            ("planet", "rocket", "atom", "target", "robot", "energy", "gear", "blaster"),
            side=8,
            title_in_capitals=True,
        ),
        CardTheme(
            "party",
            "Words, questions and dares, in large type and loud colours.",
            "Paytone One",
            "Alegreya Sans Medium",
            tuple(_SWEETS.split()),
            ("star", "speech", "idea", "music", "mask", "energy", "heart", "trophy"),
            side=4,
        ),
        CardTheme(
            "grimoire",
            "A spell or an item to look up: a ruled page with a wax seal.",
            "Alegreya Bold",
            "Alegreya",
            tuple(_INKS.split()),
            ("mana", "moon", "eye", "book", "sun", "key", "potion", "wand"),
            side=4,
            seals_a_lone_figure=True,
        ),
        CardTheme(
            "full-art",
            "The picture fills the card. A card that has none is given a painted scene.",
            "Cinzel",
            "Alegreya Sans",
            tuple(_JEWELS.split()),
            _HERALDRY,
            side=5,
            paints=True,
        ),
        CardTheme(
            "playing-cards",
            "A rank and a suit in the corners, with pips or your own words between them.",
            "Cinzel",
            "Alegreya",
            tuple(_JEWELS.split()),
            _HERALDRY,
            side=22,
            sizes=("poker",),
        ),
        CardTheme(
            "statblock",
            "A monster: its defences, its abilities in a row, then its traits and actions.",
            "Alegreya Bold",
            "Alegreya Sans",
            tuple(_INKS.split()),
            ("sword", "shield", "eye", "fist", "axe", "helmet", "doom"),
            side=1,
            sizes=("tarot",),
        ),
        CardTheme(
            "token",
            "Markers to tell apart across the table, each with its own colour, icon and rim.",
            "Alegreya Sans Bold",
            "Alegreya Sans",
            tuple(_SOBER.split()),
            _HERALDRY,
            side=0,
            has_a_box=False,
            sizes=("large-circle-chit", "small-square"),
        ),
        CardTheme(
            "character",
            "A character sheet, with a box for each column and room for pencil.",
            "Cinzel",
            "Alegreya Sans",
            tuple(_INKS.split()),
            ("sword", "shield", "helmet", "bow", "wand", "axe", "key"),
            side=12,
            has_a_box=False,
            sizes=("letter",),
        ),
    )
}

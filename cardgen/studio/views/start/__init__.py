"""The Start view: opening or making a deck, its theme and columns, and Elfquest characters."""

from cardgen.studio.views.start import characters, columns, decks, looks

routes = [*decks.routes, *looks.routes, *columns.routes, *characters.routes]

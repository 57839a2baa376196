"""The live gallery: watch a deck's files, lay it out again, and serve its cards."""

import cardgen.games  # noqa: F401  (It registers the shipped rules.)

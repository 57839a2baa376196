"""The studio: a page in the browser that shows a game as it is saved, and edits its files."""

import cardgen.games  # noqa: F401  (It registers the shipped rules.)

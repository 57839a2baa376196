"""Sets a Markdown file as pages: read into a tree, made into pieces, and broken into columns."""

# The first is the default.
THEMES = ("rulebook", "reference", "letter", "notice", "sell-sheet", "screen")

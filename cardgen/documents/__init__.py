"""Sets a Markdown file as pages: read into a tree, made into pieces, and broken into columns."""

THEMES = ("rulebook", "reference", "letter", "notice")  # The first is the default.

"""The live gallery: watch a deck's files, lay it out again, and serve its cards."""

"""Cards poured into layouts: the result is Faces."""

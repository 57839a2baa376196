"""Deck files and spreadsheets, read with the line that each value came from."""

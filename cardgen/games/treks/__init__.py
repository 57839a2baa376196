"""Plays a deck by the rules that its game registers, many treks at once."""

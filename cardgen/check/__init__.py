"""Completeness of a deck, and preflight of its Faces."""

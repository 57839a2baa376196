"""Designs for a deck that has no layout: what each column is, and the theme written out for it."""

"""Jinja templates over a card's fields, sandboxed and capped."""

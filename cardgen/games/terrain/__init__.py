"""Narrative terrain decks for 2d20 games, after the Starships and Steel blog."""

"""Sends a Game Crafter export to the site. Nothing else in cardgen uses the network."""

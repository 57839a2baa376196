"""The Elven Wilds, a Savage Worlds setting rule from the Mythic Gazetteer blog."""

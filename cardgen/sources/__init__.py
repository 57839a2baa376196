"""Users' files as records that know their file and line."""

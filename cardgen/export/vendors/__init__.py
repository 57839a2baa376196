"""The files that each printer takes."""

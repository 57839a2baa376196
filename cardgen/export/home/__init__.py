"""Faces arranged on a home printer's paper, and the record of what has been printed."""

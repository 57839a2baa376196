"""Faces arranged for a home printer or a vendor."""

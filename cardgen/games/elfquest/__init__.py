"""Elfquest characters, by Rodford Edmiston Smith's fan module for his Interworld system."""

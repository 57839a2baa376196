"""The files for online tables and for screens, and what those targets share."""

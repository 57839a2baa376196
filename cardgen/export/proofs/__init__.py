"""The proof PDF and the shop picture."""

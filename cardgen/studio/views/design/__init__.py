"""The Design view. The page says what the user did, and this package decides what to write."""

from cardgen.studio.views.design.answers import routes

__all__ = ["routes"]

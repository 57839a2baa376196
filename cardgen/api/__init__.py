"""One function for each command. `cardgen/__init__.py` names the public ones."""

import cardgen.games  # noqa: F401  (It registers the shipped rules.)

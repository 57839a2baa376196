"""One function for each command. `cardgen/__init__.py` names the public ones."""

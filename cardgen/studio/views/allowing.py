"""The button for `--allow`.

Any account on this computer can reach the page, so it takes a code that only the terminal shows.
"""

import re
import secrets
import sys
from pathlib import Path

from cardgen.basics.findings import InputError
from cardgen.studio.routes import Call, Json, Routes, saved

routes = Routes()


@routes.post("/api/allow/ask")
def ask(call: Call) -> Json:
    folder = folder_to_allow(str(call.json["folder"]))
    figures = [f"{secrets.randbelow(1000):03}" for _ in range(3)]
    call.workspace.folder_by_code = {"".join(figures): folder}
    words = f"To let the deck read {str(folder)!r}, type {' '.join(figures)} in the page."
    print(words, file=sys.stderr, flush=True)
    return {}


@routes.post("/api/allow")
def allow(call: Call) -> Json:
    workspace = call.workspace
    waiting, workspace.folder_by_code = workspace.folder_by_code, {}  # A code has one try.
    if not (folder := waiting.get(re.sub(r"\D", "", str(call.json["code"])))):
        message = "That is not the terminal's last code. Press the button again for a new one."
        raise InputError("outside-folder", message)
    workspace.allow(folder)
    return saved(workspace)


def folder_to_allow(typed: str) -> Path:
    """A stranger's deck can suggest a folder, so those with keys and settings need the switch."""
    try:
        folder = Path(typed).expanduser().resolve(strict=True)
    except (OSError, RuntimeError, ValueError):
        raise InputError("missing-file", f"There is no folder '{typed[:200]}'.") from None
    is_hidden = any(name.startswith(".") for name in folder.parts)
    if is_hidden or Path.home().resolve().is_relative_to(folder):
        message = "The studio allows no hidden folder, nor all of your home folder. Choose another."
        raise InputError("outside-folder", message)
    return folder

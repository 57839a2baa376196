"""What one export notes down for the next. No note outlives a change to cardgen's code."""

import hashlib
import json
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_DRAWING_LIBRARIES = "pypdfium2_raw uharfbuzz PIL svglib reportlab fontTools jinja2 isal"


def digest_of(content: bytes | str) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()[
        :24
    ]


@cache
def fingerprint() -> str:
    """Tells one build of cardgen, with the libraries under it, from any other."""
    sources = sorted(Path(__file__).parent.rglob("*.py"), key=str)
    specs = map(find_spec, _DRAWING_LIBRARIES.split())
    installed = [Path(spec.origin).stat().st_mtime_ns for spec in specs if spec and spec.origin]
    return digest_of(b"".join(map(Path.read_bytes, sources)) + f"{sys.version}{installed}".encode())


def read_notes(path: Path) -> dict[str, Any]:
    """Empty unless this very build wrote them. JSON, since a folder may come from a stranger."""
    try:
        return dict(json.loads(path.read_bytes())[fingerprint()])
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def write_notes(path: Path, notes: dict[str, Any]) -> None:
    path.write_text(json.dumps({fingerprint(): notes}))

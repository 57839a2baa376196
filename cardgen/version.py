"""Tells one build of cardgen from another, so that no cache outlives a change to the code."""

import hashlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_DRAWING_LIBRARIES = ("pypdfium2_raw", "uharfbuzz", "PIL", "svglib", "fontTools", "jinja2")


@cache
def fingerprint() -> str:
    digest = hashlib.sha256()
    for source in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    for spec in map(find_spec, _DRAWING_LIBRARIES):
        if spec and spec.origin:
            digest.update(str(Path(spec.origin).stat().st_mtime_ns).encode())
    return digest.hexdigest()[:16]

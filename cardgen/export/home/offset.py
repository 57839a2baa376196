"""A printer's duplex drift: as typed, and as saved for every later print."""

from pathlib import Path

from platformdirs import user_config_path

from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.units import MM, parse_points
from cardgen.drawing import Point

_FURTHEST = 25 * MM


def parse_offset(text: str) -> Point:
    try:
        right, down = map(parse_points, text.split(","))
    except ValueError:
        message = f"The offset '{text}' should be two lengths, right then down, such as 1.5mm,-1mm."
        raise InputError("usage", message) from None
    if max(abs(right), abs(down)) > _FURTHEST:
        raise InputError("usage", f"The offset '{text}' is over the limit of 25mm.")
    return right, down


def _file() -> Path:
    return user_config_path("cardgen", appauthor=False) / "offset.txt"


def save_offset(text: str) -> Path:
    parse_offset(text)
    _file().parent.mkdir(parents=True, exist_ok=True)
    _file().write_text(f"{text.strip()}\n", "utf-8")
    return _file()


def offset_in_force(given: str | None, findings: Findings) -> Point:
    if given is not None or not _file().is_file():
        return parse_offset(given or "0,0")
    saved, place = _file().read_text("utf-8", "replace").strip(), Place(str(_file()), 1)
    findings.note("saved-offset", f"Backs are moved by the saved offset, {saved}.", place)
    try:
        return parse_offset(saved)
    except InputError as error:
        raise InputError("bad-value", error.message, place) from None

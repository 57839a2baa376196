"""A View as the JSON that the page draws. Lengths are shares of a picture's width and height."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from cardgen.basics.findings import Finding
from cardgen.basics.values import as_text
from cardgen.drawing import Matrix, Outline, Rect, paths
from cardgen.layout.face import Design, Face
from cardgen.sizes.table import Size
from cardgen.studio.gallery import View

_WHOLE = Rect(0, 0, 1, 1)
_BOX = "Tuck box"


def state_of(view: View, paper: str) -> dict[str, Any]:
    shapes, tiles = {}, []
    for number, part in enumerate(view.parts):
        named: dict[str | None, list[Finding]] = defaultdict(list)
        for finding in view.findings:
            if finding.part == part.deck.part:
                named[finding.card].append(finding)
        rows = {design.card.place[:2] for design in part.designs}
        where = {"part": part.deck.part, "shape": f"card-{number}"}
        shapes[f"card-{number}"] = _shape(
            part.designs[0].front.size if part.designs else part.deck.size
        )
        tiles += [
            _card(design, _findings_on(design, named, rows)) | where for design in part.designs
        ]
        if part.box:
            shapes[f"box-{number}"] = _shape(part.box.size)
            tiles.append(_tile(_BOX, [part.box], named[_BOX]) | where | {"shape": f"box-{number}"})
    return {
        "version": view.version,
        "title": view.title,
        "paper": paper,
        "checking": view.checking,
        "designs": len(view.designs),
        "cards": sum(design.count for design in view.designs),
        "findings": [finding.as_json() for finding in view.findings],
        "balance": [each for each in view.balance if each["curve"] or each["targets"]],
        "shapes": shapes,
        "tiles": tiles,
    }


def _findings_on(
    design: Design, named: dict[str | None, list[Finding]], rows: set[tuple[str | None, int | None]]
) -> list[Finding]:
    """Cards may share a name, so a finding that points at a card's row is that card's alone."""
    names, own = dict.fromkeys([design.card.label, design.name]), design.card.place[:2]
    found = (finding for name in names for finding in named.get(name, ()))
    return [f for f in found if (f.file, f.line) == own or (f.file, f.line) not in rows]


def _card(design: Design, findings: Sequence[Finding]) -> dict[str, Any]:
    values = ((column, as_text(value)) for column, value in design.card.fields.items())
    fields = [[column, text] for column, text in values if text]
    return _tile(design.name, design.faces, findings) | {
        "identity": f"{design.card.identity} {design.page}",
        "row": f"{design.card.place} {design.page}",
        "count": design.count,
        "fields": fields,
        "numbers": {c: n for c in design.card.fields if (n := design.card.number(c)) is not None},
        "spoilt": design.is_spoilt,
    }


def _tile(name: str, faces: Sequence[Face], findings: Sequence[Finding]) -> dict[str, Any]:
    return {
        "name": name,
        "identity": name,
        "row": name,
        "count": 1,
        "fields": [],
        "spoilt": False,
        "sides": [{"face": face.digest, "marks": _marks(face, findings)} for face in faces],
        "findings": [finding.as_json() for finding in findings],
    }


def _marks(face: Face, findings: Sequence[Finding]) -> str:
    """The outlines of the elements that warnings name."""
    blamed = {(f.element, f.file, f.line) for f in findings if f.level == "warning"}
    boxes = (box for box in face.boxes if (box.element, *box.place[:2]) in blamed) if blamed else ()
    outlines = (paths.transformed(paths.rectangle(box.rect), box.matrix) for box in boxes)
    return "".join(_svg_path(outline, face.size) for outline in outlines)


def _shape(size: Size) -> dict[str, Any]:
    panels = [panel for _, panel in size.panels]
    cut = [paths.rectangle(panel) for panel in panels] or [size.outline()]
    safe = [paths.rectangle(p.grown(-size.margin)) for p in panels] or [size.outline(size.margin)]
    cut += [paths.polyline(crease) for crease in size.creases]
    return {
        "wide": bool(panels) or size.kind in ("board", "mat"),
        "aspect": size.bleed.width / size.bleed.height,
        "clip": _svg_path(paths.rectangle(size.bleed) if panels else size.outline(), size),
        "cut": "".join(_svg_path(outline, size) for outline in cut),
        "safe": "".join(_svg_path(outline, size) for outline in safe),
    }


def _svg_path(outline: Outline, size: Size) -> str:
    return "".join(
        paths.SVG_COMMANDS[type(segment)]
        + " ".join(f"{x:.4f} {y:.4f}" for x, y in paths.points_of(segment))
        for segment in paths.transformed(outline, Matrix.onto(size.bleed, _WHOLE))
    )

"""What would go wrong on paper, found from the Faces."""

from cardgen.export.edition import Edition
from cardgen.findings import Findings


def preflight(edition: Edition, findings: Findings) -> None:
    for design in edition.designs:
        for face in design.faces:
            for box in face.boxes:
                inks = (box.matrix.bounds(ink) for ink in box.ink)
                if box.kind in ("text", "icon") and not all(
                    face.size.safe.contains(ink, 0.5) for ink in inks
                ):
                    message = f"Part of {box.element} is outside the safe zone, and may be cut."
                    findings.add(
                        "warning", "safe-zone", message, box.place, design.name, box.element
                    )

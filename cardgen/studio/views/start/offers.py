"""Faces that are not the open deck's, as the page needs them to show their pictures."""

from collections.abc import Iterable

from cardgen.layout.face import Face
from cardgen.studio.routes import Json
from cardgen.studio.state import shape_to_json
from cardgen.studio.workspace import Workspace


def offered(workspace: Workspace, faces: Iterable[Face]) -> list[Json]:
    return [
        {"face": workspace.pictures.offer(face), "shape": shape_to_json(face.size)}
        for face in faces
    ]

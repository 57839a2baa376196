"""Writes an export's Faces as pictures, on all cores, and reuses those that have not changed."""

import shutil
from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.basics.cache import keep, recall
from cardgen.basics.output import Output
from cardgen.basics.progress import track
from cardgen.basics.units import INCH
from cardgen.basics.workers import in_batches
from cardgen.drawing import BLACK, WHITE, Shape, paths
from cardgen.export.unchanged import Stamp, reuse, stamp
from cardgen.layout.face import Face
from cardgen.sizes.size import Size

LONGEST_SIDE = 4096  # In pixels: the largest texture that every graphics card takes.
_SAVING: dict[str, dict[str, Any]] = {
    ".png": {"compress_level": 3},
    ".jpg": {"quality": 88, "subsampling": 0},
    ".webp": {"quality": 88, "method": 2},
}


class Trimming(NamedTuple):
    """If `is_clear`, what lies outside the cut is transparent. If not, the bleed fills it."""

    ppi: float
    is_clear: bool

    @classmethod
    def for_screen(cls, size: Size, ppi: float, is_clear: bool) -> "Trimming":
        """At `ppi`, or as near to it as a texture allows."""
        return cls(min(ppi, LONGEST_SIDE * INCH / max(size.width, size.height)), is_clear)


class _Job(NamedTuple):
    face: Face
    turn: int
    path: Path
    trimming: Trimming | None = None


class Images:
    """The pictures of one export folder. Those of the last export there are used again."""

    def __init__(self, output: Output, folder: str) -> None:
        self._output, self._folder = output, folder
        self._prefix = ""
        self._jobs: dict[str, dict[str, _Job]] = {}

    def within(self, folder: str) -> "Images":
        """These same images, but `add` takes names in `folder`, which is this one or inside it."""
        inner = copy(self)
        inner._prefix = f"{folder}/".removeprefix(f"{self._folder}/")
        return inner

    def add(self, name: str, face: Face, turn: int = 0, trimming: Trimming | None = None) -> str:
        """A PNG with its bleed at 300 ppi, or if trimmed, in the format that `name` ends with."""
        path = self._output.stage(f"{self._folder}/{self._prefix}{name}")
        key = f"{face.digest} {turn}"
        if trimming:
            key += f" {trimming} {face.size.shape} {face.size.cut} {path.suffix}"
        self._jobs.setdefault(key, {})[self._prefix + name] = _Job(face, turn, path, trimming)
        return name

    def write(self) -> None:
        index = f"images in {(self._output.folder / self._folder).resolve()}"
        earlier = recall(index) or {}
        firsts = {key: next(iter(jobs.items())) for key, jobs in self._jobs.items()}
        stale = [
            job for key, (name, job) in firsts.items() if not self._reuse(earlier.get(key), name)
        ]
        # Cards that share a picture go together, so that it is decoded once.
        stale.sort(key=lambda job: job.face.bitmaps)
        for _ in track(in_batches(_render, stale), "Rendering", len(stale)):
            pass
        for first, *others in map(dict.values, self._jobs.values()):
            for other in others:
                shutil.copyfile(first.path, other.path)
        # Each entry carries its file's stamp, so the index is safe to read even if this run fails.
        entries = {key: (name, stamp(job.path)) for key, (name, job) in firsts.items()}
        keep(index, entries)

    def _reuse(self, entry: tuple[str, Stamp] | None, name: str) -> bool:
        if entry is None:
            return False
        earlier, known = entry
        return reuse(self._output, f"{self._folder}/{earlier}", known, f"{self._folder}/{name}")


def _render(jobs: Sequence[_Job]) -> list[None]:
    from cardgen.render.raster import pngs_of

    for trimming in dict.fromkeys(job.trimming for job in jobs):
        alike = [job for job in jobs if job.trimming == trimming]
        if trimming:
            _write_trimmed(alike, trimming)
            continue
        for job, png in zip(alike, pngs_of([job.face.page(turn=job.turn) for job in alike])):
            job.path.write_bytes(png)
    return [None] * len(jobs)


def _write_trimmed(jobs: Sequence[_Job], trimming: Trimming) -> None:
    """The suffix of each job's file gives its format."""
    from cardgen.render.raster import rasterise
    from cardgen.render.sight import blank_unseen, with_margin

    ppi, masks = trimming.ppi, {}
    pages = [job.face.page(bleed=False, turn=job.turn) for job in jobs]
    for (face, turn, path, _), image in zip(jobs, rasterise(pages, ppi)):
        size = face.size
        if trimming.is_clear and size.shape != "page":
            if (size, turn) not in masks:
                (mask,) = rasterise([_silhouette(size).page(bleed=False, turn=turn)], ppi)
                masks[size, turn] = (alpha := mask.getchannel("G")), with_margin(alpha)
            alpha, seen = masks[size, turn]
            blank_unseen(image, seen)
            image.putalpha(alpha)
        image.save(path, dpi=(ppi, ppi), **_SAVING[path.suffix])


def _silhouette(size: Size) -> Face:
    return Face(size, (Shape(paths.rectangle(size.bleed), BLACK), Shape(size.outline(), WHITE)), ())

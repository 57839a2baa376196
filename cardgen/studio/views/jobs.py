"""How far a job is, and its files: to look at, and to download."""

import io
from collections import defaultdict
from contextlib import closing, suppress
from os.path import commonpath
from pathlib import Path

from PIL import Image
from pypdfium2 import PdfiumError
from starlette.responses import Response

from cardgen.basics.findings import InputError
from cardgen.render.png import encode_png
from cardgen.render.read_pdf import OpenPdf
from cardgen.studio.jobs import Job, home_of, job_in, stamp_of
from cardgen.studio.routes import Call, Json, Routes, download
from cardgen.studio.state import finding_to_json
from cardgen.studio.turns import Urgency

routes = Routes()

_FEW = 4  # A folder with more files than this is downloaded as one archive.
_MOST_SHOWN, _SHOWN_PIXELS = 12, 640
_PICTURES = (".png", ".jpg")


@routes.get("/api/jobs/{slot}", urgency=None)
def status(call: Call) -> Json:
    workspace = call.workspace
    if not (job := job_in(workspace, call.query["slot"])):
        return {"state": "none"}
    label, done, total = job.step
    about = {"name": job.name, "asked": job.asked}
    if not (result := job.result):
        return about | {"state": "running", "label": label, "done": done, "total": total}
    if job.is_cancelled:
        return about | {"state": "cancelled"}
    # What the page shows already, of the deck itself, is not said again. An error is.
    known = {(each.code, each.message) for each in workspace.snapshot.findings}
    own = (f for f in result.findings if f.level == "error" or (f.code, f.message) not in known)
    findings = [finding_to_json(finding, workspace.folder) for finding in own]
    for each in findings:  # Its buttons are made from the switches, so those go only now.
        each["message"] = job.form.in_its_words(each["message"]) if job.form else each["message"]
    files = [file for file in result.files if file.is_file()]
    top = _top_of(result.files) if files else None
    steps = (f for f in files if f.name == "UPLOAD.txt")
    return about | {
        "state": "done" if result.ok else "failed",
        "isStale": job.made_from != stamp_of(workspace.snapshot),
        "summary": result.summary,
        "findings": findings,
        "folder": top and top.relative_to(home_of(workspace).parent).as_posix(),
        "downloads": [
            {"name": name, "files": len(own), "bytes": sum(file.stat().st_size for file in own)}
            for name, own in _downloads(job).items()
        ],
        "steps": next((file.read_text("utf-8", "replace") for file in steps), ""),
    }


@routes.post("/api/jobs/{slot}/cancel", urgency=None)
def cancel(call: Call) -> Json:
    if (job := job_in(call.workspace, call.query["slot"])) and not job.result:
        job.is_cancelled = True
    return {}


@routes.get("/api/jobs/{slot}/download", urgency=None)
def download_one(call: Call) -> Response:
    from cardgen.export.manifest import write_archive

    name = call.query.get("name", "")
    if not (files := _downloads(_asked_for(call)).get(name)):
        raise InputError("missing-file", "That file is no longer there. Make it again.")
    if not name.endswith("/"):
        return download(files[0].name, files[0].read_bytes())
    top = _top_of(files)
    write_archive(packed := io.BytesIO(), {f.relative_to(top).as_posix(): f for f in files})
    return download(f"{top.parent.name}-{top.name}.zip", packed.getvalue(), "application/zip")


@routes.get("/api/jobs/{slot}/pages")
def pages(call: Call) -> Json:
    """How many pages or pictures can be looked at, and how many there are."""
    files = _to_show(_asked_for(call))
    is_pdf = bool(files) and files[0].suffix == ".pdf"
    total = _length_of(files[0]) if is_pdf else len(files)
    return {
        "shown": min(total, _MOST_SHOWN),
        "total": total,
        "noun": "page" if is_pdf else "picture",
    }


@routes.get("/api/jobs/{slot}/pages/{number:int}.png", urgency=Urgency.THUMBNAIL)
def page(call: Call) -> Response:
    """Drawn from the file itself, so it is what will print."""
    files, number = _to_show(_asked_for(call)), int(call.query["number"])
    with suppress(IndexError, PdfiumError):
        if files[0].suffix == ".pdf":
            with OpenPdf(files[0]) as pdf, pdf.page(number) as leaf:
                bitmap = leaf.render(scale=_SHOWN_PIXELS / max(leaf.get_size()))
                with closing(bitmap):
                    image = bitmap.to_pil().convert("RGB")
        else:
            with Image.open(files[number]) as whole:
                whole.thumbnail((_SHOWN_PIXELS, _SHOWN_PIXELS))
                image = whole.convert("RGB")
        return Response(encode_png(image), media_type="image/png")
    raise InputError("no-match", "There is no such page.")


def _asked_for(call: Call) -> Job:
    job = job_in(call.workspace, call.query["slot"])
    if not job or job.name != call.query.get("job"):
        raise InputError("no-match", "Those files have been made again since.")
    return job


def _top_of(files: list[Path]) -> Path:
    return Path(commonpath([file.parent for file in files]))


def _downloads(job: Job) -> dict[str, list[Path]]:
    """By name. That of a whole folder ends with a slash."""
    files = job.result.files if job.result else []
    if not (present := [file for file in files if file.is_file()]):
        return {}
    # A target's own folder is kept whole. The one that holds it has cardgen's records.
    top = _top_of(files)
    top = next((each for each in (top, *top.parents) if (each / ".cardgen").is_dir()), top)
    groups: dict[str, list[Path]] = defaultdict(list)
    for file in present:
        groups[file.relative_to(top).parts[0]].append(file)
    found: dict[str, list[Path]] = {}
    for name, own in groups.items():
        # An online table's files refer to each other, so only PDFs are of use alone.
        is_apart = len(own) <= _FEW and any(file.suffix == ".pdf" for file in own)
        if own == [top / name] or is_apart:
            found |= {file.relative_to(top).as_posix(): [file] for file in own}
        else:
            found[f"{name}/"] = own
    return found


def _to_show(job: Job) -> list[Path]:
    """The first PDF, or else the pictures."""
    files = [file for file in (job.result.files if job.result else ()) if file.is_file()]
    pdfs = [file for file in files if file.suffix == ".pdf"]
    return pdfs[:1] or [file for file in files if file.suffix in _PICTURES]


def _length_of(file: Path) -> int:
    with suppress(PdfiumError), OpenPdf(file) as pdf:
        return pdf.length
    return 0

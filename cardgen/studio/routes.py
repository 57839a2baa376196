"""What a view's module needs to answer its page: routes, and addresses and edits as JSON."""

import json
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardgen.basics import limits
from cardgen.basics.findings import InputError, Place, Stop
from cardgen.pipeline.result import Result, reporting
from cardgen.sources import editing
from cardgen.studio.turns import Urgency
from cardgen.studio.workspace import Seen, Workspace

Json = dict[str, Any]


@dataclass(frozen=True)
class Call:
    """One request. `query` is from its address, and `body` may be a dropped file."""

    workspace: Workspace
    query: Mapping[str, str]
    body: bytes

    @cached_property
    def json(self) -> Json:
        try:
            sent = json.loads(self.body)
        except (ValueError, RecursionError):
            sent = None
        if not isinstance(sent, dict):
            raise InputError("usage", "The request is not a JSON object.")
        return sent

    @property
    def seen(self) -> Seen:
        """For `Workspace.edit`, from a request that the page's `change` has sent."""
        return Seen(self.json.get("versions", {}), self.json.get("tab", ""))


Answer = Callable[[Call], Any]


class Routes(list[Route]):
    """A function takes a Call, in a thread, and gives JSON or a Response, or raises InputError.

    It has a turn to lay out and draw, unless its `urgency` is None.
    """

    def get(
        self, path: str, urgency: Urgency | None = Urgency.ANSWER
    ) -> Callable[[Answer], Answer]:
        return self._adding(path, "GET", urgency, writes=False)

    def post(
        self, path: str, urgency: Urgency | None = Urgency.EDIT, writes: bool = True
    ) -> Callable[[Answer], Answer]:
        """It needs this run's token. The preview refuses one that `writes`."""
        return self._adding(path, "POST", urgency, writes)

    def _adding(
        self, path: str, method: str, urgency: Urgency | None, writes: bool
    ) -> Callable[[Answer], Answer]:
        def add(answer: Answer) -> Answer:
            async def endpoint(request: Request) -> Response:
                workspace: Workspace = request.app.state.workspace
                workspace.turns.note_request()
                if writes and workspace.is_preview:
                    return refusal("read-only", "The preview changes nothing.", 403)
                if (body := await _body(request)) is None:
                    message = f"The file is over the limit of {limits.FILE_BYTES // 10**6} MB."
                    return refusal("limit", message, 413)
                call = Call(workspace, {**request.query_params, **request.path_params}, body)
                return await run_in_threadpool(_answered, answer, call, urgency)

            self.append(Route(path, endpoint, methods=[method]))
            return answer

        return add


async def _body(request: Request) -> bytes | None:
    body = bytearray()
    async for chunk in request.stream():
        if len(body) + len(chunk) > limits.FILE_BYTES:
            return None
        body += chunk
    return bytes(body)


def _answered(answer: Answer, call: Call, urgency: Urgency | None) -> Response:
    turn = nullcontext() if urgency is None else call.workspace.turns.take(urgency)
    with reporting(result := Result()), turn:
        if call.workspace.is_closed:
            raise Stop
        given = answer(call)
        return given if isinstance(given, Response) else json_response(given)
    for finding in result.findings:
        return refusal(finding.code, finding.message, file=finding.file)
    return refusal("not-edited", "That cannot be done while the deck has errors.")


def json_response(data: Any, status: int = 200) -> Response:
    return Response(json.dumps(data, default=str), status, media_type="application/json")


def refusal(code: str, message: str, status: int = 409, file: str | None = None) -> Response:
    return json_response(
        {"code": code, "message": message, "file": file and Path(file).name}, status
    )


def download(name: str, content: bytes, kind: str = "application/octet-stream") -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name)}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type=kind)


def saved(workspace: Workspace, change: editing.Change | None = None, **more: Any) -> Json:
    """The answer to a request that has edited. The page waits until it shows that many `saves`."""
    made = (
        [path.name for path, content in change.before.items() if content is None] if change else []
    )
    versions = {str(path): version for path, version in change.versions.items()} if change else {}
    return {"saves": workspace.saves, "made": made, "versions": versions, **more}


def place_to_json(place: Place) -> Json:
    return place._asdict()


def place_from_json(sent: Json) -> Place:
    keys = tuple(sent.get("keys") or ())
    return Place(sent["file"], sent.get("line"), sent.get("column"), sent.get("sheet") or "", keys)


def edit_from_json(sent: Json) -> editing.FileEdit:
    """Such as `{"kind": "set", "place": ..., "value": 3}`: see `Edit` in page/lib/types.d.ts."""
    try:
        place, over_formula = place_from_json(sent["place"]), bool(sent.get("overFormula"))
        match sent["kind"]:
            case "set":
                value = editing.Formula(sent["formula"]) if "formula" in sent else sent["value"]
                return editing.Set(place, value, over_formula)
            case "paste":
                return editing.Paste(place, sent["rows"], over_formula)
            case "insert":
                return editing.Insert(place, sent["items"], sent.get("like"))
            case "delete":
                return editing.Delete(place, sent.get("howMany", 1))
            case "move":
                return editing.Move(place, place_from_json(sent["to"]))
            case "rename":
                return editing.Rename(place, sent["name"])
            case "rewrite":
                return editing.Rewrite(place, str(sent["content"]))
    except (KeyError, TypeError, AttributeError):
        pass
    raise InputError("usage", "The request holds no edit that the studio knows.")

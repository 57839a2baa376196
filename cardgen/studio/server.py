"""The web server: the page's files, news of each change, and every view's routes."""

import asyncio
import pkgutil
import secrets
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path
from threading import Thread

import uvicorn
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from cardgen.basics.folders import FONTS
from cardgen.studio import views
from cardgen.studio.guard import Guard
from cardgen.studio.routes import json_response
from cardgen.studio.state import PageState
from cardgen.studio.turns import Urgency
from cardgen.studio.views import cards, shell
from cardgen.studio.workspace import Workspace

_PAGE = Path(__file__).with_name("page")
_PATIENCE = 20  # Seconds that a request for news is held open.
_WAIT_FOR_PICTURE = 0.2  # Seconds.
_SWITCH_INTERVAL = 0.0005  # Python's own 5 ms, paid at each read and write, would add up.
_KINDS = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


@contextmanager
def serving(workspace: Workspace, listener: socket.socket) -> Iterator[None]:
    token = secrets.token_urlsafe(32)
    config = uvicorn.Config(
        Guard(_application(workspace, token), listener.getsockname()[1], token),
        loop="asyncio",
        http="h11",
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=120,
        timeout_graceful_shutdown=5,
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=[[listener]], daemon=True)
    usual_interval = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_INTERVAL)
    thread.start()
    try:
        yield
    finally:
        with workspace.turns.take(Urgency.EDIT):  # What is being saved or drawn is finished first.
            workspace.close()
        server.should_exit = True
        thread.join()
        sys.setswitchinterval(usual_interval)


def _own_files() -> dict[str, Path]:
    """By their addresses. No request ever names a file on the disk."""
    files = {f"/page/{file.relative_to(_PAGE).as_posix()}": file for file in _PAGE.rglob("*.*")}
    files |= {f"/lettering/{file.name}": file for file in (FONTS / "alegreya-sans").iterdir()}
    files["/"] = files.pop("/page/index.html")
    return {address: file for address, file in files.items() if file.suffix in _KINDS}


class _EveryView:
    """Imports the views when one is first asked something, so the first card need not wait."""

    @cached_property
    def _router(self) -> Router:
        names = [f"{views.__name__}.{each.name}" for each in pkgutil.iter_modules(views.__path__)]
        return Router([route for name in names for route in import_module(name).routes])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._router({**scope, "path_params": {}}, receive, send)


def _application(workspace: Workspace, token: str) -> Starlette:
    tabs = [file.parent.name for file in _PAGE.glob("views/*/view.js")]
    state = PageState(workspace, {"token": token, "views": tabs})
    files = _own_files()

    async def own_file(request: Request) -> Response:
        workspace.turns.note_request()
        if not (file := files.get(request.scope["path"])):
            return Response("There is nothing here.", 404, media_type="text/plain")
        # A browser asks for the tab's icon again at each change of the address.
        kept = {"Cache-Control": "private, max-age=600"} if file.name == "icon.svg" else None
        return Response(file.read_bytes(), headers=kept, media_type=_KINDS[file.suffix])

    async def news(request: Request) -> Response:
        """It is held until there is something that the page, `after` its version, has not seen."""
        after, changed = request.query_params.get("after", ""), asyncio.Event()
        loop = asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(changed.set)

        async def next_change(patience: float) -> None:
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), patience)
            changed.clear()

        workspace.listeners.add(wake)
        try:
            if after == state.version and not workspace.is_closed:
                await next_change(_PATIENCE)
            # A page that is drawing "Checking…" would be slow to take the edit's picture.
            if after and workspace.snapshot.saves < workspace.saves and not workspace.is_closed:
                await next_change(_WAIT_FOR_PICTURE)
        finally:
            workspace.listeners.discard(wake)
        if workspace.is_closed:
            return Response(status_code=503)
        response = await run_in_threadpool(lambda: json_response(state.since(after)))
        response.background = BackgroundTask(workspace.draw_the_open_card)
        return response

    routes = [Route("/state", news), *shell.routes, *cards.routes]
    routes += [Route("/api/{call:path}", _EveryView()), Route("/{address:path}", own_file)]
    application = Starlette(routes=routes)
    application.state.workspace = workspace
    return application

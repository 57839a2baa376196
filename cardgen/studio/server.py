"""Serves the gallery to this machine. No request ever names a file."""

import json
import os
import re
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import quote

from cardgen.basics.findings import InputError
from cardgen.studio.gallery import Gallery
from cardgen.studio.state import state_of

_HOST, _USUAL_PORT = "127.0.0.1", 8642
_PATIENCE = 20  # Seconds that a request for news is held open.
_PAGE = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/gallery.css": ("gallery.css", "text/css; charset=utf-8"),
    **{
        f"/{name}.js": (f"{name}.js", "text/javascript; charset=utf-8")
        for name in ("gallery", "elements", "filter", "balance")
    },
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # On Windows it would share a port that is in use.

    def __init__(self, gallery: Gallery, port: int) -> None:
        super().__init__((_HOST, port), _Handler)
        self.gallery, port = gallery, self.server_address[1]
        self.address = f"http://{_HOST}:{port}/"
        # Any other name is a web page that has pointed its own domain at this machine.
        self.hosts = {name if port == 80 else f"{name}:{port}" for name in (_HOST, "localhost")}


def open_server(gallery: Gallery, port: int | None) -> Server:
    try:
        return Server(gallery, _USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is None:
            return Server(gallery, 0)
        message = f"Cannot serve on port {port} ({error}). Choose another, or leave --port out."
        raise InputError("port", message) from None


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line in the terminal."""

    def do_GET(self) -> None:
        if self.headers.get("Host", "").lower() not in self.server.hosts:
            return self._refuse(HTTPStatus.FORBIDDEN, f"Open {self.server.address} instead.")
        try:
            self._answer(self.server.gallery, *self.path.partition("?")[::2])
        except ConnectionError:
            raise
        except (InputError, OSError) as error:
            # A picture or a font may have gone since the card was laid out.
            self._refuse(HTTPStatus.CONFLICT, str(error))

    def _answer(self, gallery: Gallery, path: str, query: str) -> None:
        face = re.fullmatch(r"/faces/(\w+)-(\w+)\.png", path)
        if path in _PAGE:
            name, kind = _PAGE[path]
            self._send((Path(__file__).with_name("page") / name).read_bytes(), kind)
        elif path == "/state":
            view = gallery.view_after(query.removeprefix("after="), _PATIENCE)
            state = json.dumps(state_of(view, gallery.printer.paper))
            self._send(state.encode(), "application/json")
        elif face and (png := gallery.picture(face[1], face[2])):
            self._send(png, "image/png")
        elif path != "/deck.pdf":
            self._refuse(HTTPStatus.NOT_FOUND, "There is nothing here.")
        elif pdf := gallery.pdf():
            disposition = f"attachment; filename*=UTF-8''{quote(pdf[0])}"
            self._send(pdf[1], "application/pdf", headers={"Content-Disposition": disposition})
        else:
            self._refuse(HTTPStatus.CONFLICT, "There is no PDF while the deck has errors.")

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._send(reason.encode(errors="replace"), "text/plain; charset=utf-8", status)

    def _send(
        self,
        body: bytes,
        kind: str,
        status: HTTPStatus = HTTPStatus.OK,
        headers: dict[str, str] | None = None,
    ) -> None:
        self.send_response(status)
        own = {"Content-Type": kind, "Content-Length": str(len(body)), **(headers or {})}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

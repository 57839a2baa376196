"""Keeps every other web page out: of reading by the Host, and of writing by a token too."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

TOKEN_HEADER = "X-Cardgen-Token"
_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)
# For all but the page itself, so that a user's SVG or HTML runs nothing if it is opened alone.
_INERT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "frame-ancestors 'none'; sandbox allow-downloads"
)
_HEADERS = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._port, self._token = app, port, token
        # Any other name is a web page that has pointed its own domain at this machine.
        names = ("127.0.0.1", "localhost")
        self._hosts = {name if port == 80 else f"{name}:{port}" for name in names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
                policy = _PAGE_POLICY if scope["path"] == "/" else _INERT_POLICY
                headers["Content-Security-Policy"] = policy
            await send(message)

        reason = self._refusal(scope)
        app = PlainTextResponse(reason, 403) if reason else self._app
        await app(scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> str:
        headers = Headers(scope=scope)
        if (host := headers.get("host", "").lower()) not in self._hosts:
            return f"Open http://127.0.0.1:{self._port}/ instead."
        is_read, own = scope["method"] in ("GET", "HEAD"), f"http://{host}"
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if is_read and scope["path"] == "/":
            return ""
        if is_foreign or headers.get("origin", own if is_read else "") != own:
            return "Only the studio's own page may ask this."
        token = headers.get(TOKEN_HEADER, "")
        if not is_read and not secrets.compare_digest(token.encode(), self._token.encode()):
            return "This page is from an earlier run of the studio."
        return ""

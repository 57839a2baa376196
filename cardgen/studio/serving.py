"""`cardgen studio`, and `cardgen preview`, which is the same but read-only."""

import os
import socket
from contextlib import suppress
from pathlib import Path
from threading import Event

from cardgen.basics.findings import Findings, InputError
from cardgen.deck.load import locate
from cardgen.export.home.printer import printer_for
from cardgen.pipeline.result import Result, command
from cardgen.studio.options import PreviewOptions, ServingOptions, StudioOptions

_HOST, _USUAL_PORT = "127.0.0.1", 8642


@command(StudioOptions, designs=0, cards=0)
def open_studio(options: StudioOptions, result: Result, findings: Findings) -> None:
    """Serve the studio on 127.0.0.1 until Ctrl+C or `stop`. `on_ready` is given its address.

    With no deck, it offers those in the working folder. The result holds the open deck's findings
    as they last stood.
    """
    _serve(options.deck, options, result, findings, is_preview=False)


@command(PreviewOptions, designs=0, cards=0)
def preview_deck(options: PreviewOptions, result: Result, findings: Findings) -> None:
    """Serve a live gallery on 127.0.0.1 until Ctrl+C or `stop`. `on_ready` is given its address.

    The result holds the deck's findings as they last stood.
    """
    _serve(options.deck, options, result, findings, is_preview=True)


def _serve(
    deck: str | Path | None,
    options: ServingOptions,
    result: Result,
    findings: Findings,
    is_preview: bool,
) -> None:
    source = None if deck is None else locate(deck)
    printer, stop = printer_for(findings, options.paper), options.stop or Event()
    with _listening(options.port) as listener:
        # A connection that is made before this is set would hold each answer back for 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # A browser can start while the rest is imported. Its first request waits at the socket.
        options.on_ready(f"http://{_HOST}:{listener.getsockname()[1]}/")
        from cardgen.studio.server import serving
        from cardgen.studio.workspace import Workspace

        workspace = Workspace(source, printer, options.ink, options.reading, is_preview)
        with suppress(KeyboardInterrupt), serving(workspace, listener):
            from cardgen.studio.refresh import Refresher  # The page loads meanwhile.

            Refresher(workspace, stop).run()
    designs = workspace.snapshot.designs
    findings.extend(workspace.snapshot.findings)
    result.data = {"designs": len(designs), "cards": sum(each.count for each in designs)}


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_HOST, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        reason = os.strerror(error.errno or 0)
        message = f"Cannot serve on port {port} ({reason}). Choose another, or leave --port out."
        raise InputError("port", message) from None

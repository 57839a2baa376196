"""`cardgen preview`."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from threading import Event, Thread

from cardgen.api.printing import printer_for
from cardgen.deck.load import locate
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import INKS, Source, require
from cardgen.sources.options import ReadOptions
from cardgen.studio.gallery import Gallery
from cardgen.studio.refresh import Refresher
from cardgen.studio.server import open_server


def preview_deck(
    deck: Source,
    *,
    port: int | None = None,
    paper: str = "letter",
    ink: str = "full",
    reading: ReadOptions | None = None,
    on_ready: Callable[[str], object] = print,
    stop: Event | None = None,
) -> Result:
    """Serve a live gallery on 127.0.0.1 until Ctrl+C or `stop`. `on_ready` is given its address.

    The result holds the deck's findings as they last stood.
    """
    result = Result(data={"designs": 0, "cards": 0})
    with reporting(result) as findings:
        require("--ink", ink, INKS)
        path = locate(deck)
        gallery = Gallery(str(deck), printer_for(findings, paper))
        with open_server(gallery, port) as server, suppress(KeyboardInterrupt):
            Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            try:
                on_ready(server.address)
                Context().run(Refresher(path, gallery, ink, reading, stop or Event()).run)
            finally:
                server.shutdown()
        gallery.close()
        designs = gallery.view.designs
        findings.extend(gallery.view.findings)
        result.data = {"designs": len(designs), "cards": sum(each.count for each in designs)}
    return result

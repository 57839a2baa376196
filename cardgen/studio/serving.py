"""`cardgen preview`."""

from contextlib import suppress
from contextvars import Context
from threading import Event, Thread

from cardgen.basics.findings import Findings
from cardgen.deck.load import locate
from cardgen.export.home.printer import printer_for
from cardgen.pipeline.result import Result, command
from cardgen.studio.gallery import Gallery
from cardgen.studio.options import PreviewOptions
from cardgen.studio.refresh import Refresher
from cardgen.studio.server import open_server


@command(PreviewOptions, designs=0, cards=0)
def preview_deck(options: PreviewOptions, result: Result, findings: Findings) -> None:
    """Serve a live gallery on 127.0.0.1 until Ctrl+C or `stop`. `on_ready` is given its address.

    The result holds the deck's findings as they last stood.
    """
    path = locate(options.deck)
    gallery = Gallery(str(options.deck), printer_for(findings, options.paper))
    with open_server(gallery, options.port) as server, suppress(KeyboardInterrupt):
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            options.on_ready(server.address)
            Context().run(
                Refresher(path, gallery, options.ink, options.reading, options.stop or Event()).run
            )
        finally:
            server.shutdown()
    gallery.close()
    designs = gallery.view.designs
    findings.extend(gallery.view.findings)
    result.data = {"designs": len(designs), "cards": sum(each.count for each in designs)}

"""The gallery: an open card's cells, and the PDF of all of them."""

import io

from starlette.responses import Response

from cardgen.basics.findings import Findings, InputError
from cardgen.basics.values import as_text
from cardgen.studio.routes import Call, Json, Routes, download

routes = Routes()


@routes.get("/api/cards/fields", urgency=None)
def fields(call: Call) -> Json:
    design = call.workspace.snapshot.tile(call.query.get("key", "")).design
    cells = design.card.fields.items() if design else ()
    return {"fields": [[column, text] for column, value in cells if (text := as_text(value))]}


@routes.get("/deck.pdf", urgency=None)
def pdf(call: Call) -> Response:
    """What `cardgen print` would give."""
    from cardgen.export.home.imposition import home_pdf
    from cardgen.export.print_and_play import print_and_play_pdf

    printer = call.workspace.printer
    if not (game := call.workspace.checked().printable):
        raise InputError("usage", "There is no PDF while the deck has errors.")
    with call.workspace.turns.take(), io.BytesIO() as file:
        if game.listed_parts:
            print_and_play_pdf(file, game, printer, Findings())
        else:
            home_pdf(file, game.parts[0], printer, Findings())
        name = f"{game.named(f'{game.name}-{printer.paper}')}.pdf"
        return download(name, file.getvalue(), "application/pdf")

"""What every view needs: pictures, the filter, edits, undo, and the findings' buttons."""

from starlette.responses import Response

from cardgen.basics.findings import InputError
from cardgen.studio.filtering import filtered
from cardgen.studio.pictures import PictureSize
from cardgen.studio.remedies import keys_for
from cardgen.studio.routes import Call, Json, Routes, edit_from_json, refusal, saved
from cardgen.studio.turns import Urgency
from cardgen.studio.workspace import Focus

routes = Routes()


@routes.get("/faces/{digest}.png", urgency=None)
def picture(call: Call) -> Response:
    workspace, digest, width = call.workspace, call.query["digest"], call.query.get("width", "512")
    face = workspace.snapshot.faces.get(digest) or workspace.pictures.offered(digest)
    if not face or not width.isdecimal() or len(width) > 5:
        return refusal("no-match", "There is no such picture.", 404)
    size = PictureSize(int(width), call.query.get("bleed") != "no")
    urgency = Urgency.THUMBNAIL if "thumbnail" in call.query else Urgency.ANSWER
    png = workspace.pictures.png(face, size, urgency)
    return Response(png, headers={"Cache-Control": "private, max-age=600"}, media_type="image/png")


@routes.get("/api/filter", urgency=None)
def filter_tiles(call: Call) -> Json:
    try:
        tiles = filtered(call.workspace.snapshot, call.query.get("text", "")[:1000])
    except InputError as error:
        return {"keys": [], "problem": error.message}
    return {"keys": [tile.key for tile in tiles], "problem": ""}


@routes.post("/api/focus", urgency=None, writes=False)
def focus(call: Call) -> Json:
    shown = call.json.get("pictures", ())[:4]
    sizes = [(int(e["side"]), PictureSize(int(e["width"]), bool(e["bleed"]))) for e in shown]
    call.workspace.focus = Focus(str(call.json.get("key")), sizes)
    return {}


@routes.post("/api/edit")
def edit(call: Call) -> Json:
    edits = [edit_from_json(each) for each in call.json.get("edits", ())]
    label, group = str(call.json.get("label", "Edit")), str(call.json.get("group", ""))
    return saved(call.workspace, call.workspace.edit(label, edits, call.seen, group))


@routes.post("/api/keys")
def set_keys(call: Call) -> Json:
    keys = {tuple(path): value for path, value in call.json["keys"]}
    label, group = call.json["label"], call.json.get("group", "")
    return saved(call.workspace, call.workspace.set_keys(call.json["part"], label, keys, group))


@routes.post("/api/remedy")
def remedy(call: Call) -> Json:
    workspace, part = call.workspace, call.json.get("part")
    option, value, typed = call.json["option"], call.json["value"], workspace.deck_keys(part).typed
    keys = keys_for(option, value, typed)
    if (
        option == "columns"
        and ("columns", "text") in keys
        and "text" not in typed.get("columns", ())
    ):
        # Naming one column of text must not take the others' place.
        decks = workspace.snapshot.game.parts if workspace.snapshot.game else ()
        guessed = next((deck.roles.get("text") for deck in decks if deck.part == part), None)
        keys = keys_for(option, value, {"columns": {"text": guessed}})
    return saved(workspace, workspace.set_keys(part, call.json["label"], keys))


@routes.post("/api/undo")
def undo(call: Call) -> Json:
    step = call.workspace.undo(back=not call.json.get("redo"))
    return saved(call.workspace, label=step and step.label)

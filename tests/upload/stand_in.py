"""A stand-in for The Game Crafter's API on 127.0.0.1, with faults to order.

It follows the vendor's developer pages and the Wing framework that the site runs on, and takes
nothing from cardgen. products.csv is from the vendor's products API.
"""

import csv
import json
import math
import re
import struct
import threading
import uuid
from collections import Counter
from dataclasses import dataclass
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

_TABLE = Path(__file__).with_name("products.csv").read_text("utf-8")
PRODUCTS = {row["identity"]: row for row in csv.DictReader(_TABLE.splitlines())}
# Each type's parent's type, the field that names it, the parent's list, and its other fields.
TYPES = {
    "designer": ("user", "user_id", "designers", ""),
    "game": ("designer", "designer_id", "games", ""),
    "folder": ("folder", "parent_id", "folders", "user_id"),
    "file": ("folder", "folder_id", "files", ""),
    "deck": ("game", "game_id", "decks", "back_id"),
    "card": ("deck", "deck_id", "cards", "face_id back_id back_from"),
    "twosidedset": ("game", "game_id", "twosidedsets", "back_id"),
    "twosided": ("twosidedset", "set_id", "members", "face_id back_id back_from"),
    "twosidedsluggedset": ("game", "game_id", "twosidedsluggedsets", "back_id"),
    "twosidedslugged": ("twosidedsluggedset", "set_id", "members", "face_id back_id back_from"),
    "booklet": ("game", "game_id", "booklets", ""),
    "bookletpage": ("booklet", "booklet_id", "pages", "image_id sequence_number"),
    "onesided": ("game", "game_id", "smallgamemats mediumgamemats", "face_id"),
    "onesidedgloss": ("game", "game_id", "onesidedglosses", "face_id"),
    "document": ("game", "game_id", "documents", "pdf_id use_for"),
    "scorepad": ("game", "game_id", "scorepads", "face_id back_id"),
    "tuckbox": ("game", "game_id", "tuckboxes", "outside_id"),
    "twosidedbox": ("game", "game_id", "twosidedboxes", "top_id bottom_id"),
    "twosidedboxgloss": ("game", "game_id", "twosidedboxglosses", "top_id bottom_id"),
}


class Ouch(Exception):
    """A code and a message."""


@dataclass
class Fault:
    """Spoils the call that matches `call`, after `skip` such calls, `times` over.

    `how` is a status to answer with, "drop" to hang up, or a function that returns one of those.
    `when` says whether the call itself is carried out: "never", "first" or "late".
    """

    call: str
    how: object
    when: str = "never"
    skip: int = 0
    times: int = 1


class StandIn:
    def __init__(self, now):
        self.now, self.things, self.contents = now, {}, {}
        self.accounts, self.sessions, self.issued = {}, {}, []
        self.log, self.faults, self.late = [], [], []
        self.largest_page, self.rejects_pictures = 100, False
        self.gives_prices = True
        self.lock = threading.Lock()
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self.server.site = self
        self.address = f"http://127.0.0.1:{self.server.server_port}/api"
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def add(self, type, **fields):
        id = str(uuid.uuid4()).upper()
        self.things[id] = {"id": id, "object_type": type, **fields}
        return self.things[id]

    def add_account(self, username, password, key):
        user = self.add("user", username=username)
        user["owner"] = user["id"]
        user["root_folder_id"] = self.add("folder", name="Home", owner=user["id"])["id"]
        self.add("designer", name="Marsh Games", user_id=user["id"], owner=user["id"])
        self.accounts[username] = (password, key, user)
        return user

    def all(self, type, **fields):
        wanted = {"object_type": type, **fields}.items()
        return [thing for thing in self.things.values() if wanted <= thing.items()]

    def one(self, type, **fields):
        (thing,) = self.all(type, **fields)
        return thing

    def delete(self, thing):
        del self.things[thing["id"]]
        for child in list(self.things.values()):
            link = TYPES.get(child["object_type"], [None, None])[1]
            if child.get(link) == thing["id"]:
                self.delete(child)

    def changes(self):
        """The calls that write, since the log was last cleared, without their ids."""
        calls = (f"{method} /{url.split('/')[2]}" for _, method, url, _ in self.log)
        return Counter(call for call in calls if not re.match("GET|POST /session", call))

    def answer(self, method, url, form):
        """A status and a body, or None to hang up."""
        self.log.append((self.now(), method, url, form))
        for due, call in list(self.late):
            if self.now() >= due:
                self.late.remove((due, call))
                self.route(*call)
        if fault := self.fault_for(f"{method} {url.removeprefix('/api')}"):
            if fault.when == "first":
                self.route(method, url, form)
            elif fault.when == "late":
                self.late.append((self.now() + 15, (method, url, form)))
            how = fault.how() if callable(fault.how) else fault.how
            if how == "drop":
                return None
            if how in (200, 307, 502):
                return how, "<html>Something else</html>"
            return how, {"error": {"code": how, "message": f"No: {form}"[-280:], "data": None}}
        try:
            if sum(at > self.now() - 1 for at, *_ in self.log[-5:]) > 4:
                raise Ouch(452, "Slow down!")
            return 200, {"result": self.route(method, url, form)}
        except Ouch as ouch:
            code, message = ouch.args
            return code, {"error": {"code": code, "message": message, "data": None}}

    def fault_for(self, call):
        for fault in self.faults:
            if fault.times and re.match(fault.call, call):
                if not fault.skip:
                    fault.times -= 1
                    return fault
                fault.skip -= 1
        return None

    def route(self, method, url, form):
        type, id, listing = [*urlsplit(url).path.split("/")[2:], None, None][:3]
        if (method, type) == ("POST", "session"):
            return self.sign_in(form)
        user = self.sessions.get(form.get("session_id"))
        if method == "POST" and type in TYPES:
            if not user:
                raise Ouch(401, "You must log in to do that.")
            return self.create(type, form, user)
        thing = self.things.get(id)
        if not thing or thing["object_type"] != type:
            raise Ouch(404, "Not found.")
        if method == "GET":
            return self.listed(thing, listing, url, user) if listing else self.view(thing, user)
        if thing.get("owner") != user:
            raise Ouch(450, "Insufficient privileges.")
        if method == "PUT":
            return self.fill(thing, form)
        self.delete(thing)
        return {"success": 1}

    def sign_in(self, form):
        if form.get("username") not in self.accounts:
            raise Ouch(440, "User not found.")
        password, key, user = self.accounts[form["username"]]
        if form.get("api_key_id") != key:
            raise Ouch(441, "API Key does not belong to this user.")
        if form.get("password") != password:
            raise Ouch(454, "Password incorrect.")
        self.issued.append(str(uuid.uuid4()).upper())
        self.sessions[self.issued[-1]] = user["id"]
        return {"id": self.issued[-1], "user_id": user["id"], "object_type": "session"}

    def view(self, thing, user):
        """A stranger sees only the public fields."""
        shown = thing if thing.get("owner") == user else ("id", "name", "object_type")
        fields = {field: thing.get(field) for field in shown if field != "owner"}
        return fields | (self.prices(thing) if thing["object_type"] == "game" else {})

    def prices(self, game):
        """Made-up ones, which follow the cards that the account has. Numbers may come as text."""
        cost = 5 + sum(card["quantity"] for card in self.all("card", owner=game.get("owner")))
        prices = {"price1": f"{cost:.4f}", "price10": cost * 0.9, "price100": f"{cost * 0.6:.2f}"}
        return prices if self.gives_prices else dict.fromkeys(prices)

    def listed(self, parent, listing, url, user):
        if (parent["object_type"], listing) == ("user", "games"):
            things = self.all("game", owner=parent["id"])
        else:
            owned = {t: row[2] for t, row in TYPES.items() if row[0] == parent["object_type"]}
            types = [type for type, names in owned.items() if listing in names.split()]
            if not types:
                raise Ouch(404, "Not found.")
            things = self.all(types[0], **{TYPES[types[0]][1]: parent["id"]})
            if types == ["onesided"]:  # Each size has a list of its own.
                things = [each for each in things if listing == f"{each['identity'].lower()}s"]
        query = dict(parse_qsl(urlsplit(url).query))
        size, page = int(query.get("_items_per_page", 25)), int(query.get("_page_number", 1))
        size = min(size if 1 <= size <= 100 else 25, self.largest_page)
        paging = {"total_pages": str(math.ceil(len(things) / size)), "page_number": page}
        items = [self.view(thing, user) for thing in things[(page - 1) * size : page * size]]
        return {"items": items, "paging": paging}

    def create(self, type, form, user):
        parent_type, link, _, fields = TYPES[type]
        for required in ("name", link, *(["file"] if type == "file" else [])):
            if not form.get(required):
                raise Ouch(441, f"{required} is required.")
        if self.things.get(form[link], {}).get("object_type") != parent_type:
            raise Ouch(440, f"{link} does not exist.")
        if parent_type == "game" and PRODUCTS.get(form.get("identity"), {}).get("api") != type:
            raise Ouch(442, "That identity is not of this type.")
        thing = self.add(type, owner=user, quantity=1, **dict.fromkeys(fields.split()))
        thing |= {link: form[link], "identity": form.get("identity")}
        if type == "document":
            thing["use_for"] = "Print and Download"
        if type == "file":
            self.contents[thing["id"]] = form["file"]
        try:
            return self.fill(thing, form)
        except Ouch:
            self.delete(thing)
            raise

    def fill(self, thing, form):
        warnings, type = [], thing["object_type"]
        parent = self.things[thing[TYPES[type][1]]]
        for field, value in form.items():
            if field == "quantity" and not 1 <= int(value) <= 99:
                raise Ouch(442, "quantity must be between 1 and 99.")
            if field.endswith("_id") and value == "":
                raise Ouch(441, f"{field} is required.")
            allowed = ("Deck", "Card") if type == "card" else ("Set", "Component")
            if field == "back_from" and value not in allowed:
                raise Ouch(442, "back_from is not one of its options.")
            if field == "quantity" or field.startswith("has_proofed_"):
                thing[field] = int(value)
            elif field in ("name", *TYPES[type][3].split()):
                is_file = value and field.endswith("_id") and field != "user_id"
                if is_file and not self.suits(value, thing["identity"] or parent["identity"]):
                    warnings.append({"code": 445, "message": "The image is the wrong size."})
                else:
                    thing[field] = value or None
        if "back_from" in thing and thing["back_id"] and not parent["back_id"]:
            parent["back_id"] = thing["back_id"]
        return self.view(thing, thing["owner"]) | ({"_warnings": warnings} if warnings else {})

    def suits(self, file, identity):
        if file not in self.things:
            raise Ouch(440, "That file does not exist.")
        content, product = self.contents[file], PRODUCTS[identity]
        if identity == "Document":
            return content.startswith(b"%PDF")
        pixels = (int(product["width"]), int(product["height"]))
        return struct.unpack(">II", content[16:24]) == pixels and not self.rejects_pictures


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def serve(self):
        site, form = self.server.site, self.form()
        if cookie := SimpleCookie(self.headers.get("Cookie", "")).get("session_id"):
            form.setdefault("session_id", cookie.value)
        with site.lock:
            answer = site.answer(self.command, self.path, form)
        if answer is None:
            self.close_connection = True
            return
        status, body = answer
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        if status == 307:
            self.send_header("Location", f"{site.address}/elsewhere")
        if self.path == "/api/session" and "result" in body:
            self.send_header("Set-Cookie", f"session_id={body['result']['id']}; path=/api")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_DELETE = serve

    def form(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.headers.get_content_type() == "application/json":
            return json.loads(body)
        boundary = self.headers.get_boundary()
        if not boundary:
            return dict(parse_qsl(body.decode(), keep_blank_values=True))
        form = {}
        for part in body.split(f"--{boundary}".encode())[1:-1]:
            head, _, content = part[:-2].partition(b"\r\n\r\n")
            name = re.search(rb' name="(\w+)"', head)[1].decode()
            form[name] = content if b"filename=" in head else content.decode()
        return form

    def log_message(self, *_):
        pass

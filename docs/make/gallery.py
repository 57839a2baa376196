"""Writes the gallery and scenery pages, and their pictures, from what cardgen exports."""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image

import cardgen
from cardgen.basics.folders import ART
from cardgen.scenery.figure.held import UPRIGHT
from cardgen.scenery.figure.words import figure_words
from cardgen.scenery.palette import read_palettes
from cardgen.scenery.pieces import pieces

DOCS = Path(__file__).parent.parent
WIDTH, GAP, GROUND = 1600, 8, "#e9e4d8"
PIECES_TO_A_SHEET = 42
CARDS_ACROSS = ((2, 2), (9, 6), (36, 8), (108, 11))
LOW_INK_SAMPLE = "weird-wood"
PEOPLE_SHEETS = {
    "poses": ("pose", "gaze"),
    "looks": ("tribe", "build", "wear", "cape"),
    "heads": ("face", "hair", "hat"),
    "things": ("holds", "aura"),
}
EXAMPLES = {
    "forest moss wolf fog 7": "forest moss wolf fog 7",
    "from-left, and an archer": "forest moss from-left wolf(x=22 flip size=0.8) archer(x=-26) 7",
    "from-below, and a party": "giants amber from-below tower(x=18 size=1.3) party(x=-20) 2",
    "pose=leap": "cavern magma open-view lava knight(y=12 pose=leap trim=teal) 3",
}
LABELLED_SCENE = [
    {"type": "image", "box": "trim", "src": "{{ recipe }}"},
    {
        "type": "text",
        "box": {"left": 0, "right": 0, "bottom": 0, "height": "11%"},
        "text": "{{ name }}",
        "size": "13pt",
        "color": "white",
        "align": "center",
        "valign": "middle",
    },
]


def exported(deck: str | Path, folder: Path, to: str = "pdf", **options: object) -> cardgen.Result:
    result = cardgen.export_deck(deck, to=to, out=folder, **options)
    if not result.ok:
        sys.exit("\n".join(map(str, result.findings)))
    return result


def sides_of(result: cardgen.Result, across: int) -> list[Image.Image]:
    """Each distinct side once, trimmed. Fronts come first."""
    sides = {}
    with pdfium.PdfDocument(result.files[0]) as document:
        to_a_card = len(document) // result.data["cards"]
        for number in sorted(range(len(document)), key=lambda number: number % to_a_card):
            page = document[number]
            left, bottom, right, top = page.get_trimbox()
            crop = left, bottom, page.get_width() - right, page.get_height() - top
            width = (WIDTH - GAP) // across - GAP
            side = page.render(2 * width / (right - left), crop=crop).to_pil().reduce(2)
            sides[side.tobytes()] = side
    return list(sides.values())


def save_sheet(sides: list[Image.Image], across: int, name: str) -> None:
    width, height = (length + GAP for length in sides[0].size)
    size = min(across, len(sides)) * width + GAP, -(-len(sides) // across) * height + GAP
    sheet = Image.new("RGB", size, GROUND)
    for index, side in enumerate(sides):
        sheet.paste(side, (GAP + index % across * width, GAP + index // across * height))
    sheet.save(DOCS / "images" / f"{name}.jpg", quality=80, optimize=True)


def picture_of(deck: str, name: str, folder: Path, ink: str = "full") -> str:
    result = exported(deck, folder, ink=ink)
    designs = result.data["designs"]
    across = next(across for most, across in CARDS_ACROSS if designs <= most)
    save_sheet(sides_of(result, across), across, name)
    return f"![Every side of {deck}](../images/{name}.jpg)\n"


def gallery(folder: Path) -> Iterator[str]:
    yield "# Gallery\n"
    yield (
        "Every shipped deck, with its backs. `cardgen print NAME` prints one, and `make docs` "
        "draws this page.\nThe [player's guide](../guides/player.md) shows the character sheets.\n"
    )
    for deck in cardgen.list_decks().data["decks"]:
        yield f"## {deck['title']}: `{deck['name']}`\n"
        yield picture_of(deck["name"], f"deck-{deck['name']}", folder)
    yield "## Low ink\n"
    yield "`--ink low` prints any of them as line art.\n"
    yield picture_of(LOW_INK_SAMPLE, "low-ink", folder, "low")
    files = exported("weird-wood", folder, "gamecrafter", proof=True).files
    with Image.open(next(file for file in files if "shop" in file.name)) as shop:
        shop.thumbnail((WIDTH, WIDTH))
        shop.convert("RGB").save(DOCS / "images/cover.jpg", quality=86, optimize=True)


def recipes_of(kind: str) -> dict[str, str]:
    if kind == "palette":
        return {name: f"plains {name} stag" for name in read_palettes(ART / "palettes.yaml")}
    chosen = sorted((name, piece) for name, piece in pieces().items() if piece.kind == kind)
    return {name: f"{piece.preview} {name}".strip() for name, piece in chosen}


def people() -> Iterator[tuple[str, dict[str, str], dict[str, str]]]:
    """For each sheet of figures: its name, its recipes, and what each one shows."""
    words = figure_words()
    for name, options in PEOPLE_SHEETS.items():
        about = {f"{key}={word}": text for key in options for word, text in words[key].items()}
        recipes = {option: f"backdrop mist {posed(option)}" for option in about}
        yield name, recipes, about


def posed(option: str) -> str:
    key, word = option.split("=")
    if key in ("face", "hair", "hat"):
        return f"person(size=3.3 y=-100 x=4 cloth=teal trim=red {option})"
    if key == "pose":
        return f"elf(size=1.25 y={24 if word == 'ride' else 0} tribe=wolfriders {option})"
    return (
        f"person(size=1.3 cloth=teal trim=red {'pose=offer' if word in UPRIGHT else ''} {option})"
    )


def painted(recipes: dict[str, str], across: int, name: str, folder: Path) -> str:
    deck = {
        "size": ["2.75in", "2.5in"],
        "cards": [{"name": name, "recipe": recipe} for name, recipe in recipes.items()],
        "layouts": {"card": {"elements": LABELLED_SCENE}},
    }
    (folder / f"{name}.yaml").write_text(json.dumps(deck), "utf-8")
    save_sheet(sides_of(exported(folder / f"{name}.yaml", folder), across), across, name)
    return f"![From {min(recipes)} to {max(recipes)}](../images/{name}.jpg)\n"


def scenery(folder: Path) -> Iterator[str]:
    painted(EXAMPLES, 4, "painter", folder)
    yield "# Scenery\n"
    yield "Everything that [the painter](../guides/painter.md) knows. `make docs` draws it.\n"
    for kind in ("setting", "viewpoint", "effect", "subject"):
        yield f"## {kind.title()}s\n"
        recipes = list(recipes_of(kind).items())
        for number, start in enumerate(range(0, len(recipes), PIECES_TO_A_SHEET), 1):
            batch = dict(recipes[start : start + PIECES_TO_A_SHEET])
            yield painted(batch, 4 if kind == "viewpoint" else 6, f"{kind}s-{number}", folder)
            rows = (
                f"| `{recipe}` | {' '.join(pieces()[name].about.split())} |\n"
                for name, recipe in batch.items()
            )
            yield f"| Recipe | Shows |\n|---|---|\n{''.join(rows)}"
    for name, recipes, about in people():
        yield f"## People: {name}\n"
        yield painted(recipes, 8, f"people-{name}", folder)
        rows = "".join(f"| {option} | {text} |\n" for option, text in about.items())
        yield f"| In a person's brackets | Shows |\n|---|---|\n{rows}"
    colours = ", ".join(f"`{word}`" for word in figure_words()["cloth"])
    yield f"`skin`, `locks`, `cloth` and `trim` each take a colour: {colours}.\n"
    yield "## Palettes\n"
    yield "Each is painted as `plains NAME stag`.\n"
    yield painted(recipes_of("palette"), 9, "palettes", folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for page in (gallery, scenery):
            if sys.argv[1:] in ([], [page.__name__]):
                text = "\n".join(page(Path(scratch)))
                (DOCS / f"reference/{page.__name__}.md").write_text(text, "utf-8")

"""Draws the pictures of the pages on themes and icons, and writes the tables of icons."""

import csv
import json
import tempfile
from pathlib import Path

from gallery import DOCS, GROUND, exported, save_sheet, sides_of
from PIL import Image, ImageDraw

import cardgen
from cardgen import find_icons
from cardgen.drawing.materials import MATERIALS
from cardgen.themes.catalogue import THEMES

SPELL = {
    "Name": "Lantern of the Drowned",
    "Level": 2,
    "School": "Conjuration",
    "Casting Time": "1 action",
    "Range": "60 feet",
    "Components": "V, S, M",
    "Duration": "10 minutes",
    "Description": "A cold light rises from the nearest water and follows you. Anything that died "
    "within its glow in the last year must answer one question truthfully, and may then ask one "
    "of you.\n**At higher levels.** The light lasts an hour for each level above the second, and "
    "reaches those who died up to a century ago.",
}
WARD = SPELL | {"Name": "Frost Ward", "Level": 1, "School": "Abjuration", "Range": "Self"}
WARD["Description"] = "Ice closes over your skin. You take half damage from fire."
PROMPTS = [
    {"Prompt": "Name three things that you would never lend.", "Category": "Truth"},
    {"Prompt": "Penguin", "Category": "Act it out"},
]
FILLS = "#efd7a7 #f6f0e0 #f1d5a3 #c3ccd6 #9a6a42 #f6ead0"
FILLS += " #d2d2cd #f3ead2 #2c5a8c #16324a #b3362a #c9b28a"
TABLES = "<!-- `make docs` writes the rest of this page. -->\n"


def cards_of(sheet: Path, across: int, ink: str = "full", **options: str) -> list[Image.Image]:
    reading = cardgen.ReadOptions(**options)
    return sides_of(exported(sheet, sheet.parent / "out", ink=ink, reading=reading), across)


def sheet_of(path: Path, rows: list[dict[str, object]]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def sheet_in_guide(folder: Path, name: str) -> Path:
    page = (DOCS / "guides/themes.md").read_text("utf-8")
    (folder / name).write_text(page.partition(f"# {name}\n")[2].partition("```")[0], "utf-8")
    return folder / name


def table_themes(folder: Path) -> None:
    omens, monsters, conditions, party = (
        sheet_in_guide(folder, f"{name}.csv")
        for name in ("omens", "monsters", "conditions", "party")
    )
    cards = cards_of(monsters, 5, theme="statblock")[:1]
    cards += cards_of(omens, 5, theme="playing-cards")[:3]
    markers = cards_of(conditions, 10, theme="token")[:6]
    side = markers[0].width
    together, disc = Image.new("RGB", (2 * side, 3 * side), GROUND), Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), 255)
    for index, marker in enumerate(markers):
        together.paste(marker, (index % 2 * side, index // 2 * side), disc)
    save_sheet([*cards, together], 5, "themes-table")
    save_sheet(cards_of(party, 2, theme="character")[:1], 1, "themes-character")


def themes(folder: Path) -> None:
    marsh = sheet_in_guide(folder, "marsh.csv")
    columns = [cards_of(marsh, 5, theme=theme) for theme in list(THEMES)[1:6]]
    save_sheet([column[row] for row in (0, 2, 4) for column in columns], 5, "themes")
    save_sheet(cards_of(marsh, 4, theme="fantasy", art="auto")[:4], 4, "themes-art")
    spells = sheet_of(folder / "spells.csv", [WARD, SPELL])
    prompts = sheet_of(folder / "prompts.csv", PROMPTS)
    shown = [(spells, "fantasy"), (spells, "grimoire"), (prompts, "party")]
    fronts = [side for sheet, theme in shown for side in cards_of(sheet, 6, theme=theme)[:2]]
    save_sheet(fronts, 6, "themes-fronts")


def pictures(folder: Path, name: str, size: list[str], cards: list, elements: list, across: int):
    deck = {"size": size, "cards": cards, "layouts": {"card": {"elements": elements}}}
    (folder / f"{name}.yaml").write_text(json.dumps(deck), "utf-8")
    save_sheet(sides_of(exported(folder / f"{name}.yaml", folder), across), across, name)


def materials(folder: Path) -> None:
    cards = [{"name": name, "fill": fill} for name, fill in zip(MATERIALS, FILLS.split())]
    plaque = {"type": "text", "text": "{{ name }}", "material": "{{ name }}", "size": "15pt"}
    plaque |= {"align": "center", "valign": "middle", "font": "Alegreya", "weight": "bold"}
    upper, lower = ({"top": top, "width": "120pt", "height": "46pt"} for top in ("10pt", "64pt"))
    elements = [
        plaque | {"box": upper, "fill": "{{ fill }}", "color": "{{ fill | readable }}"},
        plaque | {"box": lower, "fill": "white", "stroke": "black"},
    ]
    pictures(folder, "materials", ["140pt", "120pt"], cards, elements, 6)


def icons(folder: Path) -> None:
    found = find_icons(folder=folder).data["icons"]
    label = {"type": "text", "text": "{{ name }}", "size": "10pt", "leading": 1, "align": "center"}
    elements = [
        {"type": "icon", "name": "{{ name }}", "box": {"top": "8pt", "height": "40pt"}},
        label | {"box": {"left": "2pt", "right": "2pt", "top": "52pt", "bottom": 0}},
    ]
    cards = [{"name": icon["name"]} for icon in found]
    pictures(folder, "icons", ["72pt", "72pt"], cards, elements, 16)
    rows = ["| Group | Icons |", "|---|---|"]
    for group in dict.fromkeys(icon["group"] for icon in found):
        names = " ".join(f"`{icon['name']}`" for icon in found if icon["group"] == group)
        rows.append(f"| {group} | {names} |")
    page = DOCS / "reference/icons.md"
    written = page.read_text("utf-8").partition(TABLES)[0]
    page.write_text(f"{written}{TABLES}\n" + "\n".join(rows) + "\n", "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for draw in (themes, table_themes, materials, icons):
            draw(Path(scratch))

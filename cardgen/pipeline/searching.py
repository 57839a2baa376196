"""Searches the icons and the painter's words, and pictures what is found."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import wrap
from typing import Any

from cardgen.basics.findings import Findings, InputError, suggest
from cardgen.basics.folders import ART, Folders
from cardgen.basics.output import publishing
from cardgen.basics.wording import some
from cardgen.layout.credits import credit
from cardgen.layout.icons import COMMON, Icons
from cardgen.sizes.table import named_sizes
from cardgen.sources.card import Card
from cardgen.themes.words import Entry, closeness, entries

Found = dict[str, Any]
_OWN = "Your own"
_TO_A_PAGE = {"icons": 130, "scenes": 20}
_LINE = 96


def icons_matching(word: str, folders: Folders) -> tuple[list[Found], list[str]]:
    """They come best first, and with the lines for a terminal."""
    icons = Icons(folders)
    every = [*_icon_files(icons), *(_icons_in_sets(icons) if word.strip() else ())]
    found = _best_first(word, every)
    described = [_line(f":{icon['name']}:", ", ".join(icon["words"])) for icon in found]
    lines = described if word.strip() else _by_group(found)
    for name in icons.sets:
        icon_set = icons.set_called(name)
        lines.append(f"{name}/ has {some(len(icon_set.names), 'icon')} to search.")
        lines.append(credit(name, icon_set))
    return found, [*lines, _closing(word, found, every, "Type one in card text, as :coin:.")]


def scenes_matching(word: str, folders: Folders) -> tuple[list[Found], list[str]]:
    found = _best_first(word, every := list(_scene_words(folders)))
    described = [_line(each["recipe"], each["about"], 36) for each in found]
    lines = described if word.strip() else _by_group(found)
    advice = "Put a recipe, such as 'forest wolf fog', in a card's art column."
    return found, [*lines, _closing(word, found, every, advice)]


def folders_at(folder: str | Path) -> Folders:
    path = Path(folder)
    if not path.exists():
        raise InputError("missing-file", f"There is no folder '{folder}'.")
    return Folders(path if path.is_dir() else path.parent)


def _icon_files(icons: Icons) -> Iterator[Found]:
    shipped = entries("icons")
    own = [name for name, path in icons.files.items() if not path.is_relative_to(ART)]
    for name in own:
        yield {"name": name, "group": _OWN, "words": []}
    for name, entry in shipped.items():
        typed = name
        if name in own:
            typed = f"{COMMON}/{name}"  # The user's icon has taken its bare name.
        if typed == name or typed in icons.files:
            yield {"name": typed, "group": entry.group, "words": list(entry.words)}


def _icons_in_sets(icons: Icons) -> Iterator[Found]:
    for prefix in icons.sets:
        for name in icons.set_called(prefix).names:
            yield {"name": f"{prefix}/{name}", "group": prefix, "words": []}


def _scene_words(folders: Folders) -> Iterator[Found]:
    from cardgen.scenery.figure.words import figure_words
    from cardgen.scenery.palette import read_palettes
    from cardgen.scenery.pieces import pieces

    def found(name: str, group: str, recipe: str, about: str) -> Found:
        words = list(entries("scenes").get(name, Entry("", ())).words)
        about = " ".join(about.split())
        return {"name": name, "group": group, "words": words, "recipe": recipe, "about": about}

    for name, piece in sorted(pieces().items()):
        yield found(name, f"{piece.kind.title()}s", f"{piece.preview} {name}".strip(), piece.about)
    for name, entry in entries("scenes").items():
        if "(" in name:
            who, own = entry.words[0], {"words": list(entry.words)}
            yield found(who, "Ready-made people", f"plains {name}", f"{who.title()}.") | own
    for options, entry in entries("pictures").items():
        if entry.group == "Things":
            what, own = entry.words[0], {"words": list(entry.words)}
            recipe = f"hall still-life({options})"
            yield found(what, "Still lifes", recipe, f"{what.capitalize()}, on a slab.") | own
    files = (folders.permit(each / "palettes.yaml") for each in folders.search_path("art"))
    for name in sorted({name for file in files for name in read_palettes(file)}):
        yield found(name, "Palettes", f"plains {name} stag", "A palette.")
    for option, words in figure_words().items():
        for name, about in words.items():
            yield found(
                f"{option}={name}", "A person's options", f"plains person({option}={name})", about
            )


def _best_first(word: str, every: Sequence[Found]) -> list[Found]:
    if not word.strip():
        return list(every)

    def score(each: Found) -> int:
        words = " ".join([*each["words"], each["group"], each.get("about", "")])
        return closeness(word, each["name"].rpartition("/")[2], words)

    scored = [(points, each) for each in every if (points := score(each))]
    return [each for _, each in sorted(scored, key=lambda pair: -pair[0])]


def _line(name: str, about: str, width: int = 22) -> str:
    return f"{name:<{width}} {about}".rstrip()


def _by_group(found: Sequence[Found]) -> list[str]:
    lines = []
    for group in dict.fromkeys(each["group"] for each in found):
        names = " ".join(each["name"] for each in found if each["group"] == group)
        lines += wrap(f"{group}: {names}", _LINE, subsequent_indent="  ", break_on_hyphens=False)
    return lines


def _closing(word: str, found: Sequence[Found], every: Sequence[Found], advice: str) -> str:
    if found:
        return f"{advice} To see them, add --out FOLDER."
    known = sorted({known for each in every for known in (each["name"], *each["words"])})
    return f"Nothing matches '{word}'.{suggest(word, known)}"


def pictured(
    kind: str, found: Sequence[Found], folders: Folders, out: str | Path | None, findings: Findings
) -> list[Path]:
    if out is None or not found:
        return []
    from cardgen.deck.load import deck_of
    from cardgen.layout.composer import lay_out
    from cardgen.render.pdf import write_pdf

    step = _TO_A_PAGE[kind]
    records = [
        Card(f"Page {start // step + 1}", {"kind": kind, "entries": found[start : start + step]})
        for start in range(0, len(found), step)
    ]
    letter = named_sizes()["letter"]
    deck = deck_of(kind, kind.title(), records, letter, "catalogue", folders, findings)
    pages = [design.front.page()._replace(trim=None) for design in lay_out(deck, findings)]
    findings.stop_if_failed()
    with publishing(Path(out) / kind, findings) as output:
        write_pdf(output.stage(f"{kind}.pdf"), pages, deck.title)
    return output.files

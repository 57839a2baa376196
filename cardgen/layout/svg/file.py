"""An SVG with all that it depends on, as the small handle that a Face holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree.ElementTree import Element

from cardgen.basics import limits
from cardgen.basics.cache import cached, digest_of, digest_of_file
from cardgen.basics.findings import InputError
from cardgen.basics.folders import Folders, on_read
from cardgen.layout.svg.parsing import GZIP, SvgError, file_and_part, is_inside, parse
from cardgen.render.decoding import require_unchanged
from cardgen.sources.text_file import read_bytes

_MAY_NEED_MORE = re.compile(
    rb"""href\s*=\s*["'](?!#|data:)|[<:](text|foreignObject|flowRoot)[\s>]|\0"""
)


@dataclass(frozen=True)
class SvgFile:
    """`digest` covers its linked pictures and its fonts. `doubts` are like an SvgError's words."""

    digest: str
    source: Path | bytes = field(compare=False)
    own_digest: str
    linked: tuple[tuple[str, "SvgFile"], ...] = ()  # By `href`. A bitmap is held in the same way.
    font_folders: tuple[Path, ...] = ()
    doubts: tuple[str, ...] = ()
    own_names: tuple[str, ...] = ()  # By which it uses parts of itself.

    def read(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source
        require_unchanged(self.source, self.own_digest)
        return read_bytes(self.source)

    @property
    def paths(self) -> list[Path]:
        own = [self.source] if isinstance(self.source, Path) else []
        return own + [path for _, file in self.linked for path in file.paths]


def is_svg(path: Path) -> bool:
    return path.suffix.lower() in (".svg", ".svgz")


def find_svg(source: Path | bytes, folders: Folders, depth: int = 0) -> SvgFile:
    """Only files found here, within the deck's folders, are ever given to the renderer."""
    data = source if isinstance(source, bytes) else read_bytes(source)
    digest = digest_of(data)
    if not _MAY_NEED_MORE.search(data) and not data.startswith(GZIP):
        return SvgFile(digest, source, digest)
    from cardgen.layout.svg import lettering

    def survey() -> tuple[list[tuple[str, bool]], lettering.Wants]:
        root = parse(data)
        return sorted(set(_addresses(root))), lettering.wants_of(root)

    addresses, wants = cached(f"svg needs {digest}", survey)
    home = source.parent if isinstance(source, Path) else folders.home
    found = {href: _path_of(href, home, folders) for href, _ in addresses}
    own = source.resolve() if isinstance(source, Path) else None
    own_names = tuple(href for href, is_use in addresses if is_use and found[href].resolve() == own)
    linked = tuple(
        (href, _linked(found[href], folders, depth))
        for href, is_use in addresses
        if not (is_use and href in own_names)
    )
    parts = [file.digest for _, file in linked]
    font_folders = next((file.font_folders for _, file in linked if file.font_folders), ())
    doubts = tuple(doubt for _, file in linked for doubt in file.doubts)
    if wants.letters:
        font_folders = tuple(folder.absolute() for folder in folders.search_path("fonts"))
        for folder in font_folders:
            on_read.get()(folder)
        fonts = tuple(digest_of_file(folders.permit(f)) for f in lettering.fonts_in(font_folders))
        doubts += lettering.doubts_about(wants, font_folders, fonts)
        parts += [*fonts, *doubts]
    whole = digest_of(" ".join([digest, *parts])) if parts else digest
    return SvgFile(whole, source, digest, linked, font_folders, doubts, own_names)


def _path_of(href: str, home: Path, folders: Folders) -> Path:
    if href.lower().startswith("file:"):
        name = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(urlsplit(href).path))
    elif "://" in href or href.startswith("//"):
        raise SvgError(f"holds a link to {href[:80]}, and nothing is fetched. Embed the picture")
    else:
        name = unquote(href).replace("\\", "/")
    try:
        path = folders.permit(home / name).absolute()
        is_there = path.is_file()
    except (OSError, ValueError):
        is_there = False
    except InputError as error:
        raise InputError(error.code, f"An SVG holds a link that is refused: {error}") from None
    if not is_there:
        raise SvgError(f"holds a link to '{name[:80]}', which is not there. Embed the picture")
    return path


def _linked(path: Path, folders: Folders, depth: int) -> SvgFile:
    if not is_svg(path):
        return SvgFile(digest := digest_of_file(path), path, digest)
    if depth >= limits.SVG_LINK_DEPTH:
        raise SvgError(
            f"holds links that lead in a circle, or over {limits.SVG_LINK_DEPTH} files deep"
        )
    try:
        return find_svg(path, folders, depth + 1)
    except SvgError as error:
        raise (
            error if depth else SvgError(f"holds a link to '{path.name}', which {error}")
        ) from None


def _addresses(root: Element) -> Iterator[tuple[str, bool]]:
    """Each file that it names, and whether it uses parts of that."""
    for element in root.iter():
        href = element.get("href", "")
        if element.tag in ("image", "feImage") and href and not is_inside(href):
            yield href, False
        elif element.tag == "use" and not is_inside(href) and (name := file_and_part(href)[0]):
            yield name, True

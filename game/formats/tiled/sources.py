"""Finding a map's files, and reading each into an XML tree whether it was saved as XML or JSON."""

import base64
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element

import imagesize

from game.formats.errors import BadInput
from game.formats.files import decode, read_bytes
from game.formats.installed import check_reach
from game.formats.letter_case import AnyCase
from game.formats.tiled.faults import LARGEST_FILE, Budget, Fault, Warnings, file_name
from game.formats.tiled.from_json import parse_json
from game.formats.tiled.from_xml import parse_xml
from game.model.scenery import MOST_PIXELS, Picture


class Sources:
    """One map's files. `files` also lists those that were sought in vain, so that a watcher sees them arrive."""

    def __init__(self, unsaved: dict[Path, bytes] | None = None) -> None:
        """`unsaved` are read in place of the files at those paths."""
        self._unsaved = unsaved or {}
        self.budget = Budget()
        self.warnings = Warnings()
        self.files: dict[Path, None] = {}
        self._found: dict[tuple[Path, str], Path] = {}
        self._any_case = AnyCase()
        self._sizes: dict[str | bytes, tuple[int, int]] = {}

    def read(self, path: Path, kind: str) -> Element:
        """The root of a `map`, `tileset` or `template` file."""
        self.files[path] = None
        try:
            data = self._unsaved.get(path) or read_bytes(path, LARGEST_FILE)
        except BadInput as error:
            raise Fault(error.cause) from None
        self.budget.spend(len(data), "bytes in all its files")
        text = decode(data)
        first = text.lstrip()[:1]
        if first not in ("<", "{"):
            raise Fault(f"this is not a Tiled {kind}: {'it is neither XML nor JSON' if first else 'the file is empty'}")
        return (parse_xml if first == "<" else parse_json)(text, kind, self.budget)

    def find(self, folder: Path, reference: str) -> Path:
        """The file that Tiled would open on Windows, where slashes lean either way and letter case is free."""
        if (folder, reference) not in self._found:
            try:
                check_reach(folder, reference)
            except BadInput as error:
                raise Fault(error.cause) from None
            path = self._found[folder, reference] = self._search(folder, reference.replace("\\", "/"))
            self.files[path] = None
        return self._found[folder, reference]

    def _search(self, folder: Path, reference: str) -> Path:
        reference = re.sub(r"^file:/*(?=/)|^/+(?=/)", "", reference[:4096].replace("\0", ""))
        tries = [reference]
        if re.match(r"/?[A-Za-z]:/", reference):
            # A full path on its author's drive: the file may have been sent along with the map.
            parts = reference.split("/")
            tries += ["/".join(parts[-length:]) for length in (3, 2, 1)]
        for each in tries:
            for path in (folder / each, Path(os.path.normpath(folder / each))):
                if _is_file(path) or _is_file(path := self._any_case.find(path)):
                    return Path(os.path.realpath(path))
        return Path(os.path.normpath(folder / reference))

    def picture(self, image: Element | None, folder: Path, place: str) -> Picture | None:
        """The picture of an `<image>`, with its true size if its header tells. One that is unusable is a warning."""
        if image is None:
            return None
        reference, version = image.get("source", ""), 0
        source: str | bytes = b""
        if reference:
            path = self.find(folder, reference)
            if not _is_file(path):
                self.warnings.add(place, f"the picture {file_name(reference)} is missing")
                return None
            source, version = str(path), path.stat().st_mtime_ns
        else:
            source = embedded(image)
        if not source:
            return None
        if source not in self._sizes:
            self._sizes[source] = _size(source)
        width, height = self._sizes[source]
        name = file_name(reference) if reference else "inside the file"
        if width * height > MOST_PIXELS:
            self.warnings.add(place, f"the picture {name} is too large to draw: {width} by {height} pixels")
            return None
        if not width and (not reference or reference.lower().endswith((".png", ".jpg", ".jpeg", ".gif"))):
            self.warnings.add(place, f"the picture {name} cannot be read")
            return None
        return Picture(source, (width, height), colour("#" + image.get("trans", "").lstrip("#")), version)


def embedded(image: Element) -> bytes:
    """The picture that an `<image>` holds in itself, if it holds one."""
    try:
        return base64.b64decode(image.findtext("data", ""))
    except ValueError:
        return b""


@contextmanager
def inside(kind: str, reference: str, path: Path) -> Iterator[None]:
    """Tell a fault in a tileset's or template's own file as a fault of the map that uses it."""
    if not _is_file(path):
        raise Fault(f"the {kind} {file_name(reference)} is missing")
    try:
        yield
    except Fault as fault:
        where = f", {fault.place}" if fault.place else ""
        raise Fault(f"in the {kind} {file_name(reference)}{where}: {fault.cause}") from None


def colour(text: str | None) -> tuple[int, int, int, int] | None:
    """Tiled's `#RRGGBB` or `#AARRGGBB`, as red, green, blue and alpha."""
    if not text or not re.fullmatch("#([0-9a-fA-F]{2}){3,4}", text):
        return None
    alpha, red, green, blue = bytes.fromhex(text[1:].rjust(8, "f"))
    return red, green, blue, alpha


def _size(source: str | bytes) -> tuple[int, int]:
    try:
        with io.BytesIO(source) if isinstance(source, bytes) else Path(source).open("rb") as file:
            width, height = imagesize.get(file, exif_rotation=False)
    except Exception:  # Each format's parser fails in its own way on a damaged header.
        return 0, 0
    return (int(width), int(height)) if min(width, height) >= 1 else (0, 0)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False

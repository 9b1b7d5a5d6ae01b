"""Pictures on cards. A card holds only its picture's fingerprint, so a save names no file of anyone's."""

import io
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cachetools.func import ttl_cache

from game.formats.errors import BadInput
from game.formats.files import MIB, fingerprint, read_bytes
from game.formats.installed import DRAFT, installed
from game.formats.whereabouts import note, noted

MOST_PIXELS = 64_000_000
LARGEST = 64 * MIB
_SIGNS = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP|BM", re.DOTALL)
"""The kinds whose header can be trusted for the size. A GIF's frame, for one, may be larger than it says."""


class Header(NamedTuple):
    pixels: int
    orientation: int
    """How the camera was held, as EXIF numbers it."""


def header_of(data: bytes, path: Path) -> Header:
    """Refuses a picture that is too large, without unpacking it."""
    import imagesize  # It is slow to import, and most factions have no picture.

    if not _SIGNS.match(data):
        raise BadInput(path, "", "this is not a PNG, JPEG, WebP or BMP picture; save it as one of those")
    try:
        width, height, orientation, *_ = imagesize.get_info(io.BytesIO(data), dpi=False, colors=False, channels=False)
    except Exception:  # Each format's parser fails in its own way on a damaged header.
        width = height = 0
    if min(width, height) < 1:
        raise BadInput(path, "", "the picture is damaged")
    if width * height > MOST_PIXELS:
        raise BadInput(path, "", f"the picture is {width} by {height} pixels, and the limit is {MOST_PIXELS:,} in all")
    return Header(width * height, orientation)


def known_picture(path: Path) -> str:
    """The picture's fingerprint. This machine notes where it is, to find it again when a save is opened."""
    mark = _checked(path := Path(os.path.realpath(path)), path.stat().st_mtime_ns)
    if noted("known-pictures", mark) != path and not any(part.startswith(DRAFT) for part in path.parts):
        note("known-pictures", mark, path)
    return mark


@ttl_cache(1024, ttl=2)
def picture_file(mark: str) -> Path | None:
    """Where this machine has the picture, if it has. Every frame asks, and a pack may bring it at any time."""
    if not re.fullmatch("[0-9a-f]{32}", mark):
        return None
    if (path := noted("known-pictures", mark)) and path.is_file():
        return path
    packed = (
        pack.folder / each.path for pack in installed() for each in pack.manifest.files if each.fingerprint == mark
    )
    return next(filter(Path.is_file, packed), None)


@lru_cache(maxsize=1024)
def _checked(path: Path, saved: int) -> str:
    header_of(data := read_bytes(path, LARGEST), path)
    return fingerprint(data)

"""A pack's zip file: written the same every time, and read as Windows or a Mac may have zipped it again."""

import contextlib
import io
import os
import re
import stat
import zlib
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.formats.errors import BadInput, quoted
from game.formats.file_names import as_compared, is_portable
from game.formats.files import MIB, make_folder, read_bytes, write_new
from game.formats.installed import MANIFEST, MOST_FILES, Manifest, read_manifest
from game.packs.gathering import LARGEST

_LARGEST_ZIP = LARGEST + 4 * MIB
_MOST_ENTRIES = 5 * MOST_FILES
"""With folders, and a Mac's second entry for each file."""
LITTER = re.compile(r"(?i)(^|/)(__MACOSX/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)")
_CODE_PAGES = ("cp437", "cp850", "cp852", "cp857", "cp866", "cp737", "cp932", "gbk", "cp949", "cp950")
"""Windows writes names in the user's own, and does not say which."""
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_DAMAGED = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError, OSError, RuntimeError)


def zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(written := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return written.getvalue()


def may_be_replaced(path: Path) -> bool:
    """Whether nothing is there, or only a pack as `zipped` writes it, with the manifest first."""
    if not os.path.lexists(path):
        return True
    data = read_bytes(path, _LARGEST_ZIP)
    return not data or (data.startswith(b"PK") and data.startswith(MANIFEST.encode(), 30))


def unzip(path: Path, folder: Path) -> Manifest:
    """Into an empty folder, as ordinary files under the names that the manifest gives them."""
    data = read_bytes(path, _LARGEST_ZIP)
    # The library would make an object of every entry before they could be counted.
    if data.count(b"PK\x01\x02") > _MOST_ENTRIES:
        raise _too_many(path)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return _unzip(archive, path, folder)
    except BadInput:
        raise
    except _DAMAGED:
        cause = (
            "the zip file is damaged or cut short"
            if data.startswith(b"PK")
            else "this is not a pack: it is no zip file"
        )
        raise BadInput(path, "", cause if data else "the file is empty") from None


def _unzip(archive: ZipFile, path: Path, folder: Path) -> Manifest:
    entries = _unwrapped(_files(archive, path), path)
    if len(entries) > MOST_FILES + 1:
        raise _too_many(path)
    if (size := sum(entry.file_size for entry in entries.values())) > LARGEST + MIB:
        raise BadInput(
            path, "", f"unpacked, it would be {size // MIB:,} MiB, and a pack's limit is {LARGEST // MIB} MiB"
        )

    def write(entry: ZipInfo, name: str) -> None:
        with archive.open(entry) as packed:
            # No more than it admits to, however much is there.
            write_new(folder / name, packed.read(entry.file_size))

    make_folder(folder)
    write(entries.pop(next(name for name in entries if as_compared(name) == MANIFEST)), MANIFEST)
    manifest = read_manifest(folder / MANIFEST)
    spellings = {each: entry.path for entry in manifest.files for each in _spellings(entry.path)}
    written = {MANIFEST}
    for found, entry in entries.items():
        name = spellings.get(as_compared(found)) or spellings.get(_as_bytes(found), found)
        if not is_portable(name):
            raise BadInput(path, quoted(found), "this name cannot be used on every system")
        if as_compared(name) in written:
            raise BadInput(path, quoted(found), "the pack holds two files of this name")
        written.add(as_compared(name))
        write(entry, name)
    return manifest


def _too_many(path: Path) -> BadInput:
    return BadInput(path, "", f"it is past a pack's limit of {MOST_FILES:,} files")


def _files(archive: ZipFile, path: Path) -> dict[str, ZipInfo]:
    """By name, without the folders and what a desktop leaves in them."""
    files = {}
    for entry in archive.infolist():
        name = re.sub(r"^(\./)+", "", _name_of(entry))
        if cause := _fault_of(entry, name):
            raise BadInput(path, quoted(name), cause)
        if name in files:
            raise BadInput(path, quoted(name), "the pack holds two files of this name")
        if name and not name.endswith("/") and not LITTER.search(name):
            files[name] = entry
    return files


def _name_of(entry: ZipInfo) -> str:
    name = entry.orig_filename
    if not entry.flag_bits & _UTF_8:
        # A Mac writes UTF-8 without saying so.
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _fault_of(entry: ZipInfo, name: str) -> str | None:
    if re.match(r"/|[A-Za-z]:", name) or ".." in name.split("/"):
        return "this path leads outside the pack's own folder"
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        return "this is a link or a device, and a pack holds only ordinary files"
    if entry.flag_bits & _ENCRYPTED:
        return "it is locked with a password; zip it again without one"
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "it is compressed in an unusual way; zip it again with the usual one, Deflate"
    return None


def _unwrapped(files: dict[str, ZipInfo], path: Path) -> dict[str, ZipInfo]:
    """What lies beside the manifest or below it, however many folders are wrapped round that."""
    wrappers = [name[: -len(MANIFEST)] for name in files if as_compared(name.rpartition("/")[2]) == MANIFEST]
    if not wrappers:
        raise BadInput(path, "", f"this is not a pack: it has no {MANIFEST}. The command `pack` makes one")
    if not all(each.startswith(wrapper := min(wrappers, key=len)) for each in wrappers):
        raise BadInput(path, "", "it holds more than one pack; zip each by itself")
    return {name.removeprefix(wrapper): entry for name, entry in files.items() if name.startswith(wrapper)}


def _spellings(name: str) -> list[str | bytes]:
    """Each way that a name may come back, as `as_compared` or `_as_bytes` gives it."""
    pages = () if name.isascii() else _CODE_PAGES
    return [as_compared(name), *(name.encode(page, "replace").replace(b"\\", b"/").lower() for page in pages)]


def _as_bytes(name: str) -> bytes:
    """As they stood in the zip file, which the library read as code page 437."""
    return name.encode("cp437", "backslashreplace").lower()

"""Reading and writing whole files, with a plain message for each way that can fail."""

import codecs
import contextlib
import os
import secrets
import stat
from pathlib import Path

from game.formats.errors import BadInput

MIB = 1024 * 1024


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's bytes. One longer than `limit` is refused before it is read."""
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            cause = "this is a folder, not a file" if path.is_dir() else "this is not an ordinary file"
            raise BadInput(path, "", cause)
        if facts.st_size > limit:
            raise BadInput(path, "", f"the file is {facts.st_size:,} bytes long, and the limit is {limit // MIB} MiB")
        return path.read_bytes()
    except BadInput:
        raise
    except FileNotFoundError:
        raise BadInput(path, "", "there is no such file") from None
    except (OSError, ValueError) as error:
        raise BadInput(path, "", f"the file cannot be read ({cause_of(error)})") from None


def decode(data: bytes) -> str:
    """Text as people save it: UTF-8, UTF-16 or UTF-32, with a byte-order mark or not, or Windows' own code page."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the earlier one whole."""
    draft = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        with contextlib.suppress(OSError, ValueError):
            draft.unlink()
        raise BadInput(path, "", f"the file cannot be written ({cause_of(error)})") from None


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        taken = isinstance(error, FileExistsError | NotADirectoryError)
        cause = "a file has that name" if taken else cause_of(error)
        raise BadInput(path, "", f"the folder cannot be made ({cause})") from None


def cause_of(error: OSError | ValueError) -> str:
    """The system's own words, without its number for them."""
    return getattr(error, "strerror", None) or str(error)

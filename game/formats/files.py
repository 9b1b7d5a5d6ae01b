"""Reading and writing whole files, with a plain message for each way that can fail."""

import contextlib
import hashlib
import os
import re
import secrets
import stat
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from game.formats.errors import BadInput

MIB = 1024 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1251", "gb18030"]
_GARBLED = re.compile(
    r"(?<![A-Za-z¡-ÿ])(?=[¡-ÿ]{0,20}[ðþÿìîòÐÞÌÎÒ°-¾])(?=[¡-ÿ]{0,20}[À-ÖØ-ÿ])[°-ÿ][¡-ÿ]{2,}+(?![A-Za-z])"
    r"|[¨¯\xb8][à-ÿ]|(?=[¡-¿]{0,3}[±\xb8¼-¾])[°-¿][¡-¿]{3}"
    r"|[\u0430-\u044f][\u0410-\u042f]|[\u0410-\u045f][¤-©°-·\u0405\u0455]|[°-·\u0405\u0455][\u0410-\u045f]"
)
"""Russian or Chinese read as Western is a word of only accents and signs. Chinese read as Russian is a jumble."""

patiently = Retrying(
    retry=retry_if_exception_type(PermissionError),
    wait=wait_exponential(0.02, max=0.3),
    stop=stop_after_attempt(10),
    reraise=True,
)
"""Calls again for under two seconds: Windows cannot replace or delete a file while a scanner has it open."""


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
    """Text as people save it. What is not text at all is left for the parser to refuse."""
    # Tables of numbers and signs look like noise to the usual threshold.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=2, preemptive_behaviour=False)
    text = str(min(readings, key=_doubt)) if readings else data.decode(errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _doubt(reading: CharsetMatch) -> tuple[float, ...]:
    """One name is too little for the library's own ranking, which takes "Ação" for Chinese, even in UTF-8."""
    text, names = str(reading), reading.could_be_from_charset
    begins_as_ours_do = re.match("\ufeff*[\t-~][^\0]", text)
    wrong = not begins_as_ours_do, "utf_8" not in names, "utf_8" not in names and bool(_GARBLED.search(text, 0, MIB))
    return *wrong, "cp1252" not in names, round(reading.chaos, 1), reading.multi_byte_usage


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the earlier one whole."""
    draft = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(draft.replace, path)
    except (OSError, ValueError) as error:
        raise BadInput(path, "", f"the file cannot be written ({cause_of(error)})") from None
    finally:
        with contextlib.suppress(OSError, ValueError):
            draft.unlink()


def write_new(path: Path, data: bytes) -> None:
    """A file that must not exist yet, in a folder that nothing reads until it is complete."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(data)
    except (OSError, ValueError) as error:
        raise BadInput(path, "", f"the file cannot be written ({cause_of(error)})") from None


def delete(path: Path) -> None:
    try:
        patiently(path.unlink, missing_ok=True)
    except OSError as error:
        raise BadInput(path, "", f"the file cannot be deleted ({cause_of(error)})") from None


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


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

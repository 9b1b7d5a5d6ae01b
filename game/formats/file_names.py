"""File names that mean the same on every system."""

import re
import unicodedata

_LONGEST = 48
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")
_FORBIDDEN = re.compile(r'[\0-\x1f\x7f<>:"/\\|?*\ud800-\udfff]|^[. ~]|[. ]$')
_LONGEST_NAME, _LONGEST_PATH = 120, 160


def file_stem(name: str, otherwise: str = "untitled") -> str:
    """The name's letters and digits, in any script, joined by hyphens. It is a plain file name on every system."""
    letters = unicodedata.normalize("NFC", name[:1000].casefold())
    kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters)
    stem = "-".join(kept.split())[:_LONGEST].rstrip("-") or otherwise
    return f"{stem}-1" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def portable_name(name: str) -> str:
    """The name itself, unless some system would refuse it, hide it or take it for something else."""
    if _WINDOWS_DEVICES.fullmatch(name.partition(".")[0].strip().lower()):
        name = f"_{name}"
    return _FORBIDDEN.sub("_", name.encode(errors="replace")[:_LONGEST_NAME].decode(errors="ignore")) or "_"


def is_portable(path: str) -> bool:
    """Whether it leads down from a folder by such names alone, joined by `/`."""
    stems = (re.sub(r"\.\w{1,5}$", "", part) for part in path.split("/"))
    return len(path) <= _LONGEST_PATH and all(stem == portable_name(stem) for stem in stems)


def as_compared(name: str) -> str:
    """Windows and macOS ignore letter case, and macOS how an accent is spelt."""
    return unicodedata.normalize("NFC", name).casefold()

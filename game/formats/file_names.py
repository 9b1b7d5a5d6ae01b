"""File names made from names that players type."""

import re
import unicodedata

_LONGEST = 48
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")


def file_stem(name: str, otherwise: str = "untitled") -> str:
    """The name's letters and digits, in any script, joined by hyphens. It is a plain file name on every system."""
    letters = unicodedata.normalize("NFC", name[:1000].casefold())
    kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters)
    stem = "-".join(kept.split())[:_LONGEST].rstrip("-") or otherwise
    return f"{stem}-1" if _WINDOWS_DEVICES.fullmatch(stem) else stem

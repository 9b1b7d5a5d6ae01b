"""The one error that bad input raises."""

import difflib
from collections.abc import Iterable
from pathlib import Path
from unicodedata import normalize


class BadInput(ValueError):
    """A file or an option that cannot be used. Its text names the file, the place in it and the cause."""

    def __init__(self, file: Path | str, place: str, cause: str) -> None:
        super().__init__(str(file), place, cause)
        self.file, self.place, self.cause = str(file), place, cause

    def __str__(self) -> str:
        return printable(": ".join(part for part in (self.file, self.place, self.cause) if part))


def printable(text: str) -> str:
    """Text from a player's file, with nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quoted(value: object) -> str:
    """A value at fault, short enough for a message."""
    text = str(value)
    return f"'{text[:60]}…'" if len(text) > 60 else f"'{text}'"


def nearest_name(wrong: str, names: Iterable[str]) -> str:
    """As `suggestion`, among names that people typed, which it gives back as they typed them."""
    typed = {name.casefold(): name for name in reversed(list(names)) if name}
    if nearest := difflib.get_close_matches(wrong.strip()[:100].casefold(), typed, n=1, cutoff=0.5):
        return f"did you mean {quoted(typed[nearest[0]])}?"
    return suggestion("", map(quoted, reversed(typed.values())))


def suggestion(wrong: str, names: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest right one, or else the choices."""
    choices = list(names)
    if nearest := difflib.get_close_matches(
        normalize("NFKC", wrong.strip()[:100]).casefold(), choices, n=1, cutoff=0.5
    ):
        return f"did you mean '{nearest[0]}'?"
    return f"the choices are {', '.join(choices[:24])}" if choices else "there is nothing to choose from"

"""Arguments as a caller of the library gives them: each is made plain, or refused by its name."""

import operator
import os
from pathlib import Path

from game.formats.errors import BadInput, quoted


def whole(name: str, value: int) -> int:
    """A plain int, from numpy's too, whose arithmetic would overflow in the dice."""
    try:
        return operator.index(value)
    except TypeError:
        raise BadInput(name, "", f"{quoted(value)} is not a whole number") from None


def path_of(value: str | os.PathLike[str], name: str = "path") -> Path:
    """With `~` as the home folder, since no shell has seen it on Windows, in quotes or in a file."""
    try:
        return Path(os.path.expanduser(value))  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    except (TypeError, ValueError):
        raise BadInput(name, "", f"{quoted(value)} is not a path") from None


def name_or_path(name: str, value: str | os.PathLike[str] | None) -> str | Path | None:
    if not isinstance(value, str | os.PathLike | None):
        raise BadInput(name, "", f"{quoted(value)} is not a name or a path")
    return path_of(value, name) if isinstance(value, os.PathLike) else value

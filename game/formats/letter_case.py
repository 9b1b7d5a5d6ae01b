"""Finds a file whose name was written on Windows or macOS, where letter case does not matter."""

import contextlib
import os
from pathlib import Path

from game.formats.file_names import as_compared


class AnyCase:
    """It lists each folder once, so use one for one job, such as loading a map."""

    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, str]] = {}

    def find(self, path: Path) -> Path:
        """The path as it is spelt on the disk, or unchanged if nothing there is like it."""
        found = Path(path.anchor)
        for part in path.parts[bool(path.anchor) :]:
            name = part if os.path.lexists(found / part) else self._listing(found).get(as_compared(part))
            if name is None:
                return path
            found /= name
        return found

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            self._listings[folder] = {}
            with contextlib.suppress(OSError, ValueError):
                self._listings[folder] = {as_compared(each.name): each.name for each in sorted(folder.iterdir())}
        return self._listings[folder]


def existing(path: Path) -> Path | None:
    """The path, or the one that Windows would take it for: with backslashes, or other letter case."""
    # Unlike `Path.exists`, this raises nothing for a name that is too long.
    return next(filter(os.path.exists, (path, AnyCase().find(Path(str(path).replace("\\", "/"))))), None)

"""Finds an army's or a faction's file from its name or its path."""

import os.path
from pathlib import Path
from typing import NamedTuple

from game.formats.errors import BadInput, quoted, suggestion
from game.formats.folders import ASSETS, player_folder
from game.formats.given import path_of
from game.formats.letter_case import AnyCase
from game.formats.toml_files import folded


class Shelf(NamedTuple):
    """The shipped files of one kind, and the player's."""

    folder: str
    holds: str

    def shipped(self) -> dict[str, Path]:
        return _by_name(ASSETS / self.folder)

    def players_own(self) -> dict[str, Path]:
        return _by_name(player_folder(self.folder))

    def find(self, name_or_path: str | Path, beside: Path | None = None) -> Path:
        """A shipped name comes first, then a path (relative to the file `beside`), then one of the player's names."""
        name = folded(text := str(name_or_path))
        if isinstance(name_or_path, str) and name in (shipped := self.shipped()):
            return shipped[name]
        if path := _existing((beside.parent if beside else Path()) / path_of(text)):
            return path
        if name in (own := self.players_own()):
            return own[name]
        cause = f"there is no such file, and no {self.holds} of that name; {suggestion(text, self.shipped() | own)}"
        raise BadInput(beside, "cards", f"{quoted(text)}: {cause}") if beside else BadInput(text[:500], "", cause)


ARMIES = Shelf("armies", "army")
FACTIONS = Shelf("factions", "faction")


def _by_name(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.stem)
    except (OSError, ValueError):
        return {}
    return {folded(path.stem): path for path in paths if path.suffix.lower() == ".toml"}


def _existing(path: Path) -> Path | None:
    """The path, or the one that Windows would take it for: with backslashes, or other letter case."""
    # Unlike `Path.exists`, this raises nothing for a name that is too long.
    return next(filter(os.path.exists, (path, AnyCase().find(Path(str(path).replace("\\", "/"))))), None)

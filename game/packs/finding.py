"""Where each kind of file is looked for, just as its reader would."""

import os.path
from collections.abc import Callable
from pathlib import Path

from game.formats.errors import BadInput
from game.formats.factions import picture_beside
from game.formats.maps import army_beside, find_map, map_beside, shipped_maps
from game.formats.shelves import ARMIES, THEMES, Shelf
from game.formats.themes import find_theme
from game.formats.tiled.faults import Fault, file_name
from game.formats.tiled.sources import Sources
from game.formats.tiled.tilesets import BUILT_INTO_TILED
from game.formats.toml_files import folded

Finder = Callable[[str, Path], Path | None]
"""From what a file says, and that file's path, to the file meant. None if every copy of the game has it."""


def as_tiled_does(reference: str, beside: Path) -> Path | None:
    if reference.startswith(BUILT_INTO_TILED):
        return None
    try:
        path = Sources().find(beside.parent, reference)
    except Fault as fault:
        raise BadInput(beside, "", fault.cause) from None
    if not os.path.isfile(path):  # noqa: PTH113 (which raises nothing for a name that is too long)
        raise BadInput(beside, "", f"it names {file_name(reference)}, which is missing")
    return path


def picture(reference: str, beside: Path) -> Path | None:
    of_a_card = beside.suffix.lower() == ".toml"
    return picture_beside(beside, reference) if of_a_card else as_tiled_does(reference, beside)


def on(shelf: Shelf) -> Finder:
    def find(name: str, beside: Path) -> Path | None:
        ours = *shelf.built_in, *shelf.shipped(), *shelf.behind()
        return None if folded(name) in ours else shelf.find(name, beside)

    return find


def theme(said: str, beside: Path) -> Path | None:
    """An unknown one is only a warning of the map's."""
    name = folded(said).removesuffix(".toml")
    return None if name in THEMES.shipped() else find_theme(name, beside)


def army(said: str, beside: Path) -> Path | None:
    try:
        return None if folded(said) in ARMIES.shipped() else ARMIES.find(army_beside(beside, said, Sources()))
    except Fault as fault:
        raise BadInput(beside, "", fault.cause) from None
    except BadInput:
        raise BadInput(beside, "", f"it names the army {file_name(said)}, which is missing") from None


def map_file(said: str, beside: Path) -> Path | None:
    return None if said.casefold() in shipped_maps() else find_map(map_beside(beside, said))

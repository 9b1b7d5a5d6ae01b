"""Writes an army as the same TOML that players edit by hand."""

import os.path
from collections.abc import Iterable
from pathlib import Path

import tomli_w

from game.formats.file_names import file_stem
from game.formats.files import write_atomically
from game.formats.folders import player_folder
from game.formats.shelves import ARMIES, FACTIONS
from game.formats.toml_files import folded
from game.model.cards import ArmyUnit


def army_path(name: str) -> Path:
    """Where an army of this name goes: in the player's folder, on the file that already answers to it if one does."""
    stem = file_stem(name, "army")
    return ARMIES.players_own().get(folded(stem)) or player_folder(ARMIES.folder) / f"{stem}.toml"


def save_army(path: Path, name: str, faction: Path, units: Iterable[ArmyUnit], limit: int = 0) -> None:
    tables = [tomli_w.dumps({"name": name, "cards": _cards(faction, path)} | ({"limit": limit} if limit else {}))]
    for unit in units:
        sizes = {key: count for key, count in (("squads", unit.squads), ("tray", unit.tray)) if count > 1}
        tables.append("[[units]]\n" + tomli_w.dumps({"card": unit.key, **sizes}))
    write_atomically(path, "\n".join(tables).encode("utf-8", "replace"))


def _cards(faction: Path, army: Path) -> str:
    """A path for any but a shipped faction, since a player's own may share a shipped one's name."""
    if faction in FACTIONS.shipped().values():
        return faction.stem
    try:
        return Path(os.path.relpath(faction, army.parent)).as_posix()
    except ValueError:  # On another Windows drive.
        return faction.as_posix()

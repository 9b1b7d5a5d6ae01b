"""Writing a Tiled project for making maps. The shipped maps' folder is one, and the model for the rest."""

import json
import os
import sys
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.formats.errors import BadInput
from game.formats.files import make_folder, read_bytes, write_atomically
from game.formats.folders import ASSETS, MAPS

PROJECT = "base-contact.tiled-project"
_KIT = ("objecttypes.xml", "templates/*.tx", "tiles/*")


class NewMap(NamedTuple):
    map: Path
    project: Path
    kept: tuple[Path, ...]
    """The project's files that were already there, and were left as they were."""


def write_project(folder: Path) -> NewMap:
    """Add a starter map under a free name, and whatever the folder lacks of the project. Nothing is overwritten."""
    files = {path.relative_to(MAPS): path.read_bytes() for pattern in _KIT for path in sorted(MAPS.glob(pattern))}
    files[Path(PROJECT)] = _project()
    kept = tuple(folder / name for name, data in files.items() if not _create(folder / name, data))
    starter = (ASSETS / "tiled" / "starter.tmx").read_bytes().replace(b"../../maps/", b"")
    for number in count(1):
        suffix = f" {number}" if number > 1 else ""
        path = folder / f"my-map{suffix.replace(' ', '-')}.tmx"
        if _create(path, starter.replace(b"My map", f"My map{suffix}".encode())):
            break
    # Tiled 1.8 opens a project named on its command line only if a session names it too.
    session = {
        "project": PROJECT,
        "expandedProjectPaths": [".", "templates"],
        "openFiles": [path.name],
        "activeFile": path.name,
        "fileStates": {path.name: {"scale": 0.45, "selectedLayer": 1, "viewCenter": {"x": 768, "y": 576}}},
    }
    _create((folder / PROJECT).with_suffix(".tiled-session"), json.dumps(session, indent=4).encode())
    return NewMap(path, folder / PROJECT, kept)


def _project() -> bytes:
    """The project, with commands that call this very Python or download, since Tiled may not find `base-contact`."""
    project = json.loads((MAPS / PROJECT).read_text(encoding="utf-8"))
    # -P keeps a folder named `game` beside the map from being taken for ours.
    start = "" if getattr(sys, "frozen", False) else "-P -m game "
    for command in project["commands"]:
        command.update(command=sys.executable, arguments=command["arguments"].replace("../tools/run.py ", start))
    return json.dumps(project, indent=4).encode() + b"\n"


def _create(path: Path, data: bytes) -> bool:
    """Write a new file, whole or not at all. False if the name is taken, except by this very file cut short."""
    make_folder(path.parent)
    if os.path.lexists(path) and not _cut_short(path, data):
        return False
    write_atomically(path, data)
    return True


def _cut_short(path: Path, whole: bytes) -> bool:
    try:
        return whole.startswith(read_bytes(path, len(whole.rstrip()) - 1))
    except BadInput:
        return False

"""Writing a Tiled project for making maps. The shipped maps' folder is one, and the model for the rest."""

import json
import os
import sys
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.formats.errors import BadInput
from game.formats.file_names import file_stem
from game.formats.files import make_folder, read_bytes, write_atomically
from game.formats.folders import ASSETS, MAPS
from game.formats.generator.drawing import Generated, generate
from game.formats.generator.request import USUAL_SIZE, Request
from game.formats.project_updates import merge_object_types, merge_project, update

PROJECT = "base-contact.tiled-project"
_KIT = ("objecttypes.xml", "templates/*.tx", "tiles/*")
_MERGES = {PROJECT: merge_project, "objecttypes.xml": merge_object_types}


class NewMap(NamedTuple):
    map: Path
    project: Path
    kept: tuple[Path, ...]
    """The project's files that were already there, and were left as they were."""
    updated: tuple[Path, ...]
    """Those that were given the classes and drop-downs that they lacked."""
    warnings: tuple[str, ...]


def write_project(folder: Path, mission: bool = False, random: Request | None = None) -> NewMap:
    """Add a starter or a random map under a free name, and whatever the folder lacks of the project, losing nothing."""
    generated = generate(random, "tiles/terrain.tsx") if random else None
    files = {path.relative_to(MAPS): path.read_bytes() for pattern in _KIT for path in sorted(MAPS.glob(pattern))}
    files[Path(PROJECT)] = _project()
    kept: list[Path] = []
    updated: list[Path] = []
    warnings = []
    for name, data in files.items():
        if not _create(folder / name, data):
            merge = _MERGES.get(name.name)
            changed, undone = update(folder / name, data, merge) if merge else (False, [])
            (updated if changed else kept).append(folder / name)
            warnings += undone
    path = _write_random(folder, generated) if generated else _write_starter(folder, "mission" if mission else "map")
    width, height = random.size if random else USUAL_SIZE
    view = {"scale": round(16.2 / height, 2), "selectedLayer": 1, "viewCenter": {"x": 16 * width, "y": 16 * height}}
    if mission:
        view = {"scale": 0.38, "selectedLayer": 2, "viewCenter": {"x": 672, "y": 384}}
    # Tiled 1.8 opens a project named on its command line only if a session names it too.
    session = {
        "project": PROJECT,
        "expandedProjectPaths": [".", "templates"],
        "openFiles": [path.name],
        "activeFile": path.name,
        "fileStates": {path.name: view},
    }
    _create((folder / PROJECT).with_suffix(".tiled-session"), json.dumps(session, indent=4).encode())
    return NewMap(path, folder / PROJECT, tuple(kept), tuple(updated), tuple(warnings))


def _write_starter(folder: Path, kind: str) -> Path:
    starter = (ASSETS / "tiled" / f"starter-{kind}.tmx").read_bytes().replace(b"../../maps/", b"")
    for number in count(1):
        title = f"My {kind} {number}".removesuffix(" 1")
        path = folder / f"{title.lower().replace(' ', '-')}.tmx"
        if _create(path, starter.replace(f"My {kind}".encode(), title.encode())):
            break
    return path


def _write_random(folder: Path, generated: Generated) -> Path:
    names = (f"{file_stem(generated.title)}-{number}".removesuffix("-1") for number in count(1))
    return next(path for name in names if _create(path := folder / f"{name}.tmx", generated.tmx))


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

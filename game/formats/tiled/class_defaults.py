"""A class's defaults live in the Tiled project, and Tiled saves none of them in the map. So the game ignores them."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct, field

from game.formats.errors import BadInput, quoted
from game.formats.files import MIB, decode, read_bytes
from game.formats.tiled import names
from game.formats.tiled.drawing import Drawing
from game.formats.tiled.faults import Budget, Fault
from game.formats.tiled.from_xml import parse_xml
from game.formats.tiled.outlines import USUAL_THICKNESS
from game.formats.tiled.sources import Sources
from game.model.battlefield import USUAL_TURNS
from game.model.mission import FIRST_SCORING_TURN
from game.table.terrain import CLASSES

_FOLDERS_UP = 3
_USUAL: dict[str, object] = {"squads": 1, "tray": 1, "check": "always", "from_turn": FIRST_SCORING_TURN}
_USUAL |= dict.fromkeys(("markers", "count", "wait", "points", "arrives"), 0)
_USUAL |= dict.fromkeys(("each", "repeat", "wins", "star"), False) | {"thickness": USUAL_THICKNESS}


class _Member(Struct):
    name: str = ""
    value: object = ""


class _Class(Struct):
    name: str = ""
    members: list[_Member] = []


class _Project(Struct):
    classes: list[_Class] = field(name="propertyTypes", default_factory=list)
    older: str = field(name="objectTypesFile", default="")


def ignored_defaults(map: Path, drawing: Drawing, sources: Sources) -> Iterator[tuple[str, str, str]]:
    """The file, the property and a warning, for each that Tiled shows on this map and the game does not use."""
    classes = {tile.kind for tile in drawing.tiles.values()}
    for layer in drawing.layers:
        classes.update(layer.classes, layer.group_classes, *(figure.classes for figure in layer.figures))
    told, mission = set(), bool(names.is_mission(drawing.properties))
    for file, kind, name, value in _defaults(map):
        used = _of_the_map(drawing) if kind == drawing.kind else _of_a_class(kind, mission) if kind in classes else {}
        if kind and value and name in used and not _same(value, used[name]) and (kind, name) not in told:
            told.add((kind, name))
            sources.files[file] = None
            text = f"its class {quoted(kind)} gives '{name}' the default {quoted(value)}, which is ignored"
            yield file.name, name, f"{text}: Tiled saves no default in the map, so set it there"


def _of_the_map(drawing: Drawing) -> dict[str, object]:
    usual = {"pixels_per_inch": drawing.pixels_per_inch[0], "turns": USUAL_TURNS, "mission": False}
    return {name: usual.get(name) for name in names.MISSION_MAP_PROPERTIES if name not in drawing.properties}


def _of_a_class(kind: str, mission: bool) -> dict[str, object]:
    if mission and kind == "objective":
        return {name: _USUAL.get(name) for name in names.OBJECTIVE_PROPERTIES} | {"points": 1}
    if mission and kind in names.MISSION_CLASSES:
        return {name: _USUAL.get(name) for name in names.MISSION_CLASSES[kind]}
    if kind not in names.KNOWN_CLASSES:
        return dict.fromkeys(names.RULE_PROPERTIES)
    rules = next((usual for each, usual in CLASSES.items() if each == kind), ())
    return dict(zip(names.RULE_PROPERTIES, rules, strict=False), thickness=USUAL_THICKNESS, paint=True)


def _same(value: str, used: object) -> bool:
    with contextlib.suppress(ValueError):
        return float(value) == used
    return names.lowered(value) == str(used).lower()


def _defaults(map: Path) -> Iterator[tuple[Path, str, str, str]]:
    """The file, class, property and value of each default of the nearest project. A damaged one has none."""
    with contextlib.suppress(BadInput, Fault, OSError, ValueError, RecursionError, msgspec.MsgspecError):
        path = next((each for up in map.parents[:_FOLDERS_UP] for each in sorted(up.glob("*.tiled-project"))), None)
        project = msgspec.json.decode(decode(read_bytes(path, MIB)), type=_Project) if path else _Project()
        for kind in project.classes:
            for member in kind.members:
                value = str(member.value).lower() if isinstance(member.value, bool) else str(member.value)
                yield path or map, names.lowered(kind.name), names.lowered(member.name), value
        # Before Tiled 1.9 they were in a file of their own.
        older = (path or map).parent / (Path(project.older).name or "objecttypes.xml")
        for element in parse_xml(decode(read_bytes(older, MIB)), "objecttypes", Budget()):
            for each in element:
                owner, name = names.lowered(element.get("name")), names.lowered(each.get("name"))
                yield older, owner, name, each.get("default", "")

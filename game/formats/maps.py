"""Finding and loading maps."""

import os
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from game.formats.errors import BadInput, suggestion
from game.formats.files import MIB, read_bytes
from game.formats.folders import MAPS, player_folder
from game.formats.generator.drawing import generate
from game.formats.generator.request import Request, is_random, request_for, request_named
from game.formats.given import path_of
from game.formats.installed import brought, check_reach, installed, pack_around
from game.formats.kinds import expecting
from game.formats.letter_case import existing
from game.formats.shelves import ARMIES
from game.formats.tiled.drawn import Drawn
from game.formats.toml_files import folded
from game.model.battlefield import Battlefield
from game.model.scenery import Places, Scenery
from game.model.sides import SIDES, Side

if TYPE_CHECKING:
    from game.formats.tiled.sources import Sources

DEFAULT_MAP = "crossroads"
SMALL_MAP = "outpost"


class LoadedMap(Struct, frozen=True, kw_only=True):
    battlefield: Battlefield
    scenery: Scenery
    places: Places
    warnings: tuple[str, ...]
    files: tuple[Path, ...]
    """Every file it was read from, the map first, and any picture that it lacks."""
    red_army: str | None = None
    """A shipped army's name, or a full path."""
    blue_army: str | None = None
    ruleset: str = ""
    """A name, or a path from the map's folder."""
    drawn: Drawn | None = None
    """None unless the map is a mission."""

    def brings_army(self, side: Side) -> bool:
        """N1."""
        return bool(self.battlefield.zones[side])

    def refusal(self, place: str, cause: str) -> "BadMap":
        """For a fault that shows only once the map is put to use."""
        refusal = BadMap(self.files[0], place, cause)
        refusal.files = self.files
        return refusal


class BadMap(BadInput):
    """A refused map. `files` are those read or sought so far: mending any of them may mend the map."""

    files: tuple[Path, ...] = ()


def shipped_maps() -> list[str]:
    """Their names, the default first."""
    return sorted((path.stem for path in MAPS.glob("*.tmx")), key=lambda name: (name != DEFAULT_MAP, name))


def is_map(path: Path) -> bool:
    """Whether the file is meant as a Tiled map. Older ones end in `.json`, as saves do, so their text decides."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in (".tmx", ".tmj")
    try:
        return _holds_a_map(path, path.stat().st_mtime_ns)
    except (BadInput, OSError):
        return False


@lru_cache(maxsize=1024)
def _holds_a_map(path: Path, saved: int) -> bool:
    text = read_bytes(path, 64 * MIB)
    return b'"layers"' in text and b'"tilewidth"' in text


def player_maps() -> list[Path]:
    """The maps in the player's folder and the folders inside it."""
    found = (path for pattern in ("*", "*/*", "*/*/*") for path in player_folder("maps").glob(pattern))
    return sorted({Path(os.path.realpath(path)) for path in found if is_map(path) and not path.name.startswith(".")})


def _added_maps() -> dict[str, Path]:
    """By name, the player's own before a pack's. A pack of a map lends it the pack's name too."""
    named = [(path.stem, path) for path in (*player_maps(), *brought("map"))]
    named += [(pack.folder.name, pack.main) for pack in installed() if pack.kind == "map"]
    return {folded(name): path for name, path in reversed(named)}


def find_map(name_or_path: str | Path) -> Path:
    """The full path of a map, given its name or any path."""
    text = str(name_or_path)
    if text.casefold() in shipped_maps():
        return MAPS / f"{text.casefold()}.tmx"
    path = path_of(text)
    if os.path.lexists(path) and text:
        return Path(os.path.realpath(path))
    if found := (added := _added_maps()).get(folded(text)):
        return found
    if path.suffix or len(path.parts) > 1:
        raise BadInput(text, "", "there is no such file")
    raise BadInput(text, "", f"there is no such file or shipped map; {suggestion(text, [*shipped_maps(), *added])}")


def map_beside(file: Path, name_or_path: str) -> str | Path:
    """The map that a file names: a shipped one, or a path from that file's folder."""
    check_reach(file.parent, name_or_path, file)
    is_path = Path(name_or_path).suffix or (pack_around(file) and name_or_path.casefold() not in shipped_maps())
    return existing(path := file.parent / path_of(name_or_path)) or path if is_path else name_or_path


def army_beside(map: Path, said: str, sources: "Sources") -> str:
    """The army that a map names: a name, or a full path. In a pack, a name is only ever one of ours."""
    if folded(said) in ARMIES.shipped():
        return said.casefold()
    if pack_around(map):
        return str(sources.find(map.parent, said))
    is_path = "." in said or "/" in said or "\\" in said
    return str(sources.find(map.parent, str(path_of(said)) if said.startswith("~") else said)) if is_path else said


def load_map(name_or_path: str | Path) -> LoadedMap:
    """The map, read afresh, or the random one of that name. Raises `BadInput` if it is refused."""
    if is_random(name_or_path):
        return _generated(request_named(str(name_or_path)))
    with expecting(path := find_map(name_or_path), "map"):
        return _read_map(path, name_or_path)


def random_map(
    seed: int, theme: str | None = None, size: tuple[int, int] | None = None, layout: str | None = None
) -> LoadedMap:
    """A generated battlefield. The seed picks a theme or a layout that is not given."""
    return _generated(request_for(seed, theme, size, layout))


@lru_cache(maxsize=16)
def _generated(request: Request) -> LoadedMap:
    loaded = _read_map(MAPS / "random.tmx", request.name, generate(request).tmx)
    return replace(loaded, battlefield=replace(loaded.battlefield, source=request.name))


def _read_map(path: Path, name_or_path: str | Path, unsaved: bytes = b"") -> LoadedMap:
    from shapely.errors import GEOSException

    from game.formats.tiled.class_defaults import ignored_defaults
    from game.formats.tiled.faults import Fault
    from game.formats.tiled.meaning import interpret
    from game.formats.tiled.reader import read
    from game.formats.tiled.sources import Sources

    sources, defaults = Sources({path: unsaved}), []
    try:
        drawing = read(path, sources)
        defaults = list(ignored_defaults(path, drawing, sources))
        battlefield, scenery, places, drawn = interpret(drawing, path, sources)
        named = (drawing.properties.get(f"{side}_army") for side in SIDES)
        red_army, blue_army = (army_beside(path, said, sources) if said else None for said in named)
        for file, _, warning in defaults:
            sources.warnings.add(file, warning)
    except (Fault, GEOSException) as error:
        fault = error if isinstance(error, Fault) else Fault(f"its shapes cannot be joined ({error})")
        why = [f"in {file}, {text}" for file, name, text in defaults if f"needs the property '{name}'" in fault.cause]
        refusal = BadMap(name_or_path, fault.place, "; ".join([fault.cause, *why[:1]]))
        refusal.files = tuple(sources.files)
        raise refusal from None

    source = path.stem if path.suffix == ".tmx" and path.parent == MAPS else str(path)
    return LoadedMap(
        battlefield=replace(battlefield, source=source, title=battlefield.title or path.stem),
        scenery=scenery,
        places=places,
        warnings=sources.warnings.lines(),
        files=tuple(sources.files),
        red_army=red_army,
        blue_army=blue_army,
        ruleset=drawing.properties.get("ruleset", ""),
        drawn=drawn,
    )

"""Each kind of file that a pack may hold. A new kind is one entry here, and its key in the files that name it."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from game.campaign.reading import campaign_folders, find_campaign
from game.formats.errors import BadInput, quoted
from game.formats.folders import player_folder
from game.formats.installed import Manifest
from game.formats.kinds import kind_of
from game.formats.maps import find_map, is_map, player_maps
from game.formats.shelves import ARMIES, FACTIONS, HOUSE_RULES, THEMES, Shelf
from game.formats.toml_files import folded, read_toml
from game.packs import documents, finding, loading
from game.packs.finding import Finder
from game.packs.loading import LoadedFile
from game.rules.phrases import counted


class Kind(NamedTuple):
    folder: str
    """Where it goes in a pack, if it came from outside the main file's folder."""
    suffixes: tuple[str, ...]
    """No other is ever written, so that nothing in a pack can be taken for a program."""
    find: Finder
    read: documents.Reader
    load: Callable[[Path], LoadedFile] | None = None
    """Only a kind that has this can be what a pack is of."""
    own: Callable[[], Iterable[Path]] = tuple
    """Those in the player's folder."""
    beside: bool = False
    """Whether it is named without a path, and so must lie beside the file that names it."""
    stem: str = ""
    """What it must be called, if its reader expects one name."""


def _own(shelf: Shelf) -> Callable[[], Iterable[Path]]:
    return lambda: shelf.players_own().values()


def _own_campaigns() -> list[Path]:
    return [find_campaign(each) for each in campaign_folders().values() if each.parent == player_folder("campaigns")]


_TOML = (".toml",)
KINDS = {
    "map": Kind(
        "maps", (".tmx", ".tmj", ".json"), finding.map_file, documents.tiled("map"), loading.of_map, player_maps
    ),
    "army": Kind("armies", _TOML, finding.army, documents.toml({"cards": "faction"}), loading.of_army, _own(ARMIES)),
    "faction": Kind(
        "factions",
        _TOML,
        finding.on(FACTIONS),
        documents.toml({"picture": "picture"}),
        loading.of_faction,
        _own(FACTIONS),
    ),
    "ruleset": Kind(
        "rulesets", _TOML, finding.on(HOUSE_RULES), documents.toml({}), loading.of_ruleset, _own(HOUSE_RULES)
    ),
    "theme": Kind("themes", _TOML, finding.theme, documents.toml({}), loading.of_theme, _own(THEMES), beside=True),
    "campaign": Kind(
        "campaigns",
        _TOML,
        finding.as_tiled_does,
        documents.toml({"faction": "faction", "map": "map", "theme": "theme"}),
        loading.of_campaign,
        _own_campaigns,
        stem="campaign",
    ),
    "tileset": Kind("tiles", (".tsx", ".tsj", ".json", ".xml"), finding.as_tiled_does, documents.tiled("tileset")),
    "template": Kind("templates", (".tx", ".tj", ".json", ".xml"), finding.as_tiled_does, documents.tiled("template")),
    "picture": Kind("pictures", (".png", ".jpg", ".jpeg", ".webp", ".bmp"), finding.picture, documents.picture),
}
PACKABLE = [name for name, kind in KINDS.items() if kind.load]


def _file_named(name_or_path: str | Path) -> Path:
    try:
        return find_campaign(path) if (path := find_map(name_or_path)).is_dir() else path
    except BadInput:
        name = folded(str(name_or_path))
        for shelf in FACTIONS, ARMIES, HOUSE_RULES, THEMES:
            if name in (named := shelf.by_name() | shelf.shipped()):
                return named[name]
        if name in campaign_folders():
            return find_campaign(name)
        raise


def thing_meant(name_or_path: str | Path) -> tuple[Path, str]:
    """The file that the player asks to have packed, and its kind."""
    path = _file_named(name_or_path)
    if (kind := "map" if is_map(path) else kind_of(path)) in PACKABLE:
        return path, kind
    if not kind and path.suffix.lower() == ".toml":
        read_toml(path)  # A slip in it is the likelier cause.
    called = f"this is a {kind}" if kind else f"{quoted(path.name)} is not a file that the game knows"
    raise BadInput(path, "", f"{called}, and a pack is made of one of these: {', '.join(PACKABLE)}")


def contents(manifest: Manifest) -> str:
    """Such as "1 map, 2 armies and 5 pictures"."""
    numbers = Counter(entry.kind for entry in manifest.files)
    *others, last = (counted(number, kind, "armies" if kind == "army" else "") for kind, number in numbers.items())
    return f"{', '.join(others)} and {last}" if others else last


def loaded(path: Path, kind: str) -> LoadedFile:
    load = KINDS[kind].load
    assert load
    return load(path)

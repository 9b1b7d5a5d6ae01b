"""Each kind of file that a pack may hold. A new kind is one entry here, and its key in the files that name it."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.reading import campaign_folders, find_campaign, load_campaign
from game.formats.armies import load_army
from game.formats.errors import BadInput, quoted
from game.formats.factions import load_faction, picture_beside
from game.formats.folders import player_folder
from game.formats.installed import Manifest
from game.formats.kinds import kind_of
from game.formats.map_report import usual_scenario
from game.formats.maps import SMALL_MAP, army_beside, find_map, is_map, load_map, map_beside, player_maps, shipped_maps
from game.formats.rulesets import load_ruleset
from game.formats.shelves import ARMIES, FACTIONS, HOUSE_RULES, THEMES, Shelf
from game.formats.themes import find_theme, read_theme
from game.formats.tiled.faults import Fault, file_name
from game.formats.tiled.sources import Sources
from game.formats.tiled.tilesets import BUILT_INTO_TILED
from game.formats.toml_files import folded, read_toml
from game.model.battlefield import Battlefield
from game.model.cards import Card
from game.model.scenario import Scenario
from game.packs import documents
from game.rules.refusal import counted

Finder = Callable[[str, Path], Path | None]
"""From what a file says, and that file's path, to the file meant. None if every copy of the game has it."""


class Loaded(NamedTuple):
    title: str
    meaning: object
    """Equal for any two copies that play alike."""
    text: str = ""
    battlefield: Battlefield | None = None
    cards: tuple[Card, ...] = ()


class Kind(NamedTuple):
    folder: str
    """Where it goes in a pack, if it came from outside the main file's folder."""
    suffixes: tuple[str, ...]
    """No other is ever written, so that nothing in a pack can be taken for a program."""
    find: Finder
    read: documents.Reader
    load: Callable[[Path], Loaded] | None = None
    """Only a kind that has this can be what a pack is of."""
    own: Callable[[], Iterable[Path]] = tuple
    """Those in the player's folder."""
    beside: bool = False
    """Whether it is named without a path, and so must lie beside the file that names it."""
    stem: str = ""
    """What it must be called, if its reader expects one name."""


def _as_tiled_finds(reference: str, beside: Path) -> Path | None:
    if reference.startswith(BUILT_INTO_TILED):
        return None
    try:
        path = Sources().find(beside.parent, reference)
    except Fault as fault:
        raise BadInput(beside, "", fault.cause) from None
    if not path.is_file():
        raise BadInput(beside, "", f"it names {file_name(reference)}, which is missing")
    return path


def _picture(reference: str, beside: Path) -> Path | None:
    of_a_card = beside.suffix.lower() == ".toml"
    return picture_beside(beside, reference) if of_a_card else _as_tiled_finds(reference, beside)


def _on(shelf: Shelf) -> Finder:
    def find(name: str, beside: Path) -> Path | None:
        return (
            None if folded(name) in (*shelf.built_in, *shelf.shipped(), *shelf.behind()) else shelf.find(name, beside)
        )

    return find


def _own(shelf: Shelf) -> Callable[[], Iterable[Path]]:
    return lambda: shelf.players_own().values()


def _theme(said: str, beside: Path) -> Path | None:
    """An unknown one is only a warning of the map's."""
    name = folded(said).removesuffix(".toml")
    return None if name in THEMES.shipped() else find_theme(name, beside)


def _army(said: str, beside: Path) -> Path | None:
    try:
        return None if folded(said) in ARMIES.shipped() else ARMIES.find(army_beside(beside, said, Sources()))
    except Fault as fault:
        raise BadInput(beside, "", fault.cause) from None
    except BadInput:
        raise BadInput(beside, "", f"it names the army {file_name(said)}, which is missing") from None


def _map(said: str, beside: Path) -> Path | None:
    return None if said.casefold() in shipped_maps() else find_map(map_beside(beside, said))


def _load_map(path: Path) -> Loaded:
    scenario = usual_scenario(load_map(path))
    field, mission = scenario.battlefield, scenario.mission
    text = field.briefing or mission.briefings[mission.player or "red"]
    cards = tuple(dict.fromkeys(unit.card for unit in scenario.forces if unit.post or unit.card.picture))
    return Loaded(field.title, _from_anywhere(scenario), text, field, cards)


def _load_army(path: Path) -> Loaded:
    army = load_army(path)
    return Loaded(army.name, army.units, f"{army.points} points", cards=tuple(unit.card for unit in army.units))


def _load_faction(path: Path) -> Loaded:
    faction = load_faction(path)
    return Loaded(faction.name, faction.cards, faction.text, cards=tuple(faction.cards.values()))


def _load_theme(path: Path) -> Loaded:
    sample = replace(load_map(SMALL_MAP).battlefield, theme=folded(path.stem))
    return Loaded(path.stem, read_theme(path), f"A map gets this look from the property theme = {path.stem}.", sample)


def _load_campaign(path: Path) -> Loaded:
    campaign = load_campaign(path)
    factions = dict.fromkeys(tuple(faction.cards.items()) for faction in campaign.factions.values())
    meaning = list(factions), [site.map and _from_anywhere(campaign.maps[site.map]) for site in campaign.sites]
    return Loaded(campaign.name, meaning, campaign.text, cards=tuple(campaign.cards.cards.values()))


def _own_campaigns() -> list[Path]:
    return [find_campaign(each) for each in campaign_folders().values() if each.parent == player_folder("campaigns")]


def _from_anywhere(scenario: Scenario) -> Scenario:
    return replace(scenario, battlefield=replace(scenario.battlefield, source=""))


def _load_ruleset(path: Path) -> Loaded:
    ruleset = load_ruleset(path)
    return Loaded(ruleset.name, ruleset)


_TOML = (".toml",)
KINDS = {
    "map": Kind("maps", (".tmx", ".tmj", ".json"), _map, documents.tiled("map"), _load_map, player_maps),
    "army": Kind("armies", _TOML, _army, documents.toml({"cards": "faction"}), _load_army, _own(ARMIES)),
    "faction": Kind(
        "factions", _TOML, _on(FACTIONS), documents.toml({"picture": "picture"}), _load_faction, _own(FACTIONS)
    ),
    "ruleset": Kind("rulesets", _TOML, _on(HOUSE_RULES), documents.toml({}), _load_ruleset, _own(HOUSE_RULES)),
    "theme": Kind("themes", _TOML, _theme, documents.toml({}), _load_theme, _own(THEMES), beside=True),
    "campaign": Kind(
        "campaigns",
        _TOML,
        _as_tiled_finds,
        documents.toml({"faction": "faction", "map": "map", "theme": "theme"}),
        _load_campaign,
        _own_campaigns,
        stem="campaign",
    ),
    "tileset": Kind("tiles", (".tsx", ".tsj", ".json", ".xml"), _as_tiled_finds, documents.tiled("tileset")),
    "template": Kind("templates", (".tx", ".tj", ".json", ".xml"), _as_tiled_finds, documents.tiled("template")),
    "picture": Kind("pictures", (".png", ".jpg", ".jpeg", ".webp", ".bmp"), _picture, documents.picture),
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


def loaded(path: Path, kind: str) -> Loaded:
    load = KINDS[kind].load
    assert load
    return load(path)

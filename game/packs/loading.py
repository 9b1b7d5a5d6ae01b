"""Each kind of thing loaded as the game would: to check it, to compare two copies, and to show it."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.reading import load_campaign
from game.formats.armies import load_army
from game.formats.errors import BadInput
from game.formats.factions import load_faction
from game.formats.maps import SMALL_MAP, load_map
from game.formats.rulesets import load_ruleset
from game.formats.scenarios import usual_scenario
from game.formats.themes import read_theme
from game.formats.toml_files import folded
from game.model.battlefield import Battlefield
from game.model.cards import Card
from game.model.scenario import Scenario
from game.model.scenery import Scenery, Sprite

MOST_MAP_PIXELS = 128_000_000
"""Of the pictures that one map shows, which are kept in memory whole."""


class LoadedFile(NamedTuple):
    title: str
    meaning: object
    """Equal for any two copies that play alike."""
    text: str = ""
    battlefield: Battlefield | None = None
    cards: tuple[Card, ...] = ()


def of_map(path: Path) -> LoadedFile:
    loaded = load_map(path)
    if _pixels_shown(loaded.scenery) > MOST_MAP_PIXELS:
        raise BadInput(path, "", f"its pictures are past a pack's limit of {MOST_MAP_PIXELS:,} pixels for a map")
    scenario = usual_scenario(loaded)
    field, mission = scenario.battlefield, scenario.mission
    text = field.briefing or mission.briefings[mission.player or "red"]
    cards = tuple(dict.fromkeys(unit.card for unit in scenario.forces if unit.post or unit.card.picture))
    return LoadedFile(field.title, _from_anywhere(scenario), text, field, cards)


def of_army(path: Path) -> LoadedFile:
    army = load_army(path)
    return LoadedFile(army.name, army.units, f"{army.points} points", cards=tuple(unit.card for unit in army.units))


def of_faction(path: Path) -> LoadedFile:
    faction = load_faction(path)
    return LoadedFile(faction.name, faction.cards, faction.text, cards=tuple(faction.cards.values()))


def of_theme(path: Path) -> LoadedFile:
    sample = replace(load_map(SMALL_MAP).battlefield, theme=folded(path.stem))
    text = f"A map gets this look from the property theme = {path.stem}."
    return LoadedFile(path.stem, read_theme(path), text, sample)


def of_campaign(path: Path) -> LoadedFile:
    campaign = load_campaign(path)
    factions = dict.fromkeys(tuple(faction.cards.items()) for faction in campaign.factions.values())
    meaning = list(factions), [site.map and _from_anywhere(campaign.maps[site.map]) for site in campaign.sites]
    return LoadedFile(campaign.name, meaning, campaign.text, cards=tuple(campaign.cards.cards.values()))


def _from_anywhere(scenario: Scenario) -> Scenario:
    return replace(scenario, battlefield=replace(scenario.battlefield, source=""))


def of_ruleset(path: Path) -> LoadedFile:
    ruleset = load_ruleset(path)
    return LoadedFile(ruleset.name, ruleset)


def _pixels_shown(scenery: Scenery) -> int:
    layers = scenery.art.layers if scenery.art else ()
    stamps = (stamp for each in layers for stamp in ((each.stamp,) if isinstance(each, Sprite) else each.stamps))
    return sum(each.size[0] * each.size[1] for each in {stamp.picture for stamp in stamps} if each)

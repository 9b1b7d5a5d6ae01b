"""Finds and reads a campaign's files."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.campaign.campaigns import Campaign, CampaignFile, Change, Enemy, Site, Troop
from game.campaign.checks import faults, upgrade_faults
from game.formats.armies import UnitEntry, army_unit
from game.formats.errors import BadInput, nearest_name, quoted, suggestion
from game.formats.factions import load_faction
from game.formats.folders import ASSETS, player_folder
from game.formats.generator.layouts import LAYOUTS
from game.formats.given import path_of
from game.formats.installed import brought
from game.formats.kinds import expecting
from game.formats.letter_case import AnyCase
from game.formats.maps import load_map, map_beside
from game.formats.scenarios import ruleset_of
from game.formats.standard.recipes import recipes
from game.formats.themes import theme_names
from game.formats.toml_files import conform, folded, read_toml
from game.model.cards import Faction
from game.model.ruleset import STANDARD
from game.model.scenario import Scenario
from game.model.upgrades import Upgrade

FILE = "campaign.toml"
CATALOGUE = ASSETS / "upgrades.toml"
E = TypeVar("E", bound=Enemy)


class _Catalogue(Struct):
    upgrades: tuple[Upgrade, ...]


def campaign_folders() -> dict[str, Path]:
    """By name, the shipped ones first and those from packs last."""
    found: dict[str, Path] = {}
    for shelf in (ASSETS / "campaigns", player_folder("campaigns")):
        for folder in sorted(shelf.glob("*/"), key=lambda each: (each.name != "league", each.name)):
            if os.path.lexists(AnyCase().find(folder / FILE)):
                found.setdefault(folded(folder.name), folder)
    for file in brought("campaign"):
        found.setdefault(folded(file.parent.name), file.parent)
    return found


def catalogue() -> tuple[Upgrade, ...]:
    return conform(read_toml(CATALOGUE), _Catalogue, CATALOGUE).upgrades


def find_campaign(name_or_path: str | Path) -> Path:
    """Its file, from its name, its folder or its path."""
    text, folders = str(name_or_path), campaign_folders()
    path = folders[folded(text)] if isinstance(name_or_path, str) and folded(text) in folders else path_of(text)
    if not (text and os.path.lexists(path)):
        cause = f"there is no such folder, and no campaign of that name; {suggestion(text, folders)}"
        raise BadInput(text[:500], "", cause)
    return AnyCase().find(path / FILE) if path.is_dir() else path


def load_campaign(name_or_path: str | Path) -> Campaign:
    """Raises `BadInput` for anything that would spoil a run."""
    with expecting(path := find_campaign(name_or_path), "campaign"):
        campaign = _Reader(path, conform(read_toml(path), CampaignFile, path)).campaign()
    if fault := next(faults(campaign), None):
        raise BadInput(path, *fault)
    return campaign


class _Reader:
    """Reads what the file names, and spells each name as its bearer does."""

    def __init__(self, path: Path, file: CampaignFile) -> None:
        self.path, self.file = path, file
        self.factions: dict[str, Faction] = {}
        self.maps: dict[str, Scenario] = {}
        own = [replace(each, key=folded(each.key), grants=tuple(map(folded, each.grants))) for each in file.upgrades]
        if fault := next(upgrade_faults(own), None):
            raise BadInput(path, *fault)
        self.upgrades = {each.key: each for each in (*catalogue(), *own)}

    def campaign(self) -> Campaign:
        file, folder = self.file, self.path.resolve().parent.name
        read = replace(
            file,
            name=file.name.strip() or folder[:60],
            theme=self._named(file.theme, theme_names(self.path), "theme", "theme"),
            squads=self._troops(file.squads, file.faction, "squads"),
            recruits=self._troops(file.recruits, file.faction, "recruits"),
            rival=self._enemy(file.rival, "rival"),
            enemies=tuple(self._enemy(each, f"enemies {number}") for number, each in enumerate(file.enemies, 1)),
            sites=tuple(self._site(each, f"sites {number}") for number, each in enumerate(file.sites, 1)),
            upgrades=tuple(self.upgrades.values()),
        )
        return Campaign(**asdict(read), key=folded(folder), factions=self.factions, maps=self.maps)

    def _named(self, name: str, names: Iterable[str], what: str, place: str) -> str:
        known = {folded(each): each for each in names if each}
        if name and folded(name) not in known:
            raise BadInput(self.path, place, f"there is no {what} {quoted(name)}; {nearest_name(name, known.values())}")
        return name and known[folded(name)]

    def _all_named(self, given: Iterable[str], names: Iterable[str], what: str, place: str) -> tuple[str, ...]:
        return tuple(self._named(name, names, what, place) for name in given if name)

    def _faction(self, name: str, place: str) -> Faction:
        try:
            self.factions[name] = self.factions.get(name) or load_faction(name.strip(), beside=self.path)
        except BadInput as error:
            raise (BadInput(self.path, place, error.cause) if error.file == str(self.path) else error) from None
        return self.factions[name]

    def _troops(self, troops: Iterable[Troop], faction: str, place: str) -> tuple[Troop, ...]:
        cards = self._faction(faction, "faction")
        return tuple(self._troop(each, cards, f"{place} {number}") for number, each in enumerate(troops, 1))

    def _troop(self, troop: Troop, cards: Faction, place: str) -> Troop:
        unit = army_unit(UnitEntry(card=troop.card, squads=troop.squads, tray=troop.tray), cards, self.path, place)
        if unit.card.structure:
            raise BadInput(self.path, f"{place}, card", f"'{unit.key}' is a structure, which only a map can place (N3)")
        upgrades = self._all_named(troop.upgrades, self.upgrades, "upgrade", f"{place}, upgrades")
        return replace(troop, card=unit.key, name=troop.name.strip(), upgrades=upgrades)

    def _enemy(self, enemy: E, place: str) -> E:
        self._faction(enemy.faction, f"{place}, faction")
        doctrine = self._all_named(enemy.doctrine, self.upgrades, "upgrade", f"{place}, doctrine")
        return replace(enemy, doctrine=doctrine, units=self._troops(enemy.units, enemy.faction, f"{place}, units"))

    def _site(self, site: Site, place: str) -> Site:
        enemies = [each.name for each in (self.file.rival, *self.file.enemies)]
        if site.map:
            self._read_map(site.map, f"{place}, map")
        changes = (self._change(each, site, f"{place}, changes {n}") for n, each in enumerate(site.changes, 1))
        return replace(
            site,
            enemy=self._named(site.enemy, enemies, "enemy", f"{place}, enemy"),
            terrain=self._named(site.terrain, LAYOUTS, "terrain", f"{place}, terrain"),
            theme=self._named(site.theme, theme_names(self.path), "theme", f"{place}, theme"),
            missions=self._all_named(site.missions, recipes(), "standard mission", f"{place}, missions"),
            advantage=self._advantage(site.advantage, place),
            changes=tuple(changes),
        )

    def _advantage(self, name: str, place: str) -> str:
        return self._named(name, (site.advantage for site in self.file.sites), "site with the advantage", place)

    def _change(self, change: Change, site: Site, place: str) -> Change:
        drawn = self.maps.get(site.map)
        names = [unit.called for unit in drawn.forces] + [each.name for each in drawn.mission.triggers] if drawn else []
        return replace(
            change,
            with_=self._advantage(change.with_, f"{place}, with"),
            without=self._advantage(change.without, f"{place}, without"),
            removes=self._all_named(change.removes, names, "placed unit or trigger", f"{place}, removes"),
            allies=self._troops(change.allies, self.file.faction, f"{place}, allies"),
        )

    def _read_map(self, name: str, place: str) -> None:
        try:
            loaded = load_map(map_beside(self.path, name.strip()))
        except BadInput as error:
            raise BadInput(self.path, place, str(error)) from None
        if not (drawn := loaded.drawn):
            cause = f"{quoted(name)} is not a mission: give it the bool property 'mission', ticked"
            raise BadInput(self.path, place, cause)
        field = loaded.battlefield
        self.maps[name] = Scenario(
            battlefield=field,
            forces=drawn.units,
            ruleset=ruleset_of(loaded) or STANDARD,
            mission=replace(drawn.mission, title=field.title[:200]),
            turns=field.turns,
        )

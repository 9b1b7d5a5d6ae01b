"""A campaign, as its file has it and as a run keeps it. The limits here are what the file is checked against."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.campaign.terms import BATTLES, FEWEST_FIELDED, MOST_MEMBERS, Danger
from game.model.cards import MOST_SQUADS_IN_A_UNIT, Faction, Text, Tray
from game.model.scenario import Scenario
from game.model.upgrades import Upgrade

LONGEST_NAME = 24
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Title = Annotated[str, Meta(max_length=60)]
Line = Annotated[str, Meta(max_length=300)]
FileName = Annotated[str, Meta(max_length=1000)]
Number = Annotated[int, Meta(ge=1, le=BATTLES)]
Percent = Annotated[float, Meta(ge=0, le=100)]
Limit = Annotated[int, Meta(ge=20, le=2000)]
Strength = Annotated[int, Meta(ge=10, le=300)]
"""Of an enemy's army, in percent of the usual."""
Upgrades = Annotated[tuple[Title, ...], Meta(max_length=4)]


class Troop(Struct, frozen=True, kw_only=True, omit_defaults=True):
    card: Title
    name: Name = ""
    squads: Annotated[int, Meta(ge=1, le=MOST_SQUADS_IN_A_UNIT)] = 1
    tray: Tray = 1
    upgrades: Upgrades = ()


class Enemy(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Title
    text: Text = ""
    faction: FileName
    doctrine: Upgrades = ()
    """Given to each of its squads that they suit."""
    units: Annotated[tuple[Troop, ...], Meta(min_length=2, max_length=40)]


class Rival(Enemy, frozen=True, kw_only=True):
    style: Text = ""
    battles: tuple[Number, ...] = (3, 6, 8)
    greetings: tuple[Line, ...] = ()
    beaten: tuple[Line, ...] = ()
    gloats: tuple[Line, ...] = ()
    """These three have a line for each meeting."""


class Saying(Struct, frozen=True, kw_only=True, omit_defaults=True):
    turn: Annotated[int, Meta(ge=1, le=100)] = 1
    say: Line
    speaker: Title = "own leader"


class Change(Struct, frozen=True, kw_only=True, omit_defaults=True, rename={"with_": "with"}):
    """What an advantage, or the lack of it, does to a battle."""

    with_: Title = ""
    without: Title = ""
    text: Line
    removes: tuple[Title, ...] = ()
    allies: Annotated[tuple[Troop, ...], Meta(max_length=4)] = ()
    strength: Annotated[int, Meta(ge=-50, le=50)] = 0
    turns: Annotated[int, Meta(ge=-3, le=3)] = 0

    @property
    def advantage(self) -> str:
        return self.with_ or self.without

    def holds(self, advantages: tuple[str, ...]) -> bool:
        return (self.advantage in advantages) == bool(self.with_)


class Site(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Title
    at: tuple[Percent, Percent]
    battles: Annotated[tuple[Number, ...], Meta(min_length=1, max_length=BATTLES)]
    text: Text = ""
    won: Text = ""
    lost: Text = ""
    map: FileName = ""
    terrain: Title = ""
    theme: Title = ""
    missions: tuple[Title, ...] = ()
    role: Literal["attacker", "defender"] | None = None
    enemy: Title = ""
    danger: Danger | None = None
    strength: Strength = 100
    advantage: Title = ""
    lines: Annotated[tuple[Saying, ...], Meta(max_length=20)] = ()
    changes: Annotated[tuple[Change, ...], Meta(max_length=12)] = ()

    def changes_with(self, advantages: tuple[str, ...]) -> list[Change]:
        return [change for change in self.changes if change.holds(advantages)]


class CampaignFile(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Title
    text: Text = ""
    opening: Text = ""
    victory: Text = ""
    defeat: Text = ""
    faction: FileName
    theme: Title = ""
    """Of the campaign map, and of the generated battlefields."""
    company: Name = "The Company"
    limit: tuple[Limit, Limit] = (150, 185)
    """The deployment limit in the first battle and in the last."""
    strength: Strength = 100
    squads: Annotated[tuple[Troop, ...], Meta(min_length=FEWEST_FIELDED, max_length=MOST_MEMBERS)]
    recruits: Annotated[tuple[Troop, ...], Meta(min_length=1, max_length=40)]
    names: tuple[Name, ...] = ()
    rival: Rival
    enemies: Annotated[tuple[Enemy, ...], Meta(min_length=1, max_length=20)]
    sites: Annotated[tuple[Site, ...], Meta(max_length=60)]
    upgrades: Annotated[tuple[Upgrade, ...], Meta(max_length=200)] = ()
    """Its own. Once it is read, the game's are here too."""


class Campaign(CampaignFile, frozen=True, kw_only=True):
    """With all that its file names, so that a run needs no file. Each name in it is spelt as its bearer's is."""

    key: str
    factions: dict[str, Faction]
    maps: dict[str, Scenario]
    """The drawn missions, with only their placed units, which have no ids yet."""

    @property
    def cards(self) -> Faction:
        return self.factions[self.faction]

    @property
    def set_piece(self) -> Site:
        return next(site for site in self.sites if BATTLES in site.battles)

    def upgrade(self, key: str) -> Upgrade:
        return next(each for each in self.upgrades if each.key == key)

    def enemy(self, name: str) -> Enemy:
        return next(each for each in (self.rival, *self.enemies) if each.name == name)

    def limit_in(self, battle: int) -> int:
        first, last = self.limit
        return first + (last - first) * (battle - 1) // (BATTLES - 1)

    def sites_in(self, battle: int) -> list[Site]:
        """Where that battle may be fought. In one of the rival's, no other enemy's site is offered."""
        anyone = battle not in self.rival.battles
        return [
            each for each in self.sites if battle in each.battles and (anyone or each.enemy in ("", self.rival.name))
        ]

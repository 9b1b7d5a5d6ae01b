"""All that a run is. It is saved as it stands: see `keeping.py`."""

import zlib
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.campaigns import Campaign, Site
from game.campaign.company import Fate, Member, Outcome
from game.campaign.terms import BATTLES, DEFEATS, Danger, DifficultyName
from game.formats.generator.lots import Lots
from game.model.cards import Army
from game.model.dice import mix
from game.model.sides import Side
from game.model.upgrades import Upgrade

Stage = Literal["opening", "camp", "battle", "report", "over"]


class Prize(Struct, frozen=True, omit_defaults=True):
    """What a win brings besides supplies."""

    kind: Literal["gear", "recruit", "training", "hospital"]
    gear: Upgrade | None = None
    recruit: Member | None = None


class Offer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    site: Site
    danger: Danger
    mission: str
    """A standard mission's name, or a drawn one's title."""
    side: Side = "red"
    """The company's."""
    attacker: Side = "red"
    ground: int = 0
    """The seed of its battlefield, if that is not drawn."""
    enemy: str
    rival: bool = False
    army: Army
    """What the enemy deploys. A unit's key is its own name, if it has one."""
    level: str
    pay: int = 0
    prize: Prize | None = None


class Ware(Struct, frozen=True):
    gear: Upgrade
    price: int
    """0 for what the company owns."""


class Service(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What one squad did in a battle, and what became of it."""

    member: int
    name: str
    kills: tuple[str, ...] = ()
    experience: int = 0
    roll: int = 0
    fate: Fate | None = None
    """None if it came through."""
    odds: tuple[Fate, ...] = ()
    scar: Upgrade | None = None


class Report(Struct, frozen=True, kw_only=True, omit_defaults=True):
    offer: Offer
    outcome: Outcome
    drawn: bool = False
    stars: int = 0
    pay: int = 0
    services: tuple[Service, ...] = ()
    healed: tuple[str, ...] = ()
    joined: tuple[str, ...] = ()
    """The names of those whose wounds healed, and of those who joined."""

    @property
    def site(self) -> str:
        return self.offer.site.name

    @property
    def mission(self) -> str:
        return self.offer.mission

    @property
    def won(self) -> bool:
        return self.outcome == "won"


class Run(Struct, frozen=True, kw_only=True, omit_defaults=True):
    campaign: Campaign
    name: str
    difficulty: DifficultyName
    seed: int
    stage: Stage = "opening"
    supplies: int = 0
    members: tuple[Member, ...] = ()
    fallen: tuple[Member, ...] = ()
    lineup: tuple[int, ...] = ()
    offers: tuple[Offer, ...] = ()
    wares: tuple[Ware, ...] = ()
    hires: tuple[Member, ...] = ()
    marched: Offer | None = None
    """Where the battle is, while there is one."""
    on_table: dict[str, int] = {}
    """The member that each of the company's squads in it is."""
    reports: tuple[Report, ...] = ()

    @property
    def number(self) -> int:
        """Of the battle that is to come, or is being fought."""
        return min(len(self.reports) + 1, BATTLES)

    @property
    def defeats(self) -> int:
        return sum(not report.won for report in self.reports)

    @property
    def ended(self) -> bool:
        return len(self.reports) == BATTLES or self.defeats == DEFEATS

    @property
    def won(self) -> bool:
        return len(self.reports) == BATTLES and self.reports[-1].won

    @property
    def advantages(self) -> tuple[str, ...]:
        return tuple(each.offer.site.advantage for each in self.reports if each.won and each.offer.site.advantage)

    @property
    def meetings(self) -> int:
        """With the rival, so far."""
        return sum(report.offer.rival for report in self.reports)

    @property
    def limit(self) -> int:
        return self.campaign.limit_in(self.number)

    @property
    def fielded(self) -> list[Member]:
        return [member for member in self.members if member.id in self.lineup]

    @property
    def fielded_points(self) -> int:
        return sum(member.points for member in self.fielded)

    def member(self, id: int) -> Member:
        return next(member for member in (*self.members, *self.fallen) if member.id == id)

    def with_member(self, changed: Member) -> "Run":
        return replace(self, members=tuple(changed if each.id == changed.id else each for each in self.members))

    def lots(self, *purpose: object) -> Lots:
        """The same whenever it is asked for, so that neither reloading nor the order of choices re-rolls anything."""
        return Lots(mix(self.seed) + zlib.crc32(ascii(purpose).encode()))

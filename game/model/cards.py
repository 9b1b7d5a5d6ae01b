"""Cards and armies (C3, P1). The limits here are what a player's file is checked against."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.model.upgrades import Upgrade
from game.table.terrain import Movement

Tray = Literal[1, 3, 5]
Name = Annotated[str, Meta(max_length=200)]
Text = Annotated[str, Meta(max_length=2000)]
Points = Annotated[int, Meta(ge=0, le=10_000)]

MOST_SQUADS = 200
MOST_SQUADS_IN_A_UNIT = 3
ARMY_SIZES = {"small": 120, "standard": 240}
"""The points of the ready armies."""
TRAY_WIDTH: dict[Tray, float] = {1: 1.0, 3: 2.2, 5: 2.7}


class Weapon(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    name: Name = "Weapon"
    range: Annotated[float, Meta(ge=0, le=400)] = 0
    dice: Annotated[int, Meta(ge=1, le=40)]
    power: Annotated[int, Meta(ge=0, le=20)]
    abilities: tuple[Name, ...] = ()


UNARMED = Weapon(name="Unarmed", dice=1, power=0)
"""A structure's, which never acts."""


class Card(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    name: Name = ""
    text: Text = ""
    miniature: Name = ""
    """Which of the game's miniatures stands for it. Without one, its stats choose."""
    picture: Annotated[str, Meta(max_length=1000)] = ""
    """A path in a faction's file, and once that is read, the picture's fingerprint."""
    points: Points
    unit_points: Points = 0
    extra_model_points: Points | None = None
    movement: Movement
    base: Annotated[float, Meta(ge=0.1, le=20)]
    aim: Annotated[int, Meta(ge=1, le=20)]
    armor: Annotated[int, Meta(ge=0, le=20)]
    stamina: Annotated[int, Meta(ge=1, le=100)]
    sr: Annotated[int, Meta(ge=0, le=100)]
    weapon: Weapon
    firefight_weapon: Weapon | None = None
    vehicle: bool = False
    abilities: tuple[Name, ...] = ()
    """Keys of the entries in `rules/abilities/`."""
    transport: Annotated[int, Meta(ge=0, le=50)] = 0
    energy: Annotated[int, Meta(ge=0, le=100)] = 0
    group: Literal["platoon", "squadron"] | None = None
    upgrades: Annotated[tuple[Upgrade, ...], Meta(max_length=12)] = ()
    """Those that a campaign has fitted to it (U1). The figures above already include them."""

    @property
    def flies(self) -> bool:
        return self.movement == "flyer"

    @property
    def structure(self) -> bool:
        """N3."""
        return self.movement == "static"

    @property
    def powered(self) -> bool:
        return self.energy > 0

    @property
    def light_machine(self) -> bool:
        return self.group is not None

    def squad_points(self, tray: Tray = 1) -> int:
        """The price of one squad, without `unit_points` (P1, G5)."""
        extra = self.points if self.extra_model_points is None else self.extra_model_points
        return self.points + (tray - 1) * extra

    def radius(self, tray: Tray = 1) -> float:
        """Half the width of its base, or of its tray (P2)."""
        return round(self.base * TRAY_WIDTH[tray] / 2, 4)


class Faction(Struct, frozen=True):
    """A file of cards, by key."""

    name: str
    text: str
    cards: dict[str, Card]
    warnings: tuple[str, ...] = ()


class ArmyUnit(Struct, frozen=True):
    key: str
    card: Card
    squads: int = 1
    tray: Tray = 1

    @property
    def points(self) -> int:
        return self.squads * self.card.squad_points(self.tray) + self.card.unit_points


class Army(Struct, frozen=True):
    name: str
    cards: str
    """As its file says: a shipped faction's name, or a path relative to the file."""
    units: tuple[ArmyUnit, ...]
    limit: int = 0
    """The points that it was built to, if its file says."""

    @property
    def allowed(self) -> int:
        """Its limit, or else the usual size that it is just under or has outgrown by a quarter at most, or 0."""
        near = (size for size in ARMY_SIZES.values() if size * 0.9 <= self.points <= size * 1.25)
        return self.limit or next(near, 0)

    @property
    def overspent(self) -> str:
        """A warning, or nothing. It can be played all the same."""
        return f"{self.points - self.allowed} over its {self.allowed} points" if 0 < self.allowed < self.points else ""

    @property
    def points(self) -> int:
        return sum(unit.points for unit in self.units)

    @property
    def squads(self) -> int:
        return sum(unit.squads for unit in self.units)

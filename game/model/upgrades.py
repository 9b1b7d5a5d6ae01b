"""Upgrades (U1). They are plain data on a card, so a save carries all that they do."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Occasion = Literal["shot", "charge", "defence", "guard", "shot_at", "charged", "guarded"]
"""The bearer's Ranged attack, its blows as the charger or the defender, and its fire at a charger (F3).

Then the enemy's Ranged attack on it, a charger's blows at it, and the fire that meets its own charge.
"""
Circumstance = Literal[
    "moved", "still", "close", "far", "long", "cover", "open", "pinned", "vehicle", "infantry", "flyer"
]
"""The first two are the attacker's, and the last six the target's."""
Suit = Literal[
    "infantry",
    "foot",
    "vehicle",
    "heavy",
    "flyer",
    "grounded",
    "marked",
    "fighter",
    "powered",
    "commander",
    "long_gun",
    "small_arms",
]
UpgradeKind = Literal["drill", "gear", "scar"]
Change = Annotated[int, Meta(ge=-6, le=6)]
Word = Annotated[str, Meta(max_length=60)]


class Edge(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A change to attacks of one kind, when all its circumstances hold."""

    on: Occasion
    when: tuple[Circumstance, ...] = ()
    hit: Change = 0
    dice: Change = 0
    power: Change = 0
    sustained: bool = False
    """This and `power` work only in a Ranged attack."""
    ignores: Literal["cover", "long"] | None = None


class Upgrade(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    key: Word
    name: Word
    kind: UpgradeKind
    points: Annotated[int, Meta(ge=-100, le=100)] = 0
    """What it adds to the squad's."""
    price: Annotated[int, Meta(ge=0, le=100)] = 0
    """Gear's, in supplies."""
    suits: tuple[Suit, ...] = ()
    """What a card must be, to take it."""

    # The rules read these.
    edges: Annotated[tuple[Edge, ...], Meta(max_length=6)] = ()
    speed: Change = 0
    nerve: Change = 0
    orders: Change = 0

    # These are written into the card as the upgrade is fitted.
    grants: tuple[Word, ...] = ()
    hovers: bool = False
    range: Change = 0
    dice: Change = 0
    power: Change = 0
    armor: Change = 0
    stamina: Change = 0
    sr: Change = 0
    energy: Change = 0
    transport: Change = 0
    ram: Annotated[int, Meta(ge=0, le=10)] = 0
    """The dice of a firefight weapon, for a vehicle that has none (F2)."""

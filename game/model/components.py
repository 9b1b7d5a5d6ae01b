"""What the world's entities are made of. All of it is frozen, so that copies of a match share it.

What only some entities have is a component that they have or lack, and `World` finds them by it.
"""

from functools import cache
from typing import Any, Literal

from msgspec import Struct

from game.model.cards import Card, Tray
from game.model.sides import BySide, Side
from game.table.measure import Point, Route

Absence = Literal["reserve", "undeployed", "waiting", "exited", "destroyed"]
Place = Literal["table", "carried", Absence]
TurnOrder = Literal["alternating", "strategy"]
Waiting = Literal["deploy", "initiative", "activate", "action", "push", "react", "follow", "drop", "landed", "nothing"]
Kind = Literal["move", "shoot", "suppress", "regroup"]
"""What an action counts as in a unit's slots (A5)."""
Winner = Literal["red", "blue", "draw"]
Ending = Literal["wiped_out", "conceded", "score", "losses", "level", "goal"]


# A unit has a `Profile`, and marks that last until the next turn begins.


class Profile(Struct, frozen=True):
    name: str
    side: Side
    card: Card
    squads: tuple[str, ...]
    tray: Tray
    bought_as: str
    """The first of the units that were bought as one, and split under `units = free`. Else its own id."""


class HasActed(Struct, frozen=True):
    pass


class JustDropped(Struct, frozen=True):
    """It came down this turn (D5)."""


class Delayed(Struct, frozen=True):
    """It failed this turn's test to drop (D2)."""


# A squad is a `Member` with a `Base`. It is `OnTable`, `Carried` or `Absent`, and has `Stamina` or `Models`.


class Member(Struct, frozen=True):
    name: str
    unit: str
    side: Side
    card: Card
    tray: Tray
    radius: float


class Base(Struct, frozen=True):
    at: Point
    """Off the table, where it last stood."""


class OnTable(Struct, frozen=True):
    pass


class Carried(Struct, frozen=True):
    by: str


class Absent(Struct, frozen=True):
    why: Absence


class Stamina(Struct, frozen=True):
    markers: int


class Models(Struct, frozen=True):
    """A light machine loses these in place of gaining markers (P4)."""

    left: int


class Pinned(Struct, frozen=True):
    """It is Suppressed (S3)."""


class Sheltered(Struct, frozen=True):
    """It came down in terrain this turn (D5)."""


class Powered(Struct, frozen=True):
    cubes: int
    """What each of its models adds to the pool (E1)."""


class HasAbility(Struct, frozen=True):
    """Each ability has its own kind of this, from `ability_tag`, so that a query finds those that have it."""

    key: str

    def __reduce__(self) -> tuple[Any, ...]:
        return has_ability, (self.key,)


@cache
def ability_tag(key: str) -> type[HasAbility]:
    return type(f"Has_{key}", (HasAbility,), {})


def has_ability(key: str) -> HasAbility:
    return ability_tag(key)(key)


# An effect is an entity of its own, which comes and goes.


class Effect(Struct, frozen=True):
    """What one squad's ability leaves on another, until the turn ends."""

    ability: str
    source: str
    target: str

    @property
    def id(self) -> str:
        """With spaces, which no unit's id has."""
        return f"{self.ability} {self.source} {self.target}"


# A trigger becomes an entity when it first fires.


class Fired(Struct, frozen=True):
    first_turn: int
    last_turn: int
    squads: tuple[str | None, ...]
    """Those that it has fired for, since it last began afresh. None is a firing for no squad in particular."""


# The match's own entity has one of each of the rest.


class Clock(Struct, frozen=True):
    turn: int
    turns: int
    order: TurnOrder
    priority: Side = "red"
    goes_first: Side | None = None
    """Nobody, from a turn's start until G3 has settled it."""

    @property
    def initiative(self) -> Side | None:
        """In strategy order, priority stands in for it (A6)."""
        return self.priority if self.order == "strategy" else self.goes_first


class Tally(Struct, frozen=True):
    score: BySide[int] = BySide(0, 0)
    energy: BySide[int] = BySide(0, 0)


class Go(Struct, frozen=True):
    side: Side = "red"
    units: tuple[str, ...] = ()
    """Those activated in it so far."""
    slots: tuple[Kind, ...] = ()
    """As the last of them left its slots. Under `units = free`, the next starts with these."""


class Activation(Struct, frozen=True):
    """The unit whose squads may act now, and what they have done."""

    unit: str | None = None
    reason: Literal["activated", "ordered", "landed"] = "activated"
    slots: tuple[Kind, ...] = ()
    taken: tuple[tuple[str, Kind], ...] = ()
    """Each action so far, with its squad."""
    along: tuple[str, ...] = ()
    """Units that land with it, because they were bought as one."""

    @property
    def units(self) -> tuple[str, ...]:
        return (self.unit, *self.along) if self.unit else ()

    def taken_by(self, squad: str) -> list[Kind]:
        return [kind for actor, kind in self.taken if actor == squad]


class Volley(Struct, frozen=True):
    """A ranged attack whose hits are not yet resolved (R5)."""

    squad: str
    target: str
    needed: int
    dice: int
    """Those that hit last time, which a push rolls again."""
    hits: int
    crack_shot: bool = False
    spray: Literal["unused", "pending", "spent"] = "unused"
    power: int = 0
    """What abilities add to the weapon's."""


class Onset(Struct, frozen=True):
    """A charge that is declared, and has yet to meet the target's fire (F3)."""

    squad: str
    target: str
    route: Route


class Decision(Struct, frozen=True, omit_defaults=True):
    """What the match is waiting for, and from whom."""

    side: Side | None
    waiting_for: Waiting
    follower: str | None = None
    volley: Volley | None = None
    onset: Onset | None = None


class Story(Struct, frozen=True):
    firings: tuple[int, ...] = ()
    """The index of the trigger, for each firing in order."""


class Result(Struct, frozen=True):
    winner: Winner | None = None
    ending: Ending | None = None
    goal: int | None = None
    """The trigger that won it."""

"""What the world holds. All of it is frozen, so that copies of a match share it, and ready for JSON."""

from typing import Literal

from msgspec import Struct

from game.model.cards import Card, Tray
from game.model.sides import BySide, Side
from game.table.measure import Point

Place = Literal["table", "carried", "reserve", "undeployed", "destroyed"]
TurnOrder = Literal["alternating", "strategy"]
Waiting = Literal["deploy", "activate", "action", "push", "follow", "drop", "landed", "nothing"]
Kind = Literal["move", "shoot", "suppress", "regroup"]
"""What an action counts as in a unit's slots (A5)."""
Winner = Literal["red", "blue", "draw"]
Ending = Literal["wiped_out", "conceded", "score", "losses", "level"]


# A unit's entity has one component.


class Unit(Struct, frozen=True):
    id: str
    name: str
    side: Side
    card: Card
    squads: tuple[str, ...]
    tray: Tray = 1
    activated: bool = False
    dropped: bool = False
    """It came down this turn (D5)."""
    delayed: bool = False
    """It failed this turn's test to drop (D2)."""


# A squad's entity has three.


class Member(Struct, frozen=True):
    id: str
    name: str
    unit: str


class Base(Struct, frozen=True, omit_defaults=True):
    place: Place
    at: Point = (0.0, 0.0)
    """Off the table, where it last stood."""
    inside: str | None = None
    sheltered: bool = False
    """It came down in terrain this turn (D5)."""


class Stamina(Struct, frozen=True, omit_defaults=True):
    markers: int = 0
    suppressed: bool = False
    models: int = 1


# The match's own entity has the rest.


class Clock(Struct, frozen=True):
    turn: int
    turns: int
    order: TurnOrder
    priority: Side = "red"
    initiative: Side = "red"


class Tally(Struct, frozen=True):
    score: BySide[int] = BySide(0, 0)
    energy: BySide[int] = BySide(0, 0)


class Go(Struct, frozen=True):
    side: Side = "red"
    units: tuple[str, ...] = ()
    """Those activated in it so far."""


class Activation(Struct, frozen=True):
    """The unit whose squads may act now, and what they have done."""

    unit: str | None = None
    reason: Literal["activated", "ordered", "landed"] = "activated"
    slots: tuple[Kind, ...] = ()
    taken: tuple[tuple[str, Kind], ...] = ()
    """Each action so far, with its squad."""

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


class Decision(Struct, frozen=True, omit_defaults=True):
    """What the match is waiting for, and from whom."""

    side: Side | None
    waiting_for: Waiting
    follower: str | None = None
    volley: Volley | None = None


class Result(Struct, frozen=True):
    winner: Winner | None = None
    ending: Ending | None = None


class Snapshot(Struct, frozen=True):
    """A whole world as plain data. Units and squads are in army order."""

    units: tuple[Unit, ...]
    squads: tuple[tuple[Member, Base, Stamina], ...]
    clock: Clock
    tally: Tally = Tally()
    go: Go = Go()
    activation: Activation = Activation()
    decision: Decision = Decision(None, "nothing")
    result: Result = Result()

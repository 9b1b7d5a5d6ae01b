"""What happened. Events carry results and the dice used, so the reducer knows no rule.

They are part of the save format: a name or a field that is here stays.
"""

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec import Struct

from game.model.components import Decision, Effect, Ending, Kind, Winner
from game.model.sides import BySide, Side
from game.table.measure import Point, Route

Action = Literal["move", "shoot", "suppress", "charge", "regroup", "embark", "disembark"]
AttackKind = Literal["shoot", "spray", "suppress", "defend", "fight"]
"""Why dice are rolled to hit: R1, Spray and Pray, R7, at a charger (F3), or in a firefight (F4)."""
Mishap = Literal["crack_shot", "spray_and_pray", "cease_fire", "jam", "friendly_fire", "ammo_explosion", "casualty"]
Fate = Literal["harm", "test", "firefight", "mishap", "no_room", "transport"]


class Modifier(Struct, frozen=True):
    name: str
    value: int
    rule: str


class Note(Struct, frozen=True):
    """What an ability does to an attack, when that is not a modifier."""

    text: str
    rule: str


class Event(Struct, frozen=True, tag=True, tag_field="event", omit_defaults=True):
    pass


class Roll(Event, frozen=True):
    """An event with dice, all of one kind."""

    sides: ClassVar[int] = 8
    faces: tuple[int, ...]


Events = Iterator[Event]


# The game (G)


class PriorityRolled(Roll, frozen=True):
    """Red's die, then blue's. A tie has no winner and is rolled again."""

    winner: Side | None


class Deployed(Event, frozen=True):
    squad: str
    at: Point
    crowded: bool = False
    """Its zone had no room."""


class Reserved(Event, frozen=True):
    unit: str


class Loaded(Event, frozen=True):
    unit: str
    transport: str


class TurnBegan(Event, frozen=True):
    turn: int


class InitiativeRolled(Roll, frozen=True):
    """Red's die, then blue's."""

    sr: BySide[int]
    winner: Side
    chooses: bool = False
    """The winner is to choose who goes first."""


class InitiativeChosen(Event, frozen=True):
    chooser: Side
    first: Side


class PoweredUp(Event, frozen=True):
    energy: BySide[int]


class Scored(Event, frozen=True):
    holders: tuple[Side | None, ...]
    score: BySide[int]


class MatchEnded(Event, frozen=True):
    winner: Winner
    ending: Ending
    goal: int | None = None
    """The trigger that won it."""


class Asked(Event, frozen=True):
    decision: Decision


# Activation (A, X)


class GoBegan(Event, frozen=True):
    side: Side


class Activated(Event, frozen=True):
    unit: str
    slots: tuple[Kind, ...] = ()
    """Those that others in its go have already fixed."""


class Ordered(Event, frozen=True):
    squad: str
    unit: str


class ActionTaken(Event, frozen=True):
    squad: str
    action: Action
    kind: Kind
    slots: tuple[Kind, ...]
    cubes: int = 0


class ActivationEnded(Event, frozen=True):
    unit: str


class EffectBegan(Event, frozen=True):
    effect: Effect


class EffectEnded(Event, frozen=True):
    effect: Effect


# Stamina (S, X2, P4)


class StaminaTested(Roll, frozen=True):
    squad: str
    why: Literal["activation", "suppress", "fight"]
    added: int
    stamina: int
    passed: bool


class Suppressed(Event, frozen=True):
    squad: str


class Rallied(Event, frozen=True):
    """It is no longer Suppressed."""

    squad: str


class Regrouped(Event, frozen=True):
    squad: str
    removed: int


class Mended(Roll, frozen=True):
    sides = 4
    squad: str
    removed: int


class Harmed(Event, frozen=True):
    """`caused` is markers or damage points. The other two are the squad's totals afterwards."""

    squad: str
    caused: int
    markers: int
    models: int


class Destroyed(Event, frozen=True):
    squad: str
    by: Fate


# Movement (M)


class Moved(Event, frozen=True):
    squad: str
    start: Point
    route: Route
    why: Literal["move", "charge", "stopped", "follow", "embark"]


class Embarked(Event, frozen=True):
    squad: str
    transport: str


class Disembarked(Event, frozen=True):
    squad: str
    transport: str
    at: Point
    spilled: bool = False
    """Its transport was destroyed."""


# Attacks (R, F)


class Attacked(Event, frozen=True):
    """An attack begins. Its rolls follow."""

    squad: str
    target: str
    how: AttackKind
    weapon: str
    dice: int
    needed: int
    modifiers: tuple[Modifier, ...] = ()
    notes: tuple[Note, ...] = ()


class HitRolled(Roll, frozen=True):
    squad: str
    target: str
    why: Literal["first", "sustained", "push", "again"]
    needed: int
    hits: int


class MishapRolled(Roll, frozen=True):
    squad: str
    mishap: Mishap


class ArmorRolled(Roll, frozen=True):
    """`needed` is the lowest face that saves, which may be more than 8."""

    squad: str
    needed: int
    failures: int


class D4Rolled(Roll, frozen=True):
    """Their sum is the hits (HE) or markers that fall on the squad."""

    sides = 4
    squad: str
    why: Literal["he", "ap", "explosion", "spill"]


class Charged(Event, frozen=True):
    squad: str
    target: str


class FireHeld(Event, frozen=True):
    """The target of a charge chose not to fire."""

    squad: str


class RoundFought(Event, frozen=True):
    """The markers that the charger and the defender each caused."""

    squad: str
    target: str
    dealt: int
    taken: int


class FightEnded(Event, frozen=True):
    """`winner` is the squad left standing, if either is."""

    squad: str
    target: str
    winner: str | None


# Drops (D)


class DropTested(Roll, frozen=True):
    unit: str
    added: int
    stamina: int
    passed: bool


class DropBegan(Event, frozen=True):
    unit: str
    along: tuple[str, ...] = ()
    """Units that were bought with it, and land with it."""


class Readied(Event, frozen=True):
    """A unit that has landed is still to be activated."""

    unit: str


class Dropped(Roll, frozen=True):
    squad: str
    aim: Point
    bearing: int
    at: Point
    sheltered: bool


class DroppedAlong(Event, frozen=True):
    """It came down by the scatter of its unit's first squad."""

    squad: str
    aim: Point
    at: Point
    sheltered: bool


# Missions (N)


class Placed(Event, frozen=True):
    squad: str
    at: Point
    arrived: bool = False
    """It came in the course of the match, and not before the set-up."""


class Exited(Event, frozen=True):
    squad: str
    exit: int


class TriggerFired(Event, frozen=True):
    trigger: int
    squad: str | None = None
    """Whom it fired for, if it fires for each."""
    side: Side | None = None
    points: int = 0
    afresh: bool = False
    """It is the first firing of the match or, if it repeats, of the turn."""
    only_star: bool = False
    """The match is ending, and its other effects are passed over (N8)."""


EVENTS: tuple[type[Event], ...] = tuple(
    kind for kind in (*Event.__subclasses__(), *Roll.__subclasses__()) if kind is not Roll
)

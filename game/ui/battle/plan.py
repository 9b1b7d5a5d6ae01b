"""What a click on the table would do, and the choices that bear on it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.model.commands import Command, Move
from game.model.components import Kind
from game.model.squad import Squad
from game.rules.attacks import Attack
from game.rules.questions.options import Verb
from game.rules.questions.salvos import Salvo
from game.rules.words.omens import Omen
from game.table.measure import Point

Intent = Verb | Literal["deploy", "load", "drop", "follow"]
AIMED: tuple[Intent, ...] = ("shoot", "suppress", "charge", "embark", "order", "load")


class Manner(NamedTuple):
    boost: bool = False
    together: bool = False
    """Whether the whole unit moves, or fires."""
    way: int = 0
    """How many of the proposed spots to attack from the player has passed over."""
    spot: Point | None = None
    """One of the player's own choosing."""
    queued: tuple[Move, ...] = ()
    """The rest of a formation that has paused."""


PLAINLY = Manner()


@dataclass
class Plan:
    """What a click would do, or why it cannot."""

    intent: Intent
    commands: list[Command] = field(default_factory=list)
    refusal: str = ""
    target: Squad | None = None
    attack: Attack | None = None
    """The selected squad's shot, if it passes any test."""
    contact: Point | None = None
    """Where its charge ends."""
    salvo: Salvo | None = None
    arrival: Squad | None = None
    """The selected squad where it would end, or attack from."""
    mates: list[Squad] = field(default_factory=list)
    """The others that move, where they would end."""
    moves: int = 0
    cost: float = 0
    may_shoot: bool = False
    """Whether it would have an action left for a shot."""
    cubes: int = 0
    kind: Kind | None = None
    slots: tuple[Kind, ...] = ()
    """The kind of action that it takes, and the unit's slots afterwards (A5)."""
    warning: str = ""
    omens: list[Omen] = field(default_factory=list)
    leaves: bool = False
    """Whether the selected squad would leave the table."""

"""What a mission adds to a battlefield (section N). A thing's `number` is its id in Tiled."""

from typing import Annotated, Literal
from unicodedata import normalize

from msgspec import Meta, Struct

from game.model.cards import Name, Text
from game.model.sides import BySide, Side
from game.table.measure import Point
from game.table.shapes import Shape

MOST_TRIGGERS = 500
MOST_COUNTED = 100_000
MOST_POINTS = 100
FIRST_SCORING_TURN = 2
LEVELS = ("random", "greedy", "recruit", "veteran", "elite")
"""The computer players that a mission may name as its opponent."""

Check = Literal["always", "turn end", "match end"]
Count = Annotated[int, Meta(ge=0, le=MOST_COUNTED)]
Worth = Annotated[int, Meta(ge=0, le=MOST_POINTS)]


def key_of(name: str) -> str:
    """A name as it is compared. Letter case and spaces never matter."""
    return " ".join(normalize("NFC", name.casefold()).split())


class Post(Struct, frozen=True, omit_defaults=True):
    """Where and when a unit is placed, if it is not deployed (N1, N2)."""

    number: int
    at: Point
    arrives: Count | Name = 0
    """A turn, or a trigger's name. 0 is before the set-up."""
    carrier: int | None = None
    """The number of the transport that it starts inside, and so arrives with."""


class Objective(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The terms of one of the battlefield's objectives (N4)."""

    number: int = 0
    name: Name = ""
    points: Worth = 1
    from_turn: Count = FIRST_SCORING_TURN
    after: Name = ""
    side: Side | None = None


class Area(Struct, frozen=True, kw_only=True, omit_defaults=True):
    number: int = 0
    name: Name
    shapes: tuple[Shape, ...]


class Exit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """N5."""

    number: int = 0
    name: Name = ""
    shapes: tuple[Shape, ...]
    side: Side
    who: Name = ""
    after: Name = ""


class Trigger(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """N7."""

    number: int = 0
    name: Name = ""
    when: Name
    """The key of an entry in `rules/missions/conditions.py`."""
    who: Name = ""
    where: Name = ""
    count: Count | None = None
    each: bool = False
    after: Name = ""
    unless: Name = ""
    wait: Count = 0
    check: Check = "always"
    repeat: bool = False
    side: Side | None = None
    points: Worth = 0
    wins: bool = False
    star: bool = False
    say: Text = ""
    speaker: Name = ""


class Mission(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The default is no mission at all: hold the battlefield's objectives, on the usual terms."""

    name: Name = ""
    """A standard mission's name, or a drawn one's title."""
    title: Name = ""
    attacker: Side | None = None
    """A standard mission's title, and who attacks if its sides differ."""
    objectives: tuple[Objective, ...] = ()
    """One for each of the battlefield's, or none if all are on the usual terms."""
    areas: tuple[Area, ...] = ()
    exits: tuple[Exit, ...] = ()
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=MOST_TRIGGERS)] = ()
    briefings: BySide[Text] = BySide("", "")
    endings: BySide[Text] = BySide("", "")
    """Said when that side wins."""
    player: Side | None = None
    """The side that a solo player takes."""
    opponent: Name = ""

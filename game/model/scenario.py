"""Everything that a match starts from. Maps, missions, positions, lessons and challenges each make one."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.model.battlefield import USUAL_TURNS, Battlefield
from game.model.cards import MOST_SQUADS_IN_A_UNIT, Card, Name, Tray
from game.model.components import Place, Tally, TurnOrder
from game.model.mission import Mission, Post
from game.model.ruleset import FIRST, Ruleset
from game.model.sides import BySide, Side
from game.table.measure import Point

Start = Literal["setup", "turn", "go"]


class SquadEntry(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    place: Place = "undeployed"
    at: Point = (0.0, 0.0)
    inside: str | None = None
    markers: int = 0
    suppressed: bool = False
    lost: int = 0
    """Models that its tray starts without."""


class Enlisted(Struct, frozen=True, omit_defaults=True):
    """A unit as it starts the match."""

    id: str
    name: str
    side: Side
    card: Card
    squads: Annotated[tuple[SquadEntry, ...], Meta(min_length=1, max_length=MOST_SQUADS_IN_A_UNIT)]
    tray: Tray = 1
    activated: bool = False
    bought_as: str = ""
    """The first part's id, if it is one part of a unit that was split."""
    called: Name = ""
    """What a mission's triggers and exits call it (N6)."""
    post: Post | None = None
    """Where the mission places it. Until then its squads are `waiting`."""

    @property
    def squad_ids(self) -> tuple[str, ...]:
        return tuple(f"{self.id}.{number}" for number in range(1, len(self.squads) + 1))


class Opening(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The moment at which play begins."""

    start: Start = "setup"
    turn: int = 1
    side: Side = "red"
    """Whose go it is, if it starts at one."""
    priority: Side = "red"
    tally: Tally = Tally()


class Scenario(Struct, frozen=True, kw_only=True):
    battlefield: Battlefield
    forces: tuple[Enlisted, ...]
    """In army order."""
    armies: BySide[str] = BySide("", "")
    """Their names. A position has none."""
    ruleset: Ruleset = FIRST
    mission: Mission = Mission()
    turns: int = USUAL_TURNS
    order: TurnOrder = "alternating"
    opening: Opening = Opening()
    challenge: str = ""
    """The name of the challenge that this is, if it is one."""

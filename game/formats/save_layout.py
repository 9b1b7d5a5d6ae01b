"""What a save holds, as of today's format version, and how that becomes a battle again. See docs/saves.md.

A change here, or to a struct of the model that is named here, needs a new version and an upgrade in `saves.py`.
"""

from typing import Annotated

from msgspec import Meta, Struct

from game.model.battlefield import Battlefield
from game.model.cards import MOST_SQUADS_IN_A_UNIT, Card, Tray
from game.model.components import (
    Activation,
    Base,
    Clock,
    Decision,
    Go,
    Member,
    Place,
    Result,
    Snapshot,
    Stamina,
    Tally,
    Unit,
)
from game.model.dice import Dice
from game.model.sides import BySide, Side
from game.table.measure import Point

_NOBODY = BySide("", "")


class About(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the rules do not need. Any of it may be empty."""

    armies: BySide[str] = _NOBODY
    players: BySide[str] = _NOBODY
    """`human`, or a computer player's name."""
    names: BySide[str] = _NOBODY
    """What the people call themselves."""
    title: str = ""
    """What the player called this save."""
    saved: Annotated[int, Meta(ge=0, le=32_000_000_000)] = 0
    """Seconds since 1970. Only the window writes it, so that equal matches from scripts make equal files."""


class Enlisted(Struct, frozen=True):
    """What never changes about a unit."""

    id: str
    name: str
    side: Side
    tray: Tray
    squads: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_SQUADS_IN_A_UNIT)]
    """Their names. Their ids are the unit's and a number from 1."""
    card: Card

    @property
    def squad_ids(self) -> tuple[str, ...]:
        return tuple(f"{self.id}.{number}" for number in range(1, len(self.squads) + 1))


class UnitState(Struct, frozen=True, omit_defaults=True):
    activated: bool = False
    dropped: bool = False
    delayed: bool = False


class SquadState(Struct, frozen=True, omit_defaults=True):
    place: Place
    at: Point = (0.0, 0.0)
    inside: str | None = None
    sheltered: bool = False
    markers: int = 0
    suppressed: bool = False
    models: int = 1


class State(Struct, frozen=True):
    clock: Clock
    tally: Tally
    go: Go
    activation: Activation
    decision: Decision
    result: Result
    units: dict[str, UnitState]
    squads: dict[str, SquadState]


class Layout(Struct, frozen=True):
    """Everything but the history, which is read a step at a time."""

    about: About
    battlefield: Battlefield
    units: tuple[Enlisted, ...]
    opening: State
    state: State
    dice: Dice


def roster_of(snapshot: Snapshot) -> tuple[Enlisted, ...]:
    names = {member.id: member.name for member, _, _ in snapshot.squads}
    return tuple(
        Enlisted(unit.id, unit.name, unit.side, unit.tray, tuple(names[id] for id in unit.squads), unit.card)
        for unit in snapshot.units
    )


def state_of(snapshot: Snapshot) -> State:
    units = {unit.id: UnitState(unit.activated, unit.dropped, unit.delayed) for unit in snapshot.units}
    squads = {
        member.id: SquadState(base.place, base.at, base.inside, base.sheltered, own.markers, own.suppressed, own.models)
        for member, base, own in snapshot.squads
    }
    own = snapshot.clock, snapshot.tally, snapshot.go, snapshot.activation, snapshot.decision, snapshot.result
    return State(*own, units, squads)


def snapshot_of(roster: tuple[Enlisted, ...], state: State) -> Snapshot:
    """Raises KeyError for a unit or a squad that the state lacks."""
    units, squads = [], []
    for unit in roster:
        now = state.units[unit.id]
        flags = now.activated, now.dropped, now.delayed
        units.append(Unit(unit.id, unit.name, unit.side, unit.card, unit.squad_ids, unit.tray, *flags))
        for id, name in zip(unit.squad_ids, unit.squads, strict=True):
            squad = state.squads[id]
            base = Base(squad.place, squad.at, squad.inside, squad.sheltered)
            squads.append((Member(id, name, unit.id), base, Stamina(squad.markers, squad.suppressed, squad.models)))
    own = state.clock, state.tally, state.go, state.activation, state.decision, state.result
    return Snapshot(tuple(units), tuple(squads), *own)

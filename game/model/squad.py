"""A squad as the rules, the players and the screen read it."""

from msgspec import Struct
from msgspec.structs import replace

from game.model.cards import Card, Tray
from game.model.components import Base, Member, Place, Stamina, Unit
from game.model.sides import Side
from game.table.measure import Point


class Squad(Struct, frozen=True):
    """Its components, joined with its unit's card. It goes stale at the next event that touches it."""

    id: str
    name: str
    unit: str
    side: Side
    card: Card
    tray: Tray
    radius: float
    place: Place
    at: Point
    inside: str | None
    sheltered: bool
    markers: int
    suppressed: bool
    models: int

    @property
    def alive(self) -> bool:
        return self.place != "destroyed"

    @property
    def on_table(self) -> bool:
        return self.place == "table"

    @property
    def sr(self) -> int:
        """Its current Strategy Rating (P3)."""
        return self.card.sr + max(self.models - 1, 0)

    @property
    def points(self) -> int:
        return self.card.squad_points(self.tray)

    @property
    def endurance(self) -> int:
        """How many more markers, or damage points, destroy it (S1, P4)."""
        return self.models if self.card.light_machine else self.card.stamina - self.markers

    def standing_at(self, at: Point) -> "Squad":
        """The same squad somewhere else, to ask the rules "what if?"."""
        return replace(self, place="table", at=at, inside=None)


def join(unit: Unit, member: Member, base: Base, stamina: Stamina) -> Squad:
    return Squad(
        member.id,
        member.name,
        unit.id,
        unit.side,
        unit.card,
        unit.tray,
        unit.card.radius(unit.tray),
        base.place,
        base.at,
        base.inside,
        base.sheltered,
        stamina.markers,
        stamina.suppressed,
        stamina.models,
    )

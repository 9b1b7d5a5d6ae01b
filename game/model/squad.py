"""A squad as the rules, the players and the screen read it."""

from msgspec import Struct
from msgspec.structs import replace

from game.model.cards import Card, Tray
from game.model.components import Absent, Base, Carried, Member, Models, Pinned, Place, Sheltered, Stamina
from game.model.entities import Parts
from game.model.ruleset import Ruleset
from game.model.sides import Side
from game.table.measure import Point


class Squad(Struct, frozen=True):
    """A view of its components. It goes stale at the next event that touches it."""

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
    sr: int
    """Its current Strategy Rating (P3)."""

    @property
    def alive(self) -> bool:
        return self.place != "destroyed"

    @property
    def gone(self) -> bool:
        """For good: destroyed, or away by an exit (N5)."""
        return self.place in ("destroyed", "exited")

    @property
    def on_table(self) -> bool:
        return self.place == "table"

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


def view_of_squad(ruleset: Ruleset, id: str, parts: Parts) -> Squad:
    member, absent, carried = parts[Member], parts.get(Absent), parts.get(Carried)
    place: Place = absent.why if absent else "carried" if carried else "table"
    markers, models = (0, parts[Models].left) if Models in parts else (parts[Stamina].markers, 1)
    if place == "destroyed":
        models = 0
    return Squad(
        id,
        member.name,
        member.unit,
        member.side,
        member.card,
        member.tray,
        member.radius,
        place,
        parts[Base].at,
        carried.by if carried else None,
        Sheltered in parts,
        markers,
        Pinned in parts,
        models,
        strategy_rating(member.card, member.tray, models, ruleset),
    )


def strategy_rating(card: Card, tray: Tray, models: int, ruleset: Ruleset) -> int:
    """P3."""
    if tray == 1:
        return card.sr
    return card.sr + (models if ruleset.group_sr == "sentence" else max(models - 1, 0))

"""A unit as the rules, the players and the screen read it."""

from msgspec import Struct

from game.model.cards import Card, Tray
from game.model.components import Delayed, HasActed, JustDropped, Profile
from game.model.entities import Parts
from game.model.sides import Side


class Unit(Struct, frozen=True):
    """A view of its components. It goes stale at the next event that touches it."""

    id: str
    name: str
    side: Side
    card: Card
    squads: tuple[str, ...]
    tray: Tray
    bought_as: str
    activated: bool
    dropped: bool
    delayed: bool


def view_of_unit(id: str, parts: Parts) -> Unit:
    own = parts[Profile]
    marks = HasActed in parts, JustDropped in parts, Delayed in parts
    return Unit(id, own.name, own.side, own.card, own.squads, own.tray, own.bought_as, *marks)

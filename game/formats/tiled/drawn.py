"""A mission as it was drawn, before it meets the players' armies."""

from msgspec import Struct

from game.model.mission import Mission
from game.model.scenario import Enlisted
from game.model.sides import BySide


class Drawn(Struct, frozen=True):
    """What a mission adds to its map. `formats/scenarios.py` makes a scenario of it."""

    mission: Mission
    units: tuple[Enlisted, ...]
    """In order, and with no ids yet."""
    factions: BySide[str]
    """What to call a side that brings no army."""
    places: dict[int, str]
    """Where each thing is in Tiled, by its number."""

"""A standard mission as its file has it: section N's things, with shares in place of inches, turns and squads."""

from functools import cache
from typing import Literal

from msgspec import Struct

from game.formats.errors import BadInput, quoted, suggestion
from game.formats.folders import ASSETS
from game.formats.toml_files import conform, folded, read_toml
from game.model.mission import Trigger
from game.model.sides import Side, other

USUAL_MISSION = "hold"
Spot = tuple[float, float]
"""A `Station`: its depth from the side's own zone, and how far across."""


class TriggerRecipe(Trigger, frozen=True, kw_only=True):
    """`who` and `speaker` may begin with `own` or `enemy`. It rewards the side whose part it is in."""

    share: float = 0
    """In place of `count`: of the match's turns, or of the squads of `who`."""


class Landmark(Struct, frozen=True, kw_only=True):
    """An objective or an area, or both."""

    name: str
    at: Spot
    objective: Literal["no", "anyone", "own"] = "no"
    radius: float = 0
    """An area's, as a share of the gap between the zones."""


class Addition(Struct, frozen=True, kw_only=True):
    """Units that a side is given, one at each spot."""

    name: str
    card: str
    at: tuple[Spot, ...]
    against: int
    """The enemy's points for which the card's stamina is right. It is scaled for any other army."""


class HeldBack(Struct, frozen=True, kw_only=True):
    name: str
    rest: str = ""
    """What the units that are not held back are called."""
    share: float
    """Of the army's points."""
    arrives: float
    """A share of the match."""
    at: tuple[Spot, ...]


class FarEdge(Struct, frozen=True, kw_only=True):
    """An exit behind the enemy."""

    name: str
    who: str = "own"
    after: str = ""


class Part(Struct, frozen=True, kw_only=True):
    """What one side does and has."""

    role: str = ""
    briefing: str = ""
    ending: str = ""
    landmarks: tuple[Landmark, ...] = ()
    adds: Addition | None = None
    holds_back: HeldBack | None = None
    exit: FarEdge | None = None
    triggers: tuple[TriggerRecipe, ...] = ()


class Recipe(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    summary: str
    keeps_objectives: bool = False
    least_turns: int = 1
    least_gap: float = 0
    """Inches of walking between the zones."""
    shared: Part = Part()
    """Things that there is one of, and that are nobody's. Their spots are as the attacker sees them."""
    each: Part | None = None
    """Both sides' part, when they have the same."""
    attacker: Part = Part()
    defender: Part = Part()

    @property
    def sides_differ(self) -> bool:
        return self.attacker != self.defender

    def parts(self, attacker: Side) -> dict[Side, Part]:
        if self.each:
            return {"red": self.each, "blue": self.each}
        return {attacker: self.attacker, other(attacker): self.defender}


@cache
def recipes() -> dict[str, Recipe]:
    """By name, in the order that set-up lists them."""
    paths = sorted((ASSETS / "missions").glob("*.toml"))
    found = (conform({"name": path.stem.partition("-")[2], **read_toml(path)}, Recipe, path) for path in paths)
    return {recipe.name: recipe for recipe in found}


def recipe_named(name: object) -> Recipe:
    if not isinstance(name, str) or (key := folded(name).replace("_", "-")) not in recipes():
        raise BadInput("mission", "", f"{quoted(name)} is not a standard mission; {suggestion(str(name), recipes())}")
    return recipes()[key]

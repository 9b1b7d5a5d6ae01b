"""What an ability's entry can say and do. Every hook does nothing until an entry overrides it."""

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import asdict

from game.model.cards import Card
from game.model.components import Effect
from game.model.dice import Dice
from game.model.events import Events
from game.model.squad import Squad
from game.model.world import World
from game.rules.attacks import Attack, Impact

Bearer = Literal["card", "weapon"]
Licence = Literal["reserve", "push"]
"""A command that only some may give."""


class Ability(Struct, frozen=True):
    """An entry's fields are its parameters, and fill the braces in its words.

    The squads in an `Attack` may be a "what if?", standing where the world does not have them.
    """

    key: ClassVar[str]
    name: ClassVar[str]
    rule: ClassVar[str]
    goes_on: ClassVar[tuple[Bearer, ...]] = ("card",)
    summary: ClassVar[str]
    """For the card."""
    ruling: ClassVar[str] = ""
    """For the rulebook, unless docs/rules.md has its rule."""
    mark: ClassVar[str] = ""
    """What a squad under its effect is called."""
    allows: ClassVar[Licence | None] = None

    def worded(self, words: str) -> str:
        return words.format(**asdict(self))

    def reach(self) -> float:
        """How far its aura carries, for the screen to draw."""
        return 0

    def radiates(self, bearer: Squad) -> bool:
        """Whether its aura works, with the bearer as it is."""
        return True

    def order_range(self) -> float:
        """How far its orders carry, if it gives any (X1)."""
        return 0

    def orders_further(self) -> float:
        """What it adds to the range of the squad's orders, if it gives any."""
        return 0

    def speed(self, inches: float) -> float:
        """How far one Move goes (M1)."""
        return inches

    def highest_pass(self, total: int) -> int:
        """In a stamina test (S2)."""
        return total

    def cubes(self, cubes: int, actions_taken: int) -> int:
        """What the squad's next action costs."""
        return cubes

    def on_activation(self, world: World, dice: Dice, squad: Squad) -> Events:
        """Before the stamina test (A3)."""
        return iter(())

    def markers_to_test(self, markers: int) -> list[int]:
        """For the odds: the equally likely markers that `on_activation` leaves."""
        return [markers]

    def attacking(self, world: World, attack: Attack) -> Attack:
        """The squad's own attack, of any kind but Suppressing Fire (R7).

        This and the next three may change its dice, modifiers, power and notes, and `sustained` if it is `ranged`.
        """
        return attack

    def attacked(self, world: World, attack: Attack) -> Attack:
        """An attack on the squad, of the same kinds."""
        return attack

    def aura(self, world: World, bearer: Squad, attack: Attack) -> Attack:
        """Anyone's attack, while the bearer is on the table and `radiates`."""
        return attack

    def lingering(self, world: World, effect: Effect, attack: Attack) -> Attack:
        """Anyone's attack, while an effect that it began lasts."""
        return attack

    def on_shot(self, world: World, attack: Attack) -> Events:
        """As the squad opens fire in a Ranged action."""
        return iter(())

    def impact(self, impact: Impact, target: Card) -> Impact:
        """What its weapon's hits do, to whoever they fall on."""
        return impact

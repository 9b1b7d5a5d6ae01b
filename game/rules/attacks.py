"""What every attack shares: the number needed to hit (R1), armor checks (R3), and AP and HE (R4).

The dice, the odds and the previews all read an `Attack` and its `Impact`, so they cannot disagree.
"""

from collections.abc import Container, Generator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.model.cards import Card, Weapon
from game.model.dice import Dice
from game.model.events import ArmorRolled, Attacked, AttackKind, D4Rolled, Event, HitRolled, Modifier, Note
from game.model.squad import Squad
from game.model.world import World
from game.table.terrain import Cover

CLOSE = Modifier("close range", +1, "R2")
LONG = Modifier("long range", -1, "R2")
SUPPRESSED = Modifier("Suppressed", -2, "S3")
COVER: dict[Cover, tuple[Modifier, ...]] = {
    "none": (),
    "light": (Modifier("light cover", -1, "R2"),),
    "heavy": (Modifier("heavy cover", -2, "R2"),),
}
ANY_COVER = *COVER["light"], *COVER["heavy"]


class Impact(Struct, frozen=True):
    """What a weapon's hits do to a card."""

    save: int
    """The lowest face that saves, which may be more than 8."""
    he: bool = False
    ap: bool = False


def needed_to_hit(card: Card, modifier: int) -> int:
    """The lowest face that hits. A natural 8 always does, and a natural 1 never."""
    needed = card.aim - modifier
    return 2 if needed < 2 else 8 if needed > 8 else needed


class Attack(Struct, frozen=True):
    how: AttackKind
    squad: Squad
    target: Squad
    weapon: Weapon
    dice: int
    modifiers: tuple[Modifier, ...]
    impact: Impact
    sustained: bool = False
    """Dice that miss are rolled once more (P5)."""
    power: int = 0
    """What abilities add to the weapon's."""
    notes: tuple[Note, ...] = ()
    charging: bool = False
    """In a firefight, whether these are the charger's blows."""
    ignored: tuple[Modifier, ...] = ()
    """The modifiers that abilities have taken away."""

    @property
    def ranged(self) -> bool:
        return self.how in ("shoot", "spray")

    @property
    def needed(self) -> int:
        return needed_to_hit(self.squad.card, sum([modifier.value for modifier in self.modifiers]))

    def modified(self, modifier: Modifier) -> "Attack":
        return replace(self, modifiers=(*self.modifiers, modifier))

    def ignoring(self, modifiers: Container[Modifier], note: Note) -> "Attack":
        """Without these, and with the note if it had any of them."""
        if not (gone := [each for each in self.modifiers if each in modifiers]):
            return self
        kept = tuple(each for each in self.modifiers if each not in gone)
        return replace(self, modifiers=kept, ignored=(*self.ignored, *gone)).noted(note)

    def noted(self, note: Note) -> "Attack":
        return replace(self, notes=(*self.notes, note))

    def announce(self) -> Attacked:
        squad, target = self.squad.id, self.target.id
        return Attacked(squad, target, self.how, self.weapon.name, self.dice, self.needed, self.modifiers, self.notes)

    def roll(self, dice: Dice, number: int, why: Literal["first", "sustained", "again"] = "first") -> HitRolled:
        return roll_to_hit(dice, self.squad.id, self.target.id, number, self.needed, why)


def stood_still(world: World, squad: Squad) -> bool:
    """Whether it has neither moved in this activation nor just landed. It may be a "what if?"."""
    activation, now = world.activation, world.squad(squad.id)
    landing = activation.reason == "landed" and squad.unit in activation.units
    return not landing and now.on_table and squad.at == now.at and "move" not in activation.taken_by(squad.id)


def if_suppressed(squad: Squad) -> tuple[Modifier, ...]:
    return (SUPPRESSED,) if squad.suppressed else ()


def roll_to_hit(
    dice: Dice, squad: str, target: str, number: int, needed: int, why: Literal["first", "sustained", "push", "again"]
) -> HitRolled:
    faces = dice.roll(number)
    return HitRolled(faces, squad, target, why, needed, sum([face >= needed for face in faces]))


def markers_from(dice: Dice, target: str, hits: int, impact: Impact) -> Generator[Event, None, int]:
    """Roll HE, armor and AP for these hits, and return the markers that they cause."""
    if not hits:
        return 0
    if impact.he:
        yield (burst := D4Rolled(dice.roll(hits, 4), target, "he"))
        hits = sum(burst.faces)
    faces = dice.roll(hits)
    failures = sum([face < impact.save for face in faces])
    yield ArmorRolled(faces, target, impact.save, failures)
    if impact.ap and failures:
        yield (pierced := D4Rolled(dice.roll(failures, 4), target, "ap"))
        return sum(pierced.faces)
    return failures

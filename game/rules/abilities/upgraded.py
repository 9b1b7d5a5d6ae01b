"""U1: what a card's upgrades do in play. One entry reads them all, so that it can cap their sum."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.model.events import Modifier, Note
from game.model.upgrades import Circumstance, Edge, Occasion, Upgrade
from game.model.world import World
from game.rules.abilities.entry import Ability
from game.rules.attacks import ANY_COVER, CLOSE, LONG, Attack, stood_still
from game.rules.phrases import counted, signed

MOST_HIT, MOST_DICE, MOST_POWER, MOST_SPEED, MOST_NERVE = 1, 3, 2, 3, 3
"""What one squad's upgrades may add up to, either way."""

_IGNORED = {"cover": ANY_COVER, "long": (LONG,)}
_HOLDS: dict[Circumstance, Callable[[World, Attack], bool]] = {
    "moved": lambda world, attack: not stood_still(world, attack.squad),
    "still": lambda world, attack: stood_still(world, attack.squad),
    "close": lambda world, attack: CLOSE in attack.modifiers,
    "far": lambda world, attack: CLOSE not in attack.modifiers,
    "long": lambda world, attack: LONG in attack.modifiers,
    "cover": lambda world, attack: any(each in ANY_COVER for each in attack.modifiers),
    "open": lambda world, attack: not any(each in ANY_COVER for each in (*attack.modifiers, *attack.ignored)),
    "pinned": lambda world, attack: attack.target.suppressed,
    "vehicle": lambda world, attack: attack.target.card.vehicle,
    "infantry": lambda world, attack: not attack.target.card.vehicle,
    "flyer": lambda world, attack: attack.target.card.flies,
}
_SUFFERED: dict[Occasion, Occasion] = {"shot": "shot_at", "charge": "charged", "guard": "guarded"}


class Upgraded(Ability, frozen=True):
    key, name, rule = "upgraded", "Upgrades", "U1"
    upgrades: tuple[Upgrade, ...] = ()

    def speed(self, inches: float) -> float:
        return inches and inches + _capped(sum(each.speed for each in self.upgrades), MOST_SPEED)

    def highest_pass(self, total: int) -> int:
        return total + _capped(sum(each.nerve for each in self.upgrades), MOST_NERVE)

    def orders_further(self) -> float:
        return sum(each.orders for each in self.upgrades)

    def attacking(self, world: World, attack: Attack) -> Attack:
        return self._changed(world, attack, _occasion(attack))

    def attacked(self, world: World, attack: Attack) -> Attack:
        return self._changed(world, attack, _SUFFERED.get(_occasion(attack)))

    def _changed(self, world: World, attack: Attack, occasion: Occasion | None) -> Attack:
        edges = ((each.name, edge) for each in self.upgrades for edge in each.edges if edge.on == occasion)
        working = [(name, edge) for name, edge in edges if all(_HOLDS[each](world, attack) for each in edge.when)]
        if not working:
            return attack
        for name, edge in working:
            attack = self._eased(attack, name, edge)
        names, hit = _summed(((name, edge.hit) for name, edge in working), MOST_HIT)
        if hit:
            attack = attack.modified(Modifier(names, hit, self.rule))
        names, dice = _summed(((name, edge.dice) for name, edge in working), MOST_DICE)
        if dice := max(dice, 1 - attack.dice):
            note = f"{names}: {'+' if dice > 0 else '−'}{counted(abs(dice), 'die', 'dice')}"
            attack = replace(attack, dice=attack.dice + dice).noted(Note(note, self.rule))
        names, power = _summed(((name, edge.power) for name, edge in working), MOST_POWER)
        if power and attack.ranged:
            attack = replace(attack, power=attack.power + power).noted(
                Note(f"{names}: {signed(power)} power", self.rule)
            )
        return attack

    def _eased(self, attack: Attack, name: str, edge: Edge) -> Attack:
        if edge.sustained and attack.ranged and not attack.sustained:
            attack = replace(attack, sustained=True).noted(Note(f"{name}: misses are rolled again", self.rule))
        if gone := [each for each in attack.modifiers if each in _IGNORED.get(edge.ignores or "", ())]:
            attack = attack.ignoring(gone, Note(f"{name}: ignores {gone[0].name}", self.rule))
        return attack


def _occasion(attack: Attack) -> Occasion:
    if attack.how == "fight":
        return "charge" if attack.charging else "defence"
    return "shot" if attack.ranged else "guard"


def _summed(changes: Iterable[tuple[str, int]], most: int) -> tuple[str, int]:
    """Who has a part in the sum, and the sum within its cap."""
    parts = [(name, value) for name, value in changes if value]
    names, total = ", ".join(dict.fromkeys(name for name, _ in parts)), sum(value for _, value in parts)
    return (f"{names} (capped)" if abs(total) > most else names), _capped(total, most)


def _capped(total: int, most: int) -> int:
    return max(-most, min(total, most))

"""Who may be shot at (R1, R7), and with what modifiers (R2, P5, E3)."""

from msgspec.structs import replace

from game.model.events import AttackKind, Modifier
from game.model.squad import Squad
from game.model.world import World
from game.rules import sight
from game.rules.abilities import hooks
from game.rules.attacks import CLOSE, COVER, LONG, SUPPRESSED, Attack, if_suppressed
from game.rules.phrases import inches
from game.rules.refusal import WHEREABOUTS, IllegalCommand
from game.table.bases import gap
from game.table.measure import within
from game.table.table import Table
from game.table.terrain import Cover

CLOSE_RANGE = 6.0
LONG_RANGE_BAND = 6.0


def check_enemy(squad: Squad, target: Squad, rule: str) -> None:
    if target.side == squad.side:
        raise IllegalCommand(f"{squad.name} cannot attack a friend", rule)
    if not target.on_table:
        rule = "M5" if target.place == "carried" else rule
        raise IllegalCommand(f"{target.name} cannot be attacked: the squad is {WHEREABOUTS[target.place]}", rule)


def check_target(table: Table, squad: Squad, target: Squad) -> None:
    """The target is an enemy on the table, in range and in sight."""
    check_enemy(squad, target, "R1")
    weapon = squad.card.weapon
    if not within(distance := gap(squad, target), weapon.range):
        away = f"The range to {target.name} is {inches(distance, weapon.range)}"
        raise IllegalCommand(f"{away}, and the {weapon.name} reaches {weapon.range:g}″", "R1")
    if piece := sight.blocker(table, squad, target):
        raise IllegalCommand(f"{squad.name} cannot see {target.name} through the {piece.kind}", "L2")


def check_suppression_target(table: Table, squad: Squad, target: Squad) -> None:
    if target.card.vehicle and target.side != squad.side:
        raise IllegalCommand(f"Suppressing Fire does nothing to a vehicle such as {target.name}", "R7")
    check_target(table, squad, target)


def can_shoot(table: Table, squad: Squad, target: Squad) -> bool:
    """`check_target` as a quick yes or no, for an enemy on the table."""
    return within(gap(squad, target), squad.card.weapon.range) and sight.blocker(table, squad, target) is None


def range_modifiers(distance: float, reach: float) -> tuple[Modifier, ...]:
    """Close and long range add up, so a short weapon can have both."""
    close = (CLOSE,) if within(distance, CLOSE_RANGE) else ()
    return (*close, LONG) if within(reach - distance, LONG_RANGE_BAND) else close


def shot(world: World, squad: Squad, target: Squad, boost: bool = False, how: AttackKind = "shoot") -> Attack:
    """A Ranged attack."""
    return shot_through(world, squad, target, sight.cover(world.table, squad, target), boost, how)


def shot_through(
    world: World, squad: Squad, target: Squad, cover: Cover, boost: bool = False, how: AttackKind = "shoot"
) -> Attack:
    """R2: with what raises or lowers each die."""
    weapon = squad.card.weapon
    modifiers = *range_modifiers(gap(squad, target), weapon.range), *COVER[cover], *if_suppressed(squad)
    return hooks.attack(world, how, squad, target, weapon, weapon.dice + boost, *modifiers)


def as_made_by(attack: Attack, squad: Squad) -> Attack:
    """The same shot, once its squad has been Suppressed or has rallied."""
    others = (each for each in attack.modifiers if each != SUPPRESSED)
    return replace(attack, modifiers=(*others, *if_suppressed(squad)))


def suppressing_shot(squad: Squad, target: Squad) -> Attack:
    """Suppressing Fire ignores cover and every ability."""
    weapon = squad.card.weapon
    modifiers = (*range_modifiers(gap(squad, target), weapon.range), *if_suppressed(squad))
    return Attack("suppress", squad, target, weapon, weapon.dice, modifiers, hooks.impact(weapon, target.card))

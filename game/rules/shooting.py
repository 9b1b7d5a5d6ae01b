"""Section R: a Ranged action with rapid fire and its mishaps (R5, R6), and Suppressing Fire (R7)."""

from msgspec.structs import replace

from game.model.commands import Hold, Push, Shoot, Suppress
from game.model.components import Decision, Volley
from game.model.dice import Dice
from game.model.events import Asked, D4Rolled, Events, Mishap, MishapRolled, Suppressed
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, casualties, drops, targeting
from game.rules.abilities import hooks
from game.rules.attacks import Attack, Impact, markers_from, roll_to_hit
from game.rules.refusal import named_squad
from game.rules.stamina import stamina_test
from game.table.bases import gap
from game.table.measure import within

MISHAPS: dict[int, Mishap] = {
    1: "crack_shot",
    2: "spray_and_pray",
    3: "cease_fire",
    4: "cease_fire",
    5: "jam",
    6: "friendly_fire",
    7: "ammo_explosion",
    8: "casualty",
}


def shoot(world: World, dice: Dice, command: Shoot) -> Events:
    squad, target = named_squad(world, command.squad), named_squad(world, command.target)
    if world.activation.reason == "landed":
        action = drops.landing_shot(world, squad, command.boost)
    else:
        action = actions.take(world, squad, "shoot", command.boost)
    targeting.check_target(world.table, squad, target)
    yield action
    attack = targeting.shot(world, squad, target, command.boost)
    for ability in hooks.abilities_of(squad.card):
        yield from ability.on_shot(world, attack)
    yield from _open_fire(world, dice, attack)


def _open_fire(world: World, dice: Dice, attack: Attack) -> Events:
    yield attack.announce()
    yield (roll := attack.roll(dice, attack.dice))
    hits = roll.hits
    if attack.sustained and hits < attack.dice:
        yield (roll := attack.roll(dice, attack.dice - hits, "sustained"))
        hits += roll.hits
    volley = Volley(attack.squad.id, attack.target.id, attack.needed, dice=hits, hits=hits, power=attack.power)
    yield from _push_or_hold(world, dice, replace(volley, spray="spent") if attack.how == "spray" else volley)


def _push_or_hold(world: World, dice: Dice, volley: Volley) -> Events:
    """R5: after every roll that scored a hit, a rapid-fire weapon's player chooses."""
    squad = world.squad(volley.squad)
    if volley.dice and hooks.allows(squad.card, "push"):
        yield Asked(Decision(squad.side, "push", volley=volley))
    else:
        yield from _resolve(world, dice, volley)


def hold(world: World, dice: Dice, command: Hold) -> Events:
    volley = world.decision.volley
    assert volley
    return _resolve(world, dice, volley)


def push(world: World, dice: Dice, command: Push) -> Events:
    volley = world.decision.volley
    assert volley
    yield (roll := roll_to_hit(dice, volley.squad, volley.target, volley.dice, volley.needed, "push"))
    volley = replace(volley, dice=roll.hits, hits=volley.hits + roll.hits)
    if 1 in roll.faces:
        yield from _mishap(world, dice, volley)
    else:
        yield from _push_or_hold(world, dice, volley)


def _mishap(world: World, dice: Dice, volley: Volley) -> Events:
    """R6."""
    squad, face = world.squad(volley.squad), dice.one()
    yield MishapRolled((face,), squad.id, MISHAPS[face])
    match MISHAPS[face]:
        case "crack_shot":
            return (yield from _push_or_hold(world, dice, replace(volley, crack_shot=True)))
        case "spray_and_pray":
            spray = "spent" if volley.spray == "spent" else "pending"
            return (yield from _push_or_hold(world, dice, replace(volley, spray=spray)))
        case "cease_fire":
            return (yield from _resolve(world, dice, volley))
        case "jam":
            yield Suppressed(squad.id)
        case "friendly_fire":
            if friend := nearest_friend(world, squad):
                yield from _strike(world, dice, volley, friend)
        case "ammo_explosion":
            caused = yield from markers_from(dice, squad.id, volley.hits, volley_impact(world, volley, squad))
            yield (blast := D4Rolled(dice.roll(1, 4), squad.id, "explosion"))
            yield from casualties.suffer(world, dice, squad.id, caused + blast.faces[0])
        case "casualty":
            yield from casualties.destroy(world, dice, {squad.id: "mishap"})
    yield from actions.carry_on(world)


def nearest_friend(world: World, squad: Squad) -> Squad | None:
    """Among equally near ones, the first in army order (C2)."""
    friends = [(gap(squad, friend), friend) for friend in world.on_table(squad.side) if friend.id != squad.id]
    least = min((distance for distance, _ in friends), default=0)
    return next((friend for distance, friend in friends if within(distance, least)), None)


def volley_impact(world: World, volley: Volley, victim: Squad) -> Impact:
    return hooks.impact(world.squad(volley.squad).card.weapon, victim.card, volley.power + volley.crack_shot)


def _strike(world: World, dice: Dice, volley: Volley, victim: Squad) -> Events:
    caused = yield from markers_from(dice, victim.id, volley.hits, volley_impact(world, volley, victim))
    yield from casualties.suffer(world, dice, victim.id, caused)


def _resolve(world: World, dice: Dice, volley: Volley) -> Events:
    yield from _strike(world, dice, volley, world.squad(volley.target))
    squad, target = world.squad(volley.squad), world.squad(volley.target)
    if volley.spray == "pending" and target.alive:
        yield from _open_fire(world, dice, targeting.shot(world, squad, target, how="spray"))
    else:
        yield from actions.carry_on(world)


def suppress(world: World, dice: Dice, command: Suppress) -> Events:
    """R7."""
    squad, target = named_squad(world, command.squad), named_squad(world, command.target)
    action = actions.take(world, squad, "suppress")
    targeting.check_suppression_target(world.table, squad, target)
    yield action
    attack = targeting.suppressing_shot(squad, target)
    yield attack.announce()
    yield (roll := attack.roll(dice, attack.dice))
    if roll.hits:
        yield from casualties.suffer(world, dice, target.id, 1)
        if (target := world.squad(target.id)).alive:
            yield (test := stamina_test(dice, target, "suppress", extra=roll.hits))
            if not test.passed:
                yield Suppressed(target.id)
    yield from actions.carry_on(world)

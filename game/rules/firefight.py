"""Section F: the charge and the firefight."""

from collections.abc import Generator

from game.model.cards import Card, Weapon
from game.model.commands import Charge, Fire, Follow, Stay, Wait
from game.model.components import Decision, Onset
from game.model.dice import Dice
from game.model.events import Asked, Charged, Event, Events, Fate, FightEnded, FireHeld, Modifier, Moved, RoundFought
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, casualties, sight
from game.rules.abilities import hooks
from game.rules.attacks import COVER, Attack, if_suppressed, markers_from
from game.rules.missions import exits
from game.rules.movement import check_route, route_into_contact
from game.rules.refusal import IllegalCommand, named_squad
from game.rules.spots import room_for
from game.rules.stamina import stamina_test
from game.rules.targeting import check_enemy

AT_A_CHARGER = Modifier("firing at a charger", -1, "F3")


def check_charger(squad: Squad) -> None:
    if squad.suppressed:
        raise IllegalCommand(f"{squad.name} cannot charge while Suppressed", "S3")
    if squad.card.flies:
        raise IllegalCommand(f"A flyer such as {squad.name} cannot charge", "F1")
    if squad.card.vehicle and not squad.card.firefight_weapon:
        raise IllegalCommand(f"A vehicle needs a firefight weapon to charge, and there is none on {squad.name}", "F2")


def check_charge(squad: Squad, target: Squad) -> None:
    """Who may charge whom, whatever the route."""
    check_charger(squad)
    check_enemy(squad, target, "F1")
    if target.card.flies:
        raise IllegalCommand(f"A flyer such as {target.name} cannot be charged", "F1")
    if target.card.vehicle:
        raise IllegalCommand(f"A vehicle such as {target.name} cannot be charged", "F2")


def fire_at_charger(world: World, squad: Squad, target: Squad) -> Attack | None:
    """F3: the target fires if it has not been activated this turn, or has only dropped (D5)."""
    unit, weapon = world.unit(target.unit), target.card.weapon
    if unit.activated and not unit.dropped:
        return None
    return hooks.attack(world, "defend", target, squad, weapon, weapon.dice, AT_A_CHARGER, *if_suppressed(target))


def fighting_weapon(card: Card) -> Weapon:
    """F2."""
    return (card.vehicle and card.firefight_weapon) or card.weapon


def blows(world: World, squad: Squad, target: Squad) -> tuple[Attack, Attack]:
    """F4: the charger's attack in each round, and the defender's. The charger stands where it made contact."""
    weapon, reply = fighting_weapon(squad.card), fighting_weapon(target.card)
    theirs = COVER[sight.cover_where_it_stands(world.table, target)]
    own = COVER[sight.cover_where_it_stands(world.table, squad)] if world.ruleset.firefight_cover == "both" else ()
    return (
        hooks.attack(world, "fight", squad, target, weapon, weapon.dice, *theirs, charging=True),
        hooks.attack(world, "fight", target, squad, reply, reply.dice, *own, *if_suppressed(target)),
    )


def charge(world: World, dice: Dice, command: Charge) -> Events:
    squad, target = named_squad(world, command.squad), named_squad(world, command.target)
    action = actions.take(world, squad, "charge")
    check_charge(squad, target)
    onset = Onset(squad.id, target.id, route_into_contact(world, squad, target, command.via))
    yield action
    yield Charged(squad.id, target.id)
    if world.ruleset.fire_at_charger == "choice" and fire_at_charger(world, squad, target):
        yield Asked(Decision(target.side, "react", onset=onset))
    else:
        yield from _run_the_fire(world, dice, onset)


def fire(world: World, dice: Dice, command: Fire) -> Events:
    assert world.decision.onset
    return _run_the_fire(world, dice, world.decision.onset)


def wait(world: World, dice: Dice, command: Wait) -> Events:
    onset = world.decision.onset
    assert onset
    yield FireHeld(onset.target)
    yield from _make_contact(world, dice, onset)


def _run_the_fire(world: World, dice: Dice, onset: Onset) -> Events:
    """F3."""
    squad = world.squad(onset.squad)
    if shot := fire_at_charger(world, squad, world.squad(onset.target)):
        yield shot.announce()
        yield (roll := shot.roll(dice, shot.dice))
        if caused := (yield from markers_from(dice, squad.id, roll.hits, shot.impact)):
            yield Moved(squad.id, squad.at, room_for(world, squad).back_along(squad.at, onset.route), "stopped")
            yield from casualties.suffer(world, dice, squad.id, caused)
            yield from actions.carry_on(world)
            return
    yield from _make_contact(world, dice, onset)


def _make_contact(world: World, dice: Dice, onset: Onset) -> Events:
    yield Moved(onset.squad, world.squad(onset.squad).at, onset.route, "charge")
    squad, target = world.squad(onset.squad), world.squad(onset.target)
    yield from casualties.destroy(world, dice, (yield from _fight(world, dice, squad, target)))
    winner = next((each for each in (squad, target) if world.squad(each.id).alive), None)
    yield FightEnded(squad.id, target.id, winner.id if winner else None)
    if winner:
        yield Asked(Decision(winner.side, "follow", follower=winner.id))
    else:
        yield from actions.carry_on(world)


def _fight(world: World, dice: Dice, squad: Squad, target: Squad) -> Generator[Event, None, dict[str, Fate]]:
    """Fight rounds until someone falls, and return who."""
    attack, reply = blows(world, squad, target)
    tests = not sight.in_building(world.table, target)  # F6
    while True:
        dealt = yield from _strike(world, dice, attack)
        if tests:  # F5
            if world.squad(target.id).endurance <= 0:
                return {target.id: "harm"}
            yield (test := stamina_test(dice, world.squad(target.id), "fight"))
            if not test.passed:
                return {target.id: "test"}
        taken = yield from _strike(world, dice, reply)
        yield RoundFought(squad.id, target.id, dealt, taken)
        fallen: dict[str, Fate] = {each.id: "harm" for each in (squad, target) if world.squad(each.id).endurance <= 0}
        if dealt != taken:  # F7
            fallen[target.id if dealt > taken else squad.id] = "firefight"
        if fallen:
            return fallen
        tests = False


def _strike(world: World, dice: Dice, attack: Attack) -> Generator[Event, None, int]:
    """F4: dice that hit are rolled again until all have missed. Returns the markers caused."""
    yield attack.announce()
    hits, rolling = 0, attack.dice
    while rolling:
        yield (roll := attack.roll(dice, rolling, "again" if hits else "first"))
        hits, rolling = hits + roll.hits, roll.hits
    caused = yield from markers_from(dice, attack.target.id, hits, attack.impact)
    yield from casualties.harm(world.squad(attack.target.id), caused)
    return caused


def follow(world: World, dice: Dice, command: Follow) -> Events:
    """F8: the winner's free Move, on which no inch costs double."""
    assert world.decision.follower
    squad = world.squad(world.decision.follower)
    check_route(world, squad, command.route, ignore_going=True)
    yield Moved(squad.id, squad.at, command.route, "follow")
    yield from exits.leave(world, squad.id)
    yield from actions.carry_on(world)


def stay(world: World, dice: Dice, command: Stay) -> Events:
    return actions.carry_on(world)

"""A whole unit's fire at one target: the commands, and the odds of them all together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.model.commands import Command, Move, Shoot
from game.model.events import Moved
from game.model.reducer import reduce
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, odds, targeting
from game.rules.abilities import hooks
from game.rules.attacks import Attack
from game.rules.battle import Battle
from game.rules.odds import ShotOdds
from game.rules.questions import forecasts, options
from game.rules.refusal import why_not


class SquadFire(NamedTuple):
    """One squad's part in it."""

    squad: Squad
    shots: int
    first: list[Attack]
    """Its first shot's `versions`."""
    odds: ShotOdds


class Salvo(NamedTuple):
    commands: list[Command]
    shares: list[SquadFire]
    odds: ShotOdds
    idle: list[Squad]
    """Those that could act, but have no shot at this target."""


def salvo(
    battle: Battle, first: Squad, target: Squad, moves: Callable[[Squad], Iterable[Move]], tests: bool, boost: bool
) -> Salvo:
    """Each squad takes the first of its `moves` that it can, and then shoots as often as it can.

    `tests` is whether the unit has yet to be activated. One that has begun to act goes before `first` (A4).
    """
    world, commands, shares, idle = battle.world, list[Command](), [], []
    able = [each for each in options.still_able(world) if each.unit == first.unit and each.on_table]
    able.sort(key=lambda each: (not world.activation.taken_by(each.id), each.id != first.id))
    with world.trying():
        for squad in able:
            if move := next((each for each in moves(squad) if not battle.refusal(each)), None):
                commands.append(move)
                reduce(world, options.actions_taken(world, [move])[0])
                reduce(world, Moved(squad.id, squad.at, move.route, "move"))
            shots = list(_shoot(battle, squad.id, target, boost, commands))
            if shots:
                states = forecasts.states(squad, tests)
                chances = forecasts.shooting(states, target, partial(_as_made_by, shots))
                shares.append(SquadFire(squad, len(shots), forecasts.versions(states, shots[0]), chances))
            elif not world.activation.taken_by(squad.id) or move:
                idle.append(squad)
    total = odds.harm_to(target, forecasts.added_up(share.odds.markers for share in shares))
    return Salvo(commands, shares, total, idle)


def _shoot(battle: Battle, id: str, target: Squad, boost: bool, commands: list[Command]) -> Iterator[Attack]:
    """Spend the squad's actions on shots, and add those to the commands. No die is rolled."""
    world = battle.world
    for _ in range(actions.ACTIONS):
        wanted = (Shoot(id, target.id, boosted) for boosted in dict.fromkeys((boost, False)))
        if (command := next((each for each in wanted if not battle.refusal(each)), None)) is None:
            return
        commands.append(command)
        reduce(world, options.actions_taken(world, [command])[0])
        yield (attack := targeting.shot(world, world.squad(id), target, command.boost))
        for ability in hooks.abilities_of(attack.squad.card):
            for event in ability.on_shot(world, attack):
                reduce(world, event)


def _as_made_by(shots: Sequence[Attack], squad: Squad) -> list[Attack]:
    return [targeting.as_made_by(each, squad) for each in shots]


def unfired(world: World) -> list[Squad]:
    """The acting squads that could still shoot from where they stand."""
    return [each for each in options.still_able(world) if not why_not(options.check_possible, world, each, "shoot")]

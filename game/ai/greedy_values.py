"""What `greedy` thinks a shot, a charge or a spot is worth, in points."""

import numpy as np

from game.ai.greedy_distances import distances_to
from game.model.sides import other
from game.model.squad import Squad
from game.model.world import World
from game.rules import control, odds, sight, targeting
from game.table.lines import Floats

_OBJECTIVE = 12.0
_AN_INCH = 0.45
_COVER = {"none": 0.0, "light": 0.5, "heavy": 1.0}
_PINNING = 0.12


def marker_worth(squad: Squad) -> float:
    """Harm is worth half of what it takes off a squad; the kill is the other half."""
    return squad.points / (squad.tray if squad.card.light_machine else squad.card.stamina) / 2


def remaining_worth(squad: Squad) -> float:
    return squad.points / 2 + squad.endurance * marker_worth(squad)


def harm_worth(target: Squad, chances: odds.ShotOdds) -> float:
    most = target.endurance
    markers = sum(min(count, most) * chance for count, chance in enumerate(chances.markers))
    return 1.6 * markers * marker_worth(target) + chances.destroyed * target.points / 2


def shot_worth(world: World, squad: Squad, target: Squad, boost: bool = False) -> float:
    return harm_worth(target, odds.attack_odds(targeting.shot(world, squad, target, boost)))


def suppress_worth(world: World, squad: Squad, target: Squad) -> float:
    chances = odds.suppress_odds(squad, target)
    holding = any(control.contests(world, target, objective) for objective in world.battlefield.objectives)
    stake = _OBJECTIVE / 3 if holding and world.unit(target.unit).activated else _PINNING * target.points / 2
    return harm_worth(target, chances) + (chances.suppressed - target.suppressed) * stake


def charge_worth(world: World, squad: Squad, target: Squad) -> float:
    chances = odds.charge_odds(world, squad, target)
    gain = (chances.won + chances.both_destroyed) * remaining_worth(target)
    loss = (chances.lost + chances.both_destroyed) * remaining_worth(squad) + chances.stopped * 2 * marker_worth(squad)
    return gain - loss


def targets(world: World, squad: Squad) -> list[Squad]:
    return [enemy for enemy in world.on_table(other(squad.side)) if targeting.can_shoot(world.table, squad, enemy)]


def best_shot(world: World, squad: Squad) -> float:
    return max((shot_worth(world, squad, target) for target in targets(world, squad)), default=0.0)


def stance(world: World, squad: Squad) -> float:
    """The worth of the cover and the line of fire where the squad stands."""
    return _COVER[sight.cover_where_it_stands(world.table, squad)] + 0.6 * best_shot(world, squad)


def pull(world: World, squad: Squad, points: Floats) -> Floats:
    """The worth of standing at each point: near an objective that needs the squad, or else near the enemy."""
    others = [each for each in world.on_table() if each.id != squad.id]
    worth = np.full(len(points), -1000.0)
    if enemies := [each.at for each in others if each.side != squad.side]:
        offsets = points[:, None] - np.array(enemies)
        nearest = np.hypot(offsets[..., 0], offsets[..., 1]).min(axis=1)
        worth = -_AN_INCH * np.maximum(nearest - squad.card.weapon.range / 2, 0)
    ground = world.table.ground(squad.card.movement)
    for objective in () if squad.card.flies else world.battlefield.objectives:
        lead = sum(1 if each.side == squad.side else -1 for each in others if control.contests(world, each, objective))
        need = _OBJECTIVE * (1.0 if lead <= 0 else 0.6 / lead)
        away = distances_to(ground, squad.radius, objective, world.ruleset.holding_range + squad.radius).of(points)
        worth = np.maximum(worth, np.where(away == 0, need, need * 0.7 - _AN_INCH * away))
    return worth

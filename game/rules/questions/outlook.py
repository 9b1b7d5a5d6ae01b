"""What a squad would find at a spot: its cover, its objective, its shots, and who could hurt it there."""

from typing import NamedTuple

from game.model.sides import Side, other
from game.model.squad import Squad
from game.model.world import World
from game.rules import control, sight, targeting
from game.rules.attacks import Attack
from game.rules.questions.steps import Steps
from game.rules.questions.threats import Threat, threat
from game.table.bases import gap
from game.table.terrain import Cover


class Outlook(NamedTuple):
    squad: Squad
    cover: Cover
    objective: int | None
    """The one that it would count towards."""
    holder: Side | None
    """Who would then hold that objective."""
    shots: list[Attack]
    threats: list[Threat]
    tied: bool
    """Whether the numbers at that objective would be equal."""


def outlook(world: World, squad: Squad) -> Steps[Outlook]:
    """For a squad `standing_at` the spot."""
    table, shots, threats = world.table, [], []
    for enemy in sorted(world.on_table(other(squad.side)), key=lambda each: gap(squad, each)):
        if targeting.can_shoot(table, squad, enemy):
            shots.append(targeting.shot(world, squad, enemy))
        if found := threat(world, enemy, squad):
            threats.append(found)
        yield
    objectives = world.battlefield.objectives
    near = next((index for index, at in enumerate(objectives) if control.contests(world, squad, at)), None)
    everyone = [squad, *(each for each in world.on_table() if each.id != squad.id)]
    holder = None if near is None else control.holder(world, everyone, objectives[near])
    tied = near is not None and control.tied(world, everyone, objectives[near])
    return Outlook(squad, sight.cover_where_it_stands(table, squad), near, holder, shots, threats, tied)


def threatened_by(world: World, enemy: Squad) -> Steps[list[tuple[Squad, Threat]]]:
    """Every squad that this one could hurt, nearest first."""
    threatened = []
    for squad in sorted(world.on_table(other(enemy.side)), key=lambda each: gap(enemy, each)):
        if found := threat(world, enemy, squad):
            threatened.append((squad, found))
        yield
    return threatened

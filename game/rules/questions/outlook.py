"""What a squad would find at a spot: its cover, the objectives, its shots, and who could hurt it there."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.sides import BySide, Side, other
from game.model.squad import Squad
from game.model.world import World
from game.rules import control, sight, targeting
from game.rules.attacks import Attack
from game.rules.questions.steps import Steps
from game.rules.questions.threats import Enemies, Threat
from game.table.bases import gap
from game.table.terrain import Cover


class Stake(NamedTuple):
    """An objective that a move bears on, as the move would leave it."""

    objective: int
    counts: BySide[int]
    holder: Side | None
    former_holder: Side | None
    gained: int
    """How many more of the mover's side would count there. It may be negative."""


class Outlook(NamedTuple):
    squad: Squad
    cover: Cover
    """Against everyone, from the pieces that it is in."""
    sheltered_from: list[tuple[Squad, Cover]]
    """The enemies against whom, as they stand, it has better cover than that."""
    hidden_from: list[Squad]
    stakes: list[Stake]
    shots: list[Attack]
    threats: list[Threat]


def outlook(world: World, enemies: Enemies, squad: Squad, mates: Sequence[Squad] = ()) -> Steps[Outlook]:
    """For a squad `standing_at` the spot, and any `mates` that move with it."""
    table, shots, threats, sheltered, hidden = world.table, [], [], [], []
    cover = sight.cover_where_it_stands(table, squad)
    for enemy in sorted(world.on_table(other(squad.side)), key=lambda each: gap(squad, each)):
        if targeting.can_shoot(table, squad, enemy):
            shots.append(targeting.shot(world, squad, enemy))
        if not enemy.card.structure:
            if sight.blocker(table, enemy, squad):
                hidden.append(enemy)
            elif (better := sight.cover(table, enemy, squad)) != cover:
                sheltered.append((enemy, better))
        if (menace := enemies.menace(enemy, squad)) and (found := (yield from menace.to(squad))):
            threats.append(found)
        yield
    return Outlook(squad, cover, sheltered, hidden, stakes(world, [squad, *mates]), shots, threats)


def stakes(world: World, moved: Sequence[Squad]) -> list[Stake]:
    """The objectives that these squads would count towards, or have left."""
    before, side, found = world.on_table(), moved[0].side, []
    after = list(({each.id: each for each in before} | {each.id: each for each in moved}).values())
    for index, at in enumerate(world.battlefield.objectives):
        counts = control.counts(world, after, at)
        gained = counts[side] - control.counts(world, before, at)[side]
        if gained or any(control.contests(world, each, at) for each in moved):
            holders = control.holder(world, after, at), control.holder(world, before, at)
            found.append(Stake(index, counts, *holders, gained))
    return found


def threatened_by(world: World, enemy: Squad) -> Steps[list[tuple[Squad, Threat]]]:
    """Every squad that this one could hurt, nearest first."""
    threatened, enemies = [], Enemies(world)
    for squad in sorted(world.on_table(other(enemy.side)), key=lambda each: gap(enemy, each)):
        if (menace := enemies.menace(enemy, squad)) and (found := (yield from menace.to(squad))):
            threatened.append((squad, found))
        yield
    return threatened

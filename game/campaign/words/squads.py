"""A squad of the company in words."""

from collections.abc import Iterator, Sequence

from game.campaign import terms
from game.campaign.company import Member
from game.model.upgrades import Upgrade
from game.rules.energy import cubes_a_turn
from game.rules.phrases import counted
from game.rules.words.upgrades import meaning_of


def member(squad: Member) -> str:
    marks = ["wounded"] * squad.wounded + ["scarred"] * bool(squad.scars)
    return " · ".join((kind_of(squad), counted(squad.points, "point"), *marks))


def kind_of(squad: Member) -> str:
    return f"{list(terms.RANKS)[squad.rank]} {squad.plain.name}" + f" ×{squad.tray}" * (squad.tray > 1)


def experience(squad: Member) -> str:
    if not squad.next_rank_at:
        return f"Experience {squad.experience}, the highest rank"
    return f"Experience {squad.experience}, {list(terms.RANKS)[squad.rank + 1]} at {squad.next_rank_at}"


def upgrades(squad: Member) -> Iterator[tuple[Upgrade, str]]:
    """Each with its meaning."""
    return ((each, meaning_of(each)) for each in (*squad.drills, squad.gear, *squad.scars) if each)


def energy(squads: Sequence[Member]) -> str:
    """Of a line-up, if any of it is powered."""
    given = sum(each.card.energy * (each.tray - each.harm * each.plain.light_machine) for each in squads)
    wanted = sum(cubes_a_turn(each.card) for each in squads)
    return f"{counted(given, 'cube')} a turn. Two actions for every squad take {wanted}." * bool(wanted)


def upgrade_in_words(upgrade: Upgrade) -> str:
    dearer = f" The squad costs {counted(abs(upgrade.points), 'point')} {'more' if upgrade.points > 0 else 'less'}."
    return meaning_of(upgrade) + dearer * bool(upgrade.points)


def wound_in_words(squad: Member) -> str:
    harm = "a model short" if squad.plain.light_machine else f"with {counted(squad.harm, 'marker')}"
    starts = f"it starts {harm}, and " * bool(squad.harm)
    return f"The wound heals if it sits out a battle. If it fights, {starts}it is likelier to be lost if destroyed."

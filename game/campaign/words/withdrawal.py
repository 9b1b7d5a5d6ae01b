"""What leaving a battle would cost, beside what losing it would."""

from typing import NamedTuple

from game.campaign import terms
from game.campaign.aftermath import may_withdraw
from game.campaign.company import Fate, Member, fates
from game.campaign.run import Run
from game.campaign.words.passages import Passage, all_of, passage
from game.model.sides import Side, other
from game.model.world import World


class Risk(NamedTuple):
    member: Member
    dice: dict[str, tuple[Fate, ...]]
    """The faces of its d8, under each heading."""


def is_all_at_stake(run: Run) -> bool:
    return run.number == terms.BATTLES or run.defeats == terms.DEFEATS - 1


def withdrawal(run: Run, world: World) -> Passage:
    """What conceding now would do."""
    if is_all_at_stake(run):
        return passage("Give up", "There is nowhere to fall back to. Conceding this battle loses the campaign.")
    cost = f"It counts as defeat {run.defeats + 1} of {terms.DEFEATS}."
    standing = [run.member(id).name for squad, id in run.on_table.items() if world.squad(squad).alive]
    safe = f"Safe: {all_of(standing)}." * bool(standing)
    if not may_withdraw(world):
        return passage("Concede", f"{cost} The last turn has begun, so it is too late to carry off the fallen.", safe)
    rule = f"Withdraw before turn {world.clock.turns}, and the fallen are carried off. Lose later, and they are left."
    return passage("Withdraw", f"{cost} {rule}", safe)


def risks(run: Run, world: World) -> list[Risk]:
    """Of each squad that has fallen, unless the run would end anyway."""
    if is_all_at_stake(run):
        return []
    fallen = (run.member(id) for squad, id in run.on_table.items() if not world.squad(squad).alive)
    if not may_withdraw(world):
        return [Risk(each, {"If you lose": fates(each, "lost")}) for each in fallen]
    return [
        Risk(each, {"If you withdraw or win": fates(each, "withdrew"), "If you stay and lose": fates(each, "lost")})
        for each in fallen
    ]


def last_chance(run: Run, world: World) -> str:
    """A reminder, in the last turn in which a withdrawal would carry off the fallen, unless the company leads."""
    if not run.marched or world.clock.turn != world.clock.turns - 1 or _leads(world, run.marched.side):
        return ""
    return "This is the last turn in which you can withdraw and carry off the fallen." * bool(risks(run, world))


def _leads(world: World, side: Side) -> bool:
    """A higher score is no lead against an enemy who wins by lasting out."""
    lasts = any(each.wins and each.side == other(side) and each.check == "match end" for each in world.plot.triggers)
    return world.tally.score[side] > world.tally.score[other(side)] and not lasts

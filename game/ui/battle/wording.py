"""Small phrases that several panels share."""

from collections.abc import Sequence

from game.model.sides import SIDES, BySide, Side
from game.model.squad import Squad
from game.model.world import World
from game.rules.attacks import Attack
from game.rules.phrases import counted
from game.rules.words import narration

_LONGEST_NAME = 24
A_GO = "’s go"
_DOING = {
    "deploy": " deploys",
    "initiative": " won the roll",
    "drop": " drops in",
    "landed": " lands",
    "react": " is charged",
    "follow": " won the fight",
}


def needed(versions: Sequence[Attack]) -> str:
    """Both numbers, while a stamina test has yet to decide between them."""
    return "/".join(dict.fromkeys(f"{each.needed}+" for each in versions))


def condition(squad: Squad) -> str:
    if squad.card.light_machine:
        return f"{squad.models} of {counted(squad.tray, 'model')}"
    return f"{squad.markers} of {squad.card.stamina} markers"


def called(names: BySide[str], side: Side) -> str:
    return f"{names[side][:_LONGEST_NAME]} ({side.title()})" if names[side] else side.title()


def to_act(world: World) -> Side | None:
    return world.decision.side or (None if world.result.winner else world.go.side)


def doing(world: World) -> str:
    """What follows the name of the side to act."""
    return _DOING.get(world.decision.waiting_for, A_GO)


def verdict(world: World, names: BySide[str]) -> tuple[str, str]:
    """Who won, and why."""
    winner, why = world.result.winner, world.result.ending
    assert why
    if winner in SIDES:
        rule = "N7" if why == "goal" else "G5"
        return f"{called(names, winner)} wins", f"{winner.title()} won {narration.ending(world, winner, why)} ({rule})."
    return "A draw", f"The match was drawn, {narration.ending(world, None, why)} (G5)."

"""How the rules say no."""

from collections.abc import Callable
from typing import ParamSpec

from game.model.components import Place
from game.model.squad import Squad
from game.model.unit import Unit
from game.model.world import World

P = ParamSpec("P")

WHEREABOUTS: dict[Place, str] = {
    "table": "on the table",
    "carried": "inside a transport",
    "reserve": "in reserve",
    "undeployed": "not yet deployed",
    "waiting": "yet to arrive",
    "exited": "gone from the table",
    "destroyed": "destroyed",
}


class IllegalCommand(Exception):
    """A command that the rules refuse. Its text is a sentence for the player that ends with the rule's number."""

    def __init__(self, sentence: str, rule: str) -> None:
        super().__init__(sentence, rule)
        self.sentence, self.rule = sentence, rule

    def __str__(self) -> str:
        return f"{self.sentence} ({self.rule})"

    @property
    def reason(self) -> str:
        return str(self)


def why_not(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> str | None:
    """The reason that a check refuses, or None if it passes."""
    try:
        check(*args, **kwargs)
    except IllegalCommand as refusal:
        return str(refusal)
    return None


def named_squad(world: World, id: str) -> Squad:
    if not world.has_squad(id):
        raise IllegalCommand(f"There is no squad {id[:40]!r}; a squad is its unit's id and a number, like a.1", "C1")
    return world.squad(id)


def named_unit(world: World, id: str) -> Unit:
    if not world.has_unit(id):
        raise IllegalCommand(f"There is no unit {id[:40]!r}", "C1")
    return world.unit(id)

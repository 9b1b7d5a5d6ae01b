"""The standard missions as match set-up lists them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.formats.standard.fitting import Misfit, fitted
from game.formats.standard.recipes import Recipe, recipes
from game.model.cards import Army
from game.model.scenario import Scenario
from game.model.sides import SIDES, BySide, Side
from game.rules.phrases import listed


class MissionOffer(NamedTuple):
    name: str
    title: str
    summary: str
    sides_differ: bool
    """Whether it matters who attacks."""
    roles: BySide[str]
    """What each side does, such as "Escorts", if they differ."""
    changes: tuple[str, ...]
    """A sentence for each thing that it adds to a side or holds back."""
    misfit: str | None
    """Why it cannot be played here."""
    scenario: Scenario | None


def offers(pitched: Scenario, armies: BySide[Army], attacker: Side = "red") -> list[MissionOffer]:
    """`pitched` is the match that the players' other choices make."""
    return [offer(recipe, pitched, armies, attacker) for recipe in recipes().values()]


def offer(recipe: Recipe, pitched: Scenario, armies: BySide[Army], attacker: Side) -> MissionOffer:
    parts = recipe.parts(attacker)
    about = recipe.name, recipe.title, recipe.summary, recipe.sides_differ, BySide(*(parts[s].role for s in SIDES))
    try:
        scenario = fitted(recipe, pitched, armies, attacker)
    except Misfit as misfit:
        return MissionOffer(*about, (), f"{recipe.title} does not fit: {misfit}.", None)
    return MissionOffer(*about, tuple(changes(scenario)), None, scenario)


def changes(scenario: Scenario) -> Iterator[str]:
    for side in SIDES:
        posts = [(unit, unit.post) for unit in scenario.forces if unit.side == side and unit.post]
        if added := [unit for unit, post in posts if not post.arrives]:
            yield f"{side.title()} gains {len(added)} {added[0].card.name.lower()}s."
        if late := {unit.name: post.arrives for unit, post in posts if post.arrives}:
            yield f"{side.title()} holds back {listed(list(late))} until turn {max(late.values())}."

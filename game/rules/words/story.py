"""A mission's lines of story (N7), and who says them."""

from typing import NamedTuple

from game.model.events import Event, TriggerFired
from game.model.mission import key_of
from game.model.sides import SIDES, Side
from game.model.squad import Squad
from game.model.world import World


class StoryLine(NamedTuple):
    speaker: str
    text: str
    side: Side | None
    squad: str | None
    """The speaker, if that is one of the match's squads."""


def line_of(world: World, event: Event) -> StoryLine | None:
    if not isinstance(event, TriggerFired) or event.only_star:
        return None
    trigger = world.plot.triggers[event.trigger]
    if not (text := trigger.say.strip()):
        return None
    speaker = trigger.speaker.strip()
    if not (squad := _speaking(world, speaker, event.squad)):
        return StoryLine(speaker, text, None, None)
    by_role = key_of(speaker).removesuffix(" leader") in SIDES
    return StoryLine(squad.name if by_role else speaker, text, squad.side, squad.id)


def _speaking(world: World, speaker: str, fired_for: str | None) -> Squad | None:
    """One of those that N6 calls so, or else that the roster does."""
    ids = world.plot.squads(speaker) or [
        id
        for unit in world.units()
        if key_of(speaker) in (key_of(unit.name), key_of(unit.card.name))
        for id in unit.squads
    ]
    squads = map(world.squad, ids if speaker else ())
    return max(squads, key=lambda each: (each.id == fired_for, world.standing(each) is not None), default=None)
